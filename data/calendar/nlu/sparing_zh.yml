# Model-written. Deletions whose only day is the one to spare.
version: "3.1"
nlu:
  - intent: delete_event
    examples: |
      - [今天]{"entity": "time", "role": "kept"}之外的会议[都]{"entity": "scope", "group": "all"}删掉
      - [明天]{"entity": "time", "role": "kept"}的日程保留，别的日程帮我取消
      - 除了[今天]{"entity": "time", "role": "kept"}的，我的预约[全部]{"entity": "scope", "group": "all"}取消
      - 我只参加[今天]{"entity": "time", "role": "kept"}的会，其余的会删了吧
      - 日程[都]{"entity": "scope", "group": "all"}删了，[明天]{"entity": "time", "role": "kept"}的别删
      - [今天]{"entity": "time", "role": "kept"}的除外，其他安排请[全部]{"entity": "scope", "group": "all"}取消
      - 除了[明天]{"entity": "time", "role": "kept"}的会，别的会[都]{"entity": "scope", "group": "all"}不开了
      - 把不是[今天]{"entity": "time", "role": "kept"}的日程删掉
      - 除开[周一]{"entity": "time", "role": "kept"}的，日历上的[统统]{"entity": "scope", "group": "all"}删除
      - [今天]{"entity": "time", "role": "kept"}的预约照常，后面的预约取消
