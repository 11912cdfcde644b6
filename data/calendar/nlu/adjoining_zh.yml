# Model-written. Names beside the words for a series or a whole day, more words for guests, and more series that start later.
version: "3.1"
nlu:
  - intent: create_event
    examples: |
      - 9号标个[全天]{"entity": "all_day", "group": "yes"}[外勤](title)
      - 周五记一下[全天]{"entity": "all_day", "group": "yes"}[培训](title)
      - 日历里加上下周三[全天]{"entity": "all_day", "group": "yes"}[盘点](title)
      - 帮我把20号标成[全天]{"entity": "all_day", "group": "yes"}[休假](title)
      - 后天[全天]{"entity": "all_day", "group": "yes"}[驻场](title)，记到日程里
      - 日程上也写一下[全天]{"entity": "all_day", "group": "yes"}[考察](title)
      - 顺便在日历标上[全天]{"entity": "all_day", "group": "yes"}[团建](title)
      - 日历也记个[全天]{"entity": "all_day", "group": "yes"}[外出](title)
      - 再给日历加一条[全天]{"entity": "all_day", "group": "yes"}[参展](title)
      - 下周一[整天]{"entity": "all_day", "group": "yes"}[面试](title)，占一下日历
      - 12号[一整天]{"entity": "all_day", "group": "yes"}[搬家](title)
      - 日历上标注[全天]{"entity": "all_day", "group": "yes"}[调研](title)
      - [下周]{"entity": "time", "role": "start"}开始每周四上午十点[开周会](title)
      - [下周]{"entity": "time", "role": "start"}开始每周一下午两点[过进度](title)
      - [下个月]{"entity": "time", "role": "start"}开始每周六早上九点[打球](title)
      - [下礼拜]{"entity": "time", "role": "start"}开始每周三晚上七点[上课](title)
      - [下周]{"entity": "time", "role": "start"}起每天早上七点半[跑步](title)
      - [下个月]{"entity": "time", "role": "start"}起每周二中午十二点[部门聚餐](title)
      - [下星期]{"entity": "time", "role": "start"}起每周五下午四点[写周报](title)
      - [下周]{"entity": "time", "role": "start"}开始，每天下午五点[站会](title)
      - 下周每个工作日上午十点[值班](title)
  - intent: delete_event
    examples: |
      - [陶艺课](title)[整个系列]{"entity": "scope", "group": "series"}删掉
      - 把[整个]{"entity": "scope", "group": "series"}[早读](title)[系列]{"entity": "scope", "group": "series"}都取消
      - [产品宣讲](title)取消，[跟他说]{"entity": "tell", "group": "yes"}[真对不住](point)
      - 明天的[咖啡](title)不喝了，取消，[告诉她]{"entity": "tell", "group": "yes"}[改天我请](point)
      - [价格沟通](title)撤掉，[跟他们说]{"entity": "tell", "group": "yes"}句[对不起](point)
