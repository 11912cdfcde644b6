# Model-written messages whose meaning depends on the situation.
book_room:
  inform:
    - '说错了，我是[9号]{"entity": "time", "role": "start"}到，不是[8号]{"entity": "time", "role": "old"}'
    - '我[周二]{"entity": "time", "role": "start"}到不是[周一]{"entity": "time", "role": "old"}'
    - '抱歉，入住是[3月4日]{"entity": "time", "role": "start"}而不是[3月3日]{"entity": "time", "role": "old"}'
    - '不是[11号]{"entity": "time", "role": "old"}，我[12号]{"entity": "time", "role": "start"}才到'
    - '我[14号]{"entity": "time", "role": "end"}走，不是[13号]{"entity": "time", "role": "old"}'
    - '不好意思，退房是[周日]{"entity": "time", "role": "end"}不是[周六]{"entity": "time", "role": "old"}'
    - '不是[6号]{"entity": "time", "role": "old"}，[7号]{"entity": "time", "role": "end"}才离开'
after change_order:
  cancel_order:
    - '干脆取消吧'
    - '还是整个取消掉'
    - '把它取消了'
    - '算了，退掉它'
after book_room:
  cancel_order:
    - '把它取消吧'
    - '这个还是取消'
cancel_order:
  cancel_order:
    - '取消订单BK-4TR8WQ'
    - '把DEMO-C取消'
    - '请取消预订BK-9MMX2A'
