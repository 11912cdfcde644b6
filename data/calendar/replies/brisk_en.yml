# Model-written messages whose meaning depends on the situation: terse and spoken.
answer_invitation:
  inform:
    - 'nah leave that, [ill tag along]{"entity": "rsvp", "group": "accept"}'
    - 'no hold on, [ill give it a miss]{"entity": "rsvp", "group": "decline"}'
    - 'yeah no, [cant go]{"entity": "rsvp", "group": "decline"} after all'
    - 'thats it, [decline]{"entity": "rsvp", "group": "decline"} the thing'
create_event:
update_event:
delete_event:
shift_events:
regroup_events:
plan_goal:
remove_goal:
undo_change:
after query_calendar:
after create_event:
