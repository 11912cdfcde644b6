# Model-written.
small talk and other business are answered, and the form goes on:
  turns:
    - {say: hi there, status: answered, tool: none}
    - {say: "what can you do?", status: answered, has: [cancel]}
    - {say: Book a twin in London, status: clarify}
    - {say: "who won the world cup in 2018?", status: out_of_scope, has: [Which day]}
    - {say: "why do you need to know that?", status: answered, has: [differ by night, Which day]}
    - {say: say that again please, status: clarify, has: [Which day]}
    - {say: April 6 for one night, status: confirm}

an answer can be repeated:
  turns:
    - {say: 几点退房, status: answered}
    - {say: 再说一遍, status: answered, has: ["12:00"]}

trying again reports a finished task and does not repeat it:
  turns:
    - {say: try again, status: answered, tool: none}
    - {say: Book a twin in London from April 6 to April 8, status: confirm}
    - {say: "yes", status: done}
    - {say: try again, status: answered, has: [already went through]}
    - {say: try again, status: answered, has: [already went through]}
  end:
    hotel_orders: {added: [{city: London}]}

a hand-off drops the task:
  tags: [rules]
  turns:
    - {say: 取消 DEMO-A, status: confirm}
    - {say: 我要找人工客服, status: handoff, has: [没有执行]}
    - {say: 确认, status: answered}

replies follow the user's language, but not a single word:
  turns:
    - {say: 我要取消一个订单, status: clarify, has: [哪个订单]}
    - {say: demo-b, status: confirm, has: [手续费]}
    - {say: "How much is the cancellation fee for this one?", status: answered, has: [Shall I go ahead]}
    - {say: 好的, status: done, has: [已取消]}
  end:
    hotel_orders: {changed: [{id: DEMO-B, status: cancelled}]}

a task that was pushed aside changes places with the pending one:
  turns:
    - {say: Cancel DEMO-B, status: confirm}
    - {say: Schedule a review on Friday at 11am, status: confirm, tool: create_event}
    - {say: go back to what we were doing before, status: confirm, tool: cancel_order}
    - {say: "yes", status: done}
    - {say: go back to what we were doing before, status: confirm, tool: create_event}
  end:
    hotel_orders: {changed: [{id: DEMO-B, status: cancelled}]}
