# Model-written requests that name another appointment only as the reason for a time.
version: "3.1"
nlu:
  - intent: update_event
    examples: |
      - so Rania rang, her train's cancelled, she wants Thursday afternoon instead. I've got the [optician]{"entity": "title", "role": "aside"} at [2]{"entity": "time", "role": "aside"} so say 4, could you shift the [briefing](title)
      - I have the [vet]{"entity": "title", "role": "aside"} at [10]{"entity": "time", "role": "aside"} so make it 8:15, the [standup](title) I mean, move that
      - ugh the supplier is snowed in and asked for Wednesday. i have a [haircut]{"entity": "title", "role": "aside"} at [12]{"entity": "time", "role": "aside"} so maybe 2:30? move the [tasting](title) pls
      - I've got the [doctor]{"entity": "title", "role": "aside"} at [9]{"entity": "time", "role": "aside"}, so push the [review](title) to 11
      - got [yoga]{"entity": "title", "role": "aside"} at [6]{"entity": "time", "role": "aside"} so can the [debrief](title) go to 4:30
      - Long story, but Emeka's visa is late and he asked for Tuesday. There's my [driving lesson]{"entity": "title", "role": "aside"} at [3]{"entity": "time", "role": "aside"}, so 1 would be best. Can you reschedule the [kickoff](title)?
      - we have the [plumber]{"entity": "title", "role": "aside"} at [8]{"entity": "time", "role": "aside"} so 10:30 is safer, move the [demo](title)
      - My mother's flight lands early, and I have the [school run]{"entity": "title", "role": "aside"} at [3:15]{"entity": "time", "role": "aside"} anyway, so let's say 1pm for the [appraisal](title)
      - right, spoke to Gudrun, she's ill, wants next Friday. I have the [hygienist]{"entity": "title", "role": "aside"} at [9:30]{"entity": "time", "role": "aside"} so 11 maybe? can you move the [rehearsal](title)
      - I'm at the [chiropractor]{"entity": "title", "role": "aside"} at [4]{"entity": "time", "role": "aside"}, so bring the [handover](title) forward to 2
      - the board moved things around again, and since I have [lunch]{"entity": "title", "role": "aside"} with Ana at [1]{"entity": "time", "role": "aside"} it'll have to be 3. shift the [forecast](title) please
      - Thursday morning then. I have a [blood test]{"entity": "title", "role": "aside"} at [8]{"entity": "time", "role": "aside"} so not before that, maybe 9:45? Move the [audition](title).
      - They asked for tomorrow instead, I have [tennis]{"entity": "title", "role": "aside"} at [5]{"entity": "time", "role": "aside"} so 3 I guess, can you move the [viewing](title)
      - I have [parents evening]{"entity": "title", "role": "aside"} at [5]{"entity": "time", "role": "aside"} so the [retro](title) needs to be at 3
      - with the [dentist]{"entity": "title", "role": "aside"} at [11]{"entity": "time", "role": "aside"} I can only do 9, so move the [screening](title) there
      - Since I have the [accountant]{"entity": "title", "role": "aside"} at [2]{"entity": "time", "role": "aside"}, put the [fitting](title) at 4 instead
      - just heard from the agency, they'd prefer Wednesday morning. I have [swimming]{"entity": "title", "role": "aside"} at [7]{"entity": "time", "role": "aside"} and the [garage]{"entity": "title", "role": "aside"} at [11]{"entity": "time", "role": "aside"} so 9? can you move the [shoot](title)
      - I have [therapy]{"entity": "title", "role": "aside"} at [10]{"entity": "time", "role": "aside"}, so maybe 8? can you move the [sync](title)
      - Our host double booked the room. Friday works for them, i have a [scan]{"entity": "title", "role": "aside"} at [1]{"entity": "time", "role": "aside"} so maybe 3:30, would you move the [seminar](title)
      - I have a [massage]{"entity": "title", "role": "aside"} at [12]{"entity": "time", "role": "aside"} and the [tutorial](title) would run into it, so move that to 10
      - the kids have [karate]{"entity": "title", "role": "aside"} at [4]{"entity": "time", "role": "aside"} so can we do the [catch-up](title) at 2:30 instead
  - intent: create_event
    examples: |
      - I have the [optician]{"entity": "title", "role": "aside"} at [10]{"entity": "time", "role": "aside"} so maybe 8:30? book a [budget chat](title) on Monday
      - I've got [pilates]{"entity": "title", "role": "aside"} at [6]{"entity": "time", "role": "aside"}, so put [drinks](title) at 7:30 on Thursday
      - we have the [electrician]{"entity": "title", "role": "aside"} at [9]{"entity": "time", "role": "aside"} so schedule the [site visit](title) for 11 tomorrow
      - I have the [dentist]{"entity": "title", "role": "aside"} at [2]{"entity": "time", "role": "aside"} on that day, so add a [prep session](title) Friday at 12
