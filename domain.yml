# Steward's replies are not responses: they are worded from outcomes, in data/<skill>/wording/.
version: "3.1"

session_config:
  session_expiration_time: 0   # a conversation never lapses; a proposal does
  carry_over_slots_to_new_session: true

intents:
  # >>> written by `steward sync`; put your own outside these marks
  - ask_policy: {use_entities: []}
  - list_orders: {use_entities: []}
  - get_order: {use_entities: []}
  - search_rooms: {use_entities: []}
  - quote_change: {use_entities: []}
  - book_room: {use_entities: []}
  - change_order: {use_entities: []}
  - cancel_order: {use_entities: []}
  - affirm: {use_entities: []}
  - deny: {use_entities: []}
  - hesitate: {use_entities: []}
  - inform: {use_entities: []}
  - greet: {use_entities: []}
  - goodbye: {use_entities: []}
  - thanks: {use_entities: []}
  - ask_capabilities: {use_entities: []}
  - small_talk: {use_entities: []}
  - remark: {use_entities: []}
  - ask_why: {use_entities: []}
  - ask_terms: {use_entities: []}
  - repeat: {use_entities: []}
  - try_again: {use_entities: []}
  - handoff: {use_entities: []}
  - out_of_scope: {use_entities: []}
  - nlu_fallback: {use_entities: []}
  # <<<

entities:
  # >>> written by `steward sync`; put your own outside these marks
  - city: {roles: [excluded, old]}
  - condition: {roles: [available, cost_at_most, cost_under, cost_zero, fee_zero, nightly_at_most, nightly_under, other]}
  - length: {roles: [earlier, later, longer, shorter]}
  - money
  - number
  - order_id: {roles: [excluded]}
  - quantity
  - room_type: {roles: [excluded, old]}
  - time: {roles: [end, excluded, old, start]}
  # <<<

slots:
  # >>> written by `steward sync`; put your own outside these marks
  city: {type: any, mappings: [{type: custom}]}
  check_in: {type: any, mappings: [{type: custom}]}
  check_out: {type: any, mappings: [{type: custom}]}
  room_type: {type: any, mappings: [{type: custom}]}
  order_id: {type: any, mappings: [{type: custom}]}
  task: {type: any, mappings: [{type: custom}]}
  conditions: {type: any, mappings: [{type: custom}]}
  needs_yes: {type: any, mappings: [{type: custom}]}
  loose_values: {type: any, mappings: [{type: custom}]}
  options: {type: any, mappings: [{type: custom}]}
  proposal: {type: any, mappings: [{type: custom}]}
  decision: {type: any, mappings: [{type: custom}]}
  focus: {type: any, mappings: [{type: custom}]}
  unsure: {type: any, mappings: [{type: custom}]}
  language: {type: any, mappings: [{type: custom}]}
  turn: {type: any, mappings: [{type: custom}]}
  # <<<

forms:
  # >>> written by `steward sync`; put your own outside these marks
  book_room_form: {required_slots: [city, check_in, check_out, room_type, decision]}
  change_order_form: {required_slots: [order_id, decision]}
  cancel_order_form: {required_slots: [order_id, decision]}
  # <<<

actions:
  # >>> written by `steward sync`; put your own outside these marks
  - action_answer
  - action_finish
  - validate_book_room_form
  - validate_change_order_form
  - validate_cancel_order_form
  # <<<
