# Model-written questions about data/hotel/policies, under the heading that answers them.
# The library's thresholds were chosen on `tuning` alone. Keep `held_out` out of any tuning.
tuning:
  en:
    answerable:
      Check-in time and early arrival:
        - What time is check-in?
        - when can I get into my room
        - My flight lands at 8 in the morning, is it possible to check in early?
        - earliest check in
      Check-out time and late check-out:
        - checkout time?
        - By when do I have to leave the room?
        - Could we keep the room a bit longer and check out at 3pm?
        - what time do we need to check out
      Front desk hours and arriving late at night:
        - Is reception open all night?
        - I won't get there until 1am, will someone be at the desk?
      ID, passport and minimum age:
        - What documents do I need to check in?
        - do I need my passport
      Luggage storage:
        - can you hold my bags
        - Is there somewhere to put our suitcases for a few hours after we check out?
      Airport shuttle and taxis:
        - airport shuttle?
        - Can somebody pick me up from the airport when I land?
      Cancellation policy and fees:
        - What's your cancellation policy?
        - is it free to cancel
        - If my plans fall through and I have to cancel, how much will I be charged?
        - Is there a penalty for cancelling a suite?
      Changing the dates or room type of a booking:
        - Does it cost anything to change my dates?
        - can a booking be moved to another city
        - What are the rules for modifying a reservation?
        - change fee
      "Booking limits: how many rooms, how long and how far ahead":
        - How far in advance can I book?
        - what's the maximum length of stay
      No-show:
        - What happens if I don't turn up?
        - no show charge
      Currency and weekend prices:
        - Why is Saturday more expensive?
        - what currency are your prices in
      Payment methods:
        - Do you take credit cards?
        - how can I pay
      Security deposit:
        - How much is the deposit?
        - Will you put a hold on my card when I arrive?
      Refunds and how long they take:
        - When will I get my money back?
        - how long do refunds take
      Invoices and receipts:
        - I need an invoice for my company
        - can i get a receipt
      Breakfast:
        - Is breakfast included?
        - breakfast hours
        - Hi, I was wondering until what time you serve breakfast on Sundays
        - when's breakfast
      Car parking:
        - is there parking
        - I'm driving down, where can I leave my car?
      Wi-Fi and internet:
        - wifi password
        - Does the room have an internet connection?
      Gym and swimming pool:
        - Do you have a gym?
        - is there somewhere to swim
      Laundry:
        - laundry service?
        - Where can I get my shirts washed?
      Housekeeping, towels and toiletries:
        - How often is the room cleaned?
        - is there a hairdryer
      Wheelchair access:
        - My mother uses a wheelchair, will she be able to get around?
        - are you accessible for disabled people
      Pets:
        - Can I bring my dog?
        - pet policy
        - We're travelling with a small cat, would that be a problem?
        - are you pet friendly
      Smoking:
        - Can I smoke in the room?
        - do you have smoking rooms
      Children, cots and extra beds:
        - Do kids stay free?
        - We have a baby, can you provide a crib?
      Visitors and quiet hours:
        - Can a friend come up to my room?
        - are parties allowed
      Lost and found:
        - I left my watch in the room
        - lost property
    unanswerable:
      - Is there a casino?
      - Does the hotel have a rooftop bar?
      - golf course
      - Is there a barber in the hotel?
      - Can I get a massage in my room?
      - do you have a spa
      - Does the room have a balcony?
      - Is there a tennis court for guests?
      - What's the weather like tomorrow?
      - Can I rent a bicycle from the hotel?
      - Do you have a loyalty programme?
      - Who owns the hotel?
      - Is there a piano in the lobby?
      - We're planning our wedding next spring and wondered whether you have a ballroom
      - What time does the nightclub open?
      - How much does karaoke cost?
      - Is the sauna free?
      - Do rooms have a sea view?
      - can i watch netflix in the room
      - Is there a doctor on site?
      - Are you hiring?
      - Do you offer student discounts?
      - Where can I buy concert tickets?
      - Is there a prayer room?
      - Can I fly a drone at the hotel?
      - what's your policy on fireworks
      - Is there a microwave in the room?
      - helipad?
      - Could you tell me whether the hotel has a cinema that we could use in the evening?
      - Do you sell gift vouchers?
      - tell me a joke
      - How many stars does the hotel have?
      - hotel
      - Can I book a meeting room?
      - Is there a fee for the ski lockers?
      - How far is the beach?
  zh:
    answerable:
      入住时间与提前入住:
        - 几点可以入住
        - 最早什么时候能办入住啊
        - 我早上九点就到了，能不能先进房间
        - 入住时间
      退房时间与延迟退房:
        - 最晚几点退房
        - 退房是什么时候
        - 我下午的飞机，想问下能不能晚一点退房
        - 請問幾點退房
      前台服务时间与深夜到店:
        - 前台晚上有人吗
        - 我凌晨两点才到，房间还会给我留着吗
      身份证件与年龄要求:
        - 入住要带什么证件
        - 我才17岁，可以自己住吗
      行李寄存:
        - 能存行李吗
        - 退房之后箱子可以先放你们那儿吗
      机场接送与出租车:
        - 有接机吗
        - 请问你们酒店有没有去机场的车
      取消政策与取消手续费:
        - 取消要收费吗
        - 退订规则是什么
        - 我想了解一下，万一行程有变要取消的话会扣多少钱
        - 当天还能取消吗
      修改订单：改期与换房型:
        - 改期收费吗
        - 订好以后还能换房型吗
        - 改日期要不要手续费
        - 可以把订单换到别的城市吗
      预订限制：房间数、连住天数与提前多久:
        - 最多能住多少天
        - 一次可以订两间房吗
      预订后未到店:
        - 订了没去住会怎么样
        - 如果我没来也没取消，会扣钱吗
      计价货币与周末房价:
        - 周末是不是更贵
        - 价格含税吗
      支付方式:
        - 能用微信吗
        - 你们都支持哪些付款方式
      押金:
        - 押金多少
        - 住你们家需要先交押金吗
      退款方式与到账时间:
        - 退款多久到账
        - 退的钱会退到哪里
      发票与收据:
        - 能开发票吗
        - 出差要报销，可以开专票吗
      早餐:
        - 早餐几点开始
        - 含早吗
        - 你好，想问一下早饭是几点到几点
        - 有没有早餐
      停车:
        - 停车收费吗
        - 我们自驾过去，酒店有地方停车吗
      Wi-Fi 与上网:
        - 有wifi吗
        - 房间里能上网吗
      健身房与游泳池:
        - 健身房几点关门
        - 酒店有游泳池吗
      洗衣:
        - 哪里可以洗衣服
        - 有干洗服务吗
      客房打扫、毛巾与洗漱用品:
        - 需要自己带牙刷吗
        - 房间每天都有人打扫吗
      无障碍设施:
        - 坐轮椅方便吗
        - 有电梯吗
      宠物:
        - 可以带宠物吗
        - 能带狗吗
        - 我家有只小猫，很乖的，可以一起住吗
        - 宠物政策
      吸烟:
        - 房间能抽烟吗
        - 有吸烟区吗
      儿童、婴儿床与加床:
        - 小孩要收费吗
        - 可以加一张床吗
      访客与安静时段:
        - 朋友可以来房间找我吗
        - 访客能过夜吗
      失物招领:
        - 东西落在房间了怎么办
        - 有失物招领吗
    unanswerable:
      - 酒店有赌场吗
      - 有没有屋顶酒吧
      - 高尔夫球场
      - 酒店里有理发店吗
      - 可以叫按摩到房间吗
      - 有温泉吗
      - 房间有阳台吗
      - 住客能用网球场吗
      - 明天天气怎么样
      - 酒店可以租自行车吗
      - 会员积分怎么算
      - 你们老板是谁
      - 大堂有钢琴吗
      - 我们明年春天想办婚礼，请问你们有宴会厅吗
      - 夜店几点开门
      - KTV怎么收费
      - 桑拿免费吗
      - 房间能看到海景吗
      - 房间有投影仪吗
      - 酒店有医生吗
      - 你们招人吗
      - 学生有折扣吗
      - 哪里能买演唱会门票
      - 有棋牌室吗
      - 可以在酒店飞无人机吗
      - 放烟花有什么规定
      - 房间里有微波炉吗
      - 直升机停机坪
      - 想问一下你们酒店晚上有没有可以看电影的地方
      - 卖礼品卡吗
      - 讲个笑话
      - 酒店是几星级的
      - 房间
      - 可以预订会议室吗
      - 滑雪装备租金多少
      - 离海滩多远
