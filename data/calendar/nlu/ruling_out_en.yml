# Model-written examples.
version: "3.1"
nlu:
  - intent: create_event
    examples: |
      - [tuesday]{"entity": "time", "role": "excluded"} is a write-off, stick the [vendor call](title) on wednesday at 2
      - put [physio](title) in at 4, [3]{"entity": "time", "role": "excluded"} is no use to me
      - cant do [the morning]{"entity": "time", "role": "excluded"} so [budget chat](title) tomorrow 2:30
      - [lunch](title) with [Odile](person) friday, definitely not [thursday]{"entity": "time", "role": "excluded"}
      - forget [9]{"entity": "time", "role": "excluded"}, book the [standup](title) for 9:45
      - book [squash](title) for 7pm since [6]{"entity": "time", "role": "excluded"} is too tight
      - [monday]{"entity": "time", "role": "excluded"}s rammed. [onboarding](title) tues at 11
      - add [dentist](title) on the 18th at 10, [the 17th]{"entity": "time", "role": "excluded"} was full
      - no way i make [8am]{"entity": "time", "role": "excluded"}, set up the [debrief](title) at noon
      - [demo](title) thursday at 3 pls, they cant do [wed]{"entity": "time", "role": "excluded"}
      - anything but [friday]{"entity": "time", "role": "excluded"}, say monday 10 for the [kickoff](title)
      - schedule [drinks](title) for the 12th, [the 11th]{"entity": "time", "role": "excluded"} being a non starter
      - [2pm]{"entity": "time", "role": "excluded"} clashes for [Ferran](person) so get us a [sync](title) at 4
      - pencil in [yoga](title) sunday 9am and not [saturday]{"entity": "time", "role": "excluded"}
      - scratch [this week]{"entity": "time", "role": "excluded"}, [car service](title) next tuesday 8:30
      - want the [interview](title) at 1, [11]{"entity": "time", "role": "excluded"} wont fly
      - im off [thursday]{"entity": "time", "role": "excluded"} so it has to be friday at 9, add [payroll review](title)
      - new event [tasting](title) 5 june, NOT [4 june]{"entity": "time", "role": "excluded"}
      - [tonight]{"entity": "time", "role": "excluded"}s hopeless, tomorrow at 8 for [dinner](title) with [Wren](person)
      - go for 10:15 for the [site visit](title), steer clear of [the afternoon]{"entity": "time", "role": "excluded"}
      - neither [monday]{"entity": "time", "role": "excluded"} nor [tuesday]{"entity": "time", "role": "excluded"} works, book the [audit prep](title) wednesday 3pm
      - set up a [call](title) saturday 11, hes ruled out [sunday]{"entity": "time", "role": "excluded"}
      - [half 4]{"entity": "time", "role": "excluded"} is off the table, put [tutoring](title) down for half 5
      - block friday 1 to 3 for [writing](title), [the morning]{"entity": "time", "role": "excluded"} is spoken for
      - she vetoed [the 20th]{"entity": "time", "role": "excluded"}, so [brunch](title) on the 21st at 11
      - [haircut](title) at 6 tomorrow, they had nothing at [5]{"entity": "time", "role": "excluded"}
  - intent: update_event
    examples: |
      - [friday]{"entity": "time", "role": "excluded"} wont work, move the [review](title) to monday
      - push the [retro](title) to 4, and no, [3]{"entity": "time", "role": "excluded"} isnt an option
      - cant make [wednesday]{"entity": "time", "role": "excluded"} either, shift [pilates](title) to thursday
      - move [lunch](title) to the 9th, [the 8th]{"entity": "time", "role": "excluded"} is a no go
      - dont put it at [10]{"entity": "time", "role": "excluded"}, the [briefing](title) should move to 11:30
      - reschedule the [viewing](title) for saturday, just not [the morning]{"entity": "time", "role": "excluded"}
      - [next week]{"entity": "time", "role": "excluded"} is out for everyone so bump the [offsite](title) to the 26th
      - [checkup](title) needs to go to tuesday, i cant swing [monday]{"entity": "time", "role": "excluded"}
      - they offered [2]{"entity": "time", "role": "excluded"} but im tied up, change the [fitting](title) to 5
      - slide my [3pm]{"entity": "time", "role": "old"} to 4:30, [4]{"entity": "time", "role": "excluded"} is taken
      - [noon]{"entity": "time", "role": "excluded"} is no good for legal, make the [signing](title) 2pm instead
      - switch [tomorrow]{"entity": "time", "role": "old"}s [sync](title) to friday, [thursday]{"entity": "time", "role": "excluded"} is dead
      - rule out [the 14th]{"entity": "time", "role": "excluded"}, the [workshop](title) moves to the 16th
      - bring the [rehearsal](title) up to 5, [6]{"entity": "time", "role": "excluded"} doesnt suit the band
      - no chance of [today]{"entity": "time", "role": "excluded"}, kick the [catchup](title) to tomorrow 9am
      - get the [appraisal](title) moved to march 3 rather than [march 2]{"entity": "time", "role": "excluded"}, im flying then
      - [evenings]{"entity": "time", "role": "excluded"} are impossible now, move [spanish](title) to 8am
      - rebook the [vet](title) for weds at 10, avoid [tues]{"entity": "time", "role": "excluded"}
      - [9:30]{"entity": "time", "role": "excluded"}? no. move the [huddle](title) to 10
      - the [walkthrough](title) can go to 1pm but not [12]{"entity": "time", "role": "excluded"}, do that
  - intent: find_free_time
    examples: |
      - [monday]{"entity": "time", "role": "excluded"} is shot, what have i got free tuesday
      - any gaps thursday? [wednesday]{"entity": "time", "role": "excluded"}s no good
      - cant do [before 11]{"entity": "time", "role": "excluded"}, when am i open friday
      - find me an hour next week, skipping [tuesday]{"entity": "time", "role": "excluded"}
      - not [today]{"entity": "time", "role": "excluded"}, is there a slot tomorrow with [Isaura](person)
      - am i free at 4, [2]{"entity": "time", "role": "excluded"} fell through
      - [mornings]{"entity": "time", "role": "excluded"} are out, look for 30 mins in the afternoon
      - when's [Corwin](person) free on the 10th, he nixed [the 9th]{"entity": "time", "role": "excluded"}
      - forget [this week]{"entity": "time", "role": "excluded"}, any room the week after
      - need a gap friday, anywhere but [lunchtime]{"entity": "time", "role": "excluded"}
  - intent: remark
    examples: |
      - fridays never work for anyone here
      - shame monday was no good for her
