# Model-written messages whose meaning depends on the situation.
after draft_email:
  edit_draft:
    - '想了想还是别发给[小罗](left_out)了'
    - '这封就不带[白依达](left_out)了'
    - '算了，[王凯](left_out)这次先不发'
    - '[唐瑞](left_out)还是去掉吧'
