# Model-written. Each is one request, though it has several clauses, or is the question inside a condition.
version: "3.1"
nlu:
  - intent: ask_policy
    examples: |
      - 入住和退房分别是几点
      - 我想带猫，它很乖，也不叫。可以带宠物吗？
  - intent: book_room
    examples: |
      - 订周五上海的房，然后要双床的
      - 6号我在北京有个研讨会，所以给我订个大床房
      - 我需要伦敦的酒店。两晚，[9号]{"entity": "time", "role": "start"}入住。请订套房。
      - 订杭州的标间，[周一]{"entity": "time", "role": "start"}到，然后[周四]{"entity": "time", "role": "end"}走
      - 今晚深圳给我弄间房，订吧，直接订
      - 周二在纽约开会，又不想来回跑，就在那儿订个大床
      - 给我和我老婆订个大床房，上海，3号和4号两晚
      - [如果我周五有空]{"entity": "condition", "role": "available"}，就订那晚上海的大床房
      - [下周末日历上没事的话]{"entity": "condition", "role": "available"}，订个杭州的套房
      - [16号没安排]{"entity": "condition", "role": "available"}就给我订伦敦的标间
      - [若本人10日至12日无日程]{"entity": "condition", "role": "available"}，请预订这几天纽约的大床房。
      - [假如3月14号我有档期]{"entity": "condition", "role": "available"}，那晚北京的双床房给我来一间
      - [周三闲着的话]{"entity": "condition", "role": "available"}定一晚深圳的酒店
      - [7号我确实没事]{"entity": "condition", "role": "available"}才订伦敦那个套房
      - [今晚有空的话]{"entity": "condition", "role": "available"}，能帮我在杭州订间房吗
  - intent: cancel_order
    examples: |
      - 取消DEMO-B，然后把钱退给我
      - 会取消了，航班也取消了。酒店退了吧。
      - [北京]{"entity": "city", "role": "old"}的房退掉，不住了，取消吧
      - 那好吧，把预订退了，[只要不收费]{"entity": "condition", "role": "cost_zero"}
      - [如果12号上海有大床房]{"entity": "condition", "role": "available"}，就把DEMO-A退了
      - [这周六杭州有标间的话]{"entity": "condition", "role": "available"}[北京]{"entity": "city", "role": "old"}那单就不要了
      - [只要下周五伦敦有套房]{"entity": "condition", "role": "available"}，请取消BK-5N2T7H。
      - [要是明天纽约还剩房间]{"entity": "condition", "role": "available"}，帮我退掉[上海]{"entity": "city", "role": "old"}的预订
      - [深圳4号到7号有房]{"entity": "condition", "role": "available"}就取消DEMO-B
      - [如果北京周一起有两晚的标间]{"entity": "condition", "role": "available"}，我想把[杭州]{"entity": "city", "role": "old"}的房退了
      - [30号伦敦有大床]{"entity": "condition", "role": "available"}就退[纽约]{"entity": "city", "role": "old"}的
  - intent: change_order
    examples: |
      - DEMO-A改到22号，再换成套房
      - 酒店续一下，再加[一晚]{"entity": "length", "role": "longer"}
      - 我想改订单。[周五]{"entity": "time", "role": "start"}入住，然后[周日]{"entity": "time", "role": "end"}退房。
      - [上海]{"entity": "city", "role": "old"}那单日期错了，也怪我，改成8号到10号吧
      - [要是5月1号杭州有套房]{"entity": "condition", "role": "available"}，那就把DEMO-A改到5月3号
      - [只要周一没有会]{"entity": "condition", "role": "available"}，DEMO-B就多住[一晚]{"entity": "length", "role": "longer"}
      - [24号我不忙的话]{"entity": "condition", "role": "available"}，把[北京]{"entity": "city", "role": "old"}的房改到那天
      - [周日没别的事的话]{"entity": "condition", "role": "available"}，酒店退房改到[周一]{"entity": "time", "role": "end"}
  - intent: get_order
    examples: |
      - 查一下DEMO-A，再把日期告诉我
      - [伦敦]{"entity": "city", "role": "old"}的房确认了吗？我是说订上了没？
  - intent: list_orders
    examples: |
      - 翻一下我的酒店订单，然后列给我看
  - intent: search_rooms
    examples: |
      - 查查周六杭州，然后告诉我有哪些房
      - 4号伦敦有标间吗，多少钱？
      - 我下周一去深圳。有什么房？先看看而已。
      - 如果12号上海有大床房
      - 这周六杭州有标间的话
      - 只要下周五伦敦有套房
      - 要是明天纽约还剩房间
      - 深圳4号到7号有房
      - 周日能订到北京的双床的话
      - 假如22号杭州有空房
      - 今晚伦敦要是还有大床
      - 若6月8日上海仍有套房
      - 周四纽约有房的话
      - 如果北京周一起有两晚的标间
      - 深圳店下周有空房的话
      - 30号伦敦有大床
      - 要是5月1号杭州有套房
