# Model-written. Plain, common messages whose meaning depends on the situation.
after remember:
  remember:
    - 'actually make it 30 minutes'
    - 'actually make it 30'
    - 'no, 45 minutes'
    - 'change that to an hour'
    - 'sorry I meant [9 to 6](work_time)'
    - 'make that [8 to 5](work_time)'
    - 'no, [twin](room_type)'
    - 'Actually make it a [suite](room_type)'
    - 'oops, I meant [Chicago](zone) time'
after recall:
  remember:
    - 'change the [hours]{"entity": "preference", "group": "working_hours"} to [10 to 6](work_time)'
    - 'My [hours]{"entity": "preference", "group": "working_hours"} should be [8 to 4](work_time)'
    - 'change the [meeting length]{"entity": "preference", "group": "meeting_minutes"} to 45'
    - 'set the [length]{"entity": "preference", "group": "meeting_minutes"} to 20 minutes'
    - 'Make the [room type]{"entity": "preference", "group": "room_type"} [twin](room_type)'
    - 'update the [time zone]{"entity": "preference", "group": "timezone"} to [Paris](zone)'
    - 'change the [language]{"entity": "preference", "group": "reply_language"} to [English]{"entity": "reply_language", "group": "en"}'
  forget:
    - 'delete the [room type]{"entity": "preference", "group": "room_type"}'
    - 'remove the [meeting length]{"entity": "preference", "group": "meeting_minutes"}'
    - 'get rid of the [time zone]{"entity": "preference", "group": "timezone"}'
    - 'clear [them all]{"entity": "preference", "group": "all"}'
    - 'Delete [all]{"entity": "preference", "group": "all"} of that'
    - 'remove [everything]{"entity": "preference", "group": "all"}'
