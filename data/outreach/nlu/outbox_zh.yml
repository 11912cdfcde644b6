# Model-written examples of asking about mail that has not gone.
version: "3.1"
nlu:
  - intent: list_emails
    examples: |
      - [定时]{"entity": "mail_state", "group": "scheduled"}的邮件还有哪些没发
      - 我[预约]{"entity": "mail_state", "group": "scheduled"}了但还没发出去的邮件有几封
      - 看下[定了时]{"entity": "mail_state", "group": "scheduled"}还没走的邮件
      - 还没发出去的[定时]{"entity": "mail_state", "group": "scheduled"}邮件列一下
      - 给[马总](person)那封[定时]{"entity": "mail_state", "group": "scheduled"}的是不是还没发
      - 设了[稍后发送]{"entity": "mail_state", "group": "scheduled"}又还没发的有啥
      - [排期]{"entity": "mail_state", "group": "scheduled"}了尚未发送的邮件请列出
      - 未发送的[定时]{"entity": "mail_state", "group": "scheduled"}邮件
      - 有几封邮件在[等到点]{"entity": "mail_state", "group": "scheduled"}
      - 下班前瞅一眼[发送队列]{"entity": "mail_state", "group": "scheduled"}里有啥
      - [延时]{"entity": "mail_state", "group": "scheduled"}的那几封邮件还没出去吧，给我看看
      - 哪些信[约好了时间]{"entity": "mail_state", "group": "scheduled"}还没寄
      - 没发的里头哪些是[定时]{"entity": "mail_state", "group": "scheduled"}邮件
      - 给[柏姐](person)的[预约]{"entity": "mail_state", "group": "scheduled"}邮件还压着没发吗
      - [待发箱]{"entity": "mail_state", "group": "scheduled"}里还剩啥
      - 有邮件[发挂了]{"entity": "mail_state", "group": "failed"}吗
      - 哪几封邮件[发送报错]{"entity": "mail_state", "group": "failed"}了
      - 刚才断网了，看看[发失败]{"entity": "mail_state", "group": "failed"}的邮件
      - 有没有[被退件]{"entity": "mail_state", "group": "failed"}的
      - 把[发不出去]{"entity": "mail_state", "group": "failed"}的邮件翻出来
      - 给[易总](person)那封是不是[退回]{"entity": "mail_state", "group": "failed"}了
      - 定时邮件里哪些[失败]{"entity": "mail_state", "group": "failed"}了
      - 服务器[拒收]{"entity": "mail_state", "group": "failed"}的信都有谁的
      - [发送失败]{"entity": "mail_state", "group": "failed"}到现在还没出去的有几封
      - [投递不成功]{"entity": "mail_state", "group": "failed"}的邮件拉个单子
      - 写好了[还没发]{"entity": "mail_state", "group": "draft"}的邮件有哪些
      - 有没有我[忘了发]{"entity": "mail_state", "group": "draft"}的邮件
      - [写了一半]{"entity": "mail_state", "group": "draft"}的邮件给我看看
      - [草稿箱]{"entity": "mail_state", "group": "draft"}里还压着哪些没发
      - 给[卡姐](person)的有[未发送]{"entity": "mail_state", "group": "draft"}的吗
  - intent: remark
    examples: |
      - 我就喜欢睡觉的时候邮件自己发
