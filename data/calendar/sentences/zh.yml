# Model-written hassil templates for the rules recogniser. data/core/sentences/en.yml explains them, and
# data/calendar/sentences/en.yml says where a write may have a wildcard. A bare 取消, 撤销 or 改到… is the hotel's.
language: zh
lists:
  x: {wildcard: true}

expansion_rules:
  日历: "[<我>[的]] (日历|日程表|行事历|日程) [里|上|中|里面|上面]"
  时段: "[在|从] #time [[到|至] <时段>]"
  会别: "(团队|部门|项目|客户|产品|设计|预算|销售|需求|技术|评审|启动|复盘|总结|讨论|董事|家长|电话|视频|线上|重要[的]|#length [的]|#time [的]) [<会别>]"
  会议: "([<会别>] (会议|会|例会|面试|评审|meeting)|周会|晨会|早会|站会|月会|年会)"
  会: "(<会议>|[<会别>] (日程|事件|提醒))"
  和谁: "(和|跟|与|同) {x}"
  某会: "[<我>[的]] [<时段> [的]] [<和谁> (的|那个)] [(这|那)[一](个|场|条)|下[一](个|场)] <会>"
  一场: "[一](个|场|条|次|项)"
  哪几次: >-
    ([只|就|仅] [改|删|删除|取消] (这|本)[一]次|[改|删|删除|取消] (整个系列|所有重复的|这次[及|和](以后|之后)[的])
    |(以后|之后|往后|后面)[的] (都|全|全部) [改|删|删掉|删除|取消]|从(现在|这次)(起|开始))
  看日程: "[<能否>|[<我>](想|要)] (查询|查看|查|查查|看|看看|显示|列出|打开|告诉我|说|念) [<一下>]"
  日程事: "(安排|日程[安排]|会议|会|提醒[事项]|事件|约)"
  空档: "(空|时间|空档|空闲[时间|时段]|空余时间)"

  建日程: >-
    ([<时段>] <我要> [<时段>] [<和谁>] (安排|新建|创建|添加|加|建|约|排) [<一下>] [<时段> [的]] [<一场>] [新[的]] [<和谁> 的] <会>
    |[<时段>] <我要> (安排|约) [<时段>] [<和谁>|{x}] (开|开个) <会>
    |<我要> (把|将) {x} (加|添加|记|写|放|存|排) (到|进|入|在) [<时段> 的] <日历>
    |<我要> [在|往] <日历> (加|添加|加上|加入|记上|记|新建|创建) (<一下>|<一场>) [,] {x}
    |<我要> (设|设置|定|加|建|创建|添加|新建) [<一场>] [<时段> [的]] 提醒|<我要> (新建|创建|添加) [<一场>] (日程|提醒) , {x}
    |<我要> 找 [一]个 [都有空的] 时间 [<和谁>] (开 [个] <会>|聊聊|聊<一下>)
    |[记得] <时段> [记得] 提醒我 [{x}]|[记得] 提醒我 [<一下>] <时段> {x}|(记得|别忘了) 提醒我 {x}|别让我忘了 {x}
    |提醒我 (去|买|给|带|交|吃|喝|打|发|取|接|拿|开会) [{x}]) [[,] (<时段>|[时长] #length)]
  挪会: >-
    ([从 #time] (改|挪|移|调|换|调整|推|推迟|提前|改期|延|延长) (到|成|至|在|为) (<时段>|#length)
    |(推迟|提前|延后|顺延|延长|缩短|往(前|后)(推|挪|移)) #length)
  改项: "([的] (标题|名字|名称|地点) (改|换) (成|为|到|在)|改名[为|叫|成]|重命名为)"
  疑问: "((<什么>|哪|怎么|多少|是不是|有没有|要不要) [{x}]|吗|呢|了没[有])"
  改日程: >-
    ([<我要> (把|将)] <某会> [[的] 时间] <我要> <挪会>|<我要> (把|将) <日历> 的 {x} <挪会>
    |[<我要> (把|将)] <某会> <改项> {x}
    |<我要> (修改|更改|调整|改|推迟) [<一下>] <某会> [[的] (时间|地点|标题)]
    |<我要> (把|将) {x} [也] (加|拉) (进|到|入) [这个|那个] <会议> [里]|<我要> 邀请 {x} 参加 <某会>
    |<我要> (把|将) <某会> (标记|标|设) (为|成) [不] 重要) [, <哪几次>]
  删: "(删除|删掉|删了|移除|去掉)"
  要删的: "(<某会>|[<我>] [<时段> [的]] (所有|全部) [的] <会>)"
  删日程: >-
    (<我要> (<删>|取消[掉]) [<一下>] <要删的>|<我要> (把|将) (<要删的>|<日历> (的|那个) {x}) [都|全|全部|全都] [给] (<删>|取消[掉|了])
    |<某会> [都|全|全部] (删除|删掉|(删了|取消[了]) 吧|取消掉)
    |<我要> (把|将) {x} 从 <日历> (<删>|拿掉)|<我要> 从 <日历> <删> <要删的>
    |<我要> 清空 [<我>] [<时段> [的]] (<日历>|提醒)|<我要> (把|将) [<我>] [<时段> [的]] <日历> [都|全部] 清空) [, <哪几次>]
  撤日程: >-
    ((撤销|撤回) [刚才[的]] ([对] (日历|日程) [的] (修改|改动|操作)|删除)|(恢复|找回) [刚才|刚刚|刚] [(删除|删掉|删)的] [那个] <会>
    |把 [刚才|刚刚|刚] [(删除|删掉|删)的] [那个] <会> (恢复|找回来|加回来|改回去) [<一下>])
  # For marks.
  名头: "(团队|部门|项目|客户|产品|设计|预算|销售|需求|技术|评审|启动|复盘|总结|讨论|董事|家长|电话|视频) [<名头>]"
  会名: "(<名头> (会议|会|例会|面试|评审)|例会|面试|评审|周会|晨会|早会|站会|月会|年会)"
  名后: "(<停>|的|那(个|场)|和|跟|与|[在] #time|#length|[一起] (开|聊|吃|见|约|安排|排|喝)|都|也|有|什么时候|啥时候|几点|哪天|[一](个|场) <会>)"
  句尾: "([<吧>|吗|<好吗>] <停>|#condition)"

intents:
  query_calendar:
    data:
      - sentences:
          - "<看日程> [<我>[的]] [<时段> [的]] [所有[的]] (<日程事>|日历|日程表) [<吧>]|(<我>[的] [<时段> [的]]|<时段> [的]) (日程[安排]|日历)"
          - "[<看日程>] [<我>] [<时段>] [<我>] [<日历>] [都|还] 有 (<什么>|几个|几场|多少[个]) <日程事> [呢|<吧>]"
          - "[<看日程>] [<我>] [<时段>] [<我>] [<和谁>] [还] (有 <日程事> <吗>|有没有 <日程事>)"
          - "[<看日程>] [<时段>] <日历> [<时段>] ([都] 有 <什么> [事|活动]|有 {x} 吗)|<我> <时段> (忙不忙|忙吗|要(做|干)<什么>|有[<什么>]事[吗])"
          - "[<看日程>] <某会> [是] [在] (几点|什么时候|啥时候|哪天|哪[里|儿]) [开始|结束|开] [呢|来着]|<某会> [都] (有谁|谁) [参加|来]"
          - "[<看日程>] [<我>[的]] 下[一](个|场) <会> [是<什么>]|<我> [都] (设|设置|定) 了 <什么> 提醒"
      # These ask or tell, and would otherwise end up inside the wildcard that ends a write.
      - metadata: {priority: -1}
        sentences:
          - "<建日程> <疑问>|[<时段>] 提醒我 [{x}] (<疑问>|的是 {x})|[把|将] <某会> <改项> [{x}] (<疑问>|了)"
  find_free_time:
    data:
      - sentences:
          - "[<看日程>] (<我> [<时段>]|<时段> <我>) [还] (有 [#length [的]] <空档> <吗>|有没有 [#length [的]] <空档>|是否有空|空不空|空着<吗>)"
          - "[<看日程>] [<时段>] [<我>] [<时段>] (什么时候|啥时候|几点|哪天|哪些时间[段]|哪个时间段) [<我>] [都] (有空|空闲|空着|有时间) [呢|<吧>]"
          - "[<看日程>] [<时段>] 我 <和谁> [<时段>] ((什么时候|啥时候|几点|哪天) [都] 有空|都有空 <吗>)"
          - "(<看日程>|找 [<一下>]) [<我>[的]] [<时段> [的]] (空档|空闲时间|空闲时段|空余时间)|[<我>] <时段> 有<什么> (空档|空闲时间|空闲时段)"
  create_event:
    data:
      - metadata: {priority: -2}
        sentences:
          - "[#condition [,] [就]] <建日程> [<吧>|<好吗>]|<能否> <建日程> [?]|(能|可以) <建日程> 吗 [?]"
      - sentences:
          - "<建日程> <好吗>"
  update_event:
    data:
      - metadata: {priority: -2}
        sentences:
          - "[#condition [,] [就]] <改日程> [<吧>|<好吗>]|<能否> <改日程> [?]|(能|可以) 把 <某会> <挪会> 吗 [?]"
  delete_event:
    data:
      - metadata: {priority: -2}
        sentences:
          - "[#condition [,] [就]] <删日程> [<吧>|<好吗>]|<能否> <删日程> [?]"
      - requires_context: {tool: none}
        metadata: {priority: -2}
        sentences:
          - "<我要> (删除|删掉) 它 [<吧>]"
  undo_change:
    data:
      - sentences:
          - "<我要> <撤日程> [<吧>|<好吗>]|<能否> <撤日程> [?]"

  inform:
    data:
      - requires_context: {tool: [create_event, update_event]}
        sentences:
          - "[把] (标题|名字|名称|主题|地点) (是|叫|写|在|改成|改为|改到|换成) {x}|就叫 {x}|(再|也) (加上|叫上|邀请) {x}"
          - "[改成|设成|是] 全天 [的] [<吧>]|(标记|标|设) (为|成) [不] 重要|#time 重复|[你] [另] 找个 [都有空的|别的] 时间 [<吧>|就行]"
      # Accepting a clash changes the request, so it is no plain yes.
      - requires_context: {tool: [create_event, update_event]}
        metadata: {priority: 2}
        sentences:
          - "[有] (冲突|重叠|撞了) [也] (没关系|没事|无所谓|不要紧|照样[加|排|安排|改]) [<吧>]|(不用管|别管|忽略) 冲突"
          - "(照样|仍然|照常) (加|排|安排|添加|改) [上] [<吧>]|(还是|就要) 这个时间 [<吧>]"
      - requires_context: {tool: [update_event, delete_event]}
        sentences:
          - "<哪几次> [<吧>|就行]|(和|跟) {x} [的] 那(个|场)"

  affirm:
    data:
      - requires_context: {tool: create_event}
        sentences:
          - "[确认|确定] <我要> [这么|这样] (加|加上|加进去|添加|创建|建|安排|安排上|排上|记上|记下|保存|约|(加|记)(到|进) <日历>) [<吧>]"
      - requires_context: {tool: update_event}
        sentences:
          - "[确认|确定] <我要> [这么|这样] (改|修改|挪|调|调整|更新|保存) [过去] [<吧>]|(按|用)新的 [时间] [来]"
      - requires_context: {tool: delete_event}
        sentences:
          - "[确认|确定] <我要> [把它] (<删>|删|清空|取消[掉]) [它|这个] [<吧>]|取消了 吧"
  deny:
    data:
      - sentences:
          - "[<我>] [先|暂时|千万] (别|不要|不用|不想) [再] (<建日程>|<改日程>|<删日程>|<撤日程>|(删|动|改|挪) <某会>|提醒我 [{x}]) [了] [<吧>]"
          - "[<时段>] 提醒我 [{x}] (不用|不要|不必|算) 了 [<吧>]"
          - "<某会> [先] ((别|不要|不用) (删|删除|取消|改|动|挪) [了]|留着|保留) [<吧>]"
          - "(把|将) {x} (别|不要|不用) ((加|添加|记|写|放|存|排) (到|进|入|在) [<时段> 的] <日历>|从 <日历> <删>|(加|拉) (进|到|入) <某会>)"
          - "(把|将) <日历> (的|那个) {x} (别|不要|不用) (<删>|取消[掉|了]|<挪会>)"
      - requires_context: {tool: [create_event, update_event, delete_event, undo_change]}
        sentences:
          - "[<我>] [先|暂时|还是] (别|不要|不用|不) (加|添加|建|创建|安排|约|记|挪|删|删除|删掉|清空|恢复|还原|提醒) [它] [了] [<吧>]"
      - requires_context: {tool: [create_event, update_event, undo_change]}
        sentences:
          - "(取消|cancel) [掉|了|它|这个|修改|操作] [<吧>]"
      - requires_context: {tool: [create_event, update_event, delete_event]}
        sentences:
          - "(撤销|撤回) [<吧>]"
      - requires_context: {tool: create_event}
        sentences:
          - "(<删>|取消 (这|那)个 <会>) [<吧>]"
      - requires_context: {tool: update_event}
        sentences:
          - "(还是|保持|就按) 原来的时间 [<吧>]"
      - requires_context: {tool: delete_event}
        sentences:
          - "取消删除|都留着 [<吧>]"

marks:
  - {entity: scope, value: following, words: "这次[及|和](以后|之后)[的]|(以后|之后|往后|后面)[的] (都|全|全部)|从(现在|这次)(起|开始)"}
  - {entity: scope, value: series, words: "整个系列|所有重复的"}
  - {entity: scope, value: this, words: "(只|就|仅) [改|删|删除|取消] (这|本)[一]次"}
  - {entity: scope, value: this, words: "(这|本)[一]次", before: "[<吧>|就行] <停>"}
  - {entity: scope, value: all, words: "所有|全部|全都|都|全|清空", intents: [delete_event]}
  - {entity: reminder, value: "yes", words: "提醒[我]|别让我忘了"}
  - {entity: find_time, value: "yes", words: "找 [一]个 [都有空的|别的] 时间"}
  - entity: insist
    value: "yes"
    words: "(冲突|重叠|撞了) [也] (没关系|没事|无所谓|不要紧|照样)|(不用管|别管|忽略) 冲突|照样|仍然|照常|(还是|就要) 这个时间"
    intents: &replied [create_event inform, update_event inform]

  # Free text that runs to a pause or a time, whatever else it holds.
  - entity: title
    role: new
    words: "{x}"
    after: "(标题|名字|名称|主题) (是|叫|写|(改|换)(成|为))|改名(为|叫|成)|重命名为|就叫"
    before: <句尾>
    intents: &edited [update_event, create_event inform, update_event inform]
  - {entity: place, words: "{x}", after: "地点 (是|在|(改|换)(成|为|到|在))", before: <句尾>, intents: *edited}
  - {entity: title, words: "{x}", after: "提醒我 [<一下>] <时段> (的|关于)", before: <句尾>, intents: [create_event]}
  - {entity: title, words: "{x}", after: "(提醒我|别让我忘了) [<一下>] <时段>", before: <句尾>, intents: [create_event]}
  - {entity: title, words: "{x}", after: "(事件|日程|会议) (叫做|名为)|提醒我 [<一下>] 关于|提醒我 <一下>", before: <句尾>, intents: [create_event]}
  - {entity: title, words: "{x}", after: "提醒我|别让我忘了|(日程|提醒) ,|<日历> (加|添加|加上|加入|记上|记|新建|创建) (<一下>|<一场>) [,] [<时段> [的]]", before: <句尾>, intents: [create_event]}
  - {entity: all_day, value: "yes", words: "全天|[一]整天"}
  - {entity: important, value: "no", words: 不重要}
  - {entity: important, value: "yes", words: 重要, intents: [create_event, update_event, delete_event, query_calendar, create_event inform, update_event inform]}
  - {entity: upcoming, value: "yes", words: "下[一](个|场)", before: <会>}

  - {entity: person, role: added, words: "{x}", after: "(把|将) [{x} (和|跟)]", before: "(和|跟|[也] (加|拉) (进|到|入))", intents: [update_event]}
  - {entity: person, role: added, words: "{x}", after: "(邀请|叫上|(再|也) 加上) [{x} (和|跟)]", before: "(和|跟|参加|<句尾>)", intents: *edited}
  - entity: person
    words: "{x}"
    after: "(和|跟|与)"
    before: <名后>
    intents: [create_event, update_event, delete_event, query_calendar, find_free_time, update_event inform, delete_event inform]
  - {entity: person, words: "{x}", after: "约 [<时段>]", before: "(和|跟|开)", intents: [create_event]}
  - entity: title
    words: <会名>
    intents: &events [create_event, update_event, delete_event, query_calendar, update_event inform, delete_event inform]
  - {entity: quantity, value: none, words: "它|其|(这|那)个 [活动|<会>]", after: "(把|将)", intents: *events}
  - {entity: title, words: "{x}", after: "(把|将) (<时段>|[<时段>] <和谁>) 的", before: &filed "((加|添加|记|写|放|存|排) (到|进|入|在) [<时段> 的]|从) <日历>", intents: *events}
  - {entity: title, words: "{x}", after: "(把|将) <时段>", before: *filed, intents: *events}
  - {entity: title, words: "{x}", after: "(把|将)", before: *filed, intents: *events}
  - {entity: title, words: "{x}", after: "<日历> (的|那个)", before: "[都|给] (<删>|取消|<挪会>)", intents: [update_event, delete_event]}

  - {entity: time, role: end, words: "#time", after: "(延长|延) (到|至)", intents: [update_event]}
  - {entity: time, role: old, words: "#time", before: "[{x}] (<会>|<挪会>)", intents: [update_event]}
  - {entity: time, role: old, words: "#time", after: 不是, intents: *replied}
  - {entity: time, role: old, words: "#time", before: "[的] 那(个|场)", intents: [update_event inform]}
