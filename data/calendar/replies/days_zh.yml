# Model-written messages whose meaning depends on the situation.
after query_calendar:
  update_event:
    - '改成[总结会]{"entity": "title", "role": "new"}行吗？'
    - '能改成[需求评审]{"entity": "title", "role": "new"}吗'
    - '改到四点行吗？'
