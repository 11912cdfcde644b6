# Model-written replies that take a recipient out by their full name.
after draft_email:
  edit_draft:
    - 'remove [Tamsin Okoro](left_out) from the list'
    - 'drop [Joaquin Etxeberria](left_out) from the recipients'
    - 'remove [Lev Abramov](left_out)'
    - 'delete [Mirela Dragomir](left_out) from this one'
    - 'take [Kwame Asante](left_out) out'
    - 'remove [Ines Zabala](left_out) from the draft'
    - 'leave [Bo Lindqvist](left_out) off'
    - 'cut [Rafael Quiroga](left_out) from the list'
    - 'please remove [Noor Haidari](left_out) from the mail'
    - 'remove [Oli Marchetti](left_out) and [Sana Iqbal](left_out) from the list'
    - 'scratch [Ben Urrutia](left_out) off the list'
after edit_draft:
  edit_draft:
    - 'remove [yusuf demir](left_out) from the list'
    - 'get rid of [Cleo Vantongeren](left_out) from the recipients'
send_email:
  inform:
    - 'Remove [Ada Nwosu](left_out) from that list, she''s on leave'
    - 'pull [Hugo Salazar](left_out) off it'
    - 'remove [Eli Navarro](left_out) as a recipient'
