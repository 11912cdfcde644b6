# Model-written examples.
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
  - intent: delete_event
    examples: |
      - [K歌](title)取消吧，我太累了，而且还得早起
      - 删掉[商会早餐](title)。直接从日历上去掉就行。
      - 去把周二的[见面和合影](title)删了
      - 跟[小乔](person)还有[佩佩](person)的[徒步](title)不去了，所以取消吧
      - 那行，明天的[补习](title)不要了，用不着了
  - intent: query_calendar
    examples: |
      - 查一下日历，然后告诉我周三有什么
      - [毕业典礼](title)是几点，在哪儿？
      - 先看看明天，看完跟我说都有啥事
      - 这周末有安排吗？有没有啊？
      - 本子丢了，手机也没电，[做B超](title)是几点来着
  - intent: find_free_time
    examples: |
      - 看一下周四，再告诉我什么时候有空
      - [卢卡](person)和[娜娜](person)什么时候都有空？大概要一个小时。
      - 明天两点到四点我是有空，还是没空
  - intent: book_room
    examples: |
      - 订周五上海的房，然后要双床的
      - 6号我在北京有个研讨会，所以给我订个大床房
      - 我需要伦敦的酒店。两晚，[9号]{"entity": "time", "role": "start"}入住。请订套房。
      - 订杭州的标间，[周一]{"entity": "time", "role": "start"}到，然后[周四]{"entity": "time", "role": "end"}走
      - 今晚深圳给我弄间房，订吧，直接订
      - 周二在纽约开会，又不想来回跑，就在那儿订个大床
      - 给我和我老婆订个大床房，上海，3号和4号两晚
  - intent: change_order
    examples: |
      - DEMO-A改到22号，再换成套房
      - 酒店续一下，再加[一晚]{"entity": "length", "role": "longer"}
      - 我想改订单。[周五]{"entity": "time", "role": "start"}入住，然后[周日]{"entity": "time", "role": "end"}退房。
      - [上海]{"entity": "city", "role": "old"}那单日期错了，也怪我，改成8号到10号吧
  - intent: cancel_order
    examples: |
      - 取消DEMO-B，然后把钱退给我
      - 会取消了，航班也取消了。酒店退了吧。
      - [北京]{"entity": "city", "role": "old"}的房退掉，不住了，取消吧
      - 那好吧，把预订退了，[只要不收费]{"entity": "condition", "role": "cost_zero"}
  - intent: search_rooms
    examples: |
      - 查查周六杭州，然后告诉我有哪些房
      - 4号伦敦有标间吗，多少钱？
      - 我下周一去深圳。有什么房？先看看而已。
  - intent: get_order
    examples: |
      - 查一下DEMO-A，再把日期告诉我
      - [伦敦]{"entity": "city", "role": "old"}的房确认了吗？我是说订上了没？
  - intent: list_orders
    examples: |
      - 翻一下我的酒店订单，然后列给我看
  - intent: ask_policy
    examples: |
      - 入住和退房分别是几点
      - 我想带猫，它很乖，也不叫。可以带宠物吗？
  - intent: search_leads
    examples: |
      - 找[宁波](location)和[温州](location)的[买手](job)，还有[品类经理](job)
      - 搜一下线索，然后告诉我谁在[和顺与美商贸](company)
      - 我要找[测量员](job)。得是[建筑](industry)行业的，在[太原](location)。
  - intent: send_email
    examples: |
      - 给[任娜](person)发邮件，然后跟她说[钥匙在前台](point)
      - 给[奥斯卡](person)写封关于[退款](topic)的邮件，写完直接发
      - 发封邮件给[柯婷](person)讲[日程安排](topic)。就说[我们九点开始](point)。
      - 给[哈米德](person)和[卓依](person)发邮件说下[排班](topic)
  - intent: draft_email
    examples: |
      - 给[费总](person)起草一封谈[赞助](topic)的邮件，存着就行，先别发
      - 写封邮件给[安德](person)，并且提一下[会议改期了，房间也订好了](point)
  - intent: remember
    examples: |
      - 我喜欢住[套房](room_type)，记住啊，别忘了
      - 记住我[周二](work_time)和[周四](work_time)上班
      - 帮我记个事。[备用钥匙在邻居家](fact)。
  - intent: forget
    examples: |
      - 进我的设置，然后把[工作时间]{"entity": "preference", "group": "working_hours"}忘掉
  - intent: export_leads
    examples: |
      - 把这些线索整理一下，再存成表格
  - intent: block_contact
    examples: |
      - [高登](person)说别再发了，所以拉黑他，以后不发了
