# Model-written messages whose meaning depends on the situation: terse and spoken.
answer_invitation:
  inform:
    - '算了还是[跑一趟]{"entity": "rsvp", "group": "accept"}吧'
    - '算了，我还是[缺席]{"entity": "rsvp", "group": "decline"}吧'
    - '不成，[到不了]{"entity": "rsvp", "group": "decline"}'
    - '别介，[我得去]{"entity": "rsvp", "group": "accept"}'
    - '是，[拒掉]{"entity": "rsvp", "group": "decline"}就行'
    - '嗯嗯，[应下]{"entity": "rsvp", "group": "accept"}吧'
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
