# Model-written. Plain, common ways to ask.
version: "3.1"
nlu:
  - intent: remember
    examples: |
      - 我一般住[双床房](room_type)
      - 我通常都住[大床房](room_type)
      - 我平时出差住[标间](room_type)
      - 我比较喜欢[套房](room_type)
      - 我住酒店一般选[大床](room_type)
      - 以后订房都订[套房](room_type)
      - 以后都给我订[双床](room_type)
      - 今后订酒店就选[大床房](room_type)
      - 我开会一般一个小时
      - 我的会通常半小时
      - 我们开会基本都是45分钟
      - 平时一个会也就二十分钟
      - 说[英文]{"entity": "reply_language", "group": "en"}
      - 说[中文]{"entity": "reply_language", "group": "zh"}
      - 请讲[中文]{"entity": "reply_language", "group": "zh"}
      - 切换成[英文]{"entity": "reply_language", "group": "en"}
      - 切换到[中文]{"entity": "reply_language", "group": "zh"}
      - 换成[英语]{"entity": "reply_language", "group": "en"}跟我说
      - 能用[英文]{"entity": "reply_language", "group": "en"}回答吗
      - 用[中文]{"entity": "reply_language", "group": "zh"}吧
      - 改说[汉语]{"entity": "reply_language", "group": "zh"}
      - 我现在常驻[新加坡](country)
      - 我搬到[加拿大](country)了
      - 我每天[九点](work_time)上班[六点](work_time)下班
      - 我[早上八点半](work_time)上班，[下午五点半](work_time)下班
      - 一般[十点](work_time)到公司，[七点](work_time)下班
  - intent: recall
    examples: |
      - 我平时订什么[房型]{"entity": "preference", "group": "room_type"}
      - 我一般喜欢住哪种[房间]{"entity": "preference", "group": "room_type"}
      - 我常用的[房型]{"entity": "preference", "group": "room_type"}是哪个
