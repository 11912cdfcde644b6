# Model-written. Changes to one end of a stay, and the moves of a whole stay that they must be told from.
book_room:
  inform:
    - 'lose [the first night]{"entity": "dropped_end", "group": "first"}'
    - 'without [the first night]{"entity": "dropped_end", "group": "first"}'
    - 'actually we don''t need [our first night]{"entity": "dropped_end", "group": "first"}'
    - 'minus [the last night]{"entity": "dropped_end", "group": "last"}'
    - 'leave out [the final night]{"entity": "dropped_end", "group": "last"}'
    - 'yes but take off [the first night]{"entity": "dropped_end", "group": "first"}'
    - 'add [a night]{"entity": "length", "role": "starts_earlier"} at the front'
    - '[one more night]{"entity": "length", "role": "starts_earlier"} at the beginning'
    - 'start [a day]{"entity": "length", "role": "starts_earlier"} sooner, same checkout'
    - 'check in [a day]{"entity": "length", "role": "starts_later"} later, keep the checkout'
    - 'put [two nights]{"entity": "length", "role": "starts_earlier"} before that'
    - 'and [a night]{"entity": "length", "role": "longer"} at the end'
    - 'take [one night]{"entity": "length", "role": "starts_later"} off the start'
change_order:
  inform:
    - 'no, at the start: [one night]{"entity": "length", "role": "starts_earlier"} more before'
    - 'I meant [a night]{"entity": "length", "role": "starts_earlier"} at the beginning, not the end'
    - 'keep the checkout, only arrive [a day]{"entity": "length", "role": "starts_earlier"} earlier'
    - 'don''t move the departure, just check in [a day]{"entity": "length", "role": "starts_later"} later'
    - 'no, it''s [the first night]{"entity": "dropped_end", "group": "first"} I don''t need'
    - 'wrong end, drop [the last night]{"entity": "dropped_end", "group": "last"}'
    - 'also lose [the first night]{"entity": "dropped_end", "group": "first"}'
    - 'no, move all of it [a day]{"entity": "length", "role": "earlier"} earlier'
change_order asks check_in:
  inform:
    - '[a day]{"entity": "length", "role": "starts_earlier"} earlier at the start'
    - 'take off [the first night]{"entity": "dropped_end", "group": "first"}'
    - 'just without [the last night]{"entity": "dropped_end", "group": "last"}'
    - 'arrive [two days]{"entity": "length", "role": "starts_later"} later'
cancel_order:
  change_order:
    - 'not all of it, only [the first night]{"entity": "dropped_end", "group": "first"}'
    - 'no, I just want to drop [the first night]{"entity": "dropped_end", "group": "first"}'
    - 'wait, only [the final night]{"entity": "dropped_end", "group": "last"}'
    - 'only the first [two nights]{"entity": "length", "role": "starts_later"}'
after book_room:
  change_order:
    - 'oh, add [a night]{"entity": "length", "role": "starts_earlier"} at the start'
    - 'can I get in [a day]{"entity": "length", "role": "starts_earlier"} earlier and still leave then'
    - 'turns out I don''t need [the first night]{"entity": "dropped_end", "group": "first"}'
    - 'and remove [the last night]{"entity": "dropped_end", "group": "last"}'
after get_order:
  change_order:
    - 'put [another night]{"entity": "length", "role": "starts_earlier"} before it'
    - 'take [the first night]{"entity": "dropped_end", "group": "first"} off that'
    - 'cut [the last night]{"entity": "dropped_end", "group": "last"}'
    - 'I''ll arrive [a day]{"entity": "length", "role": "starts_later"} late for that one'
after change_order:
  change_order:
    - 'and [one more night]{"entity": "length", "role": "starts_earlier"} at the front'
    - 'now drop [the first night]{"entity": "dropped_end", "group": "first"} too'
after list_orders:
  change_order:
    - 'skip [the first night]{"entity": "dropped_end", "group": "first"} of the [London]{"entity": "city", "role": "old"} one'
    - 'the [Hangzhou]{"entity": "city", "role": "old"} one needs [a night]{"entity": "length", "role": "starts_earlier"} more at the start'
