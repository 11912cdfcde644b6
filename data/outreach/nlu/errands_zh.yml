# Model-written. Mail that asks for something, mail that is put off, and more of a person's mail.
version: "3.1"
nlu:
  - intent: send_email
    examples: |
      - 发邮件问[小马](person)[要]{"entity": "template", "group": "request"}[签好的保密协议](topic)
      - 周五九点给[欧工](person)发邮件[索要]{"entity": "template", "group": "request"}[三月的工时表](topic)
      - 邮件找[会计](person)[要一下]{"entity": "template", "group": "request"}[去年的申报表](topic)
      - 给[房东](person)写邮件[要一份]{"entity": "template", "group": "request"}[合同复印件](topic)
      - 明天发邮件跟[尹老师](person)[讨]{"entity": "template", "group": "request"}[她的课件](topic)
      - [我需要]{"entity": "template", "group": "request"}[戴工](person)那边的[平面图](topic)，发个邮件给他
      - 给[启动会]{"entity": "title", "role": "only"}的人发邮件，让他们[提前读一下立项书](point)
      - 邮件通知[培训]{"entity": "title", "role": "only"}的人都[先装好软件](point)，[小马](left_out)不用发
      - 给[季度会]{"entity": "title", "role": "only"}的参会人发个邮件，请他们[会前过一遍预算表](point)
      - 发邮件给[欧工](person)，让他[抽空看一下测试报告](point)
      - 给[戴工](person)发邮件让他[尽快核对一下图纸](point)
      - [回]{"entity": "in_thread", "group": "yes"}[欧工](person)：[好的，今天寄出](point)。继续抄送[小马]{"entity": "person", "role": "copied"}
      - [催]{"entity": "mail_state", "group": "scheduled"}[欧工](person)的那封改到周三上午发
      - 给[小马](person)的[定时]{"entity": "mail_state", "group": "scheduled"}邮件挪到明天下午四点
      - 已经[排好]{"entity": "mail_state", "group": "scheduled"}的那封给[戴工](person)的邮件，改成周四发
      - [跟进]{"entity": "mail_state", "group": "scheduled"}[尹老师](person)那封推到下周二再发
      - [定时]{"entity": "mail_state", "group": "scheduled"}那封换成周五早上八点发出
      - 之前[设好]{"entity": "mail_state", "group": "scheduled"}的催款邮件改成后天发
      - [提醒]{"entity": "mail_state", "group": "scheduled"}[房东](person)的那封邮件晚点发，改到月底
  - intent: draft_email
    examples: |
      - 起草一封给[物业](person)的邮件，[要]{"entity": "template", "group": "request"}[消防验收单](topic)
