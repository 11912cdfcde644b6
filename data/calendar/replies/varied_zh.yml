# Model-written messages whose meaning depends on the situation.
after query_calendar:
  update_event:
    - '改成[总结会]{"entity": "title", "role": "new"}可以吗？'
    - '能改叫[季度评审]{"entity": "title", "role": "new"}吗'
    - '名字换成[家庭聚餐]{"entity": "title", "role": "new"}行不行？'
    - '改成[线上答疑]{"entity": "title", "role": "new"}好吗'
    - '那个改成下午四点行吗？'
    - '挪到周五可以吗？'
    - '能往后推[半小时]{"entity": "length", "role": "later"}吗？'
    - '缩短点，改成6点到7点半'
    - '地点换成[二楼茶室](place)行吗？'
    - '时间换到下午3点'
    - '时间调成晚上八点'
    - '把时间改为上午十点半'
    - '开始时间改到9点'
  inform:
    - '那周六捏？'
    - '周一咧'
    - '那后天勒？'
    - '下周二嘞'
    - '那明儿个呢'
    - '周五那？'
    - '那礼拜天呐'
create_event:
  inform:
    - '[显示为空闲]{"entity": "busy", "group": "no"}'
    - '[别把那天占了]{"entity": "busy", "group": "no"}'
    - '可以，但是[设成有空]{"entity": "busy", "group": "no"}'
    - '[标成空闲]{"entity": "busy", "group": "no"}吧'
    - '这个[不要占用时间]{"entity": "busy", "group": "no"}'
    - '改成[空闲]{"entity": "busy", "group": "no"}，我还能开会'
    - '[标成忙碌]{"entity": "busy", "group": "yes"}'
    - '顺便[把那天占住]{"entity": "busy", "group": "yes"}'
    - '不对，应该[显示为忙]{"entity": "busy", "group": "yes"}'
    - '改成[忙碌]{"entity": "busy", "group": "yes"}'
    - '我要它[占用时间]{"entity": "busy", "group": "yes"}'
    - '还有[更早]{"entity": "nudge", "group": "earlier"}的吗'
    - '[靠后]{"entity": "nudge", "group": "later"}的时间有吗？'
    - '能不能找个[早些]{"entity": "nudge", "group": "earlier"}的'
    - '没有[再晚些]{"entity": "nudge", "group": "later"}的了？'
update_event:
  inform:
    - '另外[显示为空闲]{"entity": "busy", "group": "no"}'
    - '再[标成忙碌]{"entity": "busy", "group": "yes"}'
after find_free_time:
  create_event:
    - '2点到3点吧'
    - '那就10到11'
    - '4到5点可以'
    - '就1点到2点'
shift_events:
  inform:
    - '[供应商电话]{"entity": "title", "role": "kept"}也很重要'
    - '[工资核对]{"entity": "title", "role": "kept"}也算重要的'
    - '[午饭]{"entity": "title", "role": "kept"}也别动'
    - '哦，[面试]{"entity": "title", "role": "kept"}那个也是要紧的'
    - '[设计评审]{"entity": "title", "role": "kept"}同样不能挪'
    - '[站会]{"entity": "title", "role": "kept"}也一样，留在原处'
    - '[复盘]{"entity": "title", "role": "added"}也一起挪'
    - '把[午饭]{"entity": "title", "role": "added"}也算上'
after update_event:
  delete_event:
    - '干脆取消吧'
    - '还是把它取消了'
    - '取消掉'
    - '算了不开了，取消'
after create_event:
  delete_event:
    - '把它取消吧'
