# Model-written. Plain, common messages whose meaning depends on the situation.
book_room:
  inform:
    - 'Actually I want a suite'
    - 'I''d prefer a twin actually'
    - 'I want a king instead'
    - 'just one room'
    - 'only one room please'
    - 'I only need 1 room'
    - '2 nights not [3]{"entity": "number", "role": "aside"}'
    - 'three nights, not [two nights]{"entity": "length", "role": "aside"}'
    - 'I said one night not [two]{"entity": "number", "role": "aside"}'
    - 'it''s 4 nights instead of [3]{"entity": "number", "role": "aside"}'
    - 'April not [March]{"entity": "time", "role": "old"}'
    - 'June, not [May]{"entity": "time", "role": "old"}'
    - 'no it''s in october not [september]{"entity": "time", "role": "old"}'
    - 'arrive [a day]{"entity": "length", "role": "starts_later"} later'
    - 'check in [one day]{"entity": "length", "role": "starts_earlier"} earlier'
    - 'we get there [two days]{"entity": "length", "role": "starts_later"} later'
    - 'Can I arrive [a day]{"entity": "length", "role": "starts_earlier"} sooner?'
    - 'check out [a day]{"entity": "length", "role": "longer"} later'
  ask_terms:
    - 'Can I cancel it later?'
    - 'Can I cancel this if my plans change?'
    - 'could I get a refund if I cancel'
    - 'Is it refundable?'
    - 'will I be able to cancel for free'
    - 'What if I need to cancel?'
  search_rooms:
    - 'How much would a suite be?'
    - 'how much is the twin'
    - 'What does a king cost?'
    - 'What''s the price of a suite for those dates?'
    - 'what other rooms are there'
book_room asks city:
  search_rooms:
    - 'what are the options?'
    - 'Which cities do you have?'
    - 'where do you have hotels'
    - 'What cities can I choose from?'
    - 'which locations are there'
book_room asks room_type:
  search_rooms:
    - 'what do you have?'
    - 'What are the options?'
    - 'what types are there'
    - 'What''s available?'
    - 'how much are they?'
    - 'What are the prices?'
    - 'which ones can I choose from'
    - 'what''s the difference?'
  inform:
    - 'whichever is cheapest'
    - 'the cheapest'
    - 'Just the cheapest one is fine'
    - 'cheapest you have'
    - 'whatever''s cheapest'
    - 'standard room is fine'
    - 'just the standard room'
    - 'a regular twin will do'
    - 'king is fine'
    - 'twin is ok'
book_room asks check_out:
  inform:
    - 'I''m staying for 4 days'
    - 'We''ll be there three nights'
    - 'I''ll stay for a week'
    - 'staying 2 nights'
    - 'I need it for five days'
after search_rooms:
  inform:
    - 'Anything cheaper?'
    - 'is there a cheaper one'
    - 'How much for three nights?'
    - 'and how much for a week'
    - 'What about Saturday?'
    - 'how about the 19th'
  book_room:
    - 'The twin sounds good'
    - 'the suite looks good'
    - 'King sounds great, thanks'
    - 'two of the twins please'
  ask_policy:
    - 'Does that include breakfast?'
    - 'is tax included in those prices'
    - 'Do those come with parking?'
after book_room:
  get_order:
    - 'what''s the booking number?'
    - 'What''s my confirmation code?'
    - 'do I get a reference number'
    - 'can I cancel for free?'
    - 'Is that booking refundable?'
  cancel_order:
    - 'Actually cancel that'
    - 'sorry, cancel that booking'
    - 'I changed my mind, cancel it'
after list_orders:
  cancel_order:
    - 'cancel [the first](position)'
    - 'Cancel [the second](position) please'
    - 'delete [the third](position)'
    - 'I don''t need [the first](position) anymore'
    - 'cancel the one on [the first]{"entity": "time", "role": "old"} of April'
  get_order:
    - 'how much to cancel [the first](position)?'
    - 'show [the first](position)'
    - 'Details of [the second](position)'
    - 'tell me about [the third](position)'
    - 'is [the second](position) refundable'
    - 'open [the first](position) please'
  change_order:
    - 'move [the first one](position) to Friday'
    - 'extend [the second](position) by [a night]{"entity": "length", "role": "longer"}'
    - 'Change [the first](position) to a twin'
  quote_change:
    - 'how much to upgrade [the first](position) to a suite'
    - 'what would [another night]{"entity": "length", "role": "longer"} on [the second](position) cost'
after get_order:
  quote_change:
    - 'how much to make it a suite?'
    - 'What would a twin cost instead?'
    - 'how much for [one more night]{"entity": "length", "role": "longer"}'
    - 'How much to move it to Friday?'
    - 'what if I stayed until [Monday]{"entity": "time", "role": "end"}, how much'
    - 'and how much more is a king'
cancel_order:
  change_order:
    - 'can I change the dates instead?'
    - 'Could I move it instead?'
    - 'I''d rather reschedule it'
    - 'can we just postpone it instead of cancelling'
  inform:
    - 'No, the other one'
    - 'not that booking, the other one'
    - 'wrong one, I meant the other'
change_order asks order_id:
  inform:
    - 'my Shanghai stay'
    - 'my London booking'
    - 'My Beijing reservation'
    - 'it''s my hangzhou hotel'
    - 'my stay in New York'
cancel_order asks order_id:
  inform:
    - 'my Beijing stay'
    - 'My Shenzhen room'
  list_orders:
    - 'I don''t know the number'
    - 'I don''t remember the booking ID'
    - 'which ones do I have?'
    - 'no idea what the reference is, can you look it up'
after cancel_order:
  ask_policy:
    - 'when will I get my refund?'
    - 'How long until I get the money back?'
    - 'where does the refund go'
    - 'does the money go back on my card'
  book_room:
    - 'rebook it for next week'
    - 'Rebook for the 20th'
    - 'now book it for Friday instead'
    - 'can you rebook me for May 3 to 5'
    - 'book it for the following weekend instead'
