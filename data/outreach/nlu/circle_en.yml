# Model-written examples.
version: "3.1"
nlu:
  - intent: list_replies
    examples: |
      - been on a plane, anyone [bitten]{"entity": "replied", "group": "yes"} yet
      - gimme the roll call of who's [come back to us]{"entity": "replied", "group": "yes"}
      - did that mailshot get any [takers writing back]{"entity": "replied", "group": "yes"}
      - standup in a sec, how many [replys]{"entity": "replied", "group": "yes"} are we on
      - [the venue change](topic), who's [acknowledged]{"entity": "replied", "group": "yes"} my mail
      - so much as one [answer]{"entity": "replied", "group": "yes"} out of [Tarnwick Glass](company)?
      - who actually [bothered to respond]{"entity": "replied", "group": "yes"}
      - um has anybody [emailed back]{"entity": "replied", "group": "yes"} at all today
      - name and shame, who [hasnt written back]{"entity": "replied", "group": "no"}
      - which of that lot [owe me an answer]{"entity": "replied", "group": "no"}
      - [not a peep]{"entity": "replied", "group": "no"} from whom on [the rate card](topic)
      - before i chase anyone show me who's [gone silent on my email]{"entity": "replied", "group": "no"}
      - at [Orlop Marine](company) who [never got back]{"entity": "replied", "group": "no"}
      - how many are [sitting on my mail]{"entity": "replied", "group": "no"}
      - just the names of the [no-replies]{"entity": "replied", "group": "no"} thanks
  - intent: read_reply
    examples: |
      - whats the verdict from [Isaura](person), she mailed right?
      - [bram](person) wrote back apparently, whats it say
      - go on then, what did [Mr Okafor](person) come back with
      - driving, read out [tamsin](person)s answer
      - was it a yes or a no in [Leif](person)'s email
      - how did [Dr Varga](person) respond on [the dosage sheet](topic)
      - any joy from [corin](person)
      - i need [Philippa](person)'s exact words from her reply
      - has [ned@quarrow.example](person) piped up yet
      - [the lease](topic), what was [Anouk](person)'s take in her mail
      - lemme see what he came back with
      - did [yusra](person) ever get round to answering
      - stick [Odalys](person)'s response on screen
      - missed [gil](person)s email, whats he after
  - intent: send_email
    examples: |
      - [shoot back]{"entity": "in_thread", "group": "yes"} to [Isaura](person) that [noon works](point)
      - [bram](person) is waiting, [reply]{"entity": "in_thread", "group": "yes"} [the PO is approved](point)
      - [on the same chain]{"entity": "in_thread", "group": "yes"} tell [Leif](person) [we'll cover shipping](point)
      - [we can't go lower](point), [answer]{"entity": "in_thread", "group": "yes"} [Mr Okafor](person) with that
      - [hit reply]{"entity": "in_thread", "group": "yes"} on [tamsin](person)s mail and say [im away till june](point)
      - [write back]{"entity": "in_thread", "group": "yes"} to her word for word: [Got it, thanks. Signing today.](body)
      - [keep it in the thread]{"entity": "in_thread", "group": "yes"} and ask [Corin](person) [which size he wants](point)
      - quick [reply]{"entity": "in_thread", "group": "yes"} to [anouk](person) pls, [keys are at reception](point)
      - owe [Philippa](person) an [answer]{"entity": "in_thread", "group": "yes"}, say [the board agreed](point)
      - ok [respond]{"entity": "in_thread", "group": "yes"} and tell him [no rush](point)
      - [under his last email]{"entity": "in_thread", "group": "yes"} let [Gil](person) know [the refund went out](point)
      - [rply]{"entity": "in_thread", "group": "yes"} to [yusra](person) [sounds good](point)
      - [come back]{"entity": "in_thread", "group": "yes"} to [Dr Varga](person) with [either slot is fine](point)
      - give the [stragglers]{"entity": "replied", "group": "no"} a [prod]{"entity": "template", "group": "follow_up"}
      - [whoever]{"entity": "audience", "group": "all"} [hasnt come back]{"entity": "replied", "group": "no"} gets a [chaser]{"entity": "template", "group": "follow_up"}, send it
      - deadline's looming so [bump]{"entity": "template", "group": "follow_up"} the ones who [stayed quiet]{"entity": "replied", "group": "no"}
      - [round two]{"entity": "template", "group": "follow_up"} for [everybody]{"entity": "audience", "group": "all"} that [ignored it]{"entity": "replied", "group": "no"}
      - [chase up]{"entity": "template", "group": "follow_up"} the [holdouts]{"entity": "replied", "group": "no"} about [the consent form](topic)
      - people who [havent answered]{"entity": "replied", "group": "no"} at [Orlop Marine](company), [poke]{"entity": "template", "group": "follow_up"} them
      - [nudge]{"entity": "template", "group": "follow_up"} the [silent ones]{"entity": "replied", "group": "no"} and say [seats are nearly gone](point)
      - its been [ten days]{"entity": "length", "role": "aside"}, [circle back]{"entity": "template", "group": "follow_up"} with [all]{"entity": "audience", "group": "all"} who [didnt reply]{"entity": "replied", "group": "no"}
      - can u [lean on]{"entity": "template", "group": "follow_up"} the folks [yet to respond]{"entity": "replied", "group": "no"}
      - [still nothing]{"entity": "replied", "group": "no"} from some of them, send those a [reminder]{"entity": "template", "group": "follow_up"}
      - give [Leif](person) till thursday then [chase]{"entity": "template", "group": "follow_up"} [if he's not come back]{"entity": "unless", "group": "replied"}
      - tee up a [nudge]{"entity": "template", "group": "follow_up"} to [odalys](person) for monday 9am
      - [if my inbox stays empty]{"entity": "unless", "group": "replied"} [follow up]{"entity": "template", "group": "follow_up"} with [Bram](person) in six days
      - im off soon so [bump]{"entity": "template", "group": "follow_up"} [tamsin](person) on the 12th [unless shes answered]{"entity": "unless", "group": "replied"}
      - park a [chaser]{"entity": "template", "group": "follow_up"} for [ned@quarrow.example](person), goes out friday, [skip it if he writes]{"entity": "unless", "group": "replied"}
      - two days from now [check back in]{"entity": "template", "group": "follow_up"} with [Anouk](person) by email on [the lease](topic)
      - [failing a response]{"entity": "unless", "group": "replied"}, [Mr Okafor](person) gets a [follow-up]{"entity": "template", "group": "follow_up"} next wednesday
      - time a [reminder]{"entity": "template", "group": "follow_up"} mail to [gil](person) for tomorrow afternoon [in case he doesnt reply]{"entity": "unless", "group": "replied"}
  - intent: draft_email
    examples: |
      - rough out a [reply]{"entity": "in_thread", "group": "yes"} to [Philippa](person), i'll eyeball it first
      - word a [chaser]{"entity": "template", "group": "follow_up"} for the ones who [havent come back]{"entity": "replied", "group": "no"}, draft only
      - dont send yet but start an [answer]{"entity": "in_thread", "group": "yes"} to [corin](person) saying [we're interested](point)
  - intent: discard_draft
    examples: |
      - bumped into [Leif](person) so bin the [chaser]{"entity": "mail_state", "group": "scheduled"}
      - [odalys](person) signed! pull her [follow up]{"entity": "mail_state", "group": "scheduled"}
      - stand down on the [nudge]{"entity": "mail_state", "group": "scheduled"} to [Bram](person)
      - that [queued reminder]{"entity": "mail_state", "group": "scheduled"} mail for [tamsin](person), dont let it go out
      - sorted it by phone, axe [gil](person)s [follow-up]{"entity": "mail_state", "group": "scheduled"}
      - wipe [all]{"entity": "audience", "group": "all"} the [pending chasers]{"entity": "mail_state", "group": "scheduled"}, campaign's over
      - unschedule the [bump]{"entity": "mail_state", "group": "scheduled"} to [ned@quarrow.example](person)
      - on second thoughts forget the [follow-up]{"entity": "mail_state", "group": "scheduled"} email i set for [Anouk](person)
      - it'd look pushy, take back the [scheduled nudge]{"entity": "mail_state", "group": "scheduled"} for [Mr Okafor](person)
  - intent: list_emails
    examples: |
      - what [chasers]{"entity": "mail_state", "group": "scheduled"} have i got lined up
      - is [Leif](person)'s [follow up]{"entity": "mail_state", "group": "scheduled"} still due to go out
      - remind me what i [sent]{"entity": "mail_state", "group": "sent"} [isaura](person)
      - did i ever get back to [Corin](person)
  - intent: save_person
    examples: |
      - swapped cards with [Ottilie Brandvold](person), [stick her in]{"entity": "new_person", "group": "yes"} contacts, [ottilie@skarn.example](address)
      - [jory@pellmoor.example](address) thats [Jory Penhale](person), [add]{"entity": "new_person", "group": "yes"} him
      - [one more for the address book]{"entity": "new_person", "group": "yes"}: [Nasim Darvish](person), [buyer](job), [Tarnwick Glass](company)
      - [pop]{"entity": "new_person", "group": "yes"} [wilf adeyemi](person) in my leads, mobile [07700 900641](phone)
      - [set up a card]{"entity": "new_person", "group": "yes"} for [Sunniva Roe](person) over in [Bergen](location)
      - just had a call from [Teo Marchetti](person) of [Calloway Print](company), [log him as a lead]{"entity": "new_person", "group": "yes"}
      - [new contact]{"entity": "new_person", "group": "yes"} um [hester quill](person) number is [555 0163](phone)
      - before i lose the napkin [add]{"entity": "new_person", "group": "yes"} [Rune Askel](person) [rune@fjordlys.example](address)
      - typo in [bram](person)s email, should be [bram@oxlade.example](address)
      - ive got [Isaura](person) down wrong, shes [head of finance](job)
      - [555 0194](phone) is the right number for [Gil](person), fix it
      - [leif](person) left [Orlop Marine]{"entity": "company", "role": "old"}, put [Skarn Energy](company)
      - [Anouk](person)'s card is out of date, she's based in [Ghent](location)
      - bump [corin](person)s [stage](column) to [won](detail)
      - that [phone](column) on [Yusra](person) is dead, [blank it]{"entity": "lacking", "group": "yes"}
      - from here on use [p.lorne@wexcombe.example](address) for [Philippa](person)
      - correction, [tamsin](person) works for [Heddle & Co](company)
      - jot [prefers mornings](detail) in [Odalys](person)'s [notes](column)
  - intent: show_person
    examples: |
      - whats the story with [Ottilie](person)
      - [jory penhale](person), name rings a bell, who is he
      - gimme the lowdown on [Nasim](person) from [Tarnwick Glass](company)
      - about to walk in with [Mr Okafor](person), what should i know
      - how do i know [wilf](person) again
      - got anything on file for [hester quill](person)
      - jog my memory on [Sunniva](person)
      - whos [rune@fjordlys.example](person) when hes at home
      - what [number](column) have we got for [teo](person)
      - [Leif](person)'s [job title](column), what is it these days
      - taking over the account, fill me in on [Philippa Lorne](person)
      - which [company](column) is [odalys](person) with
      - quick cheat sheet on [Dr Varga](person) pls
      - do we even have an [email](column) for [corin](person)
      - where did we leave things with [Anouk](person)
  - intent: query_calendar
    examples: |
      - who's said yes to my invite for friday's lunch
      - anyone turned down the meeting invitation for tomorrow
      - who still hasnt rsvpd for monday
  - intent: remark
    examples: |
      - bram takes forever to answer anything
      - nice of her to write back so fast
      - i hate chasing people
      - leif and i go way back
      - no news is good news i suppose
      - that reply made my day
  - intent: out_of_scope
    examples: |
      - did gil answer on slack
      - reply to my sister's voice note
      - who liked my linkedin post
  - intent: read_reply
    examples: |
      - [Nasim](person) finally surfaced, open what he sent
      - cut to the chase, did [hester](person) write
  - intent: send_email
    examples: |
      - [fire back]{"entity": "in_thread", "group": "yes"} at [Wilf](person)'s mail, [count us in](point)
      - [one last try]{"entity": "template", "group": "follow_up"} with the people who [blanked my email]{"entity": "replied", "group": "no"}
      - [crickets]{"entity": "unless", "group": "replied"} from [Teo](person) come the 20th, send a [chaser]{"entity": "template", "group": "follow_up"}
  - intent: discard_draft
    examples: |
      - [sunniva](person) turned up in person so the [timed nudge]{"entity": "mail_state", "group": "scheduled"} can go in the bin
  - intent: save_person
    examples: |
      - misheard, [rune](person)s based in [Tromso](location), amend his entry
  - intent: show_person
    examples: |
      - drawing a blank on [Teo Marchetti](person), help me out
