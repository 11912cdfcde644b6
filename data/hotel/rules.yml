# Written by `steward sync`. Put your own rules in another file.
version: "3.1"
rules:
  - rule: answer ask_policy
    steps:
    - intent: ask_policy
    - action: action_answer
  - rule: answer list_orders
    steps:
    - intent: list_orders
    - action: action_answer
  - rule: answer get_order
    steps:
    - intent: get_order
    - action: action_answer
  - rule: answer search_rooms
    steps:
    - intent: search_rooms
    - action: action_answer
  - rule: answer quote_change
    steps:
    - intent: quote_change
    - action: action_answer
  - rule: start book_room
    steps:
    - intent: book_room
    - action: book_room_form
    - active_loop: book_room_form
  - rule: finish book_room
    condition:
    - active_loop: book_room_form
    steps:
    - action: book_room_form
    - active_loop: null
    - action: action_finish
  - rule: start change_order
    steps:
    - intent: change_order
    - action: change_order_form
    - active_loop: change_order_form
  - rule: finish change_order
    condition:
    - active_loop: change_order_form
    steps:
    - action: change_order_form
    - active_loop: null
    - action: action_finish
  - rule: start cancel_order
    steps:
    - intent: cancel_order
    - action: cancel_order_form
    - active_loop: cancel_order_form
  - rule: finish cancel_order
    condition:
    - active_loop: cancel_order_form
    steps:
    - action: cancel_order_form
    - active_loop: null
    - action: action_finish
