# Model-written. Changes to one end of a stay, and the moves of a whole stay that they must be told from.
book_room:
  inform:
    - '[第一晚]{"entity": "dropped_end", "group": "first"}去掉'
    - '不要[首晚]{"entity": "dropped_end", "group": "first"}了'
    - '其实[头一晚]{"entity": "dropped_end", "group": "first"}用不着'
    - '[最后一晚]{"entity": "dropped_end", "group": "last"}拿掉'
    - '[最后那天]{"entity": "dropped_end", "group": "last"}不住'
    - '可以，不过[第一晚]{"entity": "dropped_end", "group": "first"}不要'
    - '前面再来[一晚]{"entity": "length", "role": "starts_earlier"}'
    - '往前多加[一天]{"entity": "length", "role": "starts_earlier"}'
    - '早[一天]{"entity": "length", "role": "starts_earlier"}住，退房不动'
    - '晚[一天]{"entity": "length", "role": "starts_later"}入住，退房还是那天'
    - '前头补[两晚]{"entity": "length", "role": "starts_earlier"}'
    - '后面再来[一晚]{"entity": "length", "role": "longer"}'
    - '开头减[一晚]{"entity": "length", "role": "starts_later"}'
change_order:
  inform:
    - '不对，是前面加[一晚]{"entity": "length", "role": "starts_earlier"}'
    - '我说的是往前多住[一晚]{"entity": "length", "role": "starts_earlier"}，不是往后'
    - '退房别动，只是早[一天]{"entity": "length", "role": "starts_earlier"}到'
    - '离店不改，就晚[一天]{"entity": "length", "role": "starts_later"}入住'
    - '不是，是[第一晚]{"entity": "dropped_end", "group": "first"}不要'
    - '弄反了，去掉[最后一晚]{"entity": "dropped_end", "group": "last"}'
    - '[首晚]{"entity": "dropped_end", "group": "first"}也退掉'
    - '不是，是整个都提前[一天]{"entity": "length", "role": "earlier"}'
change_order asks check_in:
  inform:
    - '入住早[一天]{"entity": "length", "role": "starts_earlier"}'
    - '把[第一晚]{"entity": "dropped_end", "group": "first"}减掉'
    - '就是不要[最后一晚]{"entity": "dropped_end", "group": "last"}'
    - '迟[两天]{"entity": "length", "role": "starts_later"}到'
cancel_order:
  change_order:
    - '不是全退，只退[第一晚]{"entity": "dropped_end", "group": "first"}'
    - '不，我只想去掉[头一晚]{"entity": "dropped_end", "group": "first"}'
    - '等等，只是[最后那晚]{"entity": "dropped_end", "group": "last"}不要'
    - '只退前[两晚]{"entity": "length", "role": "starts_later"}'
after book_room:
  change_order:
    - '哦对，前面还要加[一晚]{"entity": "length", "role": "starts_earlier"}'
    - '能早[一天]{"entity": "length", "role": "starts_earlier"}住进去吗，走的日子不变'
    - '原来[第一晚]{"entity": "dropped_end", "group": "first"}用不着'
    - '再把[最后一晚]{"entity": "dropped_end", "group": "last"}去了'
after get_order:
  change_order:
    - '这单前头添[一晚]{"entity": "length", "role": "starts_earlier"}'
    - '它的[第一晚]{"entity": "dropped_end", "group": "first"}退掉'
    - '[最后一晚]{"entity": "dropped_end", "group": "last"}减了吧'
    - '这个我要晚[一天]{"entity": "length", "role": "starts_later"}到'
after change_order:
  change_order:
    - '往前再加[一晚]{"entity": "length", "role": "starts_earlier"}'
    - '[第一晚]{"entity": "dropped_end", "group": "first"}也不要了'
after list_orders:
  change_order:
    - '[伦敦]{"entity": "city", "role": "old"}那个[第一晚]{"entity": "dropped_end", "group": "first"}不住'
    - '[杭州]{"entity": "city", "role": "old"}那个前面多订[一晚]{"entity": "length", "role": "starts_earlier"}'
