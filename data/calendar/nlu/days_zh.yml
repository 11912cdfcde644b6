# Model-written examples.
version: "3.1"
nlu:
  - intent: create_event
    examples: |
      - 请添加明天的例会 下午3点到4点
      - 加上周四的会议 上午9点到10点
      - 把今天的[晚课](title)加上，晚上7点到8点
      - 周五下午两点跟[赵鹏](person)聊一下[预算](title)，半小时
      - 明早十点和[孙悦](person)过一下[方案](title)
      - 后天三点找[何静](person)对一下[排期](title)
      - 下周二下午4点在[花鸟市场](place)[买鱼缸](title)
      - 周六上午在[宜家](place)[挑书架](title)，10点
      - [唐雨欣](person) 周四下午3点
      - [欧阳晓峰](person) 明天上午10点
      - 6点[爸妈过来](title)
  - intent: query_calendar
    examples: |
      - 今儿个我有啥节目
      - 明儿日历上有动静没
      - 那周五呢
      - 那下周一呢
      - 那后天咧
