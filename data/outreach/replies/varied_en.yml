# Model-written messages whose meaning depends on the situation.
after draft_email:
  edit_draft:
    - 'actually leave [Rob](left_out) out of it'
    - 'on reflection, leave [Ida Berg](left_out) out'
    - 'let''s keep [Noor](left_out) off this one'
    - 'hmm, skip [Kai](left_out) for this mail'
    - 'thinking about it, [Tom](left_out) shouldn''t get this one'
    - 'I''d rather leave [Wren](left_out) out this time'
    - 'second thoughts: not [Piet](left_out)'
    - 'better not include [Ana](left_out) in this'
    - 'count [Joon](left_out) out'
    - '[Lena](left_out) doesn''t need this one after all'
after edit_draft:
  edit_draft:
    - 'and leave [Omar](left_out) out of that'
    - 'on second thoughts drop [Tess](left_out) from it'
