# Model-written messages whose meaning depends on the situation.
after send_email:
  list_replies:
    - '谁[没回]{"entity": "replied", "group": "no"}'
    - '还有谁[没反应]{"entity": "replied", "group": "no"}'
    - '谁[没动静]{"entity": "replied", "group": "no"}'
    - '谁[没搭理]{"entity": "replied", "group": "no"}'
    - '谁[已读不回]{"entity": "replied", "group": "no"}'
    - '哪几位[没音讯]{"entity": "replied", "group": "no"}'
    - '谁[没接茬]{"entity": "replied", "group": "no"}'
    - '都[回]{"entity": "replied", "group": "yes"}了没'
    - '谁[还没理我]{"entity": "replied", "group": "no"}'
    - '有人[吭声]{"entity": "replied", "group": "yes"}吗'
    - '[未回复]{"entity": "replied", "group": "no"}的'
after list_emails:
  list_replies:
    - '谁[还没回复]{"entity": "replied", "group": "no"}'
    - '哪个[没吱声]{"entity": "replied", "group": "no"}'
    - '哪些人[没下文]{"entity": "replied", "group": "no"}'
    - '谁[没反馈]{"entity": "replied", "group": "no"}'
    - '有[没回]{"entity": "replied", "group": "no"}的吗'
    - '[回]{"entity": "replied", "group": "yes"}了的有谁'
    - '谁[一声不吭]{"entity": "replied", "group": "no"}'
    - '[石沉大海]{"entity": "replied", "group": "no"}的是哪几封'
    - '谁给[回音]{"entity": "replied", "group": "yes"}了'
after list_replies:
  list_replies:
    - '[没表态]{"entity": "replied", "group": "no"}的呢'
    - '谁[还在装死]{"entity": "replied", "group": "no"}'
    - '那谁[还没响应]{"entity": "replied", "group": "no"}'
    - '[没答复]{"entity": "replied", "group": "no"}的有几个'
    - '谁[没应]{"entity": "replied", "group": "no"}'
    - '那[有反应]{"entity": "replied", "group": "yes"}的呢'
after read_reply:
  list_replies:
    - '别人呢，谁[还没回话]{"entity": "replied", "group": "no"}'
    - '还有谁[没个信儿]{"entity": "replied", "group": "no"}'
    - '另外谁[回]{"entity": "replied", "group": "yes"}了'
    - '其他人有[动静]{"entity": "replied", "group": "yes"}吗'
