# Model-written messages whose meaning depends on the situation.
create_event:
  inform:
    - 'change the [vet visit](title) time to 10.30 am - 11.00 am'
    - 'update the [team dinner](title) timing as 7 pm to 9 pm'
    - '[show it as free]{"entity": "busy", "group": "no"}'
    - '[don''t block the day]{"entity": "busy", "group": "no"}'
    - 'yes but [keep me available]{"entity": "busy", "group": "no"}'
    - '[mark it free]{"entity": "busy", "group": "no"} please'
    - 'it [shouldn''t block my time]{"entity": "busy", "group": "no"}'
    - 'make it [free]{"entity": "busy", "group": "no"}, I can still take meetings'
    - '[mark me as busy]{"entity": "busy", "group": "yes"}'
    - '[block the day]{"entity": "busy", "group": "yes"} as well'
    - 'no, it should [show as busy]{"entity": "busy", "group": "yes"}'
    - 'make it [busy]{"entity": "busy", "group": "yes"}'
    - 'I want it to [block my calendar]{"entity": "busy", "group": "yes"}'
    - 'have you got anything [later]{"entity": "nudge", "group": "later"} than that?'
    - 'anything [later]{"entity": "nudge", "group": "later"} in the day?'
    - 'is there something [earlier]{"entity": "nudge", "group": "earlier"}?'
    - 'do you have a [later]{"entity": "nudge", "group": "later"} one'
    - 'any [earlier]{"entity": "nudge", "group": "earlier"} slots?'
    - 'what about a bit [later]{"entity": "nudge", "group": "later"}?'
    - 'nothing [later]{"entity": "nudge", "group": "later"}?'
    - 'can you find anything [sooner]{"entity": "nudge", "group": "earlier"}?'
    - 'what else is there [later on]{"entity": "nudge", "group": "later"}'
    - 'got one [earlier]{"entity": "nudge", "group": "earlier"} by any chance?'
    - 'have anything [later]{"entity": "nudge", "group": "later"} on?'
    - 'got any [later]{"entity": "nudge", "group": "later"} times?'
    - 'you got something [earlier]{"entity": "nudge", "group": "earlier"}?'
    - 'is anything [later]{"entity": "nudge", "group": "later"} possible?'
    - 'anything at all [later]{"entity": "nudge", "group": "later"} that day?'
    - 'got a [later]{"entity": "nudge", "group": "later"} slot?'
after query_calendar:
  update_event:
    - 'let''s cut that down to 5-6:30'
    - 'make that run from 2-3:15 instead'
update_event:
  inform:
    - 'and [show it as free]{"entity": "busy", "group": "no"}'
    - 'also [mark it busy]{"entity": "busy", "group": "yes"}'
    - 'have you got a [later]{"entity": "nudge", "group": "later"} slot?'
    - 'anything [earlier]{"entity": "nudge", "group": "earlier"} available?'
after find_free_time:
  create_event:
    - '2 to 3 then'
    - 'let''s do 10 to 11'
    - '4 to 5 works'
    - '9 to 10 thanks'
    - '1 till 2 is good'
    - '11 to 12, please'
    - '3-4 please'
    - 'go with 1 to 2'
    - 'from 2 to 4'
    - 'I''ll take 5 to 6'
  inform:
    - 'is there anything [earlier]{"entity": "nudge", "group": "earlier"}'
shift_events:
  inform:
    - 'the [vendor call]{"entity": "title", "role": "kept"} is important as well'
    - '[payroll review]{"entity": "title", "role": "kept"} counts as important too'
    - '[lunch]{"entity": "title", "role": "kept"} matters too, don''t touch it'
    - 'oh, [the interview]{"entity": "title", "role": "kept"} is also an important one'
    - '[design crit]{"entity": "title", "role": "kept"} can''t move either'
    - 'same goes for [standup]{"entity": "title", "role": "kept"}, it stays'
    - '[1:1]{"entity": "title", "role": "kept"} is fixed too'
    - 'the [demo]{"entity": "title", "role": "kept"} is a big deal as well'
    - 'move the [retro]{"entity": "title", "role": "added"} as well'
    - 'include [lunch]{"entity": "title", "role": "added"} too'
    - 'the [vendor call]{"entity": "title", "role": "added"} isn''t important, shift it too'
regroup_events:
  inform:
    - '[board prep]{"entity": "title", "role": "kept"} is important too'
    - 'the [audit]{"entity": "title", "role": "kept"} has to stay put as well'
after update_event:
  delete_event:
    - 'just cancel it'
    - 'actually, cancel that'
    - 'cancel it altogether'
    - 'now cancel it'
    - 'scrap it after all'
    - 'call it off'
    - 'please cancel that one'
after create_event:
  delete_event:
    - 'hmm cancel it'
    - 'cancel that, thanks'
    - 'no wait, cancel it'
