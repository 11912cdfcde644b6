# Model-written messages whose meaning depends on the situation.
after query_calendar:
  update_event:
    - '给我改成[篮球训练]{"entity": "title", "role": "new"}'
    - '改成[家庭聚餐]{"entity": "title", "role": "new"}吧'
    - '帮我改成[季度总结]{"entity": "title", "role": "new"}'
    - '换成[瑜伽私教]{"entity": "title", "role": "new"}'
create_event:
  affirm:
    - '对，就照我说的加上'
    - '我看行，加吧'
delete_event:
  affirm:
    - '嗯，删了吧，改天再约'
    - '对，取消掉，我之后再找时间'
