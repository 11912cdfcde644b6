# Model-written requests that name a place only to rule it out.
version: "3.1"
nlu:
  - intent: create_event
    examples: |
      - 周二晚上七点和[小柯](person)[聚餐](title)，在[绿茶餐厅](place)，别再去海底捞了
      - 明天十点跟[阿敏](person)[喝咖啡](title)，地点[街角书店](place)，不去星巴克
      - 周四下午两点[培训](title)，在[三号楼](place)，不是总部大楼
      - 这回不去老四川了，周六中午和[表哥](person)在[粤香楼](place)[吃饭](title)
      - 下周一九点[面试](title)，放在[小会议室](place)，别用大会议室
      - 周日下午三点[打球](title)，[体育公园](place)，不去学校球馆了
      - 周三中午请[邹总](person)[吃午饭](title)，订在[江南春](place)，千万别又是食堂
      - 明晚八点[排练](title)，在[文化馆](place)而不是少年宫
      - 12号上午十点[签约](title)，在[对方公司](place)，不在我们办公室
      - 周五六点半[同学聚会](title)，[湖边小馆](place)，上次那家大排档就算了