held_out:
  en:
    answerable:
      Check-in time and early arrival:
        - From what time are rooms ready on arrival day?
        - early check-in possible?
      Check-out time and late check-out:
        - late checkout fee
        - Sorry, could you remind me what time we have to check out on our last day?
      Front desk hours and arriving late at night:
        - 24 hour reception?
        - Our train gets in around midnight, is that too late to arrive?
      ID, passport and minimum age:
        - Is there an age limit for guests?
        - what ID is accepted
      Luggage storage:
        - luggage storage
        - Can I drop my bags off before the room is ready?
      Airport shuttle and taxis:
        - Do you do airport transfers?
        - can you get me a taxi to the station
      Cancellation policy and fees:
        - cancellation fee?
        - Up to when am I able to cancel without paying anything?
      Changing the dates or room type of a booking:
        - Am I allowed to reschedule?
        - If I switch to a different room type later, do I pay extra?
      "Booking limits: how many rooms, how long and how far ahead":
        - Can I stay for two months?
        - how many rooms per booking
      No-show:
        - no-show policy
        - Will I still be charged if I never arrive?
      Currency and weekend prices:
        - Are taxes included in the rate?
        - do weekends cost more
      Payment methods:
        - Is cash ok?
        - Which cards do you accept at the hotel?
      Security deposit:
        - deposit required?
        - When is my deposit returned?
      Refunds and how long they take:
        - refund policy
        - I cancelled last week, how many days until the refund reaches my account?
      Invoices and receipts:
        - Do you issue VAT invoices?
        - My employer wants a receipt for the stay, how do I get one?
      Breakfast:
        - What time does breakfast finish?
        - Do we have to pay extra for breakfast?
      Car parking:
        - How much is parking?
        - can I charge my EV
      Wi-Fi and internet:
        - Is the wi-fi free?
        - how do I get online
      Gym and swimming pool:
        - pool opening hours
        - I'd like to work out in the morning, is there a fitness room?
      Laundry:
        - Is there a washing machine I can use?
        - do you dry clean suits
      Housekeeping, towels and toiletries:
        - Can I get fresh towels?
        - do you provide shampoo and slippers
      Wheelchair access:
        - wheelchair friendly?
        - Is there an elevator?
      Pets:
        - Are cats allowed?
        - I'm blind and have a guide dog, can he stay with me?
      Smoking:
        - is vaping allowed
        - Where can I go for a cigarette?
      Children, cots and extra beds:
        - How much is an extra bed?
        - Is there a charge for my five year old child?
      Visitors and quiet hours:
        - visitor policy
        - When are the quiet hours?
      Lost and found:
        - I forgot my charger when I checked out, can you send it?
        - do you have a lost and found
    unanswerable:
      - Does the hotel have a bowling alley?
      - Is there a jacuzzi in the room?
      - Can I get a haircut?
      - do you have an ATM
      - Is there a library for guests?
      - What time does the gift shop close?
      - Can I hire a boat?
      - How much is a yoga class?
      - Are there any museums near the hotel?
      - Do the rooms have a fireplace?
      - Is the minibar free?
      - When was the hotel built?
      - We're celebrating an anniversary and I wondered if you could put roses in the room
      - Can I have a barbecue?
      - babysitting
      - Is there a pharmacy nearby?
      - Do you have a printer I can use?
      - What's your policy on weapons?
      - Can I borrow an umbrella?
      - does the hotel have a garden
      - Who won the match last night?
      - Is there live music on Saturday?
      - horse riding
      - Is there a safe in my room?
  zh:
    answerable:
      入住时间与提前入住:
        - 下午几点能办理入住
        - 我们中午前就到，可以提前入住吗
      退房时间与延迟退房:
        - 退房时间是几点
        - 延迟退房怎么收费
      前台服务时间与深夜到店:
        - 前台电话是多少
        - 半夜到还能办入住吗
      身份证件与年龄要求:
        - 外国人用护照可以住吗
        - 没带身份证能住吗
      行李寄存:
        - 行李寄存收费吗
        - 我想先去逛逛，行李能放前台吗
      机场接送与出租车:
        - 有班车吗
        - 能帮忙叫个出租车吗
      取消政策与取消手续费:
        - 取消订单有手续费吗
        - 套房取消的话要扣多少
      修改订单：改期与换房型:
        - 订单可以改期吗
        - 我要是之后想把入住日期往后挪，需要另外付钱吗
      预订限制：房间数、连住天数与提前多久:
        - 最早能提前多久订房
        - 连住有上限吗
      预订后未到店:
        - 没到店房费退吗
        - 预订了但是人没来怎么处理
      计价货币与周末房价:
        - 是按人民币算的吗
        - 为什么周五的房价高一些
      支付方式:
        - 可以刷卡吗
        - 支付宝行不行
      押金:
        - 押金什么时候退
        - 要押金吗
      退款方式与到账时间:
        - 退款要几天
        - 钱是原路退回吗
      发票与收据:
        - 发票怎么开
        - 可以给我电子发票吗
      早餐:
        - 早餐在哪里吃
        - 早上有东西吃吗
      停车:
        - 有停车场吗
        - 我开电车来的，有充电桩吗
      Wi-Fi 与上网:
        - 无线密码是多少
        - WiFi要钱吗
      健身房与游泳池:
        - 可以游泳吗
        - 有没有锻炼的地方
      洗衣:
        - 有洗衣机吗
        - 衣服脏了能帮忙洗吗
      客房打扫、毛巾与洗漱用品:
        - 有吹风机吗
        - 床单每天换吗
      无障碍设施:
        - 有无障碍房间吗
        - 家里老人行动不便，住着方便吗
      宠物:
        - 狗狗能一起住吗
        - 导盲犬可以进吗
      吸烟:
        - 可以吸烟吗
        - 在房里抽烟会罚款吗
      儿童、婴儿床与加床:
        - 有婴儿床吗
        - 带一个五岁的孩子需要加钱吗
      访客与安静时段:
        - 可以在房间开派对吗
        - 访客需要登记吗
      失物招领:
        - 我的耳机丢在酒店了
        - 遗失的物品会保留多久
    unanswerable:
      - 酒店有保龄球馆吗
      - 房间有浴缸吗
      - 哪里可以剪头发
      - 有取款机吗
      - 有给住客用的图书馆吗
      - 纪念品商店几点关门
      - 可以租游艇吗
      - 瑜伽课多少钱
      - 酒店附近有博物馆吗
      - 房间里有壁炉吗
      - 迷你吧免费吗
      - 酒店是哪一年建的
      - 我们过结婚纪念日，想问问能不能在房间布置玫瑰花
      - 可以烧烤吗
      - 保姆服务
      - 附近有药店吗
      - 有打印机可以用吗
      - 对刀具有什么规定
      - 能借雨伞吗
      - 酒店有花园吗
      - 昨晚球赛谁赢了
      - 周六有乐队演出吗
      - 骑马
      - 房间有保险柜吗
