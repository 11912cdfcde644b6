# Model-written. Mail that asks for something, mail that is put off, and more of a person's mail.
after list_emails:
  send_email:
    - '给[欧工](person)那封[定时]{"entity": "mail_state", "group": "scheduled"}的改到周五发'
    - '[催]{"entity": "mail_state", "group": "scheduled"}[小马](person)那封换到周二早上'
after read_reply:
  list_replies:
    - '[她]{"entity": "person", "role": "pronoun"}还发过什么'
    - '[他]{"entity": "person", "role": "pronoun"}之前的来信呢'
    - '把[她]{"entity": "person", "role": "pronoun"}的邮件都列出来'
    - '[他]{"entity": "person", "role": "pronoun"}别的邮件'
    - '还有更早的吗'
    - '其他几封呢'
    - '剩下那封呢'
    - '前面那几封也看看'
