# Model-written hassil templates for the planners. data/core/sentences/en.yml explains them.
language: zh
lists:
  x: {wildcard: true}

expansion_rules:
  一批会: "[<我>[的]] [<时段> [的]] ((所有|全部) [的] (<会>|安排) [都]|(<会>|安排) (都|全|全部|全都))"
  别动: "(不要动|别动|不动|保持不变)"
  留重要: "[但|但是] (重要 [的] [会议|会|日程] [也] <别动>|(不要|别) (动|影响) 重要 [的] [会议|会|日程])"
  遇冲突: "[如果] 有冲突 [的话] 就 找 [个] (附近|最近) 的 (空闲时间|空档|时间)"
  附带: ", (<留重要>|<遇冲突>) [<附带>]"
  几天: "#time [[和|或|,] <几天>]"
  赛事: "(半马|全马|[半程|全程] 马拉松)"
  几次: ", [#time] [训练|练|跑|复习] #number"
  某计划: "[<我>[的]|整个] (<赛事> [训练]|训练|学习|复习|跑步) 计划"

intents:
  shift_events:
    data:
      - sentences: ["[<我要> (把|将)] <一批会> <挪会> [<附带>]"]
  regroup_events:
    data:
      - sentences: ["[<我要> (把|将)] {x} 的 (会|会议) [都] [尽量] 集中 (到|在) <几天> [<附带>]"]
  plan_goal:
    data:
      - sentences:
          - "<我要> (制定|做) [一] [个|份] [{x}] (训练|学习|复习) 计划 [<几次>]|<我要> #time (跑|参加) <赛事> [<几次>]"
  show_goal:
    data:
      - sentences: ["<看日程> <某计划>"]
  remove_goal:
    data:
      - sentences: ["<我要> (<删>|取消) <某计划>|<我要> 把 <某计划> <删>"]
  inform:
    data:
      - requires_context: {tool: [shift_events, regroup_events]}
        sentences: ["<留重要>|<会议> <别动>|只 (挪|动) <会议>"]
  deny:
    data:
      - requires_context: {tool: [shift_events, regroup_events, plan_goal]}
        sentences: ["(取消|撤销) [<吧>]"]

marks:
  - entity: priority
    value: leave
    words: 重要
    before: "[的] [会议|会|日程] [也] <别动>"
    intents: &planned [shift_events, regroup_events, shift_events inform, regroup_events inform]
  - {entity: priority, value: leave, words: 重要, after: "(不要|别) (动|影响)", intents: *planned}
  - {entity: on_clash, value: nearest, words: "附近|最近|就近", before: "[的] (空|时间)", intents: *planned}
  - {entity: title, role: kept, words: <会名>, before: <别动>, intents: *planned}
  - {entity: title, role: only, words: <会名>, after: "只 (挪|动)", intents: *planned}
  - {entity: time, role: old, words: "#time", before: "[{x}] (会|安排|日程)", intents: [shift_events, regroup_events]}
  - {entity: title, words: "{x}", after: "#time [的]", before: "的 (会|会议)", intents: [regroup_events]}

  - {entity: number, role: weekly, words: "#number", after: "#time [训练|练|跑|复习]", intents: [plan_goal, plan_goal inform]}
  - {entity: length, role: total, words: "#length", after: "#time", intents: [plan_goal]}
  - {entity: goal, words: <赛事>, intents: [plan_goal, show_goal, remove_goal]}
  - {entity: goal, words: "{x}", after: "(个|份) [{x} 的]", before: "[的] (训练|学习|复习) 计划", intents: [plan_goal]}
  - {entity: time, role: end, words: "#time", before: "(跑|参加) <赛事>", intents: [plan_goal]}
