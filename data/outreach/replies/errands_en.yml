# Model-written. Mail that asks for something, mail that is put off, and more of a person's mail.
after list_emails:
  send_email:
    - 'move the [scheduled]{"entity": "mail_state", "group": "scheduled"} one for [Osei](person) to friday'
after read_reply:
  list_replies:
    - 'what else has [she]{"entity": "person", "role": "pronoun"} sent'
    - 'show [his]{"entity": "person", "role": "pronoun"} earlier mails'
    - 'list everything from [her]{"entity": "person", "role": "pronoun"}'
    - 'and [his]{"entity": "person", "role": "pronoun"} other messages?'
    - 'any older ones from [him]{"entity": "person", "role": "pronoun"}'
    - 'all of [her]{"entity": "person", "role": "pronoun"} emails'
    - 'what about the other one'
    - 'show the rest of them'
    - 'the earlier ones?'
