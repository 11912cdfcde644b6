# Model-written replies that begin like a yes to an event and ask for a hotel, and yeses that they must be told from.
create_event:
  book_room:
    - 'ok, get me a hotel'
    - 'sure, reserve a hotel room'
    - 'yes I need a room for the night'
    - 'yeah, book me a place to stay'
    - 'right, make a hotel reservation'
    - 'fine, reserve me a room'
    - 'yep I want a suite'
    - 'alright, book the hotel'
    - 'yes, get a room booked'
    - 'okay book us a twin room'
    - 'great, now book accommodation'
    - 'sure thing, I''d like to reserve a room'
    - 'yup, sort out a room for me'
    - 'good, book a king room'
  search_rooms:
    - 'ok, find me a hotel'
    - 'yes, what rooms are there?'
    - 'sure, look for somewhere to stay'
    - 'yeah show me rooms'
  cancel_order:
    - 'ok, cancel my hotel'
    - 'yep, drop the room reservation'
  affirm:
    - 'yep, book the meeting'
    - 'sure, book that slot'
    - 'ok, book that time for me'
    - 'yeah, get it booked in'
    - 'yes, reserve the hour'
    - 'yes, that''s the event I wanted'
update_event:
  book_room:
    - 'ok, reserve a room'
    - 'yes, book me a hotel'
    - 'sure, I need a room'
    - 'yeah get me a suite'
  change_order:
    - 'ok, change my hotel booking'
    - 'yes, extend my stay'
delete_event:
  book_room:
    - 'yeah, book a hotel room'
    - 'ok I want to reserve a room'
