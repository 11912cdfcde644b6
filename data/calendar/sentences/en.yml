# Model-written hassil templates for the rules recogniser. data/core/sentences/en.yml explains them.
# Titles, people and places are not masked, and a wildcard takes any words, a hotel's too. So a write has one only
# beside words that are the calendar's alone ("… from my calendar", "meeting with …", "remind me to …"), and yields to
# any other match of its length. "Move it" and "cancel it" are the hotel's, unless they answer a pending write.
language: en
lists:
  x: {wildcard: true}

expansion_rules:
  calendar: "[my|the|our] [work|personal] (calendar|calender|diary|agenda)"
  my_day: "(<calendar>|my [#time] schedule|#time 's (calendar|schedule|agenda))"
  event_time: "[on|at|for|from|in|between|until|starting] [the] #time [[and|to|until] <event_time>]"
  event_kind: >-
    (team|staff|project|client|customer|board|sales|budget|design|product|planning|status|review|marketing|sprint|lunch
    |video|phone|zoom|conference|dentist['s]|dental|doctor['s]|vet|hair|calendar|recurring|important|quick|all day
    |#time ['s]|#length) [<event_kind>]
  event_noun: >-
    (meeting|appointment|event|reminder|call|stand[ ]up|sync|catch[ ]up|one on one|interview|retro|workshop
    |project kick[ ]off|(budget|design|code|sprint|performance) review)
  event_plural: "[<event_kind>] (meetings|appointments|reminders|calendar (events|entries))"
  event_with: "((with|about|called|named|titled) {x})"
  an_event: "[a|an|another] [new] [<event_kind>] <event_noun>"
  the_event: >-
    ([my|our|the|that|this] [next|first|last] [<event_kind>] <event_noun> [<event_time>] [<event_with>]
    |[my|our|the] [#time ['s]] (lunch|dinner|coffee) with {x}|(my|the|that) reminder (to|for) {x})
  event_details: "[,] (<event_time>|for #length|all day|#condition) [<event_details>]"
  event_scope: >-
    ((just|only) (this|that) (one|once|time|occurrence)|this (one|time|occurrence) only|from now on|going forward
    |this and [all] [the] (following|future) [ones|events]|all (future|following) (ones|events|occurrences)
    |[the] (whole|entire) series|the series|(all|every one|both) of them|every occurrence)
  show_me: "[<can_you>|<can_i>|<i_want> to] (show|list|display|tell|give|view|see|check|open|read [out]|(pull|bring) up) [me]"
  free_time: "[a|an|any|some|my] [#length] ((free|open|spare|available) (time[s]|slot[s]|#length)|gap[s]|time free)"
  free_when: "[for #length] [<event_time>] [for #length]"

  add_event: >-
    ((schedule|create|add|set up|arrange|book|plan|make|set|put in|pencil in) [me] <an_event> [<event_details>] [<event_with>]
    |(schedule|set up|arrange|pencil in) (a|an) (lunch|dinner|coffee|chat) [<event_details>] with {x}
    |schedule (lunch|dinner|coffee|#length|[some] time) [<event_details>] with {x}
    |(add|put|save|enter|pencil) {x} (to|in|into|on|onto) <calendar> [(for|as) {x}]|add to <calendar> [,] {x}
    |block [out|off] (#time|#length|[some] time|<calendar>) [<event_details>] [(on|in) <calendar>] [for {x}]
    |find [me|us] (a time|a slot|time|#length) [<event_details>] (to (meet|talk (to|with)|catch up with) {x}|for <an_event> [<event_with>])
    |remind me [<event_time>] to {x}|remind me <event_time> [(about|of|that) {x}]|<dont> let me forget (to|about) {x}
    |(set|create|add|make) [up] [me] a reminder [<event_time>] (to|for|that) {x}) [<event_details>]
  move_verb: "(move|reschedule|change|shift|switch|push|postpone|delay|bring|bump)"
  move_target: >-
    [back|forward|up] ([from #time] (to|until|for) #time [<event_time>]|from #time|[by] #length [later|earlier|back|forward])
  edit_event: >-
    (<move_verb> <the_event> <move_target>|(push back|bring forward|move up) <the_event> [<move_target>]
    |(move|reschedule|change|postpone|edit|update|rename) (<the_event>|<an_event>)
    |<move_verb> {x} (in|on) <calendar> <move_target>
    |(extend|shorten|lengthen) <the_event> [(by|to) #length|(to|until) #time]
    |make <the_event> (#length [long|longer|shorter|later|earlier]|(end|start) <event_time>|all day)
    |(rename|retitle) <the_event> (to|as) {x}
    |change the (time|date|title|name|location|place) (of|for) <the_event> [to {x}]
    |(add|invite) {x} to <the_event>|(remove|drop|uninvite) {x} from <the_event>
    |(mark|flag) <the_event> as [not] (important|high priority)) [[,] [for] <event_scope>] [[,] #condition]
  erase_verb: "(delete|remove|cancel|erase|clear)"
  erase_event: >-
    ((<erase_verb>|call off|drop|scrap|get rid of) (<the_event>|(a|an) <event_noun>|[all [of]] [my|the] <event_plural>|all [of] [my|the] events) [<event_time>]
    |(<erase_verb>|take|drop) {x} (from|off|out of) <calendar> [<event_time>]|<erase_verb> everything (on|in) <my_day> [<event_time>]
    |(clear|wipe|empty) [out] <my_day> [<event_time>]|clear my #time) [[,] [for] <event_scope>] [[,] #condition]
  undo_event: >-
    ((undo|revert) (the|that|my) [last] (calendar (change|edit)|deletion|change to <calendar>)
    |(restore|undelete|bring back) (the|that|my) [deleted] <event_noun> [(i|you) [just] deleted]|(put|bring) (the|that|my) <event_noun> back)
  # For marks.
  title_word: >-
    (team|staff|project|client|customer|board|sales|budget|design|product|planning|status|review|marketing|sprint|lunch
    |video|phone|zoom|conference|dentist['s]|dental|doctor['s]|vet|hair) [<title_word>]
  title_noun: >-
    (call|stand[ ]up|sync|catch[ ]up|one on one|interview|retro|workshop|kick[ ]off|[budget|design|code|sprint|performance] review
    |lunch|dinner|coffee|chat)
  time_follows: "([on|at|for|from|in|by|to|until|starting] [the] (#time|#length)|at #number|all day|#condition)"
  title_ends: "(<stop>|<time_follows>|(to|in|into|on|onto|from|off|out of) <calendar>|(with|anyway) <more>)"
  name_ends: >-
    (<title_ends>|(and|or|about|to|at|in|on|for|from|over|via|called|named|titled|too|as|instead|back|forward|by|both|all|free|available|sometime|whenever) <more>)

intents:
  query_calendar:
    data:
      - sentences:
          - "[<show_me>|<what_is>] (<my_day>|[all] [my] [upcoming] <event_plural>|[all] my [upcoming] events) [<event_time>]"
          - "[<show_me>] (<what_is>|what (do i have|have i got)|[is there|do i have] anything) (on|in) <my_day> [<event_time>]"
          - "what (do i have|have i got) [on|planned|scheduled|going on|coming up] <event_time>|what am i doing <event_time>"
          - "[<tell_me>] (what|which|how many) (<event_plural>|events|plans) (do i have|have i got|i have|did i set) [<event_time>]"
          - "(do i have|have i got) ([any] (<event_plural>|events|plans)|<an_event>|anything (on|planned|scheduled)) [<event_time>] [<event_with>]"
          - "(do i have|have i got) anything <event_time>|(am i|how) busy [am i] <event_time>"
          - "(how|what) does (my (day|week|#time)|<my_day>) look [like] [<event_time>]"
          - "(<show_me>|<what_is>) (my|the) next <event_noun>|my next <event_noun>"
          - "[<tell_me>] ((when|what time|where|how long) is|when's|where's) <the_event>|(when|what time) does <the_event> (start|end|finish)"
          - "((when|what time|where) is|when's|where's) my {x} (meeting|appointment)|when am i (meeting|seeing) {x}"
          - "(who is|who's) (in|at|attending|coming to|invited to) <the_event>|who am i meeting [<event_time>]"
          - "is {x} (on|in) my (calendar|calender|diary|agenda|schedule) [<event_time>]"
  find_free_time:
    data:
      - sentences:
          - "[<tell_me>] [when|what time[s]|if|whether] (am i|i'm|i am|are we [both|all]) [next] (free|available) <free_when> ?"
          - "[<tell_me>] (when|what time[s]|if|whether) (am i|i'm|i am|are we [both|all]) [next] (free|available) <free_when>"
          - "am i (free|available) <free_when>|[when] are ({x} and (i|me)|me and {x}) [both|all] (free|available) <free_when>"
          - "[when] (do i have|have i got) (<free_time>|time) <free_when>|(<show_me>|find [me]|where are|any) <free_time> <free_when>"
          - "[<show_me>|<what_is>] my (availability|free (time|slots)) <free_when>|is (<my_day>|my #time) (free|clear|open) <free_when>"
  create_event:
    data:
      - metadata: {priority: -2}
        sentences:
          - "[#condition [,]] [<i_ask>] <add_event>|<can_you> <add_event> [?]"
          - "[<event_time>] [,] remind me to {x}|[a] new (meeting|appointment|event|reminder) [<event_details>] [<event_with>]"
  update_event:
    data:
      # Above a creation or a deletion, which "add Tom to the meeting in my calendar" would match too.
      - metadata: {priority: -1}
        sentences:
          - "[#condition [,]] [<i_ask>] <edit_event>|(<can_you>|<can_i>) <edit_event> [?]"
  delete_event:
    data:
      - metadata: {priority: -2}
        sentences:
          - "[#condition [,]] [<i_ask>] <erase_event>|<can_you> <erase_event> [?]"
      - requires_context: {tool: none}
        metadata: {priority: -2}
        sentences:
          - "[<i_ask>] (delete|erase) <it>"
  undo_change:
    data:
      - sentences:
          - "[<i_ask>] <undo_event>|<can_you> <undo_event> [?]"

  handoff:
    data:
      - sentences:
          - "[<i_ask>|<can_you>] (schedule|set up|arrange|book) a call with (a (human|real|live) [person|agent|being]|an agent|customer (service|support))"
  hesitate:
    data:
      - sentences:
          - "[<i_am>] [just] (checking|looking at) <my_day>|let me (look at|open) <my_day>"
  inform:
    data:
      - requires_context: {tool: [create_event, update_event]}
        sentences:
          - "(name|title|rename) it [to|as] {x}|(it's|it is) called {x}|[the] (title|name|subject|location|place) (is|should be) {x}"
          - "(change|set) the (title|name|subject|location|place) to {x}|(invite|uninvite) {x}|add {x} (too|as well)"
          - "[make it|it's] all day|(mark it [as]|make it|it's) [not] (important|high priority)|repeat [it] #time"
          - "[just] find (a|another) (time|slot) [<event_time>]|whenever (i'm|we're [both|all]) free"
      # These yield to "call it off" and to a whole request.
      - requires_context: {tool: [create_event, update_event]}
        metadata: {priority: -3}
        sentences:
          - "[just|let's] call it {x}"
      # Accepting a clash changes the request, so it is no plain yes.
      - requires_context: {tool: [create_event, update_event]}
        metadata: {priority: 2}
        sentences:
          - "[just] ((do|add|book|schedule|create|move|keep|put) <it> [in|there]|go ahead|keep (that|the) time) (anyway|regardless)"
          - "[just] double book (it|me)|(ignore|i <dont> (mind|care about)) the (clash|conflict|overlap)|(the|an) (clash|conflict|overlap) is (fine|ok|okay)"
      - requires_context: {tool: [update_event, delete_event]}
        sentences:
          - "[change|move|delete|cancel|remove|for] <event_scope>|the one (with|called|about) {x}|the one at #time"

  affirm:
    data:
      - requires_context: {tool: create_event}
        sentences:
          - "[<i_ask>] ((add|create|schedule|book|save|set) (<it>|(the|that|this) (event|meeting|appointment|reminder))|set it up|(put|pencil) it in) [now]"
          - "[<i_ask>] (add|put) <it> (to|in|on) <calendar>"
      - requires_context: {tool: update_event}
        sentences:
          - "[<i_ask>] (move|change|update|reschedule|rename|shift|postpone|extend|shorten|save) (<it>|(the|that|this) (event|meeting|appointment)) [now]"
          - "(<proceed> [with]|make|apply|save) [the|that] change[s]|the new time is <good>"
      - requires_context: {tool: delete_event}
        sentences:
          - "[<i_ask>] ((delete|remove|erase|cancel) [<it>|them|(the|that|this) (event|meeting|appointment|reminder)]|clear (it|them)|(take|call) it off|get rid of (it|them)) [now]"
          - "<proceed> [with] [the] (deletion|cancellation)"
  deny:
    data:
      - sentences:
          - "[<no>] (<dont>|no need to|never|<i> <dont> want [you] to|let's not) (<add_event>|<edit_event>|<erase_event>|<undo_event>) [yet]"
          - "[<no>] (keep|leave) (my|the|that) <event_noun> [alone|as [it] is|where it is]"
          - "(add|put|delete|remove|take|erase) (nothing|none|no) [{x}] (to|in|on|from|off) <calendar>"
      - requires_context: {tool: [create_event, update_event, delete_event, undo_change]}
        sentences:
          - "[<no>] (<dont>|no need to) (add|create|schedule|save|move|rename|delete|remove|erase|clear|undo|revert|restore|remind me) [<it>|them|anything] [yet]"
      - requires_context: {tool: [create_event, update_event, undo_change]}
        sentences:
          - "[<no>] (cancel [<it>] [then]|call it off|(cancel|forget|scrap) the change)"
      - requires_context: {tool: [create_event, update_event, delete_event]}
        sentences:
          - "[<no>] undo [<it>]"
      - requires_context: {tool: create_event}
        sentences:
          - "[<no>] ((delete|remove|discard) <it>|(cancel|scrap|drop) (the|that|this) (event|meeting|appointment|reminder))"
      - requires_context: {tool: update_event}
        sentences:
          - "[<no>] (keep the (old|original) time|leave it where it is|no changes)"
      - requires_context: {tool: delete_event}
        sentences:
          - "[<no>] ((keep|leave) them|(stop|forget|cancel) the (deletion|cancellation))|i still need (it|them)"

marks:
  - {entity: scope, value: following, words: "from now on|going forward|this and [all] [the] (following|future) [ones|events]|all (future|following) (ones|events|occurrences)"}
  - {entity: scope, value: series, words: "[the] (whole|entire) series|the series|every occurrence"}
  - {entity: scope, value: this, words: "(just|only) (this|that|the) (one|once|time|occurrence)|this (one|time|occurrence) only"}
  - {entity: scope, value: all, words: "(all|every one|both) of them"}
  - {entity: scope, value: all, words: "all|everything", after: "<erase_verb>|call off|drop|scrap|rid of", intents: [delete_event]}
  - {entity: scope, value: all, words: "meetings|appointments|events", after: "<erase_verb> [my|the] [#time ['s]]", intents: [delete_event]}
  - {entity: scope, value: all, words: "clear|wipe|empty", before: "[out] (<my_day>|my #time)", intents: [delete_event]}
  - {entity: reminder, value: "yes", words: "remind me|<dont> let me forget|reminder[s]"}
  - {entity: find_time, value: "yes", words: "find [me|us] (a time|a slot|time|another (time|slot))|sometime|[the] next (free|available) (time|slot)|whenever (i'm|we're [both|all]) free"}
  - {entity: find_time, value: "yes", words: find, before: "[me|us] #length", intents: [create_event]}
  - entity: insist
    value: "yes"
    words: "anyway|regardless|double book|(ignore|<dont> (mind|care about)) the (clash|conflict|overlap)|(clash|conflict|overlap) is (fine|ok|okay)"
    after: "(it|that|this|in|there|ahead|time|just|i|the|an|#time|#length|,)"
    before: "[it|me] <stop>"

  # Free text that runs to a pause or a time, whatever else it holds.
  - entity: title
    role: new
    words: "{x}"
    after: "(name|title|rename|call) it (to|as)|(title|name|subject) ((of|for) <the_event> to|is|should be|to)|(rename|retitle) <the_event> (to|as)"
    before: "([instead] <stop>|and (make|move|put) it)"
    intents: &edited [update_event, create_event inform, update_event inform]
  - {entity: title, role: new, words: "{x}", after: "(name|title|rename|call) it|(it's|it is) called", before: "([instead] <stop>|and (make|move|put) it)", intents: *edited}
  - {entity: place, words: "{x}", after: "(location|place) ((of|for) <the_event> to|is|should be|to)", before: <stop>, intents: *edited}
  - entity: title
    words: "#quoted"
    after: "(called|named|titled|add|put|to|about|the|my|a|an|<erase_verb>|<move_verb>|<event_noun>)"
    intents: &events [create_event, update_event, delete_event, query_calendar, update_event inform, delete_event inform]
  - entity: title
    words: <run>
    after: "(remind me|reminder[s]|let me forget) [<event_time>] (to|about|of|that) [the|my]"
    before: "(<stop>|<time_follows>)"
    intents: *events
  - {entity: title, words: "{x}", after: "(called|named|titled)", before: "(<stop>|<time_follows>)", intents: *events}
  - {entity: all_day, value: "yes", words: "all day|the (whole|entire) day"}
  - {entity: important, value: "no", words: "not (important|high priority)|low priority|unimportant"}
  - {entity: important, value: "yes", words: "important|high priority", intents: [create_event, update_event, delete_event, query_calendar, create_event inform, update_event inform]}
  - {entity: upcoming, value: "yes", words: next, before: "[<event_kind>] <event_noun>"}

  # A quantity where there is none keeps later marks off words that name nothing.
  - {entity: quantity, value: none, words: "something|someone|somebody|[a few|some] people|[there] anything|there (something|any|a|an)", intents: *events}
  - {entity: quantity, value: none, words: "[new] (meeting|appointment|event)", after: "(a|an|the|my|that|this)", before: "(to|in|on|from|off) <calendar>", intents: *events}
  - {entity: person, role: added, words: "{x}", after: ", [<yes>] [<i_ask>|<can_you>|<can_i>] [and|but|also] (add|invite) [{x} and]", before: <name_ends>, intents: *edited}
  - {entity: person, role: removed, words: "{x}", after: "(remove|drop|uninvite) [{x} and]", before: <name_ends>, intents: *edited}
  - entity: person
    words: "{x}"
    after: "(with|to meet|talk to|when am i (meeting|seeing)) [{x} and|{x} , {x} and]"
    before: <name_ends>
    intents: [create_event, update_event, delete_event, query_calendar, find_free_time, update_event inform, delete_event inform]
  - {entity: person, words: "{x}", after: "are me and", before: <name_ends>, intents: [find_free_time]}
  - {entity: person, words: "{x}", after: are, before: "and (i|me) <more>", intents: [find_free_time]}
  - {entity: place, words: "zoom|teams|google meet|skype", after: "(on|over|via)", intents: [create_event]}

  - {entity: title, words: "{x}", after: "about (the|my|our)", before: <title_ends>, intents: *events}
  - {entity: title, words: "{x}", after: about, before: <title_ends>, intents: *events}
  - entity: title
    words: "[<title_word>] <title_noun>|<title_word> (meeting|appointment|event)"
    before: "(<name_ends>|<move_target>|(start|end|finish) <more>)"
    after: "(a|an|another|new|my|our|the|that|this|next|first|last|quick|rename|important|recurring|day|s|schedule|extend|shorten|<erase_verb>|<move_verb>|#time|#length)"
    intents: *events
  - entity: title
    words: "{x}"
    after: "<opening> [<i_ask>|<can_you>|now] (add|put|save|enter|pencil|<erase_verb>|take|drop|<move_verb>|is) (a|an|my|the|our)"
    before: "[<event_time>] (with {x}|to|in|into|on|onto|from|off|out of) [<event_time>] [to|in|on] (<calendar>|my schedule)"
    intents: *events
  - entity: title
    words: "{x}"
    after: "(add|put|save|enter|pencil|<erase_verb>|take|drop|<move_verb>|, is)"
    before: "[<event_time>] (with {x}|to|in|into|on|onto|from|off|out of) [<event_time>] [to|in|on] (<calendar>|my schedule)"
    intents: *events
  - {entity: title, words: "{x}", after: "add to <calendar> [,]|block [out|off] {x} for", before: <title_ends>, intents: [create_event]}
  - {entity: title, words: "{x}", after: "(is|when's|where's) my", before: "(meeting|appointment) <stop>", intents: [query_calendar]}

  - {entity: time, role: end, words: "#time", after: "(until|till|end[s|ing] [at])", intents: [create_event]}
  - {entity: time, role: end, words: "#time", after: "(extend|shorten|lengthen) <the_event> (to|until)|end [at]", intents: [update_event]}
  - {entity: time, role: old, words: "#time|#number", after: "(not|instead of|rather than|the one (on|at)) [on|at] [the]", intents: &moved [update_event, create_event inform, update_event inform]}
  - {entity: time, role: old, words: "#time", before: "['s] [<event_kind>] (<event_noun>|<title_noun>)", intents: [update_event]}
  - {entity: time, role: old, words: "#time", after: "(<event_noun>|<title_noun>) [with {x}] [on|at] [the]", intents: [update_event]}
  - {entity: time, role: old, words: "#time", before: "[with {x}] (to|until) [the] #time", intents: [update_event]}
  - {entity: length, role: longer, words: "#length", after: "(extend|lengthen) (<the_event>|it) [by]", intents: *moved}
  - {entity: length, role: shorter, words: "#length", after: "shorten (<the_event>|it) [by]", intents: *moved}
  - entity: length
    role: earlier
    words: "#length"
    after: "(forward|up) [<the_event>] [by]"
    intents: &shifted [update_event, shift_events, create_event inform, update_event inform, shift_events inform]
  - {entity: length, role: earlier, words: "#length", before: "(forward|earlier|sooner)", intents: *shifted}
  - {entity: length, role: later, words: "#length", after: "(back|postpone|delay|push|bump) [<the_event>|<many_events>] [by]", intents: *shifted}
  - {entity: length, role: later, words: "#length", before: back, intents: *shifted}
  # What follows "at" is a place unless it is a time.
  - {entity: time, words: "#time|#number|#length", after: "with {x} (at|in) [the]", intents: [create_event]}
  - {entity: place, words: "{x}", after: "with {x} (at|in)", before: <title_ends>, intents: [create_event]}
