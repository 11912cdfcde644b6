# Model-written. Usual ways to book, change or cancel a room.
version: "3.1"
nlu:
  - intent: book_room
    examples: |
      - 今晚要在北京住一晚
      - 明晚在杭州住一晚
      - 我要在上海住三天
      - 下周三得在深圳过夜
      - 我周末想在伦敦住两晚
      - 后天去纽约，要住四晚
      - 我们两个人去杭州，要两间大床房
      - 五个同事去北京，需要五间标间
      - 一家人去上海，要一间套房
      - 深圳标间来两间，[周四]{"entity": "time", "role": "start"}住
      - 北京套房要一间，[明天]{"entity": "time", "role": "start"}到
      - 在杭州订一间房
      - 给我在伦敦订个套房
      - 帮我在深圳定个标间，周二到周五
      - 订上海的大床，[周三]{"entity": "time", "role": "start"}住[周五]{"entity": "time", "role": "end"}退
  - intent: search_rooms
    examples: |
      - 今晚在北京住一晚要多少钱
      - 想在上海住三天，看看有什么房
      - 我们两个人去杭州，还有大床房吗
  - intent: change_order
    examples: |
      - 我晚[一天]{"entity": "length", "role": "starts_later"}到[上海]{"entity": "city", "role": "old"}，酒店改一下
      - 我要晚[两天]{"entity": "length", "role": "later"}去[北京]{"entity": "city", "role": "old"}，房间帮我改改
      - 早[一天]{"entity": "length", "role": "starts_earlier"}到[杭州]{"entity": "city", "role": "old"}，订单调一下
      - 我得提前[两天]{"entity": "length", "role": "earlier"}去[深圳]{"entity": "city", "role": "old"}，酒店跟着改
      - 推迟[三天]{"entity": "length", "role": "later"}去[伦敦]{"entity": "city", "role": "old"}，把预订改了
      - 晚[一天]{"entity": "length", "role": "longer"}离开[纽约]{"entity": "city", "role": "old"}，酒店改一下
      - [北京]{"entity": "city", "role": "old"}的酒店多住[一晚]{"entity": "length", "role": "longer"}
      - [杭州]{"entity": "city", "role": "old"}的房间再住[两天]{"entity": "length", "role": "longer"}
      - 想在[上海]{"entity": "city", "role": "old"}多住[一天]{"entity": "length", "role": "longer"}
      - 我要在[深圳]{"entity": "city", "role": "old"}再待[两晚]{"entity": "length", "role": "longer"}
      - 我要[12号]{"entity": "time", "role": "start"}入住，不是[13号]{"entity": "time", "role": "old"}，改下订单
      - [伦敦]{"entity": "city", "role": "old"}的房间从[标间]{"entity": "room_type", "role": "old"}换成大床
  - intent: cancel_order
    examples: |
      - 不去[北京]{"entity": "city", "role": "old"}了，把酒店取消
      - 不去[杭州]{"entity": "city", "role": "old"}了，房间退掉吧
      - [深圳]{"entity": "city", "role": "old"}去不成了，订的房取消
      - 我不去[伦敦]{"entity": "city", "role": "old"}了，帮我退订
      - 这次不住[上海]{"entity": "city", "role": "old"}了，订单取消一下
