# Model-written. A few words for an event's guests, and where a series starts and ends.
delete_event:
  inform:
    - '再[跟他们说]{"entity": "tell", "group": "yes"}句[对不起](point)'
    - '邮件里[带一句]{"entity": "tell", "group": "yes"}[回头再定时间](point)'
    - '通知里[写上]{"entity": "tell", "group": "yes"}[临时取消请见谅](point)'
    - '[告诉他们]{"entity": "tell", "group": "yes"}[客户不来了](point)'
    - '可以，不过要[说明]{"entity": "tell", "group": "yes"}[我生病了](point)'
    - '[附言]{"entity": "tell", "group": "yes"}：[感谢理解](point)'
    - '邮件[补一句]{"entity": "tell", "group": "yes"}[下个月见](point)'
update_event:
  inform:
    - '顺便[跟他们说]{"entity": "tell", "group": "yes"}[临时改时间不好意思](point)'
    - '[加句话]{"entity": "tell", "group": "yes"}，[会议室被占了](point)'
    - '邮件里[提一下]{"entity": "tell", "group": "yes"}[拨入方式不变](point)'
    - '行，[带上一句]{"entity": "tell", "group": "yes"}[希望大家方便](point)'
answer_invitation:
  inform:
    - '再[说一句]{"entity": "tell", "group": "yes"}[谢谢邀请](point)'
    - '[告诉他]{"entity": "tell", "group": "yes"}[我时间冲突](point)'
create_event:
  inform:
    - '就[五]{"entity": "number", "role": "count"}次'
    - '只排[三]{"entity": "number", "role": "count"}次'
    - '做满[六]{"entity": "number", "role": "count"}次就停'
    - '总共[八]{"entity": "number", "role": "count"}节课'
    - '[两]{"entity": "number", "role": "count"}次就够了'
    - '来[七]{"entity": "number", "role": "count"}次吧'
    - '[下周]{"entity": "time", "role": "start"}再开始'
    - '从[下个月]{"entity": "time", "role": "start"}起'
    - '[六月]{"entity": "time", "role": "start"}才开始'
    - '[下下周]{"entity": "time", "role": "start"}起'
