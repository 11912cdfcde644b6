# Model-written. Everyday wordings that were misread, mostly arrival against departure.
version: "3.1"
nlu:
  - intent: book_room
    examples: |
      - 我[12号]{"entity": "time", "role": "start"}走，[15号]{"entity": "time", "role": "end"}回，帮我订北京的酒店
      - [6号]{"entity": "time", "role": "start"}走[9号]{"entity": "time", "role": "end"}回来，上海订个标间
      - 去深圳出差，[明天]{"entity": "time", "role": "start"}走，[周五]{"entity": "time", "role": "end"}回来，房间订一下
      - 我们[20号]{"entity": "time", "role": "start"}从家走，[23号]{"entity": "time", "role": "end"}返程，要间杭州的大床房
      - 订个伦敦的房，[下周二]{"entity": "time", "role": "start"}出发，[下周日]{"entity": "time", "role": "end"}回
      - 机票买的[3号]{"entity": "time", "role": "start"}走、[8号]{"entity": "time", "role": "end"}回，纽约的酒店也给订上
      - [下周一]{"entity": "time", "role": "start"}去杭州，[周三]{"entity": "time", "role": "end"}回来，帮我订间房
      - [后天]{"entity": "time", "role": "start"}去上海，[17号]{"entity": "time", "role": "end"}回家，来个双床
      - 哎呀差点忘了，后天杭州的酒店还没订，住两晚
      - 周五上海的房还没订呢，帮我弄一间
      - 糟了，明天北京的酒店忘订了，要个大床
      - 下周二深圳的住处还没定，订三晚吧
      - 18号伦敦的房间我一直没顾上订，标间，一晚
  - intent: search_rooms
    examples: |
      - 上海[明天]{"entity": "time", "role": "start"}入住[后天]{"entity": "time", "role": "end"}退房什么价
      - 北京[今天]{"entity": "time", "role": "start"}入住[明天]{"entity": "time", "role": "end"}退房还有房吗
      - 深圳[后天]{"entity": "time", "role": "start"}住[周日]{"entity": "time", "role": "end"}退，标间多少钱
      - [周六]{"entity": "time", "role": "start"}到，[周一]{"entity": "time", "role": "end"}走，杭州还有房间吗
      - [9号]{"entity": "time", "role": "start"}走[13号]{"entity": "time", "role": "end"}回，看看伦敦有什么房
      - 打算[周五]{"entity": "time", "role": "start"}出发[周日]{"entity": "time", "role": "end"}回来，上海房价怎么样
  - intent: change_order
    examples: |
      - 我改成[周二]{"entity": "time", "role": "start"}过去了，[上海]{"entity": "city", "role": "old"}的酒店也改一下
      - 改[14号]{"entity": "time", "role": "start"}过去了，[北京]{"entity": "city", "role": "old"}的房跟着调一下
      - 我得[周四]{"entity": "time", "role": "start"}才能过去，酒店帮我改改
      - 领导让我[明天]{"entity": "time", "role": "start"}就过去，[深圳]{"entity": "city", "role": "old"}的订单改下
      - 我改成[周日]{"entity": "time", "role": "start"}去了，房间也改一下吧
      - 我改成[周二]{"entity": "time", "role": "end"}回去了，[杭州]{"entity": "city", "role": "old"}的酒店也改一下
      - 改[19号]{"entity": "time", "role": "end"}回来了，[伦敦]{"entity": "city", "role": "old"}的房跟着调一下
      - 退房时间不变，提前[一天]{"entity": "length", "role": "starts_earlier"}入住
      - 退房还是那样，早[两天]{"entity": "length", "role": "starts_earlier"}住进去
      - 离店日期不动，酒店入住提前[一天]{"entity": "length", "role": "starts_earlier"}
      - 退房不用改，我晚[一天]{"entity": "length", "role": "starts_later"}入住
      - 入住时间不变，提前[一天]{"entity": "length", "role": "shorter"}退房
      - 到店日期不动，酒店早[两天]{"entity": "length", "role": "shorter"}退房
      - [北京]{"entity": "city", "role": "old"}的房[最后一晚]{"entity": "dropped_end", "group": "last"}不要了
      - [最后一晚]{"entity": "dropped_end", "group": "last"}不要了
      - [最后一晚]{"entity": "dropped_end", "group": "last"}用不上了，帮我减掉
      - 事情办完了，[明天]{"entity": "time", "role": "end"}就退房
      - 活提前干完了，我[后天]{"entity": "time", "role": "end"}就退房
      - 会开完了，房间住到[周四]{"entity": "time", "role": "end"}就行
      - 家里有急事，我改[明天]{"entity": "time", "role": "end"}退房
      - 不用待那么久了，[16号]{"entity": "time", "role": "end"}就退房吧
      - 离店日期改为[20号]{"entity": "time", "role": "end"}
      - 离店时间改成[周六]{"entity": "time", "role": "end"}
      - 请把离店日改到[下周一]{"entity": "time", "role": "end"}
      - 离店改[7号]{"entity": "time", "role": "end"}，谢谢
      - 到店日期改为[19号]{"entity": "time", "role": "start"}
      - 抵店日期改成[周三]{"entity": "time", "role": "start"}
      - 酒店那边我晚[一天]{"entity": "length", "role": "longer"}回，改一下
      - [上海]{"entity": "city", "role": "old"}的房改下，我要晚[两天]{"entity": "length", "role": "longer"}回去
      - 酒店我晚走[一天]{"entity": "length", "role": "longer"}，帮忙改了
  - intent: quote_change
    examples: |
      - 晚走[一天]{"entity": "length", "role": "longer"}多少钱
      - 晚走[两天]{"entity": "length", "role": "longer"}得补多少
      - 早走[一天]{"entity": "length", "role": "shorter"}能退多少
      - [北京]{"entity": "city", "role": "old"}那单迟走[一天]{"entity": "length", "role": "longer"}是什么价
      - 要是晚回[一天]{"entity": "length", "role": "longer"}，房费加多少
      - 晚到[一天]{"entity": "length", "role": "starts_later"}房费少多少
