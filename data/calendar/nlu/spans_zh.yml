# Model-written examples.
version: "3.1"
nlu:
  - intent: update_event
    examples: |
      - 把[围棋课](title)从[周二]{"entity": "time", "role": "old"}改到周四
      - [保养](title)从[8号]{"entity": "time", "role": "old"}挪到15号吧
      - [周六]{"entity": "time", "role": "old"}的[家访](title)改到周日
      - 把跟[老邢](person)的会从[周三下午4点]{"entity": "time", "role": "old"}改到周五上午11点
      - [游泳](title)从[5点]{"entity": "time", "role": "old"}改到6点
      - 把[明天]{"entity": "time", "role": "old"}的[试衣](title)推到周六
      - [品酒会](title)延长到[6点]{"entity": "time", "role": "end"}
      - [答疑](title)改成90分钟
      - 把[小冉]{"entity": "person", "role": "removed"}和[阿良]{"entity": "person", "role": "removed"}从[明天]{"entity": "time", "role": "old"}的会里删掉
      - [周五]{"entity": "time", "role": "old"}的会把[雷姐]{"entity": "person", "role": "added"}加上
  - intent: create_event
    examples: |
      - 添加9号晚上7点和[思琪](person)的[晚餐](title)。
      - 请添加周三上午10:30和[卫东](person)的[茶叙](title)
      - 加一个周六中午跟[冯小满](person)的[饭局](title)
      - 建一个周二下午4点和[露西](person)的会
      - 加一个周四上午9点跟[海伦](person)和[志远](person)的会。
      - 安排下午2点和[街道办](person)的[座谈会](title)
      - 安排明早10点和[税务局](person)的[沟通会](title)。
      - 建一条 [学包粽子](title) 周六上午9点到11点
      - 记一条 [练习倒车入库](title) 明天下午2点
      - 4点[看望姥姥](title)。
      - 6点[探望老同学](title)
      - 2点[接朵朵放学](title)
      - 5点[亲戚们过来](title)。
      - 明天8点[装修师傅上门](title)
      - 7点[同学们来家里](title)
      - 加一下，[带豆豆打疫苗](title)，周日上午9点，在[社区卫生站](place)
      - 麻烦记上，[陪妈妈做理疗](title)，周三下午3点，在[康复中心](place)
      - 周四下午2点在[名匠发艺](place)约个[烫头发](title)。
      - 周六上午11点在[悦己美甲](place)约个[做指甲](title)
      - 帮我约一下周一下午5点在[康宁推拿馆](place)
      - 创建周日上午8点[网球对打](title)。
      - 创建周五晚上7点[篮球半场赛](title)
      - 我想在周三上午10点留出一个小时，跟[小范](person)、[老邱](person)和[林工](person)[讨论施工方案](title)。
      - 安排周二9点跟实习生[阿凯](person)、[文文](person)开会[筹备迎新活动](title)，半小时。
      - 能不能建个周四下午4点的日程，[补交材料](title)
      - 请添加后天的会议 下午2点到3点
      - 添加周五的[培训](title) 上午9点到11点
      - 定个预约 下午2.00到3.00
      - 好的，麻烦帮我加个早上7点的[早餐](title) 谢谢啦
      - 嗯 那个[开幕仪式](title)是上午9点开始
  - intent: query_calendar
    examples: |
      - 我明天忙不忙？
      - 周五我忙吗
      - 那周六呢？
      - 那20号呢
      - 我周四是要跟[丽华](person)[做烘焙](title)吗？
      - 我周日是要和[建平](person)[爬山](title)吗
      - 我在[海底捞](place)的[聚餐](title)是几点
      - 我在[图书馆](place)的会是啥时候？
  - intent: delete_event
    examples: |
      - 取消周六[下午茶](title)
      - 取消周一[早操](title)
      - 取消日历上的[电影之夜](title)
      - 把我在[三楼会议室](place)的会删掉
