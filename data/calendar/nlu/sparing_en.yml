# Model-written. Deletions whose only day is the one to spare.
version: "3.1"
nlu:
  - intent: delete_event
    examples: |
      - Delete [all]{"entity": "scope", "group": "all"} my meetings bar [today]{"entity": "time", "role": "kept"}'s.
      - [Tomorrow]{"entity": "time", "role": "kept"}'s appointments stay, cancel my other appointments
      - Other than [today]{"entity": "time", "role": "kept"}'s, remove [every]{"entity": "scope", "group": "all"} event I have.
      - I only need the meeting [today]{"entity": "time", "role": "kept"}, so delete the others
      - cancel [all]{"entity": "scope", "group": "all"} my appointments, just not the one [tomorrow]{"entity": "time", "role": "kept"}
      - Leave [today]{"entity": "time", "role": "kept"}'s events and take the remaining ones off my calendar.
      - get rid of [every]{"entity": "scope", "group": "all"} meeting besides the one [tonight]{"entity": "time", "role": "kept"}
      - Remove [all]{"entity": "scope", "group": "all"} events, excluding [Monday]{"entity": "time", "role": "kept"}'s.
