# Model-written requests to stay on, beside those to move a whole stay.
version: "3.1"
nlu:
  - intent: change_order
    examples: |
      - [深圳]{"entity": "city", "role": "old"}那间麻烦延到[14号]{"entity": "time", "role": "end"}
      - 活没干完，酒店延到[周六]{"entity": "time", "role": "end"}吧
      - 给我把住宿延到[月底]{"entity": "time", "role": "end"}
      - 房间能延到[后天]{"entity": "time", "role": "end"}吗，能就办
      - [伦敦]{"entity": "city", "role": "old"}的预订延至[4月3日]{"entity": "time", "role": "end"}
      - 酒店再延一延，延到[8号]{"entity": "time", "role": "end"}
      - 我还走不了，[杭州]{"entity": "city", "role": "old"}那边延到[下周三]{"entity": "time", "role": "end"}
      - 帮忙延到[17号]{"entity": "time", "role": "end"}，房型不变
      - DEMO-C延到[30号]{"entity": "time", "role": "end"}谢谢
      - 订的房帮我往后延到[11号]{"entity": "time", "role": "end"}退
      - [纽约]{"entity": "city", "role": "old"}的酒店给我延到[5月9号]{"entity": "time", "role": "end"}
      - 那个单子延一下吧，到[21号]{"entity": "time", "role": "end"}
      - 客户还要聊两天，房延到[周四]{"entity": "time", "role": "end"}
      - 麻烦你把我的预订延到[12号]{"entity": "time", "role": "end"}
      - [上海]{"entity": "city", "role": "old"}住的那家，延住到[15号]{"entity": "time", "role": "end"}
      - 续到[9号]{"entity": "time", "role": "end"}
      - 帮我续房到[28号]{"entity": "time", "role": "end"}
      - [深圳]{"entity": "city", "role": "old"}的单续一下，续到[周日]{"entity": "time", "role": "end"}
      - 房子给我留到[19号]{"entity": "time", "role": "end"}
      - 酒店加到[6号]{"entity": "time", "role": "end"}，多住几天
      - 把[杭州]{"entity": "city", "role": "old"}的住宿拉长到[13号]{"entity": "time", "role": "end"}
      - 展会多开两天，订单延到[24号]{"entity": "time", "role": "end"}
      - 请将本人的住宿延至[10月2日]{"entity": "time", "role": "end"}
      - 航班改了，房间得延到[明天]{"entity": "time", "role": "end"}
      - [伦敦]{"entity": "city", "role": "old"}那单替我延到[3号]{"entity": "time", "role": "end"}好了
      - 预订想延到[27号]{"entity": "time", "role": "end"}
      - 酒店订单延到[7号]{"entity": "time", "role": "end"}就行
      - 现在这个订单，延到[16号]{"entity": "time", "role": "end"}
      - [纽约]{"entity": "city", "role": "old"}的订单想再住住，延到[2号]{"entity": "time", "role": "end"}
      - 我的房延到[25号]{"entity": "time", "role": "end"}可以吧
      - [杭州]{"entity": "city", "role": "old"}的订单整个推迟到18号
      - 行程晚一周，[深圳]{"entity": "city", "role": "old"}的房改成20号去
      - [上海]{"entity": "city", "role": "old"}那单往后挪，挪到下周二
      - 出差推迟了，酒店整体改到9号
      - 改一下DEMO-B
      - DEMO-C要改
      - 修改DEMO-B
      - DEMO-B帮我改改
  - intent: quote_change
    examples: |
      - 房间延到[15号]{"entity": "time", "role": "end"}得加多少
      - [深圳]{"entity": "city", "role": "old"}的订单要是延到[4号]{"entity": "time", "role": "end"}，多少钱
      - 延到[周五]{"entity": "time", "role": "end"}的话差价多少
      - 先问问，酒店续到[23号]{"entity": "time", "role": "end"}什么价
