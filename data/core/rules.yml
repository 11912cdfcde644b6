# Written by `steward sync`. Put your own rules in another file.
version: "3.1"
rules:
  - rule: answer affirm
    steps:
    - intent: affirm
    - action: action_answer
  - rule: answer deny
    steps:
    - intent: deny
    - action: action_answer
  - rule: answer hesitate
    steps:
    - intent: hesitate
    - action: action_answer
  - rule: answer inform
    steps:
    - intent: inform
    - action: action_answer
  - rule: answer greet
    steps:
    - intent: greet
    - action: action_answer
  - rule: answer goodbye
    steps:
    - intent: goodbye
    - action: action_answer
  - rule: answer thanks
    steps:
    - intent: thanks
    - action: action_answer
  - rule: answer ask_capabilities
    steps:
    - intent: ask_capabilities
    - action: action_answer
  - rule: answer small_talk
    steps:
    - intent: small_talk
    - action: action_answer
  - rule: answer remark
    steps:
    - intent: remark
    - action: action_answer
  - rule: answer ask_why
    steps:
    - intent: ask_why
    - action: action_answer
  - rule: answer ask_terms
    steps:
    - intent: ask_terms
    - action: action_answer
  - rule: answer repeat
    steps:
    - intent: repeat
    - action: action_answer
  - rule: answer try_again
    steps:
    - intent: try_again
    - action: action_answer
  - rule: answer handoff
    steps:
    - intent: handoff
    - action: action_answer
  - rule: answer resume
    steps:
    - intent: resume
    - action: action_answer
  - rule: answer open_request
    steps:
    - intent: open_request
    - action: action_answer
  - rule: answer out_of_scope
    steps:
    - intent: out_of_scope
    - action: action_answer
  - rule: answer nlu_fallback
    steps:
    - intent: nlu_fallback
    - action: action_answer
  - rule: start undo_change
    steps:
    - intent: undo_change
    - action: undo_change_form
    - active_loop: undo_change_form
  - rule: finish undo_change
    condition:
    - active_loop: undo_change_form
    steps:
    - action: undo_change_form
    - active_loop: null
    - action: action_finish
