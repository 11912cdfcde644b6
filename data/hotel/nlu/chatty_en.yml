# Model-written everyday requests, mostly arrival against departure.
version: "3.1"
nlu:
  - intent: book_room
    examples: |
      - we land [thursday night]{"entity": "time", "role": "start"} and fly out [sunday]{"entity": "time", "role": "end"}, need a twin in london
      - get in [tuesday]{"entity": "time", "role": "start"}, fly out [friday]{"entity": "time", "role": "end"}, book me a king in Beijing
      - Landing [the 3rd]{"entity": "time", "role": "start"} and flying out [the 7th]{"entity": "time", "role": "end"}, can you book Shanghai
      - I fly out [Saturday]{"entity": "time", "role": "end"} and get there [Wednesday]{"entity": "time", "role": "start"}, reserve a room in Hangzhou
      - need three rooms in new york, we fly in [monday]{"entity": "time", "role": "start"} and fly back out [thursday]{"entity": "time", "role": "end"}
      - I fly out to Shenzhen on [Monday]{"entity": "time", "role": "start"} and need a room for two nights
      - I'm in Beijing till [Thursday]{"entity": "time", "role": "end"} and need a room
      - stuck in Shanghai until [Monday]{"entity": "time", "role": "end"}, book me a king
      - We're in New York through [the 12th]{"entity": "time", "role": "end"} and have nowhere to sleep, please book a twin
      - I'm here in London till [sat]{"entity": "time", "role": "end"}, get me a hotel
      - I'm not in Hangzhou till [Friday]{"entity": "time", "role": "start"}, book a room from then
  - intent: search_rooms
    examples: |
      - I'm in Shenzhen till [Tuesday]{"entity": "time", "role": "end"}, any rooms going?
      - what's free in London if we land [friday]{"entity": "time", "role": "start"} and fly out [tuesday]{"entity": "time", "role": "end"}
      - we don't get to Beijing until [the 8th]{"entity": "time", "role": "start"}, anything available then?
  - intent: change_order
    examples: |
      - I won't get to the hotel until [Friday]{"entity": "time", "role": "start"}
      - I won't be at the hotel till [Tuesday]{"entity": "time", "role": "start"}, sorry
      - we can't make it to the hotel until [the 16th]{"entity": "time", "role": "start"}
      - train's cancelled, not reaching the hotel before [Sunday]{"entity": "time", "role": "start"}
      - I don't need the room until [Wednesday]{"entity": "time", "role": "start"} now
      - turns out we aren't arriving at the hotel till [the 9th]{"entity": "time", "role": "start"}
      - I won't be leaving the hotel until [Monday]{"entity": "time", "role": "end"}
      - we don't have to check out till [the 20th]{"entity": "time", "role": "end"} after all, please update it
      - I'll be at the hotel until [Thursday]{"entity": "time", "role": "end"} now
      - ugh, meeting ran over. can I keep the room until [Saturday]{"entity": "time", "role": "end"}
      - talks are dragging on, could I hang on to my room till [Wednesday]{"entity": "time", "role": "end"}
      - I've got a meeting on [Monday]{"entity": "time", "role": "aside"} so I need to check in [Sunday]{"entity": "time", "role": "start"} instead
      - there's a dinner on [Friday]{"entity": "time", "role": "aside"} so I'll check out [Saturday]{"entity": "time", "role": "end"} instead
      - my exam is on [the 9th]{"entity": "time", "role": "aside"} so I need to check in on [the 8th]{"entity": "time", "role": "start"} now
      - I have a site visit [Thursday]{"entity": "time", "role": "aside"}, so make my hotel arrival [Wednesday]{"entity": "time", "role": "start"}
      - I'm getting to [Shanghai]{"entity": "city", "role": "old"} on [the 13th]{"entity": "time", "role": "start"} not [the 14th]{"entity": "time", "role": "old"}, can you fix the hotel
      - we get to [London]{"entity": "city", "role": "old"} [Monday]{"entity": "time", "role": "start"}, not [Tuesday]{"entity": "time", "role": "old"}, so the room needs changing
      - I'm leaving [Beijing]{"entity": "city", "role": "old"} on [the 17th]{"entity": "time", "role": "end"} not [the 16th]{"entity": "time", "role": "old"}, can you fix the hotel
      - I reach [Hangzhou]{"entity": "city", "role": "old"} on [the 2nd]{"entity": "time", "role": "start"} rather than [the 3rd]{"entity": "time", "role": "old"}, update my room please
      - heading out of [New York]{"entity": "city", "role": "old"} [Friday]{"entity": "time", "role": "end"} not [Sunday]{"entity": "time", "role": "old"}, sort the hotel out
      - have DEMO-B start on [Thursday]{"entity": "time", "role": "start"}
      - let DEMO-A begin on [the 6th]{"entity": "time", "role": "start"}
      - cancel [the last night]{"entity": "dropped_end", "group": "last"} of my [Shanghai]{"entity": "city", "role": "old"} stay
      - going home early, so cancel [the last night]{"entity": "dropped_end", "group": "last"} at the [London]{"entity": "city", "role": "old"} hotel
      - we can do without [the last night]{"entity": "dropped_end", "group": "last"} of the [Beijing]{"entity": "city", "role": "old"} booking
      - my friend is coming too, can we have two beds instead of the [king]{"entity": "room_type", "role": "old"}
      - mum's joining me so could we get a twin instead of the [king]{"entity": "room_type", "role": "old"} I booked
      - it's just me now, can I have a king instead of my [twin]{"entity": "room_type", "role": "old"}
  - intent: quote_change
    examples: |
      - what would it cost to arrive on [the 5th]{"entity": "time", "role": "start"} instead
      - how much would it be to arrive [Tuesday]{"entity": "time", "role": "start"} instead
      - what would it cost to leave on [the 15th]{"entity": "time", "role": "end"} instead
      - what's the price difference if I come on [the 12th]{"entity": "time", "role": "start"} instead
      - would it cost more to get to the hotel on [Sunday]{"entity": "time", "role": "start"} instead
      - how much if I don't check in until [Friday]{"entity": "time", "role": "start"}
  - intent: get_order
    examples: |
      - my boss is asking how much the [Shanghai]{"entity": "city", "role": "old"} room was
      - finance wants to know what my [Beijing]{"entity": "city", "role": "old"} hotel cost
      - doing my expenses, how much was the [London]{"entity": "city", "role": "old"} room
      - my wife's asking what we paid for the [Hangzhou]{"entity": "city", "role": "old"} stay
      - remind me what the [New York]{"entity": "city", "role": "old"} room came to
