# Model-written. A few words for an event's guests, and where a series starts and ends.
version: "3.1"
nlu:
  - intent: delete_event
    examples: |
      - 把[供应商电话会](title)取消，[跟他们说]{"entity": "tell", "group": "yes"}[不好意思](point)
      - 明天的[复盘](title)不开了，[告诉大家]{"entity": "tell", "group": "yes"}[另找时间](point)
      - [现场考察](title)取消，[替我跟他们说]{"entity": "tell", "group": "yes"}[实在对不起](point)
      - 删掉周五的[面试](title)，[通知她]{"entity": "tell", "group": "yes"}[岗位已经招满了](point)
      - [董事晚宴](title)撤了吧，[跟所有人讲]{"entity": "tell", "group": "yes"}[场地出了问题](point)
      - 三点的会取消，[附一句]{"entity": "tell", "group": "yes"}[临时通知很抱歉](point)
      - [设计评审](title)不办了，[给他们留言]{"entity": "tell", "group": "yes"}说[我病了](point)
      - 取消和[欧姐](person)的[午饭](title)，[跟她说]{"entity": "tell", "group": "yes"}[临时有事](point)
      - [培训](title)取消掉，[通知参会人]{"entity": "tell", "group": "yes"}[费用会原路退回](point)
      - [晨会](title)取消，[通知他们]{"entity": "tell", "group": "yes"}，我头疼得厉害
      - 我困在机场了，[演示](title)取消，[跟他们说下]{"entity": "tell", "group": "yes"}
  - intent: update_event
    examples: |
      - [预算会](title)改到周四两点，[跟他们说]{"entity": "tell", "group": "yes"}[给大家添麻烦了](point)
      - [同步会](title)推到四点，[告诉其他人]{"entity": "tell", "group": "yes"}[我的火车晚点了](point)
      - 把[筹备会](title)挪到周一，[附言]{"entity": "tell", "group": "yes"}[是客户要求的](point)
      - [一对一](title)改明天，[跟他讲]{"entity": "tell", "group": "yes"}[数据还要再核一下](point)
      - [品鉴会](title)换到[附楼](place)，[告诉客人]{"entity": "tell", "group": "yes"}[请走侧门](point)
  - intent: answer_invitation
    examples: |
      - [拒绝]{"entity": "rsvp", "group": "decline"}[全员会](title)的邀请，[跟他们说]{"entity": "tell", "group": "yes"}[我那天出差](point)
      - [接受]{"entity": "rsvp", "group": "accept"}[启动会](title)，[告诉她]{"entity": "tell", "group": "yes"}[我会晚到十分钟](point)
      - [晚宴](title)我[不去]{"entity": "rsvp", "group": "decline"}了，[回一句]{"entity": "tell", "group": "yes"}[下次再聚](point)
  - intent: create_event
    examples: |
      - [下周]{"entity": "time", "role": "start"}起每周二晚上六点[普拉提](title)
      - 从[下个月]{"entity": "time", "role": "start"}开始每周一早上八点[查房租](title)
      - [五月]{"entity": "time", "role": "start"}开始，每周四晚七点[读书会](title)
      - 每周五十一点和[小何](person)[一对一](title)，[下周]{"entity": "time", "role": "start"}开始
      - 打[下个月]{"entity": "time", "role": "start"}起每周三早上八点做[理疗](title)
      - [下下周]{"entity": "time", "role": "start"}开始每周日上午十点[合唱排练](title)
      - 每周五中午十二点[团队聚餐](title)，从[四月]{"entity": "time", "role": "start"}起
      - 从[下星期]{"entity": "time", "role": "start"}开始每天九点半[碰头](title)
      - 下周每天早上七点[晨跑](title)
      - 六月每周六上午九点[游泳课](title)
      - 下个月每周二下午三点[答疑](title)
      - 这周每天晚上八点[复习](title)
      - [下周]{"entity": "time", "role": "start"}起每周一晚上六点[动感单车](title)，连续六周
      - 从[下个月]{"entity": "time", "role": "start"}起每周四下午四点[家教](title)，上[八]{"entity": "number", "role": "count"}次
      - 每周二上午十点跟[老甘](person)[过方案](title)，一个小时，连着三周
      - 每周六下午两点[书法课](title)，共[九]{"entity": "number", "role": "count"}节
      - 每天晚上九点[背单词](title)，先排[五]{"entity": "number", "role": "count"}次
