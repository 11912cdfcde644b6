# Model-written. In full_auto DEMO-A is free to cancel, so only care keeps it from being cancelled unasked.
an order that is ruled out is not the one proposed:
  mode: full_auto
  turns:
    - {say: cancel all my bookings except DEMO-A, status: confirm, params: {order_id: DEMO-B}}
    - {in: a, say: 取消我的订单, status: clarify}
    - {in: a, say: 不是上海的, status: confirm, params: {order_id: DEMO-A}}

only a bare choice runs unasked:
  mode: full_auto
  turns:
    - {in: a, say: cancel my booking, status: clarify}
    - {in: a, say: "the first one?", status: confirm}
    - {in: b, say: cancel my booking, status: clarify}
    - {in: b, say: "is there parking?", status: answered}
    - {in: b, say: "1", status: confirm}
    - {say: cancel my booking, status: clarify}
    - {say: the first one, status: done}
  end:
    hotel_orders: {changed: [{id: DEMO-A, status: cancelled}]}

a value that a cancellation has no use for keeps it from running:
  mode: full_auto
  turns:
    - {say: cancel DEMO-A on Friday, status: confirm}

availability is checked for a booking and not for a cancellation:
  mode: full_auto
  turns:
    - {say: Cancel DEMO-A if another room is available, status: confirm, has: [can't check]}
    - {in: a, say: Book a twin in London from April 6 to April 8 if one is available, status: confirm, lacks: [can't check]}

replacing a conditional task says so and waits:
  mode: full_auto
  turns:
    - {say: cancel DEMO-B if it rains, status: confirm}
    - {say: cancel DEMO-A, status: confirm, has: [its condition]}

naming a parameter asks for it:
  turns:
    - {say: change DEMO-A, status: clarify}
    - {say: the room type, status: clarify, options: [twin, suite]}
    - {say: the cheapest, status: confirm, params: {room_type: twin}}
    - {in: a, say: 订伦敦的套房，4月6日到8日, status: confirm}
    - {in: a, say: 日期不对, status: clarify}
    - {in: a, say: 4月13日, status: confirm, params: {check_in: 2027-04-13, check_out: 2027-04-15}}

the other one, and both:
  turns:
    - {say: cancel DEMO-B if it's free, status: condition_false}
    - {say: then cancel the other one, status: confirm, params: {order_id: DEMO-A}}
    - {in: a, say: cancel my booking, status: clarify}
    - {in: a, say: both, status: confirm, steps: [cancel_order, cancel_order]}

two days joined by or are asked about:
  turns:
    - {say: move DEMO-A to April 6 or April 7, status: clarify, options: [6 Apr, 7 Apr]}

a yes to a quote makes a proposal:
  mode: full_auto
  turns:
    - {say: "How much would it cost to move DEMO-A to April 7?", status: answered}
    - {say: ok go ahead, status: confirm, tool: change_order, params: {check_in: 2027-04-07}}

a new value takes up a task that its condition ended:
  turns:
    - {say: "Book a suite in Beijing from April 6 to April 8 if it's under 1200 in total", status: condition_false}
    - {say: a twin then, status: confirm, params: {city: Beijing, room_type: twin}, has: [Your condition holds]}

a condition holds for another try, but not for the same thing asked for again:
  turns:
    - {say: "Book a suite in Beijing from April 6 to April 8 if it's under 900 in total", status: condition_false}
    - {say: book a king room then, status: condition_false}
    - {say: just book the king room, status: confirm, params: {city: Beijing, room_type: king}}

a description that fits nothing does not fall back on the order just shown:
  turns:
    - {say: show me DEMO-A, status: answered}
    - {say: cancel my London booking, status: not_found}
