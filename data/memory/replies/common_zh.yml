# Model-written. Plain, common messages whose meaning depends on the situation.
after remember:
  remember:
    - '改成45分钟'
    - '还是半小时吧'
    - '不对，一个小时'
    - '说错了，是[九点到六点](work_time)'
    - '改成[八点到五点](work_time)'
    - '不对，是[双床](room_type)'
    - '还是记[套房](room_type)吧'
after recall:
  remember:
    - '[会议时长]{"entity": "preference", "group": "meeting_minutes"}改成45分钟'
    - '[时长]{"entity": "preference", "group": "meeting_minutes"}换成二十分钟'
    - '[工作时间]{"entity": "preference", "group": "working_hours"}改成[十点到七点](work_time)'
    - '[房型]{"entity": "preference", "group": "room_type"}改成[大床](room_type)'
    - '[时区]{"entity": "preference", "group": "timezone"}换成[伦敦](zone)'
    - '[语言]{"entity": "preference", "group": "reply_language"}改[英文]{"entity": "reply_language", "group": "en"}'
  forget:
    - '把[房型]{"entity": "preference", "group": "room_type"}删掉'
    - '[会议时长]{"entity": "preference", "group": "meeting_minutes"}那条不要了'
    - '去掉[时区]{"entity": "preference", "group": "timezone"}'
    - '[都]{"entity": "preference", "group": "all"}清掉'
    - '[全部]{"entity": "preference", "group": "all"}删了吧'
    - '这些[都]{"entity": "preference", "group": "all"}不用记了'
