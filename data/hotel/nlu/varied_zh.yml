# Model-written examples.
version: "3.1"
nlu:
  - intent: book_room
    examples: |
      - 表哥筹备了[三年]{"entity": "length", "role": "aside"}的店终于要开业了，偏偏在深圳。总之5月3号到5号给我订个双床房，我爸自己开车去不用管。
      - 都[半年]{"entity": "length", "role": "aside"}没休过假了，朋友一直催。长话短说，伦敦套房，6月10日到12日。
