# Model-written hassil templates. Only the rules recogniser reads them; data/core/sentences/en.yml explains them.
language: en
expansion_rules:
  seats: "[some|#number|#quantity] [more] [#show] (ticket|seat)[s]"
  value: "([for] #show|(#number|#quantity) (ticket|seat)[s])"
  thing: "#show"  # a condition may follow it
intents:
  buy_tickets:
    data:
      - sentences:
          - "([<i_ask>|<can_you>|<can_i>] (buy|book|get|reserve) [me|us]|<i_want>) <seats> [(for|to [see]) #show]"
          - "(#number|#quantity) (ticket|seat)[s] (for|to) #show"
  inform:
    data:
      - sentences:
          - "(make (it|that)|change it to) <value>|<value> instead"
  list_shows:
    data:
      - sentences:
          - "<what_is> (on|playing|showing) [#time]"
          - "(what|which) shows are (on|playing|there)"
          - "<show> [the] (shows|programme|program|[ticket] prices)"
          - "how much (is|are) [<seats> (for|to)] #show"
  list_tickets:
    data:
      - sentences:
          - "[<show>] my tickets"
          - "(what|which) tickets (do i have|have i (got|bought))"
