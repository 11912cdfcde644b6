# Model-written examples.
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
  - intent: delete_event
    examples: |
      - Cancel the [pub quiz](title), I'm exhausted and I have an early start.
      - Delete the [networking breakfast](title). Just take it off the calendar.
      - Go and remove the [meet and greet](title) on Tuesday.
      - The [hike](title) with [Jonas](person) and [Petra](person) is off, so cancel it.
      - Well then, scrap tomorrow's [tutoring](title), we don't need it.
  - intent: query_calendar
    examples: |
      - Check my calendar and tell me what's on Wednesday.
      - When and where is the [graduation](title)?
      - Have a look at tomorrow, then let me know what I've got.
      - What's on this weekend? Anything at all?
      - I've lost my diary and my phone's dead. What time is the [scan](title)?
  - intent: find_free_time
    examples: |
      - Look at Thursday and tell me when I'm free.
      - When are [Luca](person) and [Nasrin](person) both available? I need about an hour.
      - Am I free between 2 and 4 tomorrow, or not?
  - intent: book_room
    examples: |
      - Book a room in Shanghai for Friday, and make it a twin.
      - I'm at a seminar in Beijing on the 6th, so reserve me a king.
      - I need a hotel in London. Two nights, from [the 9th]{"entity": "time", "role": "start"}. Please book a suite.
      - Reserve a twin in Hangzhou, we arrive [Monday]{"entity": "time", "role": "start"} and leave [Thursday]{"entity": "time", "role": "end"}.
      - Go ahead and get me a room in Shenzhen tonight, just book it.
      - My meeting in New York is on Tuesday and I don't want to commute, so book a king there.
      - Book a king for me and my wife, Shanghai, the 3rd and the 4th.
  - intent: change_order
    examples: |
      - Move DEMO-A to the 22nd and make it a suite.
      - Extend my hotel stay, add [one more night]{"entity": "length", "role": "longer"}.
      - I'd like to change my booking. Check in on [Friday]{"entity": "time", "role": "start"} and out on [Sunday]{"entity": "time", "role": "end"}.
      - The [Shanghai]{"entity": "city", "role": "old"} dates are wrong, and that's my fault, please make it the 8th to the 10th.
  - intent: cancel_order
    examples: |
      - Cancel DEMO-B and refund me.
      - My meeting was cancelled and my flight was too. Cancel the hotel.
      - Please cancel the [Beijing]{"entity": "city", "role": "old"} room, I don't want it, get rid of it.
      - Fine then, cancel my reservation, [as long as it's free]{"entity": "condition", "role": "cost_zero"}.
  - intent: search_rooms
    examples: |
      - Check Hangzhou for Saturday and let me know what rooms there are.
      - Are there any twins in London on the 4th, and how much are they?
      - I'm going to Shenzhen next Monday. What's available? Just looking for now.
  - intent: get_order
    examples: |
      - Look up DEMO-A and tell me the dates.
      - Is my [London]{"entity": "city", "role": "old"} room confirmed? I mean, did it go through?
  - intent: list_orders
    examples: |
      - Go through my hotel bookings and list them for me.
  - intent: ask_policy
    examples: |
      - What time are check-in and check-out?
      - I'm bringing my cat, and she's very quiet. Are pets allowed?
  - intent: search_leads
    examples: |
      - Find [buyers](job) and [category managers](job) in [Hamburg](location) and [Bremen](location).
      - Search my leads and show me who works at [Finch and Sparrow](company).
      - I'm after [surveyors](job). They should be in [construction](industry), in [Calgary](location).
  - intent: send_email
    examples: |
      - Email [Renata](person) and tell her [the keys are at reception](point).
      - Write a mail to [Osvaldo](person) about [the refund](topic) and send it straight away.
      - Send [Kirsten](person) a message about [the schedule](topic). Say [we start at nine](point).
      - Email [Hamid](person) and [Joy](person) about [the rota](topic).
  - intent: draft_email
    examples: |
      - Draft a mail to [Philippa](person) about [sponsorship](topic), and keep it as a draft, don't send it.
      - Write to [Anders](person) and mention that [we moved the meeting and booked a room](point).
  - intent: remember
    examples: |
      - I prefer [suites](room_type), so remember that, and don't forget it.
      - Remember that I work [Tuesday](work_time) and [Thursday](work_time).
      - Make a note of this. [The spare key is with the neighbours](fact).
  - intent: forget
    examples: |
      - Go into my settings and forget my [working hours]{"entity": "preference", "group": "working_hours"}.
  - intent: export_leads
    examples: |
      - Take these leads and put them in a spreadsheet.
  - intent: block_contact
    examples: |
      - [Gordon Pike](person) asked us to stop, so block him, no more emails.
