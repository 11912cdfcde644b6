# Model-written. Each is one request, though it has several clauses, or is the question inside a condition.
version: "3.1"
nlu:
  - intent: ask_policy
    examples: |
      - What time are check-in and check-out?
      - I'm bringing my cat, and she's very quiet. Are pets allowed?
  - intent: book_room
    examples: |
      - Book a room in Shanghai for Friday, and make it a twin.
      - I'm at a seminar in Beijing on the 6th, so reserve me a king.
      - I need a hotel in London. Two nights, from [the 9th]{"entity": "time", "role": "start"}. Please book a suite.
      - Reserve a twin in Hangzhou, we arrive [Monday]{"entity": "time", "role": "start"} and leave [Thursday]{"entity": "time", "role": "end"}.
      - Go ahead and get me a room in Shenzhen tonight, just book it.
      - My meeting in New York is on Tuesday and I don't want to commute, so book a king there.
      - Book a king for me and my wife, Shanghai, the 3rd and the 4th.
      - [If I'm free on Friday]{"entity": "condition", "role": "available"}, book a king in Shanghai for that night.
      - [If my calendar is clear next weekend]{"entity": "condition", "role": "available"}, reserve a suite in Hangzhou.
      - [if i have nothing on the 16th]{"entity": "condition", "role": "available"} get me a twin in london
      - [Should my schedule be empty from the 10th to the 12th]{"entity": "condition", "role": "available"}, please book a king in New York for those dates.
      - [Assuming I'm available on March 14]{"entity": "condition", "role": "available"}, I'd like a twin in Beijing that night.
      - [if I am not occupied in Wednesday]{"entity": "condition", "role": "available"}, make reservation in Shenzhen for one night
      - [Only if I'm off on the 7th]{"entity": "condition", "role": "available"}, book the suite in London.
      - [If tonight's free]{"entity": "condition", "role": "available"}, can you get me a room in Hangzhou?
  - intent: cancel_order
    examples: |
      - Cancel DEMO-B and refund me.
      - My meeting was cancelled and my flight was too. Cancel the hotel.
      - Please cancel the [Beijing]{"entity": "city", "role": "old"} room, I don't want it, get rid of it.
      - Fine then, cancel my reservation, [as long as it's free]{"entity": "condition", "role": "cost_zero"}.
      - [If there's a king in Shanghai on the 12th]{"entity": "condition", "role": "available"}, cancel DEMO-A.
      - [if hangzhou has a twin this saturday]{"entity": "condition", "role": "available"} drop my [beijing]{"entity": "city", "role": "old"} booking
      - [Provided you have a suite in London next Friday]{"entity": "condition", "role": "available"}, please cancel BK-5N2T7H.
      - [If any rooms are left in New York tomorrow]{"entity": "condition", "role": "available"}, get rid of the [Shanghai]{"entity": "city", "role": "old"} reservation.
      - [As long as Shenzhen has space from the 4th to the 7th]{"entity": "condition", "role": "available"}, you can cancel DEMO-B.
      - [Assuming Beijing has a twin for two nights from Monday]{"entity": "condition", "role": "available"}, I'd like to cancel my [Hangzhou]{"entity": "city", "role": "old"} stay.
      - [IF LONDON HAS A KING ON THE 30TH]{"entity": "condition", "role": "available"} CANCEL THE [NEW YORK]{"entity": "city", "role": "old"} ROOM
  - intent: change_order
    examples: |
      - Move DEMO-A to the 22nd and make it a suite.
      - Extend my hotel stay, add [one more night]{"entity": "length", "role": "longer"}.
      - I'd like to change my booking. Check in on [Friday]{"entity": "time", "role": "start"} and out on [Sunday]{"entity": "time", "role": "end"}.
      - The [Shanghai]{"entity": "city", "role": "old"} dates are wrong, and that's my fault, please make it the 8th to the 10th.
      - [If there is suite in Hangzhou for 1 May]{"entity": "condition", "role": "available"}, then move DEMO-A to 3 May.
      - [Provided I've no meetings on Monday]{"entity": "condition", "role": "available"}, extend DEMO-B by [one night]{"entity": "length", "role": "longer"}.
      - [As long as I'm not busy on the 24th]{"entity": "condition", "role": "available"}, move my [Beijing]{"entity": "city", "role": "old"} booking to that day.
      - [If nothing's planned for Sunday]{"entity": "condition", "role": "available"}, change my hotel checkout to [Monday]{"entity": "time", "role": "end"}.
  - intent: get_order
    examples: |
      - Look up DEMO-A and tell me the dates.
      - Is my [London]{"entity": "city", "role": "old"} room confirmed? I mean, did it go through?
  - intent: list_orders
    examples: |
      - Go through my hotel bookings and list them for me.
  - intent: search_rooms
    examples: |
      - Check Hangzhou for Saturday and let me know what rooms there are.
      - Are there any twins in London on the 4th, and how much are they?
      - I'm going to Shenzhen next Monday. What's available? Just looking for now.
      - If there's a king in Shanghai on the 12th
      - if hangzhou has a twin this saturday
      - Provided you have a suite in London next Friday
      - If any rooms are left in New York tomorrow
      - As long as Shenzhen has space from the 4th to the 7th
      - If I can get a twin in Beijing on Sunday
      - If a room is available in Hangzhou on the 22nd
      - Should there be a king free in London tonight
      - If you still have suites in Shanghai on June 8
      - if theres a room in new york on thursday
      - Assuming Beijing has a twin for two nights from Monday
      - If the Shenzhen hotel has vacancies next week
      - IF LONDON HAS A KING ON THE 30TH
      - If there is suite in Hangzhou for 1 May
