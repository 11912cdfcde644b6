# Model-written. Names beside the words for a series or a whole day, more words for guests, and more series that start later.
version: "3.1"
nlu:
  - intent: delete_event
    examples: |
      - remove [the entire]{"entity": "scope", "group": "series"} [pottery](title) [series]{"entity": "scope", "group": "series"}
      - get rid of [the whole]{"entity": "scope", "group": "series"} [spin class](title) [series]{"entity": "scope", "group": "series"}
      - cancel [the whole]{"entity": "scope", "group": "series"} [standup](title) [series]{"entity": "scope", "group": "series"} please
      - wipe [the full]{"entity": "scope", "group": "series"} [tutoring](title) [series]{"entity": "scope", "group": "series"}
      - cancel the [walkthrough](title) and [tell her]{"entity": "tell", "group": "yes"} [I apologise](point)
      - cancel our [coffee](title) and [tell him]{"entity": "tell", "group": "yes"} [I'm truly sorry about this](point)
      - delete the [pricing call](title) and [tell them]{"entity": "tell", "group": "yes"} [I can't make it](point)
      - scrap the [onboarding session](title) and [let him know]{"entity": "tell", "group": "yes"} [I'll be in touch](point)
      - cancel tomorrow's [interview](title) and [tell her]{"entity": "tell", "group": "yes"} [we'll call next week](point)
      - call off the [photo shoot](title) and [tell them]{"entity": "tell", "group": "yes"} [it's because of the rain](point)
      - drop the 2pm and [tell him]{"entity": "tell", "group": "yes"} [sorry, I'm swamped](point)
      - cancel friday's [lesson](title) and [let her know]{"entity": "tell", "group": "yes"} [I'm away](point)
  - intent: update_event
    examples: |
      - move [the whole]{"entity": "scope", "group": "series"} [choir](title) [series]{"entity": "scope", "group": "series"} to 8pm
      - push [the entire]{"entity": "scope", "group": "series"} [physio](title) [series]{"entity": "scope", "group": "series"} to thursdays
      - move the [catch-up](title) to 5 and [tell her]{"entity": "tell", "group": "yes"} [I'm so sorry](point)
      - shift the [review](title) to tuesday and [tell him]{"entity": "tell", "group": "yes"} [the figures are late](point)
  - intent: create_event
    examples: |
      - [tennis](title) every saturday at 10 starting [next month]{"entity": "time", "role": "start"}
      - starting [next week]{"entity": "time", "role": "start"} block every friday at 4 for [admin](title)
      - from [next week]{"entity": "time", "role": "start"}, [journal club](title) each monday at noon
      - [therapy](title) on thursdays at 5 beginning [next month]{"entity": "time", "role": "start"}
      - add [all day]{"entity": "all_day", "group": "yes"} [fieldwork](title) on the 9th
