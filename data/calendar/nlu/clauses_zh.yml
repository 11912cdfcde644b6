# Model-written. Each is one request, though it has several clauses, or is the question inside a condition.
version: "3.1"
nlu:
  - intent: create_event
    examples: |
      - 周五一点跟[马丽](person)和[老泰](person)[吃饭](title)，记一下
      - 周二九点加个[车辆年检](title)，然后时长设两个小时
      - 明天三点安排[策划会](title)。叫上[小欧](person)和[拉杰](person)。
      - 帮我记个[皮肤科门诊](title)。14号，十点一刻，在[市二院](place)。
      - 周五六点加一个[采购和库存对账](title)
      - 周四八点排上[拉丁舞](title)，并且提前[一小时]{"entity": "length", "role": "notice"}[提醒我]{"entity": "reminder", "group": "yes"}
      - 牙从[周日]{"entity": "time", "role": "aside"}疼到现在，所以明早八点加个[口腔急诊](title)
      - 周一十一点加个[产研同步会](title)，对，给我放日历里
      - 那好，那就四点约[伊芙](person)开个会
      - 建个日程，[洗衣服再晒被子](title)，周六，上午十点
      - [乔迁宴](title)在21号。七点开始，一直到[十一点]{"entity": "time", "role": "end"}。
      - 打开日历然后加上3号的[出庭](title)，[全天]{"entity": "all_day", "group": "yes"}
      - [周日能订到北京的双床的话]{"entity": "condition", "role": "available"}，周一九点加个[逛故宫](title)
      - [假如22号杭州有空房]{"entity": "condition", "role": "available"}，那天中午排个[供应商饭局](title)
  - intent: delete_event
    examples: |
      - [K歌](title)取消吧，我太累了，而且还得早起
      - 删掉[商会早餐](title)。直接从日历上去掉就行。
      - 去把周二的[见面和合影](title)删了
      - 跟[小乔](person)还有[佩佩](person)的[徒步](title)不去了，所以取消吧
      - 那行，明天的[补习](title)不要了，用不着了
      - [今晚伦敦要是还有大床]{"entity": "condition", "role": "available"}，把日历里的[坐火车回家](title)删了
  - intent: find_free_time
    examples: |
      - 看一下周四，再告诉我什么时候有空
      - [卢卡](person)和[娜娜](person)什么时候都有空？大概要一个小时。
      - 明天两点到四点我是有空，还是没空
      - 如果我周五有空
      - 下周末日历上没事的话
      - 16号没安排
      - 只要周一没有会
      - 周四下午要是空着
      - 24号我不忙的话
      - 要是明天两点我有时间
      - 若本人10日至12日无日程
      - 周日没别的事的话
      - 假如3月14号我有档期
      - 周三闲着的话
      - 如果周二上午能抽出空
      - 7号我确实没事
      - 今晚有空的话
  - intent: query_calendar
    examples: |
      - 查一下日历，然后告诉我周三有什么
      - [毕业典礼](title)是几点，在哪儿？
      - 先看看明天，看完跟我说都有啥事
      - 这周末有安排吗？有没有啊？
      - 本子丢了，手机也没电，[做B超](title)是几点来着
  - intent: update_event
    examples: |
      - [新人培训](title)挪到周五，并且改成一个半小时
      - 把[试菜](title)推到五点，这样就不冲突了
      - [订婚宴](title)得换个时间。放到周四七点吧。
      - [发布会](title)加上[思妮]{"entity": "person", "role": "added"}，还有[阿卜杜]{"entity": "person", "role": "added"}
      - [体检](title)改一下，就是往后挪，挪到下周三
      - 路上堵死了，又打不到车，[通气会](title)推迟[二十分钟]{"entity": "length", "role": "later"}
      - [学习小组](title)改到晚上六点，地点也换到[图书馆](place)
      - 那个[作品集点评](title)，你给它挪一下，周一
      - [周四纽约有房的话]{"entity": "condition", "role": "available"}[投资人早餐会](title)改到周五八点
