# Model-written. A copy of a mail for the user, and the copies for others that it must be told from.
version: "3.1"
nlu:
  - intent: send_email
    examples: |
      - 发邮件给[小邹](person)说[合同寄出了](point)，[抄送我]{"entity": "own_copy", "group": "cc"}
      - 给[房东](person)发邮件问[押金](topic)的事，[密送我自己]{"entity": "own_copy", "group": "bcc"}
      - 邮件告诉[老穆](person)[车订好了](point)，[也抄我一份]{"entity": "own_copy", "group": "cc"}
      - [密送我]{"entity": "own_copy", "group": "bcc"}，发邮件给[物业](person)讲[漏水](topic)的事
      - 给[ops@heron.example](person)发封邮件说[服务恢复了](point)，[cc我]{"entity": "own_copy", "group": "cc"}
      - 发邮件跟[霍总](person)说[我们同意](point)，[给我自己也发一份]{"entity": "own_copy", "group": "bcc"}
      - 邮件问[小阮](person)[审计](topic)进度，抄送[贝姐]{"entity": "person", "role": "copied"}和[我]{"entity": "own_copy", "group": "cc"}
      - 给[苏律师](person)发邮件谈[续约](topic)，密送[我]{"entity": "own_copy", "group": "bcc"}和[法务]{"entity": "person", "role": "blind_copied"}
      - 发邮件给[阿朗](person)说[排班改了](point)，抄送[小温]{"entity": "person", "role": "copied"}，[bcc我]{"entity": "own_copy", "group": "bcc"}
      - 把[条款.pdf](attachment)发给[尹经理](person)，[抄送给我自己]{"entity": "own_copy", "group": "cc"}
      - 邮件通知[雷工](person)[样品已发](point)，[我自己留一份]{"entity": "own_copy", "group": "bcc"}
      - 给[租户](person)发邮件说[电梯停运](point)，[把我放抄送里]{"entity": "own_copy", "group": "cc"}
      - 发邮件给[杜姐](person)聊[送货](topic)，[暗抄给我]{"entity": "own_copy", "group": "bcc"}
      - [抄送本人]{"entity": "own_copy", "group": "cc"}，给[安老师](person)发邮件问[预算](topic)
      - 发邮件请[小柯](person)[把合同抄送给我](point)
      - 邮件问[裴姐](person)[能不能给我发一份纪要](point)
      - 给[于工](person)发邮件说[上次忘了抄送我](point)
  - intent: draft_email
    examples: |
      - 起草一封给[艾姐](person)的邮件，关于[团建](topic)，[抄送我]{"entity": "own_copy", "group": "cc"}
      - 给[白总](person)写个草稿说[感谢接待](point)，[密送给我自己]{"entity": "own_copy", "group": "bcc"}
      - 拟一封邮件给[人事](person)讲[请假](topic)，[把我加到密送]{"entity": "own_copy", "group": "bcc"}
  - intent: edit_draft
    examples: |
      - 草稿[抄送一下我]{"entity": "own_copy", "group": "cc"}
      - 那封草稿[密送我一份]{"entity": "own_copy", "group": "bcc"}
      - 草稿里[不用抄送我]{"entity": "own_copy", "group": "no"}了
