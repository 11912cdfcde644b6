# Model-written examples.
version: "3.1"
nlu:
  - intent: send_email
    examples: |
      - 给[白依达](person)发个邮件，约她[下周三下午聊一聊](point)
      - 发邮件给[唐瑞](person)，约他[周五上午碰个头](point)
      - 给[王凯](person)写封信，请他[明天下午来公司坐坐](point)
      - 邮件[罗浩](person)，问他[下周一上午方不方便见面](point)
      - 给[安然](person)发邮件邀请她[周四晚上一起吃饭](point)
      - 帮我发封邮件给[孙悦](person)，约她[这周五中午喝咖啡](point)
      - 给[老钱](person)去封邮件，约他[10号上午十点面谈](point)
      - 给[罗浩 <luo.hao@qingteng.example>](person)发邮件，说说[新报价](topic)的事
      - 发邮件给[孙悦<sy@baihe.example>](person)，关于[交货时间](topic)
  - intent: draft_email
    examples: |
      - 起草一封给[何艾美](person)的邮件，约她[下周二上午通个电话](point)
      - 给[周舟](person)写个草稿，请她[周三下午参加评审](point)
      - 起草一封给[王凯 <wk@shanhai.example>](person)的邮件，谈[合同续签](topic)
