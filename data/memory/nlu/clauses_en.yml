# Model-written. Each is one request, though it has several clauses, or is the question inside a condition.
version: "3.1"
nlu:
  - intent: forget
    examples: |
      - Go into my settings and forget my [working hours]{"entity": "preference", "group": "working_hours"}.
  - intent: remember
    examples: |
      - I prefer [suites](room_type), so remember that, and don't forget it.
      - Remember that I work [Tuesday](work_time) and [Thursday](work_time).
      - Make a note of this. [The spare key is with the neighbours](fact).
