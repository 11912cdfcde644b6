# Model-written. Plain, common messages whose meaning depends on the situation.
book_room:
  inform:
    - '晚[一天]{"entity": "length", "role": "starts_later"}入住'
    - '提前[一天]{"entity": "length", "role": "starts_earlier"}入住'
    - '早[两天]{"entity": "length", "role": "starts_earlier"}到'
    - '我晚[两天]{"entity": "length", "role": "starts_later"}才到'
    - '入住往后推[一天]{"entity": "length", "role": "starts_later"}'
    - '早[一天]{"entity": "length", "role": "starts_earlier"}住进去'
    - '晚[一天]{"entity": "length", "role": "longer"}退房'
    - '晚[两天]{"entity": "length", "role": "longer"}走'
    - '两晚不是[三晚]{"entity": "length", "role": "aside"}'
    - '不是[一晚]{"entity": "length", "role": "aside"}，是两晚'
    - '我说的是住四天，不是[三天]{"entity": "length", "role": "aside"}'
    - '住一晚就行，不用[两晚]{"entity": "length", "role": "aside"}'
    - '两个人住'
    - '我们三个人'
    - '是两位入住'
    - '就我一个人住'
    - '有没有便宜一点的'
    - '换个便宜点的'
  ask_terms:
    - '可以免费取消吗'
    - '能退吗'
    - '订了能退不'
    - '订了以后还能取消吗'
    - '到时候不去能退钱吗'
    - '这个取消要钱吗'
book_room asks city:
  search_rooms:
    - '有哪些城市'
    - '都有哪里可以选'
    - '哪些地方有酒店'
    - '你们在哪儿有店'
    - '可以订哪几个城市'
book_room asks room_type:
  search_rooms:
    - '都有什么房型'
    - '有哪几种'
    - '有什么可以选的'
    - '分别多少钱'
    - '价格都是多少'
    - '有什么区别'
    - '还剩什么房'
  inform:
    - '便宜的'
    - '最便宜的就行'
    - '哪个便宜订哪个'
    - '要便宜点的那种'
    - '普通的标间就行'
    - '普通大床就可以'
    - '一般的双床房就好'
after search_rooms:
  ask_policy:
    - '这个价格含早吗'
    - '这些房都带早餐吗'
    - '价格含税吗'
    - '这个价包停车吗'
  book_room:
    - '双床房来两间'
    - '大床来一间'
    - '套房给我来一间吧'
after list_orders:
  change_order:
    - '[第一个](position)改到周五'
    - '[第二个](position)挪到下周一'
    - '[最后一个](position)多住[一晚]{"entity": "length", "role": "longer"}'
    - '把[第一单](position)改成20号'
  get_order:
    - '[上海]{"entity": "city", "role": "old"}那个详情'
    - '[北京]{"entity": "city", "role": "old"}那单具体看看'
    - '看下[第一个](position)'
    - '[第二个](position)的详细信息'
    - '[第一个](position)退的话扣多少'
after get_order:
  change_order:
    - '延到[周日]{"entity": "time", "role": "end"}'
    - '住到[22号]{"entity": "time", "role": "end"}吧'
  quote_change:
    - '多住[一晚]{"entity": "length", "role": "longer"}呢，多少钱'
    - '换双床得补多少'
after quote_change:
  change_order:
    - '行，改吧'
    - '可以，就这么改'
    - '好，那就换'
    - '没问题，帮我改了'
    - '这个价可以，改'
    - '嗯就按这个改'
change_order asks order_id:
  inform:
    - '北京的订单'
    - '我上海那个预订'
    - '杭州的酒店'
cancel_order asks order_id:
  list_orders:
    - '我不记得订单号了'
    - '不知道单号，你帮我查查'
    - '我都有哪些订单'
after cancel_order:
  ask_policy:
    - '钱什么时候退'
    - '退款几天到'
    - '钱退到哪里'
    - '是原路退回吗'
  book_room:
    - '重新订下周的'
    - '再帮我订20号的'
    - '改订周五的吧'
    - '重订一下，5月3号到5号'
    - '那重新订个双床房'
