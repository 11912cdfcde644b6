# Model-written hassil templates for the rules recogniser. data/core/sentences/en.yml explains them.
# A wildcard takes any words, so each template also has a word that only a search of leads or posts would use.
language: en
lists:
  x: {wildcard: true}

expansion_rules:
  seek: "[<can_you>|<i_ask>] (find|show|list|get|give|search [for]|look (for|up)|pull up) [me]"
  lead_names: "{x} [, <lead_names>]"
  lead_people: "(leads|prospects|contacts|people|everyone|everybody|anyone|anybody|connections)"
  lead_kind: >-
    (director[s]|manager[s]|vp[s]|president[s]|head[s] of {x}|vp[s] of {x}|ceo[s]|cto[s]|cfo[s]|coo[s]|cmo[s]|cio[s]|officer[s]
    |founder[s]|owner[s]|executive[s]|engineer[s]|buyer[s]|recruiter[s]|reps|supplier[s]|vendor[s]|provider[s]|manufacturer[s]
    |distributor[s]|reseller[s]|companies|firms|leads|prospects|contacts)
  lead_where: "[[who] (work[s]|working|are)|based] (at|in|from|near|for|with|named|called) <lead_names>"
  posts: "(post[s]|tweets)"
  post_about: "(about|on|for|mentioning|regarding|discussing|by|from|that|(related|relating) to) <lead_names>"
  # For marks.
  lead_role: >-
    (director|manager|vp|president|ceo|cto|cfo|coo|cmo|cio|officer|founder|owner|executive|engineer|buyer|recruiter|rep)[s]
  lead_field: >-
    (sales|marketing|hr|it|finance|operations|product|project|procurement|purchasing|engineering|general|managing|office|plant|account
    |category|property|software|technical|creative|regional|senior|chief|vice|co) [<lead_field>]
  lead_trade: >-
    (construction|manufacturing|biotech|health[ ]care|retail|software|logistics|saas|fintech|finance|banking|insurance|education|energy|telecom
    |pharma|media|advertising|publishing|hospitality|hotel|automotive|real estate|e commerce|consulting|tech|food|shipping|solar)
  lead_ends: "(<stop>|(and|or|in|at|from|near|who|based|not|except|but) <more>)"
  topic_ends: "(<stop>|[from|in|since|on] [the] #time|by <more>)"

intents:
  search_leads:
    data:
      - sentences:
          - "<seek> [all [of]] [my|our|the] (leads|prospects|contacts)"
          - "(<seek>|do <i> (have|know)) [all] [the|my|our|any] <lead_people> <lead_where>"
          - "<seek> [{x}] <lead_kind> [<lead_where>]|[{x}] <lead_kind> (at|in|from|near) <lead_names>"
          - "who (do <i> (know|have)|works|is the [{x}] <lead_kind>) (at|in|for|from|of) <lead_names>"
          - "<seek> {x} (in|among) my (leads|contacts)"
  more_leads:
    data:
      - sentences:
          - "[<seek>|load|see] [some] more [leads|results|matches|people]|[<seek>|go to] [the] next (page|batch|#number)|<seek> the rest|who else"
  export_leads:
    data:
      - sentences:
          - "[<can_you>|<i_ask>] (export|download) (them|these|those|[the|these|those|this|my] (leads|results|list)) [(to|as) {x}]"
  search_posts:
    data:
      - sentences:
          - "[<seek>|are there|is there] [the|a|any|all|some] [latest|recent] <posts> [<post_about>]"
          - "(who|has anyone) posted <post_about>|what (did|has) {x} post[ed] [<post_about>]"
        metadata: {priority: 1}
  inform:
    data:
      - sentences:
          - "(only|just) [the] ([ones|those|people] (at|in|from) <lead_names>|[{x}] <lead_kind>)"
        metadata: {priority: 1}

marks:
  - {entity: topic, words: <run>, after: "(about|on|<posts> for|mentioning|regarding|discussing|that (explain|mention|discuss)|(related|relating) to)", before: <topic_ends>, intents: [search_posts]}
  - {entity: time, words: "#time", after: "from [the]", intents: [search_posts]}
  - {entity: author, words: "{x}", after: "(by|from|what (did|has))", before: "(<topic_ends>|(about|on|regarding|post[ed]) <more>)", intents: [search_posts]}

  - {entity: within, value: narrow, words: "only|just", intents: &leads [search_leads, search_leads inform, more_leads inform]}
  - {entity: excluded, words: "{x}", after: "(not|except|excluding|other than) [at|in|from] [<lead_names> (,|and|or)]", before: <lead_ends>, intents: *leads}
  - {entity: person, words: "#address", intents: *leads}
  - {entity: job, words: "(head|vp|director)[s] of {x}", before: <lead_ends>, intents: *leads}
  - {entity: industry, words: <lead_trade>, after: "in [the]", before: "(<lead_ends>|industry|sector)", intents: *leads}
  - {entity: industry, words: <lead_trade>, before: "([<lead_field>] (leads|prospects|contacts|companies|firms|founders|owners|ceos)|general managers)", intents: *leads}
  # A quantity where there is none keeps later marks off words that name nothing.
  - {entity: quantity, value: none, words: "my (leads|contacts|lead list)|any (sector|industry|company|city)", intents: *leads}
  - {entity: quantity, value: none, words: "me|us|the|a|an|all|any|some|my|our|their|and|or|only|just|for|to", before: "[{x}] <lead_kind>", intents: *leads}
  - {entity: quantity, value: none, words: "at|in|from|leads|contacts|people", before: "[{x}] <lead_role>", intents: *leads}
  - {entity: job, words: "[{x}] <lead_role>", after: "(find|show|list|me|the|a|an|all|any|for|and|or|only|just)", before: "(<lead_ends>|of <more>)", intents: *leads}
  - {entity: job, words: "[<lead_field>] <lead_role>", intents: *leads}
  - {entity: person, words: "{x}", after: "named|called|(leads|contacts) for", before: <lead_ends>, intents: *leads}
  - {entity: quantity, value: none, words: "and|or", after: ",", intents: *leads}
  - {entity: company, words: "{x}", after: "(at|from|work[s|ing] for|is the <lead_role> of) [<lead_names> (,|[,] (and|or))]", before: <lead_ends>, intents: *leads}
  - {entity: industry, words: "{x}", after: in the, before: "(industry|sector)", intents: *leads}
  - {entity: location, words: "{x}", after: "(in|near) [{x} (and|or)]", before: <lead_ends>, intents: *leads}
  - {entity: industry, words: "{x}", after: "(<seek>|any) [all|some] [the]", before: "(supplier|vendor|provider|manufacturer|distributor|reseller|companies|firms)", intents: [search_leads]}
