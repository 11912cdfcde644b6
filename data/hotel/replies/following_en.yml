# Model-written messages whose meaning depends on the situation.
after book_room:
  change_order:
    - 'make it four nights'
    - 'make it two nights'
    - 'actually make that five nights'
    - 'let''s do three nights'
    - 'make it a suite'
    - 'change it to one night'
    - 'can it be a week'
    - 'make it the 12th'
after change_order:
  change_order:
    - 'make it four nights then'
    - 'no, two nights'
after cancel_order:
  cancel_order:
    - 'cancel it anyway then'
    - 'fine, cancel it all the same'
    - 'go ahead and cancel regardless'
    - 'then cancel it even so'
after get_order:
  cancel_order:
    - 'get rid of it please'
    - 'drop that one'
