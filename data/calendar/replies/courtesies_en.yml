# Model-written. A few words for an event's guests, and where a series starts and ends.
delete_event:
  inform:
    - 'and [say]{"entity": "tell", "group": "yes"} [I''m sorry](point)'
    - '[add a line]{"entity": "tell", "group": "yes"} that [we''ll reschedule soon](point)'
    - '[put]{"entity": "tell", "group": "yes"} [apologies for the late notice](point) in the email'
    - '[tell them]{"entity": "tell", "group": "yes"} [the client cancelled](point)'
    - 'yes, but [tell them]{"entity": "tell", "group": "yes"} [I''m ill](point)'
    - 'can the mail [say]{"entity": "tell", "group": "yes"} [see you next month](point)'
    - '[include a message]{"entity": "tell", "group": "yes"}: [thanks for understanding](point)'
update_event:
  inform:
    - 'and [tell them]{"entity": "tell", "group": "yes"} [sorry for the change](point)'
    - '[add a line]{"entity": "tell", "group": "yes"} saying [the room was double-booked](point)'
    - '[mention]{"entity": "tell", "group": "yes"} in the email that [dial-in is the same](point)'
    - 'ok but [say]{"entity": "tell", "group": "yes"} [hope that still works](point)'
answer_invitation:
  inform:
    - 'and [say]{"entity": "tell", "group": "yes"} [thanks for asking](point)'
    - '[tell him]{"entity": "tell", "group": "yes"} [I have a clash](point)'
create_event:
  inform:
    - 'just [five]{"entity": "number", "role": "count"} sessions'
    - 'only [three]{"entity": "number", "role": "count"} of them'
    - 'stop after [six]{"entity": "number", "role": "count"}'
    - '[eight]{"entity": "number", "role": "count"} times and then it ends'
    - 'make it [ten]{"entity": "number", "role": "count"} lessons in all'
    - '[4]{"entity": "number", "role": "count"} occurrences is enough'
    - 'starting [next week]{"entity": "time", "role": "start"}'
    - 'from [next month]{"entity": "time", "role": "start"} on'
    - 'not until [June]{"entity": "time", "role": "start"}'
    - 'begin [the week after next]{"entity": "time", "role": "start"}'
