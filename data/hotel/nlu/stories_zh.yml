# Model-written examples.
version: "3.1"
nlu:
  - intent: book_room
    examples: |
      - 我侄女要毕业了，家里[五个]{"entity": "number", "role": "aside"}孩子里她是头一个留学的，我哥从[三月份]{"entity": "time", "role": "aside"}就催我早点准备，帮我订一间伦敦的大床房，7月8号到10号
      - 订个杭州的标间，14号起住两晚。[四月]{"entity": "time", "role": "aside"}那回我住在[上海]{"entity": "city", "role": "aside"}天天来回跑，单程就要[一个半小时]{"entity": "length", "role": "aside"}，高总又爱一大早开会，太折腾了
      - 客户[今早八点]{"entity": "time", "role": "aside"}来电话，还是要我们当面去讲。周四晚上给我在深圳订间房。小波住她同学家不用管，其实就讲[四十分钟]{"entity": "length", "role": "aside"}，你说至于吗
      - 我俩结婚[二十五年]{"entity": "length", "role": "aside"}了，上次不带孩子出门还是[2016年]{"entity": "time", "role": "aside"}。想订纽约的套房，[5月2号]{"entity": "time", "role": "start"}入住，我妹帮忙看家也看不了太久，[5月5号]{"entity": "time", "role": "end"}退房。
      - 本来想去大伟家蹭住的 结果他家娃早产了[三周]{"entity": "length", "role": "aside"} 天天[半夜三点]{"entity": "time", "role": "aside"}哭 我就不添乱了 给我订个北京大床房 周五到周日
      - 展会[10号]{"entity": "time", "role": "aside"}才开幕，但展台得提前搭，小何又要到[周一]{"entity": "time", "role": "aside"}才能动身，只能我先过去盯着，麻烦订上海的双床房，8号开始住三晚
      - [周六]{"entity": "time", "role": "excluded"}不行，我爸过生日，家里要来[二十个]{"entity": "number", "role": "aside"}人。就周日吧，杭州大床房住一晚，米娜[十月份]{"entity": "time", "role": "aside"}去了一趟以后我就一直惦记着西湖
      - 房间要订在北京。我从[伦敦]{"entity": "city", "role": "aside"}飞过去得坐[十一个小时]{"entity": "length", "role": "aside"}经济舱，同事老汤[上个月]{"entity": "time", "role": "aside"}去过，说一定要住好点。要套房，11月3号到6号。
      - 我妈要去大医院复查，上回我们[凌晨四点]{"entity": "time", "role": "aside"}就从家出发，老太太回来累得躺了[两天]{"entity": "length", "role": "aside"}，这次提前过去，帮我订19号晚上上海的标间
      - 根据委员会[1月6日]{"entity": "time", "role": "aside"}的决定，魏博士休假至[三月]{"entity": "time", "role": "aside"}，此次会议改由本人出席。请预订伦敦大床房一间，2月17日起共四晚。
      - [周五]{"entity": "time", "role": "aside"}在网上蹲了[两个小时]{"entity": "length", "role": "aside"}总算抢到票了，散场以后肯定赶不上[十一点五十]{"entity": "time", "role": "aside"}的末班车，6月21号给我在深圳订一间，就住一晚
  - intent: change_order
    examples: |
      - 培训本来[周三]{"entity": "time", "role": "aside"}就结束，谭老师临时又加了[两门]{"entity": "number", "role": "aside"}课，我也不好先走，[深圳]{"entity": "city", "role": "old"}的房帮我续到[周六]{"entity": "time", "role": "end"}吧，我媳妇已经有意见了
      - DEMO-A换成双床房吧。我弟[昨晚]{"entity": "time", "role": "aside"}突然说他也要去，小时候我跟他挤过[一个礼拜]{"entity": "length", "role": "aside"}，被他踹得浑身疼，这辈子不想再来一次了
      - 航空公司[早上六点]{"entity": "time", "role": "aside"}发短信说航班取消，我打了[一个小时]{"entity": "length", "role": "aside"}客服才改签上，入住从[11号]{"entity": "time", "role": "old"}改到[12号]{"entity": "time", "role": "start"}，凯伦都快气炸了
      - 老板看了[九月]{"entity": "time", "role": "aside"}的报销单发了好大的火 说我们有[三个]{"entity": "number", "role": "aside"}人超标 趁她还没看这个月的 赶紧把我[伦敦]{"entity": "city", "role": "old"}那间[套房]{"entity": "room_type", "role": "old"}换成大床房
      - 女儿学校的演出偏偏定在[周五两点]{"entity": "time", "role": "aside"}，她今年有[八句]{"entity": "number", "role": "aside"}台词呢，我得早点赶回去，BK-4H7T2M少住[一晚]{"entity": "length", "role": "shorter"}，其他不变
      - 工厂[周一]{"entity": "time", "role": "aside"}跟小殷说样品出不来，好像是机器停了[五天]{"entity": "length", "role": "aside"}，去了也没东西可验，[杭州]{"entity": "city", "role": "old"}的酒店整体往后推[一周]{"entity": "length", "role": "later"}吧
      - 我的订单想再加[两晚]{"entity": "length", "role": "longer"}。有个[2009年]{"entity": "time", "role": "aside"}以后就没见过的老同学，居然住得离酒店只有[十分钟]{"entity": "length", "role": "aside"}，非要带我到处转转
      - 总部[昨天]{"entity": "time", "role": "aside"}通知峰会换城市了，[三百]{"entity": "number", "role": "aside"}号人的行程全得改，我[北京]{"entity": "city", "role": "old"}那间房要换到上海去，老路[中午]{"entity": "time", "role": "aside"}就改好了，说挺方便
      - 签证[2号]{"entity": "time", "role": "aside"}才下来，比中介说的晚了整整[十天]{"entity": "length", "role": "aside"}，[3月5号]{"entity": "time", "role": "old"}那个预订改到3月19号吧，[12号]{"entity": "time", "role": "excluded"}我也想过，但安娜不在，不行
      - 原打算当天一早开车过去，可奶奶坐不了[六个小时]{"entity": "length", "role": "aside"}的车，仪式[十一点]{"entity": "time", "role": "aside"}就开始，太赶了，请把DEMO-B改成[周四]{"entity": "time", "role": "start"}入住
  - intent: cancel_order
    examples: |
      - 儿子[周日]{"entity": "time", "role": "aside"}骑车摔了，石膏得打[六个星期]{"entity": "length", "role": "aside"}，全家哪儿也去不成了，[杭州]{"entity": "city", "role": "old"}的房帮我退了吧，等[秋天]{"entity": "time", "role": "aside"}再看看有没有机会
      - BK-8R3W6P给我取消。主办方[半夜十二点]{"entity": "time", "role": "aside"}发邮件说才[三十个]{"entity": "number", "role": "aside"}人报名，全改线上了，老史[二月份]{"entity": "time", "role": "aside"}就说这会办不起来
      - [周二]{"entity": "time", "role": "aside"}跟我姨提了一嘴，她一听我要住酒店就急了，说家里空着[三间]{"entity": "number", "role": "aside"}屋呢，[16号]{"entity": "time", "role": "old"}那个预订退掉吧，我可不敢惹她
      - 来回磨了[四个月]{"entity": "length", "role": "aside"}的单子 一个电话[二十分钟]{"entity": "length", "role": "aside"}就谈成了 那还飞过去干啥 [纽约]{"entity": "city", "role": "old"}的房间退了 马姐那间她自己在退
      - 因[10月9日]{"entity": "time", "role": "aside"}有案件开庭，预计持续[三天]{"entity": "length", "role": "aside"}，本人无法成行，深表遗憾。请取消订单DEMO-C，助理小殷已通知主办单位。
      - 才知道助理[周五]{"entity": "time", "role": "aside"}已经替我订过了，离会场走路就[五分钟]{"entity": "length", "role": "aside"}，我自己订的[下周一]{"entity": "time", "role": "old"}[上海]{"entity": "city", "role": "old"}那间就多余了，麻烦取消一下
      - 台风[周四]{"entity": "time", "role": "aside"}登陆，已经停了[四十]{"entity": "number", "role": "aside"}个航班，我们改去[北京]{"entity": "city", "role": "aside"}婆婆家了，想想就头大，[深圳]{"entity": "city", "role": "old"}的酒店能帮我退掉吗
      - 我刚翻出来护照[六月份]{"entity": "time", "role": "aside"}就过期了，人家说办新的加上签证得[八个礼拜]{"entity": "length", "role": "aside"}，请把我[伦敦]{"entity": "city", "role": "old"}的旅馆退了，让我闺女自己去吧
      - 我们[周六]{"entity": "time", "role": "aside"}分手了，谈了[两年]{"entity": "length", "role": "aside"}，原因就不说了，旅行肯定是不去了，把订的房取消吧。闺蜜[七点]{"entity": "time", "role": "aside"}带奶茶过来陪我，我没事。
