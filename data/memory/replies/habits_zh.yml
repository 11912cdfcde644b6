# Model-written messages whose meaning depends on the situation.
remember:
  inform:
    - '不对，[八点到五点](work_time)'
    - '差一点，应该是[温哥华](zone)'
    - '改成35分钟吧'
    - '可以，不过[周四]{"entity": "work_time", "role": "removed"}也休息'
    - '抱歉，我是说[双床](room_type)'
    - '其实我更想要[英文]{"entity": "reply_language", "group": "en"}'
    - '还有[周日]{"entity": "work_time", "role": "added"}也上'
    - '不是那个，要[中文]{"entity": "reply_language", "group": "zh"}'
    - '名字是[舒姐](important_rule)，舒服的舒'
    - '别的都对，日子是[周一到周三](work_time)'
    - '能换成[大床房](room_type)吗'
    - '[时区]{"entity": "preference", "group": "timezone"}错了，我在[东四区](zone)'
