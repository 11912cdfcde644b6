# Model-written. Plain, common ways to ask.
version: "3.1"
nlu:
  - intent: remember
    examples: |
      - I like [king](room_type) rooms
      - I prefer a [king bed](room_type)
      - I prefer [twins](room_type)
      - i generally prefer a [suite](room_type)
      - I like having [two beds](room_type) when I travel
      - My favourite room is the [suite](room_type)
      - my favorite [room type]{"entity": "preference", "group": "room_type"} is [king](room_type)
      - My preferred [room]{"entity": "preference", "group": "room_type"} is a [twin](room_type)
      - Change my preferred [room]{"entity": "preference", "group": "room_type"} to [twin](room_type)
      - update my [room]{"entity": "preference", "group": "room_type"} preference to [suite](room_type)
      - Switch my usual [room]{"entity": "preference", "group": "room_type"} to a [king](room_type)
      - I'm in the [Pacific](zone) [time zone]{"entity": "preference", "group": "timezone"}
      - I'm on [Eastern](zone) time
      - im in the [Central](zone) [timezone]{"entity": "preference", "group": "timezone"}
      - I'm based in [Berlin](zone)
      - I moved to [Singapore](country)
      - I've just moved to [Spain](country)
      - we relocated to [Australia](country)
      - I start work at [8](work_time) and finish at [5](work_time)
      - I start at [9:30](work_time) and leave at [6](work_time)
      - My day starts at [7](work_time) and ends at [3](work_time)
      - I get in at [10am](work_time) and finish at [7pm](work_time) every day
      - i begin work at [8:30](work_time) and end at [4:30](work_time)
      - I usually work from [8:30 until 5:30](work_time)
      - I work from [7 until 3](work_time)
      - I'm normally in the office from [9:15 till 6:15](work_time)
      - my [hours]{"entity": "preference", "group": "working_hours"} are [10:00 until 18:00](work_time)
      - My meetings are an hour long
      - my meetings are normally 20 minutes
      - Most of my meetings take half an hour
      - My calls tend to be 15 minutes long
      - [English]{"entity": "reply_language", "group": "en"} please
      - In [Chinese]{"entity": "reply_language", "group": "zh"} please
      - Switch to [Chinese]{"entity": "reply_language", "group": "zh"}
      - switch to [english]{"entity": "reply_language", "group": "en"}
      - Speak [English]{"entity": "reply_language", "group": "en"}
      - Can you talk to me in [Chinese]{"entity": "reply_language", "group": "zh"}?
      - please use [English]{"entity": "reply_language", "group": "en"}
      - Remember [my name is Dana](fact)
      - remember that [my name is Tobias Wren](fact)
  - intent: forget
    examples: |
      - I no longer prefer [suites](room_type)
      - I don't prefer [twin](room_type) rooms anymore
      - [king](room_type) isn't my preference any more
      - Stop replying in [Chinese]{"entity": "reply_language", "group": "zh"}
      - Reset my [working hours]{"entity": "preference", "group": "working_hours"}
      - reset my [time zone]{"entity": "preference", "group": "timezone"}
  - intent: recall
    examples: |
      - What [room]{"entity": "preference", "group": "room_type"} do I usually book?
      - which [room type]{"entity": "preference", "group": "room_type"} do I prefer
      - What's my usual [room]{"entity": "preference", "group": "room_type"}?
