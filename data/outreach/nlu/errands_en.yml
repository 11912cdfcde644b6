# Model-written. Mail that asks for something, mail that is put off, and more of a person's mail.
version: "3.1"
nlu:
  - intent: send_email
    examples: |
      - email [Marit](person) [asking for]{"entity": "template", "group": "request"} [the signed NDA](topic)
      - mail [Osei](person) on friday at 9 [to ask for]{"entity": "template", "group": "request"} [the March timesheets](topic)
      - [ask]{"entity": "template", "group": "request"} [the accountant](person) by email for [last year's returns](topic)
      - write to [Ferran](person) and [request]{"entity": "template", "group": "request"} [a copy of the lease](topic)
      - ping [billing@tern.example](person) [asking for]{"entity": "template", "group": "request"} [a corrected invoice](topic)
      - tomorrow send [Ilse](person) a mail [requesting]{"entity": "template", "group": "request"} [her slides](topic)
      - [I need]{"entity": "template", "group": "request"} [the floor plan](topic) from [Davi](person), email him
      - email [Renske](person) in an hour [asking for]{"entity": "template", "group": "request"} [an update on the permit](topic)
      - tell everybody on the [launch call]{"entity": "title", "role": "only"} [to read the brief first](point)
      - tell the people in the [induction]{"entity": "title", "role": "only"} [to bring ID](point), bcc [hr@tern.example]{"entity": "person", "role": "blind_copied"}
      - let everyone on the [planning]{"entity": "title", "role": "only"} know [that lunch is provided](point), cc [Marit]{"entity": "person", "role": "copied"}
      - ask everyone on the [roadmap review]{"entity": "title", "role": "only"} [to add their comments](point)
      - remind all those on the [audit call]{"entity": "title", "role": "only"} [to dial in early](point)
      - [reply]{"entity": "in_thread", "group": "yes"} to [Osei](person): [fine, I'll post it today](point). keep [Marit]{"entity": "person", "role": "copied"} on cc
      - [answer]{"entity": "in_thread", "group": "yes"} [Ilse](person) [that works for us](point), and leave [Davi]{"entity": "person", "role": "copied"} in cc
      - [write back]{"entity": "in_thread", "group": "yes"} to [Ferran](person) [the deposit is paid](point). keep [legal]{"entity": "person", "role": "copied"} copied
      - move the [scheduled]{"entity": "mail_state", "group": "scheduled"} mail to [Osei](person) to monday morning
      - the [nudge]{"entity": "mail_state", "group": "scheduled"} to [Marit](person) should go on wednesday instead
      - push the [queued]{"entity": "mail_state", "group": "scheduled"} email for [Davi](person) to 4pm tomorrow
      - the [follow-up]{"entity": "mail_state", "group": "scheduled"} that's already set for [Ilse](person), send it thursday instead
      - reschedule my [reminder email]{"entity": "mail_state", "group": "scheduled"} to [Ferran](person) for next tuesday
      - make the [scheduled]{"entity": "mail_state", "group": "scheduled"} one go out friday at 8
  - intent: draft_email
    examples: |
      - draft a mail to [the landlord](person) [asking for]{"entity": "template", "group": "request"} [the gas certificate](topic)
