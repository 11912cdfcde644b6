# Model-written. Everyday replies that were misread, mostly arrival against departure.
after get_order:
  change_order:
    - '晚[一天]{"entity": "length", "role": "longer"}回'
    - '我要晚[两天]{"entity": "length", "role": "longer"}回去'
    - '得晚[一天]{"entity": "length", "role": "longer"}回来了'
    - '早[一天]{"entity": "length", "role": "shorter"}回'
    - '晚[一天]{"entity": "length", "role": "later"}去'
    - '改成[11号]{"entity": "time", "role": "end"}走'
    - '改[周日]{"entity": "time", "role": "end"}走吧'
    - '换成[23号]{"entity": "time", "role": "end"}离店'
    - '改成[周三]{"entity": "time", "role": "start"}过去'
after book_room:
  change_order:
    - '再加[一天]{"entity": "length", "role": "longer"}'
    - '再添[两天]{"entity": "length", "role": "longer"}吧'
    - '不够，加[一天]{"entity": "length", "role": "longer"}'
    - '再住[两天]{"entity": "length", "role": "longer"}'
    - '我可能得晚[一天]{"entity": "length", "role": "longer"}回，改一下'
    - '哦对，我晚[两天]{"entity": "length", "role": "later"}才过去'
book_room:
  inform:
    - '[周日]{"entity": "time", "role": "end"}回'
    - '我[16号]{"entity": "time", "role": "end"}回'
    - '[周六]{"entity": "time", "role": "end"}就回去了'
    - '晚[一天]{"entity": "length", "role": "longer"}回'
    - '早[一天]{"entity": "length", "role": "shorter"}回来'
    - '[8号]{"entity": "time", "role": "start"}走，[11号]{"entity": "time", "role": "end"}回'
    - '改成[周二]{"entity": "time", "role": "start"}过去'
