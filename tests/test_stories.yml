# Model-written. A reply that depends on what is pending has no text, because `rasa test` gives NLU no tracker.
version: "3.1"
stories:
  - story: a greeting
    steps:
      - user: |-
          good evening to you
        intent: greet
      - action: action_answer

  - story: what Steward can do, in Chinese
    steps:
      - user: |-
          你都能帮我干些什么
        intent: ask_capabilities
      - action: action_answer

  - story: a question on policy
    steps:
      - user: |-
          do the rooms come with wifi?
        intent: ask_policy
      - action: action_answer

  - story: a question on policy, in Chinese
    steps:
      - user: |-
          请问早饭供应到几点
        intent: ask_policy
      - action: action_answer

  - story: listing orders
    steps:
      - user: |-
          could you list all of my reservations
        intent: list_orders
      - action: action_answer

  - story: one order
    steps:
      - user: |-
          please show the details of [DEMO-B](order_id)
        intent: get_order
      - action: action_answer

  - story: the cost of cancelling is a question
    steps:
      - user: |-
          [DEMO-B](order_id) 退掉的话要扣多少钱
        intent: get_order
      - action: action_answer

  - story: the cost of a change is a question
    steps:
      - user: |-
          what would it cost to change [DEMO-A](order_id) to a [suite](room_type)?
        intent: quote_change
      - action: action_answer

  - story: a search
    steps:
      - user: |-
          which rooms are available in [London](city)?
        intent: search_rooms
      - action: action_answer

  - story: other business
    steps:
      - user: |-
          how do I bake sourdough bread?
        intent: out_of_scope
      - action: action_answer

  - story: a negated request starts no form
    steps:
      - user: |-
          please don't cancel [DEMO-A](order_id) yet
        intent: deny
      - action: action_answer

  - story: a yes with nothing pending
    steps:
      - user: |-
          yes that's fine by me
        intent: affirm
      - action: action_answer

  - story: asking for a person
    steps:
      - user: |-
          给我接一下人工客服
        intent: handoff
      - action: action_answer

  - story: a booking, to the end
    steps:
      - user: |-
          please reserve a room for me in [Hangzhou](city)
        intent: book_room
      - action: book_room_form
      - active_loop: book_room_form
      - intent: inform
      - action: book_room_form
      - intent: affirm
      - action: book_room_form
      - active_loop: null
      - action: action_finish

  - story: a booking that is dropped, in Chinese
    steps:
      - user: |-
          帮我在[深圳]{"entity": "city", "value": "Shenzhen"}预订个房间
        intent: book_room
      - action: book_room_form
      - active_loop: book_room_form
      - intent: deny
      - action: book_room_form
      - active_loop: null
      - action: action_finish

  - story: a cancellation
    steps:
      - user: |-
          kindly cancel my booking [DEMO-A](order_id)
        intent: cancel_order
      - action: cancel_order_form
      - active_loop: cancel_order_form
      - intent: affirm
      - action: cancel_order_form
      - active_loop: null
      - action: action_finish

  - story: a conditional cancellation
    steps:
      - user: |-
          please cancel my reservation [provided it is free]{"entity": "condition", "role": "cost_zero"}
        intent: cancel_order
      - action: cancel_order_form
      - active_loop: cancel_order_form
      - intent: inform
      - action: cancel_order_form
      - active_loop: null
      - action: action_finish

  - story: a change, in Chinese
    steps:
      - user: |-
          麻烦修改一下订单 [DEMO-B](order_id)
        intent: change_order
      - action: change_order_form
      - active_loop: change_order_form
      - intent: inform
      - action: change_order_form
      - intent: affirm
      - action: change_order_form
      - active_loop: null
      - action: action_finish

  - story: a side question, after which the form resumes
    steps:
      - intent: book_room
      - action: book_room_form
      - active_loop: book_room_form
      - user: |-
          is smoking permitted in the rooms?
        intent: ask_policy
      - action: action_answer
      - action: book_room_form
      - intent: affirm
      - action: book_room_form
      - active_loop: null
      - action: action_finish

  - story: a new goal replaces the form
    steps:
      - intent: book_room
      - action: book_room_form
      - active_loop: book_room_form
      - user: |-
          please cancel order [DEMO-B](order_id) for me
        intent: cancel_order
      - action: cancel_order_form
      - active_loop: cancel_order_form
      - intent: affirm
      - action: cancel_order_form
      - active_loop: null
      - action: action_finish

  - story: a conflict reopens the form
    steps:
      - intent: cancel_order
      - action: cancel_order_form
      - active_loop: cancel_order_form
      - intent: affirm
      - action: cancel_order_form
      - active_loop: null
      - action: action_finish
      - active_loop: cancel_order_form
      - action: cancel_order_form
