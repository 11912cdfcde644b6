# Model-written examples of asking about mail that has not gone.
version: "3.1"
nlu:
  - intent: list_emails
    examples: |
      - which [scheduled]{"entity": "mail_state", "group": "scheduled"} emails havent gone yet
      - anything i [queued]{"entity": "mail_state", "group": "scheduled"} thats still not sent?
      - show mail thats [scheduled]{"entity": "mail_state", "group": "scheduled"} but not out yet
      - whats not gone out yet of the stuff i [scheduled]{"entity": "mail_state", "group": "scheduled"}
      - is the [timed]{"entity": "mail_state", "group": "scheduled"} one to [Marit](person) still sitting there unsent
      - got any [send-later]{"entity": "mail_state", "group": "scheduled"} mails that havent fired
      - the mail i [scheduled]{"entity": "mail_state", "group": "scheduled"} for [Osei](person), has it not left yet
      - unsent [scheduled]{"entity": "mail_state", "group": "scheduled"} mail, list it
      - how many emails are [waiting on a timer]{"entity": "mail_state", "group": "scheduled"}
      - before i log off whats [in the send queue]{"entity": "mail_state", "group": "scheduled"}
      - mails [set for later]{"entity": "mail_state", "group": "scheduled"} and not yet sent pls
      - remind me what mail is [teed up to go]{"entity": "mail_state", "group": "scheduled"}
      - still to be sent, the [scheduled]{"entity": "mail_state", "group": "scheduled"} ones, how many
      - any [delayed]{"entity": "mail_state", "group": "scheduled"} mail for [Bronte](person) that hasnt been sent
      - whats [parked in the outbox]{"entity": "mail_state", "group": "scheduled"}
      - did any of my mail [fail to send]{"entity": "mail_state", "group": "failed"}
      - which emails [errored out]{"entity": "mail_state", "group": "failed"}
      - wifi dropped, show me the sends that [failed]{"entity": "mail_state", "group": "failed"}
      - any [bouncebacks]{"entity": "mail_state", "group": "failed"} i should know about
      - list whatever mail [choked]{"entity": "mail_state", "group": "failed"} and never went
      - did the one to [Ishaan](person) [bounce]{"entity": "mail_state", "group": "failed"} or what
      - which of the scheduled emails [failed]{"entity": "mail_state", "group": "failed"}
      - mail the server [refused]{"entity": "mail_state", "group": "failed"}, show me
      - [failed]{"entity": "mail_state", "group": "failed"} mail thats still not gone, anything?
      - emails that [wouldnt send]{"entity": "mail_state", "group": "failed"}
      - what mail have i written but [not sent]{"entity": "mail_state", "group": "draft"}
      - any emails i [never got round to sending]{"entity": "mail_state", "group": "draft"}
      - show the [half written]{"entity": "mail_state", "group": "draft"} mails
      - whats rotting in [drafts]{"entity": "mail_state", "group": "draft"} that hasnt gone yet
      - is there an [unsent]{"entity": "mail_state", "group": "draft"} one for [Calla](person)
  - intent: remark
    examples: |
      - i like having mail go out while im asleep
