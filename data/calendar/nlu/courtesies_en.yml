# Model-written. A few words for an event's guests, and where a series starts and ends.
version: "3.1"
nlu:
  - intent: delete_event
    examples: |
      - cancel the [vendor call](title) and [tell them]{"entity": "tell", "group": "yes"} [I'm sorry](point)
      - scrap tomorrow's [retro](title), [let the guests know]{"entity": "tell", "group": "yes"} that [we'll find a new date](point)
      - call off the [site visit](title) and [send]{"entity": "tell", "group": "yes"} [my apologies](point)
      - delete the [interview](title) on friday, [tell her]{"entity": "tell", "group": "yes"} [the role has been filled](point)
      - Please cancel the [board dinner](title) and [let everyone know]{"entity": "tell", "group": "yes"} [the venue fell through](point).
      - kill the 3pm and [say]{"entity": "tell", "group": "yes"} [sorry for the short notice](point)
      - drop the [design crit](title) [with a note to them]{"entity": "tell", "group": "yes"} saying [I'm off sick](point)
      - cancel [lunch](title) with [Odette](person), [tell her]{"entity": "tell", "group": "yes"} [something came up](point)
      - the [workshop](title) is off, [notify the attendees]{"entity": "tell", "group": "yes"} that [refunds are on the way](point)
      - cancel the [standup](title) and [tell them]{"entity": "tell", "group": "yes"}, I've got a migraine
      - I'm stuck at the airport so cancel the [demo](title) and [let them know]{"entity": "tell", "group": "yes"}
  - intent: update_event
    examples: |
      - move the [budget review](title) to thursday at 2 and [tell them]{"entity": "tell", "group": "yes"} [sorry for the shuffle](point)
      - push the [sync](title) to 4pm, [let the others know]{"entity": "tell", "group": "yes"} [my train is late](point)
      - reschedule the [offsite prep](title) to monday and [say]{"entity": "tell", "group": "yes"} [the client asked for it](point)
      - shift the [1:1](title) to tomorrow, [tell him]{"entity": "tell", "group": "yes"} [I need more time for the numbers](point)
      - move the [tasting](title) to [the annex](place) and [tell the guests]{"entity": "tell", "group": "yes"} [to use the side door](point)
  - intent: answer_invitation
    examples: |
      - [decline]{"entity": "rsvp", "group": "decline"} the [town hall](title) and [say]{"entity": "tell", "group": "yes"} [I'm travelling that day](point)
      - [accept]{"entity": "rsvp", "group": "accept"} the [kickoff](title) and [tell her]{"entity": "tell", "group": "yes"} [I'll be ten minutes late](point)
      - [turn down]{"entity": "rsvp", "group": "decline"} the [dinner](title) invite, [tell them]{"entity": "tell", "group": "yes"} [maybe next time](point)
  - intent: create_event
    examples: |
      - [pilates](title) every tuesday at 6pm starting [next week]{"entity": "time", "role": "start"}
      - from [next month]{"entity": "time", "role": "start"} put a [rent check](title) on every monday at 8am
      - beginning [in May]{"entity": "time", "role": "start"}, [book club](title) every thursday at 7pm
      - weekly [1:1](title) with [Hollis](person) on fridays at 11, from [next week]{"entity": "time", "role": "start"} on
      - add [physio](title) every wednesday 8am as of [next month]{"entity": "time", "role": "start"}
      - starting [the week after next]{"entity": "time", "role": "start"} I have [choir](title) every sunday at 10
      - [team lunch](title) every friday at noon from [April]{"entity": "time", "role": "start"}
      - set up a daily [check-in](title) at 9:30 starting [next week]{"entity": "time", "role": "start"}
      - [run](title) every morning at 7 next week
      - [swim class](title) every saturday at 9 in June
      - all next month, [office hours](title) every tuesday at 3
      - [revision](title) every day at 8pm this week
      - [spin](title) every monday at 6pm from [next week]{"entity": "time", "role": "start"} for six weeks
      - [tutoring](title) every thursday at 4 starting [next month]{"entity": "time", "role": "start"}, [eight]{"entity": "number", "role": "count"} sessions
