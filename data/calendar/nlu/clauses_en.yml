# Model-written. Each is one request, though it has several clauses, or is the question inside a condition.
version: "3.1"
nlu:
  - intent: create_event
    examples: |
      - Add [lunch](title) with [Marisol](person) and [Ted](person) on Friday at 1.
      - Put the [MOT](title) in for Tuesday at 9, and make it two hours.
      - Schedule a [planning session](title) tomorrow at 3. Invite [Oksana](person) and [Raj](person).
      - I need a [dermatologist appointment](title) on the calendar. It's on the 14th, at 10:15, at [Elm Street Clinic](place).
      - Go ahead and add [fish and chips](title) on Friday at 6.
      - Book [salsa](title) for Thursday at 8, and [remind me]{"entity": "reminder", "group": "yes"} [an hour]{"entity": "length", "role": "notice"} before.
      - My tooth has been hurting since [Sunday]{"entity": "time", "role": "aside"}, so put the [emergency dentist](title) in for tomorrow at 8.
      - Add [research and development sync](title) Monday at 11, yes, put that on the calendar
      - OK then, set up a call with [Ifeoma](person) at 4.
      - Create an event for [wash and fold laundry](title), Saturday, 10am.
      - The [housewarming](title) is on the 21st. It starts at 7 and goes until [11]{"entity": "time", "role": "end"}.
      - Open my calendar and add [jury duty](title) on the 3rd, [all day]{"entity": "all_day", "group": "yes"}.
      - [If I can get a twin in Beijing on Sunday]{"entity": "condition", "role": "available"}, put [Forbidden City tour](title) on Monday at 9.
      - [If a room is available in Hangzhou on the 22nd]{"entity": "condition", "role": "available"}, schedule a [supplier lunch](title) for noon that day.
  - intent: delete_event
    examples: |
      - Cancel the [pub quiz](title), I'm exhausted and I have an early start.
      - Delete the [networking breakfast](title). Just take it off the calendar.
      - Go and remove the [meet and greet](title) on Tuesday.
      - The [hike](title) with [Jonas](person) and [Petra](person) is off, so cancel it.
      - Well then, scrap tomorrow's [tutoring](title), we don't need it.
      - [Should there be a king free in London tonight]{"entity": "condition", "role": "available"}, delete the [train home](title) from my calendar.
  - intent: find_free_time
    examples: |
      - Look at Thursday and tell me when I'm free.
      - When are [Luca](person) and [Nasrin](person) both available? I need about an hour.
      - Am I free between 2 and 4 tomorrow, or not?
      - If I'm free on Friday
      - If my calendar is clear next weekend
      - if i have nothing on the 16th
      - Provided I've no meetings on Monday
      - If Thursday afternoon is open
      - As long as I'm not busy on the 24th
      - If I have time tomorrow at 2
      - Should my schedule be empty from the 10th to the 12th
      - If nothing's planned for Sunday
      - Assuming I'm available on March 14
      - if I am not occupied in Wednesday
      - If there's a gap in my diary on Tuesday morning
      - Only if I'm off on the 7th
      - If tonight's free
  - intent: query_calendar
    examples: |
      - Check my calendar and tell me what's on Wednesday.
      - When and where is the [graduation](title)?
      - Have a look at tomorrow, then let me know what I've got.
      - What's on this weekend? Anything at all?
      - I've lost my diary and my phone's dead. What time is the [scan](title)?
  - intent: update_event
    examples: |
      - Move the [induction](title) to Friday and make it 90 minutes.
      - Push the [tasting](title) to 5, then it won't clash with anything.
      - The [rehearsal dinner](title) needs to move. Put it on Thursday at 7.
      - Add [Signe]{"entity": "person", "role": "added"} and [Abdul]{"entity": "person", "role": "added"} to the [launch party](title).
      - Reschedule my [checkup](title), I mean move it, to next Wednesday.
      - I'm stuck in traffic and won't make it, so delay the [briefing](title) by [20 minutes]{"entity": "length", "role": "later"}.
      - Change the [study group](title) to 6pm and have it at [the library](place).
      - Take the [portfolio review](title) and shift it to Monday.
      - [if theres a room in new york on thursday]{"entity": "condition", "role": "available"}, move the [investor breakfast](title) to friday at 8
