# Model-written. Each is one request, though it has several clauses, or is the question inside a condition.
version: "3.1"
nlu:
  - intent: forget
    examples: |
      - 进我的设置，然后把[工作时间]{"entity": "preference", "group": "working_hours"}忘掉
  - intent: remember
    examples: |
      - 我喜欢住[套房](room_type)，记住啊，别忘了
      - 记住我[周二](work_time)和[周四](work_time)上班
      - 帮我记个事。[备用钥匙在邻居家](fact)。
