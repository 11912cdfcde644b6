# Model-written. Cancellations that spare a stay by its date.
version: "3.1"
nlu:
  - intent: cancel_order
    examples: |
      - [周六]{"entity": "time", "role": "excluded"}那单之外的预订[都]{"entity": "scope", "group": "all"}退掉
      - [今晚]{"entity": "time", "role": "excluded"}的房间保留，别的订单帮我取消
      - 除了[6月4号]{"entity": "time", "role": "excluded"}那次，我订的酒店[全部]{"entity": "scope", "group": "all"}取消
      - 我只住[周一]{"entity": "time", "role": "excluded"}那晚了，其余预订退了吧
      - 订单[都]{"entity": "scope", "group": "all"}退了，[明天]{"entity": "time", "role": "excluded"}的别退
      - [这周末]{"entity": "time", "role": "excluded"}的除外，其他酒店订单请[全部]{"entity": "scope", "group": "all"}取消
      - [3号]{"entity": "time", "role": "excluded"}的预订别动，剩下的取消掉
      - 除去[周三]{"entity": "time", "role": "excluded"}那间，我名下的房[都]{"entity": "scope", "group": "all"}退
      - 把不是[四月]{"entity": "time", "role": "excluded"}的订单退掉
      - 酒店就留[今天]{"entity": "time", "role": "excluded"}这一单，其他退订
      - 能把[周四]{"entity": "time", "role": "excluded"}以外的酒店[都]{"entity": "scope", "group": "all"}取消吗
      - [5月12日]{"entity": "time", "role": "excluded"}的订单还要，另外几单不要了
      - 除开[下周二]{"entity": "time", "role": "excluded"}，订的房间[统统]{"entity": "scope", "group": "all"}取消
      - [今天]{"entity": "time", "role": "excluded"}照常入住，后面的预订取消
      - [周日]{"entity": "time", "role": "excluded"}的房给我留着，其余的退
      - 除了[后天]{"entity": "time", "role": "excluded"}的房，别的预订我[都]{"entity": "scope", "group": "all"}不要了
