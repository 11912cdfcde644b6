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
  hesitate:
    - '好，再加张床'
    - '行，带上早餐'
    - '可以，顺便要个婴儿床'
    - '对，还要个车位'
    - '好的，要海景的'
    - '哦，原来是这样啊'
    - '噢，是这样的啊'
    - '哦，这么回事'
    - '啊，是这个价啊'
    - '嗯，原来是这个意思'
    - '哦，这样的情况啊'
    - '这房间看起来挺漂亮'
    - '好的先不急着订'
    - '九成没问题吧'
  ask_policy:
    - '早餐几点结束？'
    - '自助早餐从几点开始'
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
  affirm:
    - '嗯，退了吧，不需要了'
    - '好，请把这个酒店的单子撤掉'
    - '确定，不会后悔'
book_room asks room_type:
  ask_policy:
    - '早饭几点有？'
    - '健身房几点开门'
    - '早餐供应到几点？'
book_room asks check_in:
  ask_policy:
    - '早餐是什么时间？'
    - '游泳池几点关'
after search_rooms:
  ask_policy:
    - '早餐时间是几点到几点？'
    - '晚餐几点开始供应'
