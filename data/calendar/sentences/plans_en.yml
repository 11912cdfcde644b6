# Model-written hassil templates for the planners. data/core/sentences/en.yml explains them.
language: en
lists:
  x: {wildcard: true}

expansion_rules:
  many_events: "((all|the rest) [of] [my|the] [#time ['s]] (meetings|events|appointments|calls)|everything) [<event_time>]"
  not_important: "([but|and] (leave|keep|<dont> (touch|move)) [the|my] important (ones|meetings|events) [alone]|except [for] the important ones)"
  on_a_clash: "[and] (if there's|on) a (clash|conflict) [,] find (a nearby|the nearest|another) [free] (slot|time)"
  plan_terms: "[,] (<not_important>|<on_a_clash>) [<plan_terms>]"
  shift_many: "(push|move|shift|delay|postpone|bring) <many_events> ([back|forward] [by] #length [later|earlier]|to #time) [<plan_terms>]"
  regroup_many: "(group|gather|cluster|consolidate|regroup) [all] [my|the] [{x}] meetings [<event_time>] (on|onto) <event_time> [<plan_terms>]"
  a_race: "(a|the|my) ([half] marathon|#number)"
  how_often: "[,] #number [times|runs|sessions] (a week|per week)"
  plan_a_goal: "((train|plan my training) for <a_race>|(make|create|build) [me] a [{x}] (training|study) plan [for {x}]) [<event_time>] [<how_often>]"
  the_goal: "(my|the) [whole] ([half] marathon|training|study|running|revision) [training] plan"

intents:
  shift_events:
    data:
      - sentences: ["[<i_ask>] <shift_many>|<can_you> <shift_many> [?]"]
  regroup_events:
    data:
      - sentences: ["[<i_ask>] <regroup_many>|<can_you> <regroup_many> [?]"]
  plan_goal:
    data:
      - sentences: ["[<i_ask>] <plan_a_goal>|<can_you> <plan_a_goal> [?]|<i_want> to run <a_race> <event_time> [<how_often>]"]
  show_goal:
    data:
      - sentences: ["<show_me> (<the_goal>|my goals)"]
  remove_goal:
    data:
      - sentences: ["[<i_ask>] (delete|remove|cancel) <the_goal>"]
  inform:
    data:
      - requires_context: {tool: [shift_events, regroup_events]}
        sentences:
          - "[also] <not_important>|leave the {x} (alone|where it is)|<dont> (move|touch) the {x}|only move the {x}"
  deny:
    data:
      - requires_context: {tool: [shift_events, regroup_events, plan_goal]}
        sentences: ["[<no>] cancel [<it>]"]

marks:
  - entity: priority
    value: leave
    words: important
    after: "(leave|keep|<dont> (touch|move)|except [for]) [the|my]"
    intents: &planned [shift_events, regroup_events, shift_events inform, regroup_events inform]
  - {entity: on_clash, value: nearest, words: "nearby|nearest|another", before: "[free] (slot|time)", intents: *planned}
  - {entity: title, role: kept, words: "{x}", after: "(leave|<dont> (move|touch)) the", before: "(<stop>|alone|where it is)", intents: *planned}
  - {entity: title, role: only, words: "{x}", after: only move the, before: <stop>, intents: *planned}
  - {entity: time, role: old, words: "#time", before: "['s] [{x}] (meetings|events|appointments|calls)", intents: *planned}
  - {entity: time, role: old, words: "#time", after: "(meetings|events|appointments|calls|everything) [on|at|for|from|in] [the]", intents: [shift_events]}
  - {entity: time, role: old, words: "#time", before: "(on|onto) #time", intents: [regroup_events]}
  - {entity: title, words: "{x}", after: "(my|the|#time 's)", before: meetings, intents: [regroup_events]}

  - {entity: number, role: weekly, words: "#number", before: "[times|runs|sessions] (a|per) week", intents: [plan_goal, plan_goal inform]}
  - {entity: goal, words: "[half] marathon", intents: [plan_goal, show_goal, remove_goal]}
  - {entity: goal, words: "#number", after: "(for|run) (a|the|my)", intents: [plan_goal]}
  - {entity: goal, words: "{x}", after: "plan for (a|an|the|my)", before: "(<stop>|<time_follows>)", intents: [plan_goal]}
  - {entity: goal, words: "{x}", after: "(make|create|build) [me] a [#length]", before: "(training|study) plan", intents: [plan_goal]}
  - {entity: time, role: start, words: "#time", after: "(starting|from) [on] [the]", intents: [plan_goal]}
  - {entity: time, role: end, words: "#time", after: "(marathon|#number|by|before|until) [on|in] [the]", intents: [plan_goal]}
