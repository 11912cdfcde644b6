# Model-written. A copy of a mail for the user, and the copies for others that it must be told from.
send_email:
  inform:
    - '[抄送我]{"entity": "own_copy", "group": "cc"}'
    - '也[密送给我]{"entity": "own_copy", "group": "bcc"}'
    - '再[抄我一份]{"entity": "own_copy", "group": "cc"}'
    - '[把我放到密送]{"entity": "own_copy", "group": "bcc"}'
    - '可以，不过要[抄送我自己]{"entity": "own_copy", "group": "cc"}'
    - '行，[给我也发一份]{"entity": "own_copy", "group": "bcc"}'
    - '[我也要一份]{"entity": "own_copy", "group": "bcc"}'
    - '[cc一下我]{"entity": "own_copy", "group": "cc"}'
    - '[我那份改成密送]{"entity": "own_copy", "group": "bcc"}'
    - '[别抄送我]{"entity": "own_copy", "group": "no"}'
    - '[不用给我发]{"entity": "own_copy", "group": "no"}副本'
    - '[把我从密送里去掉]{"entity": "own_copy", "group": "no"}'
    - '抄送[我]{"entity": "own_copy", "group": "cc"}和[小陶]{"entity": "person", "role": "copied"}'
    - '把[安工]{"entity": "person", "role": "copied"}从密送改成抄送'
    - '[毕姐]{"entity": "person", "role": "copied"}不用藏着，放抄送就行'
    - '不是密送，[小蔡]{"entity": "person", "role": "copied"}正常抄送'
draft_email:
  inform:
    - '[密送我]{"entity": "own_copy", "group": "bcc"}'
    - '顺便[抄送给我]{"entity": "own_copy", "group": "cc"}'
    - '[我就不用抄了]{"entity": "own_copy", "group": "no"}'
after draft_email:
  edit_draft:
    - '[也抄送我]{"entity": "own_copy", "group": "cc"}'
    - '[密送我自己]{"entity": "own_copy", "group": "bcc"}'
    - '发的时候[给我留一份]{"entity": "own_copy", "group": "bcc"}'
    - '[抄送里去掉我]{"entity": "own_copy", "group": "no"}'
  send_email:
    - '发吧，[密送我]{"entity": "own_copy", "group": "bcc"}'
    - '发出去，[抄送我一份]{"entity": "own_copy", "group": "cc"}'
after edit_draft:
  edit_draft:
    - '再[抄送下我自己]{"entity": "own_copy", "group": "cc"}'
    - '另外[暗送我一份]{"entity": "own_copy", "group": "bcc"}'
