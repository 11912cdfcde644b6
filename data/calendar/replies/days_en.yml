# Model-written messages whose meaning depends on the situation.
create_event:
  inform:
    - 'change the [guitar lesson](title) time to 4.00 pm - 4.45 pm'
    - 'change the [team lunch](title) time at 12.30 - 1.30'
after find_free_time:
  create_event:
    - 'take [the first one](position) for [deep work](title)'
    - 'grab that slot for [email catch-up](title)'
    - 'use it for [the gym](title)'
