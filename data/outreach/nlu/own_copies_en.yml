# Model-written. A copy of a mail for the user, and the copies for others that it must be told from.
version: "3.1"
nlu:
  - intent: send_email
    examples: |
      - email [Tamsin](person) about [the lease](topic) and [cc me]{"entity": "own_copy", "group": "cc"}
      - mail [Piers](person) that [the keys are at reception](point), [bcc myself]{"entity": "own_copy", "group": "bcc"}
      - tell [Odile](person) by email [the van is booked](point) and [copy me in]{"entity": "own_copy", "group": "cc"}
      - [Bcc me]{"entity": "own_copy", "group": "bcc"} and email [the landlord](person) about [the boiler](topic)
      - send [Hamid](person) a mail saying [the invoice is paid](point), [blind copy to me]{"entity": "own_copy", "group": "bcc"}
      - email [ops@heron.example](person) re [the outage](topic) with [me on cc]{"entity": "own_copy", "group": "cc"}
      - shoot [greta](person) a note that [im running late](point), [put me in bcc]{"entity": "own_copy", "group": "bcc"}
      - Email [Mr. Voss](person) that [we accept](point). [Send me a copy]{"entity": "own_copy", "group": "bcc"} too.
      - mail [Lucan](person) about [the audit](topic), cc [Bree]{"entity": "person", "role": "copied"} and [me]{"entity": "own_copy", "group": "cc"}
      - email [Sunita](person) on [the renewal](topic), bcc [me]{"entity": "own_copy", "group": "bcc"} and [legal]{"entity": "person", "role": "blind_copied"}
      - email [Joss](person) about [the rota](topic) cc [Wynn]{"entity": "person", "role": "copied"} [bcc me]{"entity": "own_copy", "group": "bcc"}
      - send [Imke](person) [terms.pdf](attachment) and [copy myself]{"entity": "own_copy", "group": "cc"}
      - let [Rafe](person) know by mail [the samples shipped](point), [I want a copy]{"entity": "own_copy", "group": "bcc"} in my own inbox
      - email [the tenants](person) that [the lift is out](point) and [cc my own address]{"entity": "own_copy", "group": "cc"}
      - mail [Dov](person) about [friday's delivery](topic) w/ [a hidden copy for me]{"entity": "own_copy", "group": "bcc"}
      - [cc myself]{"entity": "own_copy", "group": "cc"} on an email to [Anika](person) about [the budget](topic)
      - email [Corin](person) asking him [to cc me on the contract](point)
      - mail [Petra](person) and ask her [to send me a copy of the minutes](point)
      - email [Yusuf](person) that [he forgot to copy me](point)
  - intent: draft_email
    examples: |
      - draft a mail to [Elke](person) about [the offsite](topic) and [cc me]{"entity": "own_copy", "group": "cc"}
      - write a draft for [Bastian](person) saying [thanks for the tour](point), [bcc myself]{"entity": "own_copy", "group": "bcc"}
      - prepare an email to [hr@plover.example](person) on [my leave](topic), with [me in bcc]{"entity": "own_copy", "group": "bcc"}
      - draft [Nell](person) a note that [the room is free](point), [copy me]{"entity": "own_copy", "group": "cc"}
  - intent: edit_draft
    examples: |
      - [cc me]{"entity": "own_copy", "group": "cc"} on the draft
      - [add me to the bcc]{"entity": "own_copy", "group": "bcc"} of that draft
      - [take me off the cc]{"entity": "own_copy", "group": "no"} in the draft
