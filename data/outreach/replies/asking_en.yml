# Model-written messages whose meaning depends on the situation.
draft_email:
  inform:
    - 'make it [shorter](style)'
    - 'can it be [more formal](style)'
    - 'a bit [friendlier](style) please'
send_email asks contacts:
  inform:
    - '[kai@reef.example](person)'
    - 'it''s [m.osei@dune.example](person)'
