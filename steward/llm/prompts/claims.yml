# Never sent to a model. Prose that matches one of these verbose regular expressions is withheld as a claim of a change.
# They leave alone what only describes a record, such as "DEMO-A is cancelled" or "您已预订两晚".
claims:
  - >-
    (?: \b(?:I|we)(?:['’]ve|\s+have)? (?:\s+(?:just|now|already|also|successfully|(?:gone|went)\s+ahead\s+and))*
      | \b(?:has|have)\s+(?:now\s+|just\s+)?been (?:\s+successfully)? | \b(?:is|are)\s+now | \bsuccessfully )
    \s+ (?:booked|reserved|cancell?ed|deleted|removed|cleared|moved|rescheduled|scheduled|shifted|postponed|created
      |added(?!\s+up)|updated|changed|renamed|sent|emailed|saved)\b
  - >-
    ^\W*(?:all\s+)?(?:done|booked|cancell?ed|deleted|sent)\s*(?:[.!,—]|$)
  - >-
    (?: 我(?:已经?|刚刚?) | 已经?(?:成功|[为帮给替][您你]|[把将]) | [为帮给替][您你](?=[^。！？\n]*了) )
    [^，。！？\n]{0,20}? (?:预订|订好|订了|取消|退订|删|清空|移到|挪|改|推迟|创建|添加|加到|安排好|更新|发送|发出|保存)
  - >-
    (?:预订|取消|删除|修改|创建|添加|发送)成功 | ^\W*(?:搞定|办好了|已完成|已取消|已删除|已预订|已发送)了?\s*(?:[。！，]|$)
