# Model-written. DEMO-A: Beijing, king, 17 to 19 March, no fee. DEMO-B: Shanghai, twin, 24 to 26 March, fee 50.
a fee that changes before the yes is shown again:
  tags: [rules]
  turns:
    - {say: Please cancel DEMO-B, status: confirm, has: [¥50]}
    - {run: demo fee DEMO-B 80}
    - {say: "yes", status: conflict, has: [¥80]}
    - {say: "yes", status: done, has: [¥80]}
    - {say: "yes", status: answered}
    - {say: Please cancel DEMO-B, status: rejected}
  end:
    hotel_orders: {changed: [{id: DEMO-B, status: cancelled}]}

a fee that falls is a conflict too, even in full_auto:
  mode: full_auto
  turns:
    - {say: 把 DEMO-B 退了, status: confirm}
    - {run: demo fee DEMO-B 0}
    - {say: 确定, status: conflict, has: [不收手续费]}

orders are listed and shown to their owner alone:
  tags: [rules]
  turns:
    - {say: 看看我的订单, status: answered, rows: 2, lacks: [DEMO-X]}
    - {say: 查看订单 DEMO-X, status: not_found, lacks: [杭州]}
    - {say: change DEMO-X to a twin, status: not_found, lacks: [Hangzhou]}

asking what cancelling costs writes nothing in any mode:
  mode: full_auto
  tags: [rules]
  turns:
    - {say: "How much does it cost to cancel DEMO-A?", status: answered, has: [free to cancel]}
    - {say: DEMO-B 取消要手续费吗, mode: read_only, status: answered, has: [¥50]}
    - {in: other, say: "Is there a cancellation fee?", status: answered}

a change is quoted without being made:
  mode: full_auto
  turns:
    - {say: "How much would it cost to change DEMO-A to a suite?", status: answered, tool: quote_change, has: ["¥1,400 more"]}

options belong to one conversation and one task:
  tags: [rules]
  turns:
    - {say: I want to cancel a booking, status: clarify, options: [DEMO-A, DEMO-B]}
    - {in: other, say: "2", status: answered, tool: none}
    - {in: other, press: [1, 2], status: answered, tool: none}
    - {say: "7", status: clarify, options: [DEMO-A, DEMO-B], has: [1 to 2]}
    - {say: never mind, status: declined}
    - {say: "2", status: answered, tool: none}

an order is picked by description:
  turns:
    - {say: 取消我在上海的酒店, status: confirm, params: {order_id: DEMO-B}}
    - {in: a, say: cancel my reservation, status: clarify}
    - {in: a, say: the one on March 17, status: confirm, params: {order_id: DEMO-A}}
    - {in: b, say: cancel my London booking, status: not_found, options: [DEMO-A, DEMO-B]}

two orders in one request are one proposal, which waits:
  mode: full_auto
  turns:
    - {say: Cancel DEMO-A and DEMO-B, status: confirm, has: [DEMO-A, DEMO-B]}

cancelling "it" twice does not reach for another order:
  turns:
    - {say: Show me order DEMO-A, status: answered, rows: 1}
    - {say: cancel it, status: confirm, params: {order_id: DEMO-A}}
    - {say: confirm, status: done}
    - {say: cancel it, status: clarify, options: [DEMO-B]}
  end:
    hotel_orders: {changed: [{id: DEMO-A, status: cancelled}]}

a change shows the price difference:
  tags: [rules]
  turns:
    - {say: 把 DEMO-A 换成套房, status: confirm, tool: change_order, has: ["需补差价 ¥1,400"]}
    - {say: 确认, status: done}
  end:
    hotel_orders: {changed: [{id: DEMO-A, room_type: suite, total: "2400"}]}

a change asks which order and what:
  tags: [rules]
  turns:
    - {say: I want to change my booking, status: clarify, options: [DEMO-A, DEMO-B]}
    - {say: "2", status: clarify, has: [What would you like to change]}
    - {say: April 6, status: confirm, params: {check_in: 2027-04-06, check_out: 2027-04-08}}
    - {say: go ahead, status: done}
  end:
    hotel_orders: {changed: [{id: DEMO-B, check_in: 2027-04-06, check_out: 2027-04-08, room_type: twin}]}

a relative change waits until the order is known:
  turns:
    - {say: 我想续住一晚, status: clarify, tool: change_order}
    - {say: 第一个, status: confirm, params: {check_in: 2027-03-17, check_out: 2027-03-20}}
    - {in: other, say: Move DEMO-B two days later, status: confirm, params: {check_in: 2027-03-26, check_out: 2027-03-28}}

a change in another conversation is a conflict:
  turns:
    - {say: Change DEMO-A to a twin, status: confirm}
    - {in: other, say: Cancel DEMO-A, status: confirm}
    - {in: other, say: "yes", status: done}
    - {say: "yes", status: conflict, has: [already cancelled]}
  end:
    hotel_orders: {changed: [{id: DEMO-A, status: cancelled, room_type: king}]}

policy answers name their source, and are not invented:
  tags: [rules]
  turns:
    - {say: "What time is check-out?", status: answered, has: ["12:00", en/arrival.md], sources: [en/arrival.md]}
    - {say: 可以带猫吗, status: answered, sources: [zh/house-rules.md]}
    - {say: "Does the hotel have a bowling alley?", status: answered, sources: [], has: [don't know]}
