# Model-written hassil templates for the rules recogniser: (this|that), [optional], <expansion_rule>, {wildcard}.
# A template matches a whole clause, in which each value reads #city, #time and so on. Apostrophes are ignored, and
# "," stands for any pause. A write, a yes or a no may end in "?" only where its template does.
# Of two matches the longer wins, then the higher `priority`: 1 with `requires_context`, otherwise 0.
# A `filler` may open a clause and means nothing. A `reason` may come with a request, but never with a yes.
# `marks` say what words are for: `words` get the entity, role and value where they stand right `after` one template and
# `before` another (then as few words as will do), in the `intents` named, if any ("TOOL inform" is a reply about TOOL).
# There "," also stands at both ends of the message. Of two marks that overlap the earlier wins, with files in path order.
# Conditions are marked first, and read #condition from then on; the other marks, once the intent is known.
language: en
skip_words: [please, pls, plz, kindly, for me, for us, if you can, if you could, if you would, if possible,
             if you don't mind, asap]
lists:
  x: {wildcard: true}

expansion_rules:
  undo_it: "(undo [<it>]|(undo|revert|reverse|roll back) ((the|that|my|your) [last] (change|edit|action)|what you [just] did)|revert <it>|(put|change) it back)"
  i: "(i|we)"
  i_am: "(i'm|i am|we're|we are)"
  i_will: "(i'll|i will|we'll|we will)"
  i_would: "(i'd|i would|we'd|we would)"
  you: "(you|u|ya)"
  you_are: "(you're|you are|ur)"
  dont: "(don't|do not)"
  cant: "(can't|cannot|can not|won't|will not)"
  it: "(it|that|this)"
  it_is: "(it's|that's|<it> is|they're|(they|those|these) are|(everything|all) is|everything's)"
  what_is: "(what's|(what|wat) (is|was|are|were))"
  really: "(really|just|still|also|actually|now|definitely|only)"
  very: "(all|absolutely|totally|perfectly|completely|exactly|quite|just|very|really|about)"
  i_want: "[<i>] [<really>] (want|need|would like|would love|wish)|<i_would> [<really>] (like|love)"
  # What may stand before a verb in a request that is told, and in one that is asked.
  i_ask: >-
    (<i_want> [you] to|[<i>] [<really>] (wanna|gotta|have to|must)|(i've|we've|<i> have) (got|decided) to|let's|let me
    |[<i_am>] (going|looking|ready|hoping|trying) to|<i_would> (rather|prefer to)|<i_will> [have to|need to]|help me [to]|you can
    |go ahead and|time to) [just|go ahead and]
  can_you: >-
    ((can|could|would|will) <you> [be able to|mind|possibly]|any chance <you> (can|could)|why don't you
    |[i was|just] wondering if you (can|could)|are you able to) [just|also|help me [to]|go ahead and]
  can_i: "(can|could|may) <i> [just|also|still]"
  now: "([right] now|right away|straight away|immediately|then|too|as well|instead|anyway|after all|already)"
  tell_me: >-
    ([<can_you>|<i_ask>] (tell me|let me know|remind me|check|see|know|ask|find out|explain|confirm|work out)
    |do you know|i wonder|[i was|i'm|just] wondering)
  show: >-
    [<can_you>|<can_i>|<i_ask>] (show|list|display|tell me|get me the details (of|for|on)|view|see|check [on]|open|fetch|review|verify|look (at|up)
    |(pull|bring) up|(have|take) a look at|give|gimme|tell me about|run me through|print [out]|read) [me|us]

  yes: >-
    (yes|yess|yesss|yessir|mhm|okey dokey|totally|yeah|yea|yeh|yah|ya|yep|yup|yas|aye|y|ok|okay|okey|okie|k|kk|sure [thing]|alright|all right|righto|uh huh
    |absolutely|certainly|definitely|indeed|of course|for sure|exactly|precisely|agreed|affirmative|deal|by all means
    |roger that|👍|✅|👌|✔|🆗|💯)
  good: >-
    (good|great|fine|ok|okay|alright|all right|right|correct|perfect|excellent|lovely|wonderful|awesome|brilliant|cool
    |fantastic|acceptable|accurate|spot on|bang on|true|in order|ideal)
  no: "(no|noo|nooo|nope|nop|nah|naw|nay|n|negative|uh uh|👎|❌)"
  proceed: >-
    (go [right] ahead|go for it|go on then|proceed|continue|carry on|do (<it>|so)|confirm|submit|approve|finali(z|s)e
    |make it (so|happen)|put <it> through|get <it> done|fire away|crack on|go with (it|that)|send it)
  moment: "(a|one|#number) (sec|second|moment|minute|min|bit|while)"
  person: >-
    [a|an|the|your|some] [real|live|actual|human] (human [being]|person|agent|operator|representative|rep|manager
    |supervisor|someone|somebody|staff [member]|member of staff|colleague|front desk|reception|support [team|agent]
    |customer (service|support|care) [agent|team]|live chat)
  # Details of a task. Each skill may say what else a <value> is.
  value: "[for|on|at] (#time|#number)"
  values: "<value> [[,] [and|or|but|not|but not|instead of|rather than] <values>]"
  option: >-
    (the|my) (first|second|third|fourth|fifth|last|latest|other|former|latter|cheaper|cheapest|earlier|later|top|bottom
    |most recent|(more|most) expensive|#number|#time) [one|option]|(option|number|no|choice) #number
    |(first|second|third|fourth|last) [one|option]
  # For marks. `<more>` after a word keeps "at" from matching the start of "Atkins".
  more: "({x}|,|?)"
  run: "{x} [<run>]"
  stop: "(,|?)"
  arrive: "(check[ing][ ]in|arriv(e|ing|al)|start[ing]|get[ting] in|beginning)"
  leave: "(check[ing][ ]out|leav(e|ing)|depart[ing|ure]|end[ing])"
  ruled_out: "(not|<dont> want|except|anything but|other than) [in|on|for|at|to] [the one (in|on|for)|the|a|an|order|booking]"
  replaced: "(instead of|rather than|forget|scratch|swap|replace) [in|on|for|at] [the|a|an]"

  # "If" opens a condition next to a request or a reply, and not in "tell me if…" or "how much if I cancel".
  verb: >-
    [[can|could|would|will] <you>|<i_ask>|<i_will>] [please|kindly|just|also] (<can_i> (book|reserve|get|have|change|move)
    |book|reserve|cancel|cancle|cancell|canel|cnacel|change|move|switch|swap|upgrade|extend|shorten|postpone|push|shift|reschedule|rebook
    |schedule|set up|arrange|add|put|create|block|delete|remove|drop|scrap|clear|send|email|draft|buy|get|grab|take|hold|make|do|call
    |remind me|write|delay|<i_want>|go ahead|go for it|proceed|confirm)
  act: "<verb> <more>"
  thing: >-
    (#order_id|#time|#length|#number|#quantity|#city|#room_type|#address|#quoted|it|them|that|this|one|ahead|proceed|confirm|cancel|off|please|now
    |room[s]|hotel[s]|booking|reservation|order|stay|night|meeting|call|appointment|event|option|calendar|draft|email|tickets|later|earlier|longer|for (me|us))
  opening: "<stop> [<yes>|<good>|and|but|so|then|please] [and|but|then]"
  asked: "(<opening> ((<verb>|[<can_you>] (find|show|search)) [<run>] <thing>|<verb> <run> [,] but|upgrade me|cancel|book|<values>|<yes>|<good>|go ahead))"
  if_after: "(<opening>|<asked> [[,] (but|and)])"
  if_before: "(<stop>|(please|thanks|though|then) <more>|<act>)"
  provided: "[only] ((provided|providing|assuming) [that]|(as|so) long as|on [the] condition that)|only (if|when)"
  if: "(<provided>|if)"
  # Any clause but "possible", "you can", "you don't mind" and their like.
  initial: "(a|b|c|d|e|f|g|h|i|j|k|l|m|n|o|pa|pe|ph|pi|pl|pr|pu|q|r|s|t|u|v|w|x|z)"
  subject: >-
    (it|it's|that|that's|this|the|my|our|a|an|he|she|they|he's|she's|they're|there (isn't|aren't|is no|are no)|there's no|nobody|nothing|no|i'm|we're
    |#city|#time|#order_id)
  any_clause: "((<subject>|<initial>{x}) <run>|you (have|find|get|do|are|<cant>|can {x}|<dont> {x} {x}) [<run>]|your <run>)"
  the_cost: >-
    [the|my] [new|whole|extra|total|cancellation|change] (fee[s]|charge[s]|penalty|cost|price [difference]|total|difference|surcharge|extra|upgrade|stay|cancel[l]ing|cancellation)
  it_costs: >-
    ((<it_is>|(<it>|<the_cost>) (is|are|stays|costs|comes (to|in)|would be|will be)|the [new] rate is) [still]|<it> costs me|<i> (pay|lose)|<the_cost>)
  it_doesnt_cost: "(<it_is> not|(<it>|<the_cost>) (isn't|is not|(doesn't|does not|won't) (cost [me]|go|come to)))"
  a_charge: "[a|an|any] [extra|additional|cancellation|change] (fee[s]|charge[s]|penalty|cost[s]|price difference)"
  below: "(under|below|(less|lower|cheaper) than)"
  above: "(over|above|(more|higher) than)"
  sum: "#number [yuan|rmb]"
  in_all: "(more|extra|[in] total|altogether|all in|for the whole stay)"
  nightly: "((a|per|each|/) night|nightly)"
  the_rate: "(each night|[the] [new] (nightly (rate|price)|price per night)) (is|costs|stays)"
  capped: "((no|not) <above>|at most|up to|within [my budget of]|max|maximum|a maximum of)"
  or_less: "(or (less|under|below)|max|tops|at most)"
  exceeds: "((<it>|<the_cost>) (doesn't|does not) exceed|<it_doesnt_cost> <above>)"
  is_free: >-
    (<if> ((<it_is>|(<it>|cancel[l]ing|the (change|upgrade)) is) [still|completely|totally] (free [of charge|to (cancel|change)]|complimentary)|free
    |[there's|there (is|are|will be)] (no|zero) <a_charge> [applies]|there (isn't|aren't|is not) <a_charge>|<it> costs [me] nothing|<i> pay nothing
    |(<it>|cancel[l]ing) (doesn't|does not|won't) cost [me] (anything [extra|more]|more|extra|a (penny|cent|thing))
    |<i> (<dont>|won't) ([have to] pay [anything|extra|more|<a_charge>]|(get|be) charged)|<i_am> not charged|<i> can do <it> for free
    |<i> get (a full refund|[all] my money back)|the price (stays|is) the same|<it_is> the same price)
    |unless ((there's|there (is|are)) <a_charge>|<it> costs [me] (extra|more|money|anything|something)|<i> (get charged|have to pay)|(they|you) charge [me] [for it]))
  is_refundable: >-
    (<if> ((<it_is>|(<it>|the [new] room) (is|stays)) [still] [fully] refundable|(<it>|the [new] room) (has|comes with) free cancellation|cancellation is free
    |<i> can [still] cancel [it] [later] (for free|free of charge|without (paying|<a_charge>)) [later]|there's no fee to cancel)
    |with free cancellation|unless <it_is> non refundable)
  vacancy: "[a|an|any|some] (room[s]|#room_type [room]|space|availability|vacanc(y|ies))"
  there_and_then: "([in|on|at|for|from] [the] (#city|#time|#length)|then|(that|those) (night|day|time|dates)|free|available|left) [<there_and_then>]"
  is_available: >-
    <if> ((there's|there (is|are)|(<you>|they|#city) [still] (have|has)) [still] (<vacancy>|(one|any) (available|left))|<you> [still] have one|(<vacancy>|one) (is|are) [still] (available|left)
    |(<vacancy>|one) is free <there_and_then>|[<it_is>] [still] available|<i_am> [both|all] (free|available|not busy)|my calendar is (clear|free|empty)
    |(nothing [else] (clashes|is (on|booked|planned))|<it> (doesn't|does not) (clash|conflict)|<i> have nothing [else] [on])|(that|the) (slot|time) is (free|open)) [<there_and_then>]

intents:
  filler:
    data:
      - sentences:
          - "(so|and|but|then|also|well|oh|ah|actually|just|now|anyway|btw|by the way|in that case|only|instead|oops|typo|look|listen|let's see)"
          - "[i'm] sorry|excuse me|[one|a] [more|quick] question|one more thing|on second thought[s]|first [of all]"
  reason:
    data:
      - sentences:
          - "[because|since|as] (something [has] come up|something came up|change of plan[s]|<i> made a mistake)"
          - >-
            [because|since|as] [my|our|the] (plan[s]|trip['s]|flight|meeting|conference|schedule|event)
            [is|are|was|were|got|has|have] [been] (changed|off|cancelled|canceled|postponed|delayed|moved|fell through)
          - "[because|since|as] <i> (<cant>|can no longer) (make it|go|come|travel) [any[ ]more]"
          - "[because|since|as] [<i_am>] (not|no longer) (going|coming|travel[l]ing|staying) [to #city] [any[ ]more|after all]"
          - "(otherwise|or else|if not) [,] [just] ((keep|leave|forget) it [alone|as [it] is]|<dont> [bother])"
          - "(no need to|<dont>) (ask [me] [again|first]|confirm [with me|again])|without (asking|confirming)"

  affirm:
    data:
      - sentences:
          - "<yes> [sir|ma'am|mate|then|indeed|it is|they are|<i> (do|would)|<i_am>|do|🙂|😊]"
          - "[<it_is>|that'd be|that would be|that'll be] [<very>] <good> [then|by me|with me|to me|to go]"
          - "[<it>|everything|[it] all|[the|those] (details|dates)] (sound|look|seem)[s] [<very>] (<good>|like a plan) [to me]"
          - "[all] (the|those) (details|dates|info|information) (is|are) [<very>] <good>|<you_are> [<very>] (right|correct)"
          - "[just|let's|you (can|may)|<i_want> [you] to|go ahead and|do] <proceed> [it|that|with (it|that)] [<now>]"
          - "[<it>] (works|suits me)|(that'll|that will) (work|do) [nicely|fine]|<it> [all] checks out|it's a deal"
          - "[<i>] [do|fully] (confirm|agree|accept|approve|consent) [to] [it|that]|confirmed|approved|accepted"
          - "<i_am> [<very>] (sure|certain|positive|in|(happy|fine|ok|good) with <it>)|i (like|love) it"
          - "[<i> have] no (objection|problem|prob|issue|complaint)[s] [here|at all|from me|with (it|that)]|why not"
          - "no worries|not a problem|nothing wrong with (it|that)|no doubt [about it]|you bet|bingo|green light [from me]|be my guest"
          - "<it_is> [exactly|just] (it|the one|what <i> (want|wanted|need|said|meant|asked for))"
          - "(you|you've|you have) got (it|that|everything) [right]|you have my (approval|permission|go ahead)"
      - requires_context: {tool: undo_change}
        sentences:
          - "[<i_ask>] (<undo_it>|revert|restore <it>|bring it back) [now]"
  undo_change:
    data:
      - requires_context: {tool: none}
        metadata: {priority: -2}
        sentences:
          - "[<i_ask>] <undo_it>|<can_you> <undo_it> [?]"
  deny:
    data:
      - sentences:
          - "<no> [<no>] [<no>] [thanks|thank you|sorry|way|need|deal|<dont>|stop|i'm good|it isn't|it's not|i <dont>]"
          - "(absolutely|definitely|certainly|of course|[i'm] afraid|better|let's|<i_would> rather) not|hell no"
          - "not (really|at all|quite|exactly|a chance|[right] now|yet|this time|interested|any[ ]more|that [one]|this one)"
          - "[<no>] [<it_is>] [all] (wrong|incorrect|no good|not [quite] (<good>|it|the one|necessary|needed))"
          - "[<no>] (<it_is> not|<it> isn't) (<good>|what <i> (want|wanted|said|meant|asked for))"
          - "(you got <it>|[the|those] (details|dates) are) wrong|(you|you've) misunderstood [me]"
          - "<it> (doesn't|does not|won't) (work|do|look right|be necessary)"
          - "[<no>] (never[ ]mind|nvm|stop|halt|abort|quit|forget [about]|scrap|scratch|drop|skip|disregard|ignore) [<it>]"
          - "[<no>] (forget|drop|ignore|stop) (the whole thing|i asked|everything|my [last] request)|cancel (that|this|the|my) request"
          - "[<no>] [let's] (leave|keep) (<it>|things|everything) [alone|be|as [it] is|as they are|the way it (is|was)] [for now|then]"
          - "[<no>] <dont> [bother|do anything|<proceed> [it|that]] [yet]"
          - "[<i>|i've|i have] changed (my|our) mind[s]|i take (it|that) back|[<i_will>] pass|some other time|count me out"
          - "<i> (<dont>|<cant>) (think so|agree|accept|confirm|approve|want [to]) [<it>]|<i> (decline|refuse)"
  hesitate:
    data:
      - sentences:
          - "(wait|hold on|hang on|hold up|pause) [wait] [[for] (<moment>|#length)]|not so fast|bear with me|brb|stand by"
          - "[just|give me|gimme|i need] (<moment>|[some|more] time) [to (think|decide)]"
          - "(let me|lemme|<i> (need|have|want) to|<i_will>|i should|i'd better) (think|consider|decide|see|sleep on it|get back to you|let you know) [about it|it over|it|later|first]"
          - "(let me|lemme|[<i>] (need|have) to|i should|i'd better) ([double] check|ask|talk to|discuss|run it by|confirm with) [{x}]"
          - "[<i_am>] [still] (not [really|so|quite|too] (sure|certain|convinced) [{x}]|unsure|undecided|torn|thinking|on the fence)"
          - "i (<dont> know|haven't decided|can't (decide|say|remember)) [yet]|idk|dunno|no idea|hard to say|[it] depends"
          - "(yes and no|hm|hmm|hmmm|hmmmm|um|umm|uh|er|erm|eh|meh|huh|well|oh|i see|really|🤔|😕)"
          - "(maybe|perhaps|possibly|probably) [yes|not|later]|i (guess|suppose|think) [so]|(kind|sort) of|(might|could) be"
          - "[<it_is>] (too|a (bit|little) [too]|quite|so|rather) (expensive|pricey|steep|much)|that's a lot"
          - "(<yes>|<no>|[is <it>] <good>|are you sure|(should|shall) i [<proceed>]) ?"
      # These only acknowledge, or mean the opposite.
      - metadata: {priority: 3}
        sentences:
          - "(oh|ah) (ok|okay|right|alright)|yeah right|roger|got it|noted|understood|well that's just <good>|oh <good> , just <good>|[<yes>] hold it"
  inform:
    data:
      - metadata: {priority: -2}
        sentences:
          - "[it's|it is|that's|[let's] make (it|that)|[let's] (say|try|do|go with)|<i> (meant|mean|said|prefer)|<i_would> prefer|it should be|not|it'd be|there'll be|there will be|except [it's]|maybe] (<values>|<option>) [then|instead|actually|is fine|is good|works|it is|should do|would be (good|great|better)]"
          - "[<no>|wait] (what|how) about (<values>|<option>) [then|instead]"
          - "(<no>|wait) [i meant|make (it|that)] <values> [instead]"
          - "(<can_you>|<can_i>) make (it|that) <values> [instead]"
          - "(<i_want>|<i_would> rather have) <values> instead"
          - "<values> (is no good|doesn't work|is wrong)|(scratch|forget|i <dont> want) <values>"
          - "[only] #condition [then|though]"

  greet:
    data:
      - sentences:
          - "(hi|hii|hello|helo|hey|hiya|heya|howdy|yo|greetings|g'day|👋) [there|again|steward|assistant|bot|all|everyone]"
          - "good (morning|afternoon|evening|day) [to you]|morning|(is anyone|anyone|anybody|[are] you) (there|here)|it's me again"
  goodbye:
    data:
      - sentences:
          - "([good][ ]bye [bye]|see <you> [later|soon|around|next time|#time]|cya|ttyl|cheerio|so long|farewell) [for now|then]"
          - "good[ ]night|take care|have a (nice|good|great|lovely) (day|one|evening|night)|(talk to|catch) <you> later|until next time"
          - "[i] (gotta|have to|got to) (go|run) [now]|i'm (off|done) [now|here]|signing off"
          - "(that's|that is|that'll be) (all|everything) [for (now|#time)]|nothing else"
  thanks:
    data:
      - sentences:
          - "[many] (thanks|thank <you>|thx|thnx|ty|tysm|cheers|ta|🙏) [(so|very) much|a (lot|bunch)|#number|again|anyway|mate]"
          - "(thanks|thank <you>) [(so|very) much|a lot] for (your|the|all the|all your) (help|time|info|information|patience)"
          - "(thanks|thank <you>) for (helping|checking|explaining|trying|that|everything|sorting (it|that) out)"
          - "much (appreciated|obliged)|[i] [really] appreciate (it|that|your help)|i'm [so] grateful|good to know"
          - "(that was|that's|you've been) [very|so|really] (helpful|kind [of you]|a (great|big) help)"
  ask_capabilities:
    data:
      - sentences:
          - "[<can_you>] help [me]|i need [some] help|menu|instructions|(how|where) do i (start|begin)"
          - "[<tell_me>] (what|wat) [else|[kind[s] of] things] (can <you>|<you> can|do you|are you able to) (do|handle|help [me] with|offer)"
          - "how (does <it> work|do i use (<it>|you)|can you (help|assist) [me])|what can i (ask|say|do) [you|here]"
          - "(<what_is>|<show>) your (features|skills|capabilities|functions|commands|services)|what are you for"
          - "what (services|commands|features) (do you (offer|have|support)|are there)"
  small_talk:
    data:
      - sentences:
          - "how are <you> [doing] [#time]|how's (it going|your day [been])|what's up|nice to meet you|haha|hahaha|lol|😂"
          - "(who|what) are <you>|<what_is> your name|tell me about yourself|who (made|built|created) you|how old are you"
          - "((are|r) <you>|am i (talking|speaking) to) [a|an] [real] (bot|robot|human|person|machine|ai|chatgpt|real) [or {x}]"
          - "<you_are> [so|very|really|pretty] (great|smart|funny|amazing|awesome|the best|useless|stupid|slow)"
          - "(good|nice|great) (bot|job|work)|i (love|like) you|i'm bored|do you (ever {x}|like {x}|have (feelings|[any] hobbies))"
  ask_why:
    data:
      - sentences:
          - "why [is that]|what for|how come|what's (that|it) for|why so many questions|how is that relevant"
          - "(why|y|how come|what) [do|would|are] <you> (need|ask|asking|want) [{x}]"
          - "why ((do i have to|should i|must i) (tell|give|confirm|say|answer) [{x}]|does {x} matter)"
          - "is <it> [really] (necessary|required|needed)|(do i have to|must i) (tell you|answer|say) [<it>]"
  repeat:
    data:
      - sentences:
          - "[<can_you>] (repeat [<it>|the question|yourself]|(say <it>|tell me|show [me] (the|those) options) (again|one more time))"
          - "pardon [me]|come again|what|what was (that|the question)|what did you [just] (say|ask [me])|i (didn't catch|missed) that"
          - "where were we|where did we (leave off|stop)|what were we doing|resume"
          - "[let's] ([get|go] back to|(go on|carry on|continue) with) (what we were doing|where we were|my earlier request)|back to it"
  try_again:
    data:
      - sentences:
          - "[<can_you>|<i_ask>] (retry|resubmit|redo|(try|run|send|submit|do) [<it>] (again|once more|one more time)) [<it>|now]"
          - "give it another (go|try|shot)|one more (try|attempt)"
          - "[<tell_me> if] [did|has] (<it>|my [last] request) ((go|gone|went) through|work[ed]|succeed|fail) [or not] ?"
          - "did <it> (go through|work|succeed|fail)|(is|was) <it> (done|successful)"
  handoff:
    data:
      - sentences:
          - "[<i_want>|get me|give me|get|call] <person> [now]"
          - "[<i_ask>|<can_i>|how (do|can) i] ((talk|speak|chat) (to|with)|contact|reach) <person> [<now>]"
          - "[<can_you>] (transfer|connect|put|hand|switch|pass) [me] [through|over] (to|with) <person>"
          - "[<can_you>] escalate [<it>]|(can|have) <person> (call|contact) me [back]|is there <person> i can (talk|speak) to"
          - "i <dont> want to (talk|speak) to a (bot|robot|machine)"
  out_of_scope:
    data:
      - sentences:
          - "(<what_is>|how's|how is) the (weather|news|time) [{x}]|what time is it [{x}]|tell me a (joke|story)|(play|translate|write) {x}"
          - "[<can_you>|<i_ask>] (book|reserve|cancel|change|order|find) [me] (a|my) (flight|table|taxi|cab|train|ticket|subscription|password|pizza) [{x}]"

marks:
  # A kind takes a whole clause, so one that is negated or says more is left to `other`.
  - entity: condition
    role: nightly_under
    words: "[<if> <it_costs>|for|at] <below> <sum> <nightly>|<if> <the_rate> <below> <sum>"
    after: <if_after>
    before: &rate_ends "(<if_before>|in #city|(for|on|from) #time)"
  - entity: condition
    role: nightly_at_most
    words: >-
      [<if> <it_costs>|for|at] (<capped> <sum> <nightly>|<sum> <nightly> <or_less>)|(<if> <exceeds>|unless <it_costs> <above>) <sum> <nightly>
      |<if> (<the_rate> (<capped> <sum>|<sum> <or_less>)|the nightly (rate|price) (doesn't|does not) (exceed|go <above>) <sum>)
    after: <if_after>
    before: *rate_ends
  - entity: condition
    role: cost_under
    words: "([<if> <it_costs>|for] <below> <sum>|unless <it_costs> <sum> or more) [<in_all>]"
    after: <if_after>
    before: <if_before>
  - entity: condition
    role: cost_at_most
    words: >-
      (<if> (<it_costs> (<capped> <sum>|<sum> <or_less>)|<exceeds> <sum>)|unless (<it_costs> <above>|(<it>|<the_cost>) exceeds) <sum>
      |[for] (at most|no more than) <sum>|[my] (budget|limit) [is] <sum>|<sum> (max|tops)|<i_will> pay <capped> <sum>) [<in_all>]|[for] up to <sum> <in_all>
    after: <if_after>
    before: <if_before>
  - {entity: condition, role: fee_zero, words: <is_refundable>, after: <if_after>, before: <if_before>}
  - {entity: condition, role: cost_zero, words: <is_free>, after: <if_after>, before: <if_before>}
  - {entity: condition, role: cost_zero, words: "for free|free of charge|(at no|without) <a_charge>", after: <asked>, before: <stop>}
  - {entity: condition, role: available, words: <is_available>, after: <if_after>, before: <if_before>}
  - entity: condition
    role: so
    words: "(if|assuming) (so|yes|that's the case|(it|he|she) (is|has|does)|<i> (am|are|do)|there (is|are) [one|any]|you (find|have) one)"
    after: <opening>
    before: "[,] [then] <act>"
  - {entity: condition, role: other, words: "(if|in case) <any_clause>|(when|once|should) (<subject>|there) <run>|if not", after: <opening>, before: ", [then] <act>"}
  - {entity: condition, role: other, words: "(<provided>|unless) <run>", before: "(<stop>|then <act>)"}
  - entity: condition
    role: other
    words: "(if|in case) <any_clause>|(when|once|as soon as|only after|pending|should) (my|the|our|he|she|they|it|it's|<i>) <run>|(depending on|subject to) <run>"
    after: "<asked> [[,] but] [not]"
    before: <stop>
  - {entity: condition, role: other, words: "if <any_clause>", after: <opening>, before: "[then] <act>"}
  - {entity: condition, role: other, words: "(if|once) <subject> <run>", after: <opening>, before: <stop>}
  # A request that ends in free text would swallow the clause.
  - entity: condition
    role: other
    words: "if <any_clause>"
    after: "<opening> (<verb> [<run>] (with|about|in) <run>|[<can_you>|<i_ask>] (remind me|email|send|draft|write|schedule|add|put|delete|remove) <run>)"
    before: <stop>

  # Roles in a reply, whatever it is about.
  - {entity: time, role: end, words: "#time", after: "<leave> [date] [is|should be] [on|to] [the]|(until|till|til|through) [the]", intents: [inform]}
  - {entity: time, role: start, words: "#time", after: "<arrive> [date] [is|should be] [on|from|to] [the]", intents: [inform]}
  - {entity: time, role: excluded, words: "#time", after: <ruled_out>, intents: [inform]}
  - {entity: time, role: old, words: "#time", after: <replaced>, intents: [inform]}
  - {entity: length, role: longer, words: "#length", after: "add|another", intents: [inform]}
  # And in any message.
  - {entity: length, role: longer, words: "#length", after: <leave>, before: "(later|late)"}
  - {entity: length, role: shorter, words: "#length", after: <leave>, before: "(earlier|early|sooner)"}
  - {entity: length, role: starts_later, words: "#length", after: "(check[ing][ ]in|arriv(e|ing))", before: "(later|late)"}
  - {entity: length, role: starts_earlier, words: "#length", after: "(check[ing][ ]in|arriv(e|ing))", before: "(earlier|early|sooner)"}
  - {entity: length, role: later, words: "#length", before: later}
  - {entity: length, role: earlier, words: "#length", before: "(earlier|sooner)"}
  - {entity: length, role: longer, words: "#length", before: "(longer|more|extra) <more>"}
  - {entity: length, role: shorter, words: "#length", before: "(shorter|less|fewer) <more>"}
