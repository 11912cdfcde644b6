# Model-written examples.
version: "3.1"
nlu:
  - intent: create_event
    examples: |
      - [周二]{"entity": "time", "role": "excluded"}排满了，[面谈](title)放周三十点
      - 约周五三点[看牙](title)，[周四]{"entity": "time", "role": "excluded"}我不在
      - [上午]{"entity": "time", "role": "excluded"}免谈，[复盘](title)下午两点
      - 加个[聚餐](title)周六晚上，千万别是[周日]{"entity": "time", "role": "excluded"}
      - [九点]{"entity": "time", "role": "excluded"}太早起不来，十点半排个[晨练](title)
      - [培训](title)定18号，[17号]{"entity": "time", "role": "excluded"}不成
      - [今天]{"entity": "time", "role": "excluded"}没戏了 明天四点跟[老阚](person)[对账](title)
      - 下周一建个[启动会](title)，[这周]{"entity": "time", "role": "excluded"}就别想了
      - [中午]{"entity": "time", "role": "excluded"}别占，[面试](title)搁三点
      - 要晚上八点不要[七点]{"entity": "time", "role": "excluded"}，记个[直播](title)
      - 躲开[周一]{"entity": "time", "role": "excluded"}，周二早上九点安排[巡店](title)
      - [理发](title)记周日吧，[周六]{"entity": "time", "role": "excluded"}人太多
      - [两点]{"entity": "time", "role": "excluded"}会议室没了，四点加个[评审](title)
      - 给我排周四的[体检](title)，可不是[周三]{"entity": "time", "role": "excluded"}啊
      - [月底]{"entity": "time", "role": "excluded"} pass，20号下午安排[盘点](title)
      - 跟[小邬](person)约十一点，[十点]{"entity": "time", "role": "excluded"}她到不了
      - [后天]{"entity": "time", "role": "excluded"}指定不行，大后天晚上加个[火锅](title)
      - 新建[家访](title)，周五下午而非[周五上午]{"entity": "time", "role": "excluded"}
      - 与其[周三]{"entity": "time", "role": "excluded"}不如周四，两点排个[演示](title)
      - 五点半[接机](title)记一下，别写成[五点]{"entity": "time", "role": "excluded"}
      - [早上]{"entity": "time", "role": "excluded"}我送娃，排不了，[谈话](title)安排在下午一点
      - [团建](title)就定12号，[11号]{"entity": "time", "role": "excluded"}排除
  - intent: update_event
    examples: |
      - [周会](title)改周四，别改到[周五]{"entity": "time", "role": "excluded"}
      - [下午]{"entity": "time", "role": "excluded"}不行，把[复诊](title)挪到上午十点
      - [瑜伽](title)换到八点，[七点]{"entity": "time", "role": "excluded"}我赶不上
      - 别往[周一]{"entity": "time", "role": "excluded"}挪，[评审](title)挪周二去
      - 把[面试](title)推到下周三，[下周二]{"entity": "time", "role": "excluded"}也没空
      - [三点]{"entity": "time", "role": "excluded"}已经有人了，[彩排](title)改四点半
      - [周三]{"entity": "time", "role": "old"}的[私教](title)改周六，[周五]{"entity": "time", "role": "excluded"}不考虑
      - [周末]{"entity": "time", "role": "excluded"}就算了，[看房](title)调到周一晚上
      - [午饭](title)改十二点半吧，[一点]{"entity": "time", "role": "excluded"}太晚
      - 挪到[明天]{"entity": "time", "role": "excluded"}也白搭，[答辩](title)直接改后天
      - [例会](title)要换到十点，不是换到[十一点]{"entity": "time", "role": "excluded"}
      - [15号]{"entity": "time", "role": "excluded"}对方放假，[签约](title)改16号
      - [两点]{"entity": "time", "role": "old"}那个会挪五点，[四点]{"entity": "time", "role": "excluded"}不要
      - [晚上]{"entity": "time", "role": "excluded"}别排了，[网课](title)改早上七点
      - [路演](title)改期到9号，避开[8号]{"entity": "time", "role": "excluded"}
  - intent: find_free_time
    examples: |
      - [周一]{"entity": "time", "role": "excluded"}不算，周二我哪会儿空
      - 看看下午有没有空档，[上午]{"entity": "time", "role": "excluded"}不用看
      - [这周]{"entity": "time", "role": "excluded"}没指望了，下周找一个小时的空
      - 周四跟[老阚](person)啥时候都有空，[周三]{"entity": "time", "role": "excluded"}他出差不用查
      - 别看[今天]{"entity": "time", "role": "excluded"}了，明天几点有空
      - 找找周五的空当，[中午]{"entity": "time", "role": "excluded"}不要
      - [早上]{"entity": "time", "role": "excluded"}不行，晚上我有空的时间吗
  - intent: remark
    examples: |
      - 周一不行周二也悬，这人可真难约
      - 我向来不爱上午开会，下午脑子才转
