# Model-written messages whose meaning depends on the situation.
after book_room:
  change_order:
    - '改成四晚'
    - '改成住两晚吧'
    - '还是住五晚'
after cancel_order:
  cancel_order:
    - '那还是取消吧'
    - '那也退了吧'
    - '那就取消好了'
    - '收费也取消'
    - '还是取消掉'
    - '那照样取消'
    - '也取消了吧'
after get_order:
  cancel_order:
    - '取消吧'
    - '那取消掉'
