# Model-written messages whose meaning depends on the situation.
remember:
  inform:
    - 'no, [8 to 5](work_time)'
    - 'Almost. It should be [Vancouver](zone).'
    - 'make it 35 minutes instead'
    - 'Yes, but [Thursdays]{"entity": "work_time", "role": "removed"} are off too.'
    - 'sorry, I meant [twin](room_type)'
    - 'Actually I''d rather have [English]{"entity": "reply_language", "group": "en"}.'
    - 'and [Sundays]{"entity": "work_time", "role": "added"} as well'
    - 'not that, [Mandarin]{"entity": "reply_language", "group": "zh"}'
    - 'The name is [Svitlana](important_rule), with an i.'
    - 'looks good, except the days are [Monday to Wednesday](work_time)'
    - 'Can you make that a [king](room_type)?'
    - 'wrong [zone]{"entity": "preference", "group": "timezone"}, I''m on [UTC+4](zone)'
