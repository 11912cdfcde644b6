# Model-written examples.
version: "3.1"
nlu:
  - intent: list_replies
    examples: |
      - 刚下飞机，邮件有人[搭理]{"entity": "replied", "group": "yes"}我没
      - [给了回话]{"entity": "replied", "group": "yes"}的都是谁，报个名
      - 那波群发有[回响]{"entity": "replied", "group": "yes"}了吗
      - 马上开晨会，现在[回了]{"entity": "replied", "group": "yes"}几个
      - [换场地](topic)那事儿谁[回过话]{"entity": "replied", "group": "yes"}
      - [砚山玻璃](company)那边好歹有人[回]{"entity": "replied", "group": "yes"}了吧
      - 到底哪几位[赏脸回了]{"entity": "replied", "group": "yes"}
      - 呃今天有没有人[回我邮件]{"entity": "replied", "group": "yes"}啊
      - 谁还[晾着我]{"entity": "replied", "group": "no"}呢
      - 点个名，[没回邮件]{"entity": "replied", "group": "no"}的都有谁
      - 那帮人里谁还[欠我个回复]{"entity": "replied", "group": "no"}
      - [价目表](topic)发出去，哪些人[一声不吭]{"entity": "replied", "group": "no"}
      - 先别催，我看看谁[没下文]{"entity": "replied", "group": "no"}
      - [泊远航运](company)还差谁[没答复]{"entity": "replied", "group": "no"}
      - 邮件[石沉大海]{"entity": "replied", "group": "no"}的有几个人
      - 只要[未回]{"entity": "replied", "group": "no"}的名单
  - intent: read_reply
    examples: |
      - [芮姐](person)邮件里最后咋定的
      - 听说[小卞](person)回了，写的啥
      - 说吧，[敖总](person)给了个什么说法
      - 开车呢，[谭欣](person)的回信读一下
      - [老雷](person)信里是答应了还是没答应
      - [用量表](topic)的事[华医生](person)怎么答的
      - [柯林](person)那头来信儿了没
      - 我要[裴蕾](person)回信的原话
      - [nie@kuaiyu.example](person)吱声了吗
      - [租约](topic)这块[安可](person)邮件里啥态度
      - 瞅瞅他回了些啥
      - [尤莎](person)后来到底回没回
      - [欧姐](person)的答复调出来我过一眼
      - 漏看了[老桂](person)的邮件，他要干嘛
  - intent: send_email
    examples: |
      - 给[芮姐](person)[回过去]{"entity": "in_thread", "group": "yes"}，[中午可以](point)
      - [小卞](person)等着呢，赶紧[回]{"entity": "in_thread", "group": "yes"}他[采购单批了](point)
      - [接着那封邮件]{"entity": "in_thread", "group": "yes"}跟[老雷](person)说[运费我们出](point)
      - [价格不能再低了](point)，就这么[回]{"entity": "in_thread", "group": "yes"}[敖总](person)
      - [谭欣](person)那封直接[点回复]{"entity": "in_thread", "group": "yes"}，说[我六月才回来](point)
      - 一字不改[回]{"entity": "in_thread", "group": "yes"}她：[收到，谢谢。今天就签。](body)
      - [别另起邮件]{"entity": "in_thread", "group": "yes"}，问[柯林](person)[要哪个尺寸](point)
      - 简单[回一嘴]{"entity": "in_thread", "group": "yes"}[安可](person)，[钥匙在前台](point)
      - 还欠[裴蕾](person)一个[答复]{"entity": "in_thread", "group": "yes"}，就说[董事会同意了](point)
      - 行，[回]{"entity": "in_thread", "group": "yes"}他[不着急](point)
      - [顺着他上一封]{"entity": "in_thread", "group": "yes"}告诉[老桂](person)[退款已经打了](point)
      - [恢复]{"entity": "in_thread", "group": "yes"}一下[尤莎](person)的邮件说[没问题](point)
      - [华医生](person)那边[回个话]{"entity": "in_thread", "group": "yes"}，[哪个时段都行](point)
      - [拖着不回]{"entity": "replied", "group": "no"}的那几个[敲打]{"entity": "template", "group": "follow_up"}一下
      - [凡是]{"entity": "audience", "group": "all"}[没回话]{"entity": "replied", "group": "no"}的，[再追一封]{"entity": "template", "group": "follow_up"}
      - 快截止了，[没动静]{"entity": "replied", "group": "no"}的[催催]{"entity": "template", "group": "follow_up"}
      - [没理我]{"entity": "replied", "group": "no"}的[挨个]{"entity": "audience", "group": "all"}[再问一遍]{"entity": "template", "group": "follow_up"}
      - [同意书](topic)的事，[追]{"entity": "template", "group": "follow_up"}一下[还没表态回信]{"entity": "replied", "group": "no"}的
      - [泊远航运](company)里[没答复]{"entity": "replied", "group": "no"}的人，去[戳]{"entity": "template", "group": "follow_up"}一下
      - [提醒]{"entity": "template", "group": "follow_up"}那些[不吭声]{"entity": "replied", "group": "no"}的，说[名额快没了](point)
      - 都[十天]{"entity": "length", "role": "aside"}了，[没回音]{"entity": "replied", "group": "no"}的[统统]{"entity": "audience", "group": "all"}[催]{"entity": "template", "group": "follow_up"}一轮
      - 能不能帮我[催一催]{"entity": "template", "group": "follow_up"}[迟迟不回]{"entity": "replied", "group": "no"}的
      - 有几个[还是没信儿]{"entity": "replied", "group": "no"}，给他们补封[跟进]{"entity": "template", "group": "follow_up"}
      - 给[老雷](person)宽限到周四，[再不回]{"entity": "unless", "group": "replied"}就[催]{"entity": "template", "group": "follow_up"}
      - 周一早九点给[欧姐](person)挂一封[跟进]{"entity": "template", "group": "follow_up"}
      - [要是一直等不到回信]{"entity": "unless", "group": "replied"}，六天后[追]{"entity": "template", "group": "follow_up"}下[小卞](person)
      - 我要休假了，12号替我[催]{"entity": "template", "group": "follow_up"}[谭欣](person)，[除非她已经回了]{"entity": "unless", "group": "replied"}
      - 给[nie@kuaiyu.example](person)备个[催办]{"entity": "template", "group": "follow_up"}周五发，[他来信就作罢]{"entity": "unless", "group": "replied"}
      - 过两天发邮件找[安可](person)[跟一下]{"entity": "template", "group": "follow_up"}[租约](topic)
      - [敖总](person)下周三[仍无答复]{"entity": "unless", "group": "replied"}则发函[跟进]{"entity": "template", "group": "follow_up"}
      - [万一他不回]{"entity": "unless", "group": "replied"}，明天下午给[老桂](person)补个[提醒]{"entity": "template", "group": "follow_up"}邮件
  - intent: draft_email
    examples: |
      - 给[裴蕾](person)的[回信]{"entity": "in_thread", "group": "yes"}先打个底稿，我瞄一眼
      - [没回话]{"entity": "replied", "group": "no"}的那批，[催办]{"entity": "template", "group": "follow_up"}信只写不发
      - 先别发啊，拟个[回复]{"entity": "in_thread", "group": "yes"}给[柯林](person)说[我们有兴趣](point)
  - intent: discard_draft
    examples: |
      - 碰见[老雷](person)了，那封[催办]{"entity": "mail_state", "group": "scheduled"}撤了吧
      - [欧姐](person)签了！她的[跟进]{"entity": "mail_state", "group": "scheduled"}拿掉
      - [小卞](person)那个[定时催]{"entity": "mail_state", "group": "scheduled"}的邮件叫停
      - 给[谭欣](person)[排好的提醒]{"entity": "mail_state", "group": "scheduled"}邮件别让它发出去
      - 电话里说清了，[老桂](person)的[跟进]{"entity": "mail_state", "group": "scheduled"}信作废
      - 活动结束了，[待发的催办]{"entity": "mail_state", "group": "scheduled"}[全]{"entity": "audience", "group": "all"}清掉
      - 发[nie@kuaiyu.example](person)的[定时跟进]{"entity": "mail_state", "group": "scheduled"}不要了
      - 想了想，给[安可](person)设的[跟进]{"entity": "mail_state", "group": "scheduled"}邮件还是算了
      - 显得太急，[敖总](person)那封[预约的跟进]{"entity": "mail_state", "group": "scheduled"}收回来
  - intent: list_emails
    examples: |
      - 我手上还[排着]{"entity": "mail_state", "group": "scheduled"}哪些催办邮件
      - [老雷](person)那封[跟进]{"entity": "mail_state", "group": "scheduled"}还会发吗
      - 我之前[发给]{"entity": "mail_state", "group": "sent"}[芮姐](person)的是啥内容来着
      - [柯林](person)的邮件我是不是忘了回
  - intent: save_person
    examples: |
      - 刚跟[鄢书瑶](person)换了名片，[塞进]{"entity": "new_person", "group": "yes"}通讯录，[shuyao@shiyan.example](address)
      - [jiao@pomo.example](address)这是[焦远](person)，[加上]{"entity": "new_person", "group": "yes"}
      - 通讯录[再添一位]{"entity": "new_person", "group": "yes"}：[那思明](person)，[采购](job)，[砚山玻璃](company)
      - [卫东来](person)[录成线索]{"entity": "new_person", "group": "yes"}，手机[13800000641](phone)
      - 给[宁波](location)的[苏妮](person)[建个档]{"entity": "new_person", "group": "yes"}
      - [嘉禾印务](company)的[陶一马](person)刚来过电话，[登记成新客户]{"entity": "new_person", "group": "yes"}
      - [新增联系人]{"entity": "new_person", "group": "yes"}呃[何思桐](person)号码是[13900000163](phone)
      - 趁我还记得，[存个人]{"entity": "new_person", "group": "yes"} [阮克](person) [ruan@xiawan.example](address)
      - [小卞](person)邮箱敲错了，该是[bian@niugu.example](address)
      - [芮姐](person)我记岔了，人家是[财务主管](job)
      - [13700000194](phone)才是[老桂](person)的号，纠正下
      - [老雷](person)离开[泊远航运]{"entity": "company", "role": "old"}了，填[石岩能源](company)
      - [安可](person)的资料过时了，她常驻[苏州](location)
      - [柯林](person)的[阶段](column)拨到[赢单](detail)
      - [尤莎](person)那个[电话](column)是空号，[清了]{"entity": "lacking", "group": "yes"}
      - 往后[裴蕾](person)的邮箱以[pei@weikang.example](address)为准
      - 更正，[谭欣](person)单位是[经纬纺织](company)
      - [欧姐](person)[备注](column)里写上[只约上午](detail)
  - intent: show_person
    examples: |
      - [鄢书瑶](person)什么来头
      - [焦远](person)这名字耳熟，干啥的
      - [砚山玻璃](company)的[那思明](person)，给我交个底
      - 马上进去见[敖总](person)，他的情况我该知道点啥
      - 我是怎么认识[卫东来](person)的
      - [何思桐](person)咱们有底档吗
      - [苏妮](person)我没印象了，帮我回忆回忆
      - [ruan@xiawan.example](person)是何方神圣
      - [陶一马](person)留的[号码](column)是哪个
      - [老雷](person)现在挂什么[头衔](column)
      - 这客户我刚接手，[裴蕾](person)的来龙去脉讲讲
      - [欧姐](person)是哪家[公司](column)的来着
      - [华医生](person)的底细简单捋一下
      - 咱到底有没有[柯林](person)的[邮箱](column)
      - 跟[安可](person)之前打过什么交道
  - intent: query_calendar
    examples: |
      - 周五那个会的邀请谁答应来了
      - 明天的会议邀请有人拒了吗
      - 周一的会还有谁没接受邀请
  - intent: remark
    examples: |
      - 小卞回个邮件能磨蹭死
      - 她回得还挺快
      - 最烦催人了
      - 我跟老雷是老交情
      - 没消息就是好消息吧
      - 这回信看得我真舒坦
  - intent: out_of_scope
    examples: |
      - 老桂钉钉上回我没
      - 帮我回一下我姐的语音
      - 谁给我朋友圈点赞了
  - intent: read_reply
    examples: |
      - [那思明](person)总算冒泡了，他那封点开
      - 直说吧，[何思桐](person)来没来信
  - intent: send_email
    examples: |
      - [卫东来](person)的邮件顺手[回掉]{"entity": "in_thread", "group": "yes"}，[算我们一份](point)
      - [不搭理我邮件]{"entity": "replied", "group": "no"}的人，[最后催一次]{"entity": "template", "group": "follow_up"}
      - [陶一马](person)到20号[还装没看见]{"entity": "unless", "group": "replied"}，就发封[催办]{"entity": "template", "group": "follow_up"}
  - intent: discard_draft
    examples: |
      - [苏妮](person)人都上门了，[定好时的催办]{"entity": "mail_state", "group": "scheduled"}邮件删了
  - intent: save_person
    examples: |
      - 听岔了，[阮克](person)人在[烟台](location)，资料订正下
  - intent: show_person
    examples: |
      - [陶一马](person)是谁我一下懵住了，提示下
