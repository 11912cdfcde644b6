# Model-written. Usual ways to book, change or cancel a room.
version: "3.1"
nlu:
  - intent: book_room
    examples: |
      - Could I get a twin room in Beijing from Feb 2 until Feb 6
      - could we get a suite in Hangzhou for the 9th and 10th
      - Can I have a king in Shenzhen on Thursday?
      - May I have a twin in London for three nights, please
      - can we have two rooms in Shanghai this Saturday
      - Need a hotel in Beijing tonight
      - need a room london tomorrow night
      - Need somewhere to sleep in Hangzhou on Monday
      - Put me up in New York on Tuesday night
      - can you put us up in Shenzhen for the weekend
      - I'll be in London next week and need somewhere to stay
      - I'm in Shanghai on the 4th and I need accommodation
      - I want to stay in Hangzhou for two nights next month
      - I need a room from Tuesday to Friday
      - Reserve a king from Wednesday to Saturday
      - Book a twin in Shanghai checking in [Monday]{"entity": "time", "role": "start"} and checking out [Thursday]{"entity": "time", "role": "end"}
      - reserve a suite in London checking in [tomorrow]{"entity": "time", "role": "start"} and checking out [Saturday]{"entity": "time", "role": "end"}
      - I need a room in Hangzhou checking in [Tuesday]{"entity": "time", "role": "start"} and leaving [Friday]{"entity": "time", "role": "end"}
      - Get me a king checking in [tonight]{"entity": "time", "role": "start"} and checking out [Wednesday]{"entity": "time", "role": "end"}
      - Book Shenzhen for me, checking in [Sunday]{"entity": "time", "role": "start"} and out [Tuesday]{"entity": "time", "role": "end"}
      - Room in New York please, check-in [June 8]{"entity": "time", "role": "start"}, check-out [June 11]{"entity": "time", "role": "end"}
      - book beijing twin checkin [april 2]{"entity": "time", "role": "start"} checkout [april 4]{"entity": "time", "role": "end"}
  - intent: search_rooms
    examples: |
      - Could I get prices for a king in London from Jan 10 to Jan 14
      - Can I see the twins in Beijing for Friday?
      - Need to know what's free in Shanghai tonight
  - intent: change_order
    examples: |
      - I want to stay [one more night]{"entity": "length", "role": "longer"} in [Shanghai]{"entity": "city", "role": "old"}
      - I need to stay [two more nights]{"entity": "length", "role": "longer"} in [London]{"entity": "city", "role": "old"}
      - we want to stay [another night]{"entity": "length", "role": "longer"} in [hangzhou]{"entity": "city", "role": "old"}
      - I have to be in [Shenzhen]{"entity": "city", "role": "old"} [one more day]{"entity": "length", "role": "longer"}, sort out the room
      - I'm going to stay [3 more nights]{"entity": "length", "role": "longer"} in [New York]{"entity": "city", "role": "old"}
      - I need to check in on [the 12th]{"entity": "time", "role": "start"} instead of [the 13th]{"entity": "time", "role": "old"}
      - I need to check out on [the 21st]{"entity": "time", "role": "end"} instead of [the 20th]{"entity": "time", "role": "old"}
      - I want to check in [Monday]{"entity": "time", "role": "start"} rather than [Tuesday]{"entity": "time", "role": "old"}
      - We have to check out [Friday]{"entity": "time", "role": "end"} instead of [Sunday]{"entity": "time", "role": "old"}
      - I'd like to check in on [May 4]{"entity": "time", "role": "start"}, not [May 5]{"entity": "time", "role": "old"}
      - can I check out on [the 3rd]{"entity": "time", "role": "end"} instead of [the 2nd]{"entity": "time", "role": "old"}
      - I'll be checking in [Saturday]{"entity": "time", "role": "start"} instead of [Friday]{"entity": "time", "role": "old"}
      - Change my [London]{"entity": "city", "role": "old"} room from a [twin]{"entity": "room_type", "role": "old"} to a king
      - Switch the [Beijing]{"entity": "city", "role": "old"} booking from [king]{"entity": "room_type", "role": "old"} to twin
      - can you change my room from a [king]{"entity": "room_type", "role": "old"} to a suite
      - Downgrade me from the [suite]{"entity": "room_type", "role": "old"} to a twin
      - I'd like to go from a [twin]{"entity": "room_type", "role": "old"} to a suite in [Hangzhou]{"entity": "city", "role": "old"}
      - upgrade my [shenzhen]{"entity": "city", "role": "old"} stay from [twin]{"entity": "room_type", "role": "old"} to king
      - I'll arrive in [Shanghai]{"entity": "city", "role": "old"} [a day]{"entity": "length", "role": "starts_later"} later, please change the hotel
      - I get to [London]{"entity": "city", "role": "old"} [two days]{"entity": "length", "role": "starts_earlier"} earlier, can you update my room
      - We land in [Beijing]{"entity": "city", "role": "old"} [one day]{"entity": "length", "role": "starts_later"} late, so fix the booking
      - I'm leaving [Hangzhou]{"entity": "city", "role": "old"} [a day]{"entity": "length", "role": "shorter"} early, update the reservation
      - leaving [new york]{"entity": "city", "role": "old"} [two days]{"entity": "length", "role": "longer"} later, change my hotel
