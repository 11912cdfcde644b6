# Model-written requests for a blind copy, which Steward does not send. Read as a Cc, one would show the address.
version: "3.1"
nlu:
  - intent: out_of_scope
    examples: |
      - 密送给我老板
      - 密送一份给老唐
      - 把小袁放到密送里
      - 暗抄财务
      - bcc一下法务
      - 再密送 records@office.example
      - 悄悄抄给我领导，别让对方看见
      - 给邵总发邮件说发票的事，密送小阮
      - 发给供应商，密送财务部
      - 写封邮件给安然谈续约，暗送给主管
      - 群发的时候都放密送
      - 改成密送，不要抄送
      - 是密送不是抄送
      - 回复她，顺便密送律师
      - 合同发给欧阳，密抄一份给我
      - 加个密送人
      - 把戴总挪到密送
      - 盲抄给人事
      - 好，不过要密送给卢经理
      - 发吧，记得密送我自己
