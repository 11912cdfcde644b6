# Model-written messages whose meaning depends on the situation.
create_event:
  inform:
    - 'yes, plus [15 minutes]{"entity": "length", "role": "longer"}'
    - 'ok but add [an hour]{"entity": "length", "role": "longer"}'
    - 'right, and add [20 minutes]{"entity": "length", "role": "longer"} to it'
    - 'make it 90 minutes long'
    - 'it should be 4 hours long'
  affirm:
    - 'Yes, set that up for me'
    - 'yes, just as I asked'
    - 'Yes, exactly what I requested'
    - 'yes put that in for me'
delete_event:
  affirm:
    - 'kindly delete this event'
    - 'please cancel this meeting'
    - 'Yes, it got moved so cancel it'
    - 'yes, that one fell through'
    - 'Yes. It''s no longer happening'
    - 'remove this appointment please'
after query_calendar:
  delete_event:
    - 'I have to cancel.'
    - 'I''d like to cancel'
    - 'need to call it off'
  update_event:
    - 'shorten it to 2-3:30'
    - 'let''s have that from 5-6'
