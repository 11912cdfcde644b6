# Model-written look-ups of bookings by their city, beside searches for rooms.
version: "3.1"
nlu:
  - intent: list_orders
    examples: |
      - 查下杭州的订单
      - 帮我查查深圳的订单
      - 查一下我在伦敦的订单
      - 查询纽约的订单
      - 查一查上海那边的订单
      - 麻烦查下我北京的预订
      - 深圳的订单查一下
      - 查杭州订单
      - 看一下纽约的订单
      - 看下我伦敦的预订
      - 找一下深圳的订单
      - 搜一下我杭州的订单
      - 调出上海的订单
      - 查一下深圳的预订记录
      - 伦敦的单子帮我查一下
      - 请查一下纽约的酒店订单
      - 查一下上海的预订
      - 我想查一下杭州的订单
      - 北京那边我有订单吗
      - 翻一下我北京的订单
  - intent: search_rooms
    examples: |
      - 查一下杭州的房间
      - 查一下深圳的房价
      - 查下伦敦的空房
      - 帮我查查纽约的酒店
      - 查一下上海的房源
      - 看一下北京的房型
