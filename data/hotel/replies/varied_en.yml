# Model-written messages whose meaning depends on the situation.
book_room:
  inform:
    - 'oops, I get in on [the 9th]{"entity": "time", "role": "start"}, not [the 8th]{"entity": "time", "role": "old"}'
    - 'I arrive [Tuesday]{"entity": "time", "role": "start"} not [Monday]{"entity": "time", "role": "old"}'
    - 'sorry, check-in is [March 4]{"entity": "time", "role": "start"} and not [March 3]{"entity": "time", "role": "old"}'
    - 'actually we land on [the 21st]{"entity": "time", "role": "start"} rather than [the 20th]{"entity": "time", "role": "old"}'
    - 'my mistake, arriving [the 2nd]{"entity": "time", "role": "start"}, not [the 1st]{"entity": "time", "role": "old"}'
    - 'not [the 11th]{"entity": "time", "role": "old"}, I come on [the 12th]{"entity": "time", "role": "start"}'
    - 'I''m coming in on [Friday]{"entity": "time", "role": "start"} instead of [Thursday]{"entity": "time", "role": "old"}'
    - 'sorry, checking out [Sunday]{"entity": "time", "role": "end"}, not [Saturday]{"entity": "time", "role": "old"}'
    - 'we''re departing [the 27th]{"entity": "time", "role": "end"} rather than [the 25th]{"entity": "time", "role": "old"}'
    - 'not [the 6th]{"entity": "time", "role": "old"}, I go home on [the 7th]{"entity": "time", "role": "end"}'
  hesitate:
    - 'yes and put in an extra bed'
    - 'ok, and add breakfast please'
    - 'yes plus a crib for the baby'
    - 'sure, and a parking space too'
    - 'Yes, with a sea view please'
    - 'yep and include airport pickup'
    - 'yes please, and add late checkout'
    - 'fine, and a high floor'
    - 'oh, so that''s how it is'
    - 'I see, so that''s the deal'
    - 'ah, that''s the situation then'
  ask_policy:
    - 'when does breakfast end?'
    - 'what time is check-in?'
change_order:
  inform:
    - 'I''m leaving [the 30th]{"entity": "time", "role": "end"}, not [the 29th]{"entity": "time", "role": "old"}'
after change_order:
  cancel_order:
    - 'just cancel it'
    - 'actually cancel it altogether'
    - 'now cancel that'
    - 'cancel the whole thing'
    - 'please cancel it after all'
    - 'you know what, scrap it'
    - 'call it off'
    - 'I want to cancel this'
after book_room:
  cancel_order:
    - 'now cancel it'
    - 'cancel that please'
    - 'hmm, cancel it after all'
after get_order:
  cancel_order:
    - 'cancel it please'
    - 'go on and cancel that one'
cancel_order:
  cancel_order:
    - 'Cancel booking BK-4TR8WQ'
    - 'cancel DEMO-C'
    - 'Please cancel order BK-9MMX2A'
    - 'cancel reservation DEMO-B'
    - 'Cancel the order BK-H7Q2LD'
  affirm:
    - 'yes cancel the room, we don''t need it'
    - 'ok, call off the stay'
    - 'yep, scrap the hotel booking'
    - 'sure, drop the reservation, the plans fell through'
    - 'Confirmed, I won''t change my mind'
book_room asks room_type:
  ask_policy:
    - 'what time does breakfast begin?'
    - 'when does the gym open?'
    - 'until when is dinner served?'
book_room asks check_in:
  ask_policy:
    - 'when is breakfast?'
    - 'what time does the pool close'
