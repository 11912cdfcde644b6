# Model-written replies that begin like a yes to an event and ask for a hotel, and yeses that they must be told from.
create_event:
  book_room:
    - '好，帮我订酒店'
    - '行，订一间客房'
    - '对，我要住一晚'
    - '嗯，给我订个住的地方'
    - '可以，把酒店订了'
    - '好的，开间房'
    - '是的，我想要个套房'
    - '行吧，订宾馆'
    - '好，房间订一下'
    - '嗯嗯，订个双床房'
    - '没问题，接下来订住宿'
    - '对，我要订房'
  search_rooms:
    - '好，找找酒店'
    - '嗯，有什么房间'
    - '行，看看住哪儿'
  cancel_order:
    - '好，把酒店退了'
    - '嗯，房间订单取消'
  affirm:
    - '好，会就这么订'
    - '行，订这个时段'
    - '嗯，时间就定这个'
    - '对，把这个点约上'
update_event:
  book_room:
    - '好，订间房'
    - '对，给我订酒店'
    - '行，我需要一间客房'
  change_order:
    - '好，改一下酒店订单'
    - '嗯，我要续住'
delete_event:
  book_room:
    - '嗯，订个酒店房间'
    - '好的，我想订房'
