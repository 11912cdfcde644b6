# Model-written hassil templates for the rules recogniser. data/core/sentences/en.yml explains them.
language: en
lists:
  x: {wildcard: true}

expansion_rules:
  shift: "(later|earlier|sooner|longer|shorter|early|late|more|less|fewer|extra)"
  when: >-
    [for|on|from|in|at|over|to|until|till|til|through [to]|between|[<i>|<i_will>|<i_am>] (<arrive>|<leave>|in|out) [date]
    [is] [on|from|at|,]] [the|the night of] #time [night]
  how_long: "[for|[<i_am>] stay[ing] [for]|add|by] [just|only] [a|another] [<leave>] #length [<shift>|stay]"
  where: "[in|at|for|to|near|around|[<i_am>] (going|staying) (to|in)] [the|your|central|downtown] #city [hotel|branch|one]"
  kind: "[in|for|with] [a|an|the|one|#number|#quantity] #room_type [room|one]"
  id: "[[the|my] (order|booking|reservation)] [(number|id|no) [is|,]] #order_id"
  value: "(<when>|<how_long>|<where>|<kind>|<id>|[for|with] (#quantity|#number)|the one (in #city|[on|for] #time))"
  detail: "(<when>|<how_long>|<where>|<kind>|[for|with] #quantity|for #number|[for] (those|these|the same) dates|there|#condition)"
  details: "[,] [and] <detail> [<details>]"
  quality: "(new|nice|cheap|cheapest|different|decent|cheaper|budget|quiet|good|bigger|available|free|vacant|other|non smoking|#quantity|#number star|#length|#city|#condition)"
  lodging: "(hotel[s] [room[s]]|room[s]|#room_type [room[s]]|accommodation[s]|lodging|place[s] to stay|twins|kings)"
  a_room: "([a|an|one|another|one more|#number] [<quality>] [<quality>] (<lodging>|stay)|#quantity|somewhere to stay)"
  that_room: "(<it>|(that|this) one|(the|that|this) [#city] <lodging>|<option> [<lodging>])"
  rooms: "[a|an|any|some|the|your|all [the]] [<quality>] [<quality>] (<lodging>|vacanc(y|ies)|availability|space|places|options|room types|anything|something|somewhere to stay)"
  open: "(available|free|left|open|vacant|on offer|going|bookable)"
  booking: "[hotel|room] (booking|reservation|order|stay|resevation|reservaton|bookign)"
  which: "(#city|#time ['s]|#room_type|latest|last|first|second|other|upcoming|next|current|existing|new|whole|entire|[most] recent)"
  that_i_made: >-
    ((in|at|for) #city|(for|on|from|starting) #time|[that] <i> [just] (made|booked|reserved|have) [#time|earlier]
    |[number|id] #order_id) [<that_i_made>]
  my_booking: >-
    (<id> [<booking>]|[my|our|the|that|this] [<which>] [<which>] <booking>|(my|our|the|that|this) [<which>] [<which>]
    ([hotel] room|hotel|#room_type [room]|one)|#time 's (room|hotel)) [<that_i_made>]
  booked: "(<my_booking>|<it>)"
  my_bookings: >-
    [all [of]|a list of|an overview of|the rest of] [my|our|the] [current|active|upcoming|past|recent|other|existing|cancelled|#city]
    [hotel|room] (bookings|reservations|orders|stays|(booking|order|reservation) (history|list|ids|numbers))
  fee: "[cancellation|cancel|change|extra] (fee|charge|penalty|cost|price [difference]|total|refund [amount]|difference|[nightly] rate)[s]"

  reserve: "(book|reserve|bok|resrve)"
  book: >-
    (<reserve> [me|us] [in|into] [<a_room>|<that_room>|one]|(hold|secure|arrange|rent|grab|lock in) [me|us] (<a_room>|<that_room>)
    |get (me|us) <a_room>|(hook|fix|set) (me|us) up with <a_room>|put (me|us) up <detail>|(make|place|start|create|set up) [me] (a|another) [new] [hotel|room] (booking|reservation)
    |(put|sign) (me|us) (down|up) <detail>) [<details>] [<now>]
  call_off: "(cancel|cancle|cancell|canel|cnacel|call off)"
  cancel: >-
    (<call_off> [<booked> [and <my_booking>]|(a|an) <booking>|hotel|room|<my_bookings>|both [bookings|reservations]]|call <booked> off
    |(scrap|drop|kill|axe|nix|bin|delete|remove|void|withdraw|undo|unbook|revoke|annul|terminate|ditch|refund|get rid of|(back|pull) out of) <my_booking>
    |(get|have) <booked> cancel[l]ed) [and refund [me|it]|altogether|completely] [<now>]
  alter: >-
    (chang(e|ing)|chnage|modify[ing]|amend[ing]|updat(e|ing)|edit|adjust|alter|mov(e|ing)|shift[ing]|switch[ing]|swap[ping]
    |reschedul(e|ing)|rebook|rearrange|revise|tweak|prolong|reduce|lengthen|transfer|(up|down)grad(e|ing)|extend[ing]|shorten[ing]|postpon(e|ing)|delay[ing]|push[ing] [back]|bring [forward])
  aspect: "[the|my|our] (date[s]|room type|room|length|number of nights|(<arrive>|<leave>) [date|day])"
  into: >-
    [,] [and] [over|up|down|back|forward|short] [to|into|so [that]] (<detail>|[from] [a|the] (#room_type|#city|#length) (to|for) <detail>|(a|another) [different] (date|day|room [type])|(instead of|rather than) <detail>)
    [<into>]
  change: >-
    (<alter> ((<booked> [dates]|(a|an) <booking>|<aspect> [(of|on|for|in) <booked>]|me|us|everything|the whole thing) [back|forward] [<into>]|(to|by|until) <detail> [<into>])
    |change|modify|reschedule|upgrade|extend
    |(make|turn|cut) <my_booking> <into>|make (a change|[some] changes) [to <booked>]|stay (#length <shift>|longer)
    |(add #length [more] (to|onto)|(take|cut|remove) #length (off|from)) <booked>|<leave> #length <shift> (on|for) <my_booking>) [<now>]
  if_i_changed: >-
    (if|suppose|say) <i> ((changed|moved|switched|swapped|(up|down)graded|extended|shortened|postponed|rescheduled|pushed|stayed|added|left|arrived|checked (in|out))
    [<booked>|<aspect>] [<into>]|[were to] <change>)
  if_i_cancel: "if <i> [were to] (cancel|cancel[l]ed|drop) [<booked>] [now|#time]"
  how_much: >-
    [<tell_me>] ((how much [more|extra]|what) [(would|will|does|do|is) (it|that|i)|(it|i) (would|will)|it] [cost[s] [me]|be|pay|owe|be charged|lose|save|get back] [more|extra]
    |[<what_is>|what would] [the|my] [new] <fee> [be]|[if] (is there|would there be|will there be|there's|there is) [a|an|any] <fee>
    |(is it|would it be) (free|expensive|cheaper|more expensive)|(would|will|do) i (be charged|get charged|[have to] pay|lose|get) [a <fee>|anything|money|extra|more|my money back]
    |(does|would|will) it cost [me] [anything|more|extra])
  topic: >-
    (check[ ](in|out) [time[s]]|(early|late) check[ ](in|out)|breakfast|parking|wi[ ]fi|internet|pet[s]|dog[s]|smoking|children|kids|extra bed[s]
    |deposit|payment|invoice[s]|luggage [storage]|gym|[swimming] pool|laundry|airport (transfer|shuttle|pickup)|accessibility|no show[s])
  # For marks: what stands around a value that only says which booking is meant.
  of_booking: "(<booking>|(my|our|the|that|this) ([hotel] room|hotel|#room_type [room]|one)) [[that] <i> [just] (made|booked|reserved|have)] [(in|at|for) #city]"
  booking_follows: "['s] [#city|#time|#room_type] (<booking>|room|hotel|one|#room_type) <more>"

intents:
  reason:
    data:
      - sentences:
          - "<i> (booked|picked|chose) the wrong {x}|<i> (booked|made) [it] (twice|by mistake)"
          - "even (if|though) (there's|there is|it costs|it's) [a] (<fee>|more|extra|non refundable)|regardless of the <fee>"
          - "<i> (know there's a <fee>|<dont> (care|mind) [about] (the <fee>|what it costs|paying [extra|more]))"
          - "<i_will> pay the <fee>|whatever it costs"
          - "(i have|i've got) (a|an) [business|work] (trip|meeting|conference) [<details>]"
          - "[<i>|<i_am>] [just|only] (asking|checking|curious)|same (number of nights|length|room [type]|dates)|keep[ing] the [same] (dates|room type)"

  inform:
    data:
      - sentences:
          - "[the] (city|date[s]|room [type]|length|<arrive> [date]|<leave> [date]) (is|are|should be) <values>"
          - "(swap|replace|switch|change) [the] (#city|#room_type|#time) (for|with|to) <values>"

  book_room:
    data:
      - sentences:
          - "[<i_ask>] <book>"
          - "(<can_you>|<can_i>) (<book>|(booking|reserving) <a_room> [<details>]) [?]"
          - "<i_want> (<a_room>|<that_room> booked|a [hotel|room] (booking|reservation)) [booked|reserved] [<details>]"
          - "(<i_will>|let's) ((take|have) <that_room>|(take|have|go (with|for)) (the [#city] <lodging>|<a_room>)) [<details>]"
          - "<can_i> (get|have) <a_room> [<details>] [?]"
          - "<i_ask> stay [<details>] <where> [<details>]"
          - "[a] new [hotel] (booking|reservation) [<details>]"
      # An unlisted city. It begins with a letter, so that the wildcard cannot take "#city or not".
      - metadata: {priority: -3}
        sentences:
          - "([<i_ask>|<can_you>|<can_i>] <reserve> [me|us]|<i_want>) <a_room> [<when>|<how_long>] in (<initial>|po|y){x} [<details>]"
      - requires_context: {tool: none}
        sentences:
          - "[a|one|#quantity] (#room_type [room]|[hotel] room) (in #city [,] <when>|<when> in #city) [<details>]"
  cancel_order:
    data:
      - sentences:
          - "[<i_ask>] <cancel>"
          - "<can_you> (<cancel>|cancel[l]ing <booked>) [?]"
          - "<can_i> (get|have) <booked> cancel[l]ed [?]|[<i_ask>] (process|request|put through) (a|the) cancellation (for|of|on) <booked>"
          - "<i_want> <booked> cancel[l]ed|<my_booking> (needs (cancel[l]ing|to be cancel[l]ed)|is no longer (needed|required))|#order_id cancel"
          - "<i> (<dont>|no longer|won't) (need|want|be needing) <my_booking> [any[ ]more|after all]"
  change_order:
    data:
      - sentences:
          - "[<i_ask>] <change>"
          - "(<can_you>|<can_i>) <change> [?]"
          - "<i_want> (<booked> (changed|moved|extended|upgraded) [<into>]|different dates [for <booked>]|<detail> [instead] on <my_booking>)"
          - "#order_id [,] <alter> <into>|(date|room) change"
          - "<i_want> to <leave> #length <shift>"
  quote_change:
    data:
      - sentences:
          - "<how_much> ((to|for|of) <change>|<if_i_changed>)"
          - "(<if_i_changed>|to <change>) [,] <how_much>|what [happens] <if_i_changed>"
          - "(how much|what) would (<change>|#length <shift>|(an|the) upgrade [<into>]) (cost|be) [me] [on <booked>]"
          - "how much (is|for) (#length <shift>|(an|the) upgrade [<into>]) [on <booked>]"
          - "how much [more|extra] (is|would) (a|the) #room_type [be|cost] (for|on) <my_booking>"
          - "([<can_you>] (quote [me]|give me a (quote|price))|(<i_want>|<can_i> get) a quote|<show> the <fee>) [for|to|on|of] <change>|(would it be|is it) possible to <change>"
          - "(could|can) <my_booking> be (changed|moved|extended|upgraded|switched) [<into>]"
  search_rooms:
    data:
      - sentences:
          - "(<show>|[<can_you>|<can_i>|<i_ask>] (find|search [for]|look for|recommend|suggest|browse|check for) [me|us]|[<i_am>] (looking|searching) for) <rooms> [<open>] [<details>] [<open>]"
          - "[<tell_me> (if|whether)] ((is|are) there|there (is|are)|there's|[do] <you> [still] (have|offer)|[have you] got|any) [still] <rooms> [<open>] [<details>] [<open> [<details>]]"
          - "[<tell_me>] (what|which|how many) [(kind|type|sort)[s] of] <rooms> [have rooms|do you (have|offer)|have you got|are there|are|is|can i (book|choose from)] [<open>] [<details>]"
          - "(is|are) <rooms> [<details>] [still] <open> [<details>]|[<show>] (<what_is>|what have you got|what do you have) [<open>] <details>|<what_is> <open>"
          - "[<show>] [#city] (hotels|[<open>] rooms|[hotel|room|#room_type] (availability|prices|rates)|vacanc(y|ies)|(somewhere|a place|places) to stay|hotel search) [<open>] [<details>]"
          - "[a] hotel <details>|where (can|should) <i> stay [<details>]|are you (fully booked|full|sold out) [<details>]"
          - "[<tell_me>] (how much (is|are|for|does|do|would|will)|what (does|do|would)) (<a_room>|the #room_type|#length) [<details>] [cost|be] [(per|a) night] [<details>]"
          - "<how_much> to (<book>|stay <details>)|how much (is it|do you charge) (per|a) night <details>"
          - "[<what_is>|<show>] [the|your] [room|nightly|#room_type] (price|rate|cost)[s] [of|for] (<a_room>|<detail>) [<details>]"
          - "(<what_is>|<show>) [the|your] ([room] (prices|rates)|price list)|[<what_is>] [the|your] (cheapest|most expensive) <lodging> [<details>]"
          - "(which|what) (cities|locations) [are you in|are there|do you (have|cover|serve|have hotels in)]|where (are your|do you have) hotels"
          - "(is|are) <rooms> (cheaper|more expensive|dearer) than <rooms>|what else (is there|is available|do you have)|anything cheaper [<open>]"
          - "(is there|do you have) a (branch|location) <where>|what (can|could) <i> book <details>|how much do you charge [(per|a) night] [<details>]"
      - metadata: {priority: -3}
        sentences:
          - "([<can_you>|<i_ask>] (find|search [for]|look for|recommend|suggest) [me|us]|[<i_am>] looking for) [{x}] <lodging> [{x}]"
          - "((is|are) there|do <you> have|any) (<rooms> [still] <open> {x}|[{x}] <lodging> (near|close to|in #city) [{x}])"
  list_orders:
    data:
      - sentences:
          - "[<show>|find|get|<what_is>|where are|<i_want>] <my_bookings> [(in|for) (#city|#time)|(on|in|under) my (account|name)] [again]"
          - "[<tell_me>] (what|which|how many) [other] (<my_bookings>|rooms|hotels) (do <i> have|<i> have|have <i> (got|made|booked)|did <i> (make|book)) [booked] [<details>]"
          - "[<tell_me> if] (do <i> have|have <i> got|<i> have|are there|any) [any|a] (<my_bookings>|<booking>|(anything|rooms) (booked|reserved)) [of mine|coming up] [<details>]"
          - "[<show>] (what|everything) (have <i> [got]|did <i>|do <i> have|i've [got]|<i> [have]) (book|booked|reserved) [so far|with you] [<details>]"
          - "(did <i> book|have <i> booked) (anything|any <lodging>) [<details>]|<what_is> (booked|on my account) [(in|under) my name]"
  get_order:
    data:
      - metadata: {priority: -1}
        sentences:
          - "(<show>|find|get|<i_want> (details|information) (on|of|about)|<what_is>|[more] (info|information) (on|about)) <my_booking> [details|status] [again]"
          - "[<show>|<what_is>|<i_want>] [the] (status|details|dates|<fee>) (of|on|for) <booked>|[<show>|<what_is>|<i_want>] (<my_booking> (status|details)|my (<arrive>|<leave>) date)"
          - "[<tell_me> (if|whether)] ((is|was|has) <booked>|<my_booking> (is|was|has)) [still|been|already] (confirmed|on|active|valid|cancel[l]ed|changed|[non] refundable|cancel[l]able|free [to cancel]|a #room_type|[for|on] #time)"
          - "[<tell_me>] (when|what (day|date[s])) (do <i> (<arrive>|<leave>)|is my (<arrive>|<leave>) [date]|(is|does) <booked> [for|start|end]) [(for|on) <booked>]"
          - "(what|which) (room [type]|hotel|city|dates|booking|order) (did <i> (book|reserve)|do <i> have|(is|are) (<booked>|those) [for|in|at]) [again]"
          - "(how many nights|how long) (is <booked> [for]|did <i> book|am i staying)|<what_is> my (confirmation|order|booking) (number|id)"
          - "[<tell_me>] how much (is|was|did <i> pay for) <booked> [again|in total]|(what|how much) (did|does) <booked> cost|how much did <i> pay"
          - "<how_much> [again|in total|here|(for|on) <booked>]|how much (is|was) the <fee> [again|(for|on) <booked>]"
          - "<how_much> ((to|for|of) cancel[l][ing] <booked> [now|#time]|<if_i_cancel>)|(how much|what) [would|will] (it cost|is it) to cancel"
          - "(<if_i_cancel>|to cancel <booked>) [,] <how_much>|what [happens|would happen] <if_i_cancel>"
          - "(how much|what) (would|does|will) cancel[l]ing <booked> cost [me]|(is|would) cancel[l]ing <booked> [be] free"
          - "[<tell_me> (if|whether)] ((<can_i>|<i> can) cancel <booked>|(can <booked>|<booked> can) [still] be cancel[l]ed) [for free|free of charge|without [a|any] <fee>]"
          - "does <booked> have (free cancellation|a <fee>)|<what_is> the cancellation (policy|deadline|terms) (for|on|of) <booked>"
          - "(what|how much) (does|did) (<it>|the total) come to|(will|would) <it> cost [me] anything|how much (would|will) i be paying"
          - "[<tell_me>] (when <my_booking> (starts|ends|is)|what dates <my_booking> (covers|is for))|did <i> (book <kind> [or <kind>]|cancel <booked> [already])"
          - "is there [a|any] <fee> (for|on) <booked>|how much is the <fee> ((to|for) cancel[l][ing] <booked>|<if_i_cancel>)"
  ask_policy:
    data:
      - sentences:
          - "[<tell_me>|<what_is>|<show>] [the|your] [hotel['s]] (<topic>|cancellation|change|refund) (policy|policies|rules|terms|hours|deadline) [is|are]"
          - "[what about|how about|<tell_me> about] [the] <topic>"
          - "[<tell_me>] (what time|when|how (early|late)|until when) (is|are|does|can <i>|do <i> (have|need) to) [the] <topic> [{x}]"
          - "(is there [a|any] <fee>|do you charge|how much (is it|does it cost)) (for|to) (cancel[l]ing|cancel|cancellation[s]|changes) [a booking]"
          - "how (do|can) <i> (cancel|change|pay) [{x}]"
      # Retrieval refuses what the policies do not cover, so these frames may hold anything.
      - metadata: {priority: -4}
        sentences:
          - "[<tell_me>] ((is|are) there|if there (is|are)|do <you> (have|offer|allow|accept|provide|take|serve|charge|store|issue|do)) {x}"
          - "(does|do) [the|your] (hotel|room|staff)[s] {x}"
          - "(<can_i>|am i allowed to|is it (ok|possible) to) (bring|take|smoke|park|pay|leave|store|use|get|have|add|check[ ](in|out)|request) [{x}]"
          - "(is|are) {x} (allowed|included|permitted|provided|accepted|available|free|welcome|required|accessible) [{x}]"
          - "(what time|when|how (early|late|long|much)|where) (is|are|does|do|can|will) (the|your|<i>|a|an) {x}"
          - "(do|will) <i> (need|have to) {x}|can (children|kids|a {x}|my {x}) (stay|come|visit) [{x}]"
          - "(<tell_me>|<what_is>) (the|your) [{x}] (policy|policies|rule|rules) [(on|for|about|in|regarding) {x}]|{x} policy"
          - "(<what_is>|what|which|how|is|are|does|do|can|<tell_me>|tell me about) [{x}] <topic> [{x}]"
          - "what happens if <i> {x}|what (facilities|amenities) {x}"
          - "how (does|do) (cancellation[s]|cancel[l]ing|refunds|changes|upgrades) work|(where's|when's|are you) {x} (area|friendly)|<topic> {x} ?"
  remark:
    data:
      - sentences:
          - "<i> (might|may|nearly|almost|usually|never|was going to|should have) (cancel[led]|change[d]|book[ed]) [{x}]"
          - "(my {x}|he|she|they|someone) (said|says|told me|thinks|suggested) {x}"
          - "<i_am> (thinking (about|of)|considering) (cancel[l]ing|changing|booking) [{x}]"
      - metadata: {priority: 2}
        sentences:
          - "<i_will> (book a room|cancel it|change it) (#time|later)"

  affirm:
    data:
      - requires_context: {tool: [book_room, change_order, cancel_order]}
        sentences:
          - "[<i>|<i_will>|[<i_am>] happy to] (accept|pay) (the <fee>|the extra|that)|the [new] <fee> is <good>"
          - "<i> <dont> mind [paying] the <fee>"
      - requires_context: {tool: book_room}
        sentences:
          - "[<i_ask>] (<reserve> [<it>|them|(that|this) one|(the|that|this) room]|(lock it in|grab it)) [<now>]"
          - "<i_will> take (<it>|(the|that) room)|(<proceed> [with]|make|place) (the|my|this) <booking>"
      - requires_context: {tool: cancel_order}
        sentences:
          - "[<i_ask>] ((<call_off>|delete) [<it>|(the|that|this|my) <booking>]|call it off|get rid of it) [<now>]"
          - "<proceed> [with] [the] (cancellation|refund)"
      - requires_context: {tool: change_order}
        sentences:
          - "[<i_ask>] <alter> [<it>|(the|that|this|my) <booking>] [<now>]"
          - "(<proceed> [with]|make|apply|save) [the|that] (change[s]|upgrade|amendment|new dates)|the new (dates are|room is) <good>"
      - requires_context: {tool: [book_room, cancel_order]}
        sentences:
          - "no changes [needed]|nothing to change|no need to change anything"
  deny:
    data:
      - sentences:
          - "[<no>] (<dont>|no need to|never|<i> <dont> want [you] to|<i> didn't (ask you|want) to|let's not|<i_would> rather not) (<book>|<cancel>|<change>|(book|cancel|change|touch) (anything|<booked>)) [yet|any[ ]more]"
          - "[<no>] [<i_will>|<i_ask>] (keep (<booked>|the original [<booking>|dates])|leave <my_booking>) [alone|as [it] is|then]"
          - "<i> still (need|want) (the|my) <booking>|<i_am> not paying (that|the) [<fee>]|<i> <dont> accept (that|the) <fee>"
      - requires_context: {tool: [book_room, change_order]}
        sentences:
          - "[<no>] (cancel [<it>] [then]|call it off|(cancel|forget|scrap) the change)"
      - requires_context: {tool: book_room}
        sentences:
          - "<i> (<dont>|no longer) (want|need) (a|the|that) room [any[ ]more]|<i> won't take it|(scrap|drop) (the|that) <booking>"
      - requires_context: {tool: change_order}
        sentences:
          - "no changes|nothing to change"
      - requires_context: {tool: cancel_order}
        sentences:
          - "(stop|forget|cancel) the cancellation|<i> still need the room"

marks:
  - {entity: order_id, role: excluded, words: "#order_id", after: "(<ruled_out>|instead of|rather than|keep|leave)"}
  - {entity: city, role: excluded, words: "#city", after: <ruled_out>}
  - {entity: room_type, role: excluded, words: "#room_type", after: <ruled_out>}
  - entity: time
    role: excluded
    words: "#time"
    after: <ruled_out>
    intents: &stays [book_room, search_rooms, change_order, quote_change, cancel_order, get_order]
  - {entity: city, role: old, words: "#city", after: <replaced>}
  - {entity: room_type, role: old, words: "#room_type", after: <replaced>}
  - {entity: time, role: old, words: "#time", after: <replaced>, intents: *stays}
  - {entity: city, role: old, words: "#city", after: "(from|<alter>) [the]", before: "(to|for) #city"}
  - {entity: room_type, role: old, words: "#room_type", before: "[room] (to|for|into|with) [a|the] #room_type"}

  # A booking that exists is known by its city, its room and its dates.
  - {entity: city, role: old, words: "#city", intents: &looked_up [cancel_order, get_order]}
  - {entity: room_type, role: old, words: "#room_type", intents: *looked_up}
  - {entity: time, role: old, words: "#time", intents: *looked_up}
  - {entity: city, role: old, words: "#city", before: <booking_follows>, intents: &changed [change_order, quote_change]}
  - {entity: city, role: old, words: "#city", after: "<of_booking> (in|at|for)", intents: *changed}
  - {entity: room_type, role: old, words: "#room_type", after: "(my|our|<alter> (the|that|this)) [#city|#time]", intents: *changed}
  - {entity: time, role: old, words: "#time", before: <booking_follows>, intents: *changed}
  - {entity: time, role: old, words: "#time", after: "<of_booking> (for|on|from|starting) [the]", before: "(to|by|back|forward) <more>", intents: *changed}

  - entity: time
    role: end
    words: "#time"
    after: "(<leave>|checked out|and out) [date|day] [(of|on|for) <booked>] [is|,] [on|at|to] [the]|(until|till|til|through [to]) [the]|extend[ing] [<booked>] to [the]"
    intents: *stays
  - entity: time
    role: start
    words: "#time"
    after: "<arrive> [date|day] [(of|on|for) <booked>] [is|,] [on|from|at|to] [the]"
    intents: *stays
  - {entity: length, role: longer, words: "#length", after: "(add[ed|ing]|another|(extend[ed|ing]|prolong|lengthen) [{x}] (by|for)|extend[ed|ing] [<booked>])", intents: *changed}
  - {entity: length, role: shorter, words: "#length", after: "(take|cut|remove|drop|(shorten[ed|ing]|reduce|cut) [{x}] by|shorten[ed|ing] [<booked>])", intents: *changed}
  - {entity: length, role: longer, words: "#length", after: "(push|delay|postpone) [back] [my|the] <leave> [{x}]", intents: *changed}
  - {entity: length, role: earlier, words: "#length", after: "(forward|up) [<booked>] [by]", intents: *changed}
  - {entity: length, role: later, words: "#length", after: "(back|postpon(e|ed|ing)|delay[ed|ing]|push[ed|ing]) [<booked>] [by]", intents: *changed}

  # A city that is on no list.
  - {entity: city, words: "[your|the|central|downtown] #city", intents: [book_room, search_rooms]}
  - entity: city
    words: "{x}"
    after: "(<lodging>|stay) [<when>|<how_long>] in"
    before: "(<stop>|<detail>|(near|close to|with|that) <more>)"
    intents: [book_room, search_rooms]
