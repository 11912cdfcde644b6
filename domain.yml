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
  - answer_invitation: {use_entities: []}
  - delete_event: {use_entities: []}
  - plan_goal: {use_entities: []}
  - query_calendar: {use_entities: []}
  - find_free_time: {use_entities: []}
  - show_goal: {use_entities: []}
  - remove_goal: {use_entities: []}
  - regroup_events: {use_entities: []}
  - shift_events: {use_entities: []}
  - create_event: {use_entities: []}
  - update_event: {use_entities: []}
  - block_contact: {use_entities: []}
  - delete_lead: {use_entities: []}
  - draft_email: {use_entities: []}
  - edit_draft: {use_entities: []}
  - discard_draft: {use_entities: []}
  - list_replies: {use_entities: []}
  - read_reply: {use_entities: []}
  - list_emails: {use_entities: []}
  - show_person: {use_entities: []}
  - save_person: {use_entities: []}
  - search_posts: {use_entities: []}
  - search_leads: {use_entities: []}
  - more_leads: {use_entities: []}
  - export_leads: {use_entities: []}
  - send_email: {use_entities: []}
  - run_plan: {use_entities: []}
  - remember: {use_entities: []}
  - recall: {use_entities: []}
  - forget: {use_entities: []}
  - undo_change: {use_entities: []}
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
  - resume: {use_entities: []}
  - open_request: {use_entities: []}
  - out_of_scope: {use_entities: []}
  - nlu_fallback: {use_entities: []}
  # <<<

entities:
  # >>> written by `steward sync`; put your own outside these marks
  - address: {influence_conversation: false}
  - all_day: {groups: ['yes'], influence_conversation: false}
  - anchor: {groups: [after, before], influence_conversation: false}
  - at_once: {groups: ['yes'], influence_conversation: false}
  - attached: {groups: ['no', 'yes'], influence_conversation: false}
  - attachment: {roles: [removed], influence_conversation: false}
  - audience: {groups: [all], influence_conversation: false}
  - author: {influence_conversation: false}
  - blank: {influence_conversation: false}
  - body: {influence_conversation: false}
  - busy: {groups: ['no', 'yes'], influence_conversation: false}
  - city: {roles: [aside, excluded, old], influence_conversation: false}
  - column: {influence_conversation: false}
  - company: {roles: [added, old], influence_conversation: false}
  - composed: {influence_conversation: false}
  - condition: {roles: [available, cost_at_most, cost_under, cost_zero, fee_zero, nightly_at_most, nightly_under, other, so], influence_conversation: false}
  - counted: {groups: ['yes'], influence_conversation: false}
  - country: {influence_conversation: false}
  - cut: {influence_conversation: false}
  - detail: {influence_conversation: false}
  - discussed: {influence_conversation: false}
  - domain: {influence_conversation: false}
  - draft_id: {influence_conversation: false}
  - dropped_end: {groups: [first, last], influence_conversation: false}
  - erase: {groups: [link, notes], influence_conversation: false}
  - event_id: {influence_conversation: false}
  - excluded: {influence_conversation: false}
  - fact: {influence_conversation: false}
  - find_time: {groups: ['yes'], influence_conversation: false}
  - former_id: {influence_conversation: false}
  - goal: {influence_conversation: false}
  - goal_id: {influence_conversation: false}
  - goal_mark: {influence_conversation: false}
  - important: {groups: ['no', 'yes'], influence_conversation: false}
  - important_rule: {roles: [removed], influence_conversation: false}
  - in_thread: {groups: ['yes'], influence_conversation: false}
  - industry: {influence_conversation: false}
  - insist: {groups: ['yes'], influence_conversation: false}
  - job: {roles: [added], influence_conversation: false}
  - lacking: {groups: ['yes'], influence_conversation: false}
  - lead_id: {influence_conversation: false}
  - left_out: {influence_conversation: false}
  - length: {roles: [aside, earlier, later, longer, notice, shorter, starts_earlier, starts_later, total, weekly], influence_conversation: false}
  - lifted: {groups: ['yes'], influence_conversation: false}
  - link: {influence_conversation: false}
  - listed_ids: {influence_conversation: false}
  - location: {roles: [added], influence_conversation: false}
  - loosened: {groups: ['no', 'yes'], influence_conversation: false}
  - mail_language: {groups: [en, zh], influence_conversation: false}
  - mail_state: {groups: [blocked, draft, failed, scheduled, sent], influence_conversation: false}
  - meeting_id: {influence_conversation: false}
  - message_id: {influence_conversation: false}
  - money: {influence_conversation: false}
  - name: {influence_conversation: false}
  - new_person: {groups: ['yes'], influence_conversation: false}
  - nudge: {groups: [earlier, later], influence_conversation: false}
  - number: {roles: [aside, count, weekly], influence_conversation: false}
  - occasion: {influence_conversation: false}
  - on_clash: {groups: [nearest, skip], influence_conversation: false}
  - order_id: {roles: [excluded], influence_conversation: false}
  - own_copy: {groups: [bcc, cc, 'no'], influence_conversation: false}
  - person: {roles: [added, added_pronoun, added_pronouns, anchor, blind_copied, copied, kept, new, only, pronoun, pronouns, removed], influence_conversation: false}
  - phone: {influence_conversation: false}
  - picked: {influence_conversation: false}
  - place: {influence_conversation: false}
  - plan: {influence_conversation: false}
  - point: {influence_conversation: false}
  - position: {roles: [kept], influence_conversation: false}
  - preference: {groups: [all, country, important_events, meeting_minutes, reply_language, room_type, timezone, working_days, working_hours], influence_conversation: false}
  - priority: {groups: [leave, move, only], influence_conversation: false}
  - put: {influence_conversation: false}
  - quantity: {influence_conversation: false}
  - reminder: {groups: ['yes'], influence_conversation: false}
  - replied: {groups: ['no', 'yes'], influence_conversation: false}
  - reply_language: {groups: [en, zh], influence_conversation: false}
  - room_type: {roles: [excluded, old], influence_conversation: false}
  - rsvp: {groups: [accept, decline, maybe], influence_conversation: false}
  - same: {groups: [all], influence_conversation: false}
  - scope: {groups: [all, following, series, this], influence_conversation: false}
  - search_id: {influence_conversation: false}
  - style: {influence_conversation: false}
  - subject_line: {influence_conversation: false}
  - tell: {groups: ['no', 'yes'], influence_conversation: false}
  - template: {groups: [follow_up, intro, invite, request, thanks], influence_conversation: false}
  - time: {roles: [added, anchor, aside, end, excluded, kept, old, only, start], influence_conversation: false}
  - title: {roles: [added, anchor, aside, kept, new, occasion, only], influence_conversation: false}
  - topic: {influence_conversation: false}
  - turn_id: {influence_conversation: false}
  - unanswered: {groups: ['yes'], influence_conversation: false}
  - unless: {groups: [replied], influence_conversation: false}
  - unmailed: {groups: ['yes'], influence_conversation: false}
  - upcoming: {groups: ['yes'], influence_conversation: false}
  - whole_text: {influence_conversation: false}
  - within: {groups: [change, narrow], influence_conversation: false}
  - without: {groups: [companies, industries, jobs, locations], influence_conversation: false}
  - work_time: {roles: [added, removed], influence_conversation: false}
  - zone: {influence_conversation: false}
  # <<<

slots:
  # >>> written by `steward sync`; put your own outside these marks
  city: {type: any, mappings: [{type: custom}]}
  check_in: {type: any, mappings: [{type: custom}]}
  check_out: {type: any, mappings: [{type: custom}]}
  room_type: {type: any, mappings: [{type: custom}]}
  rooms: {type: any, mappings: [{type: custom}]}
  order_id: {type: any, mappings: [{type: custom}]}
  answer: {type: any, mappings: [{type: custom}]}
  event_id: {type: any, mappings: [{type: custom}]}
  when: {type: any, mappings: [{type: custom}]}
  named: {type: any, mappings: [{type: custom}]}
  people: {type: any, mappings: [{type: custom}]}
  upcoming: {type: any, mappings: [{type: custom}]}
  scope: {type: any, mappings: [{type: custom}]}
  tell: {type: any, mappings: [{type: custom}]}
  word: {type: any, mappings: [{type: custom}]}
  only_reminders: {type: any, mappings: [{type: custom}]}
  only_important: {type: any, mappings: [{type: custom}]}
  located: {type: any, mappings: [{type: custom}]}
  event_ids: {type: any, mappings: [{type: custom}]}
  keep_titles: {type: any, mappings: [{type: custom}]}
  keep_times: {type: any, mappings: [{type: custom}]}
  keep_people: {type: any, mappings: [{type: custom}]}
  goal: {type: any, mappings: [{type: custom}]}
  title: {type: any, mappings: [{type: custom}]}
  deadline: {type: any, mappings: [{type: custom}]}
  days: {type: any, mappings: [{type: custom}]}
  first_day: {type: any, mappings: [{type: custom}]}
  per_week: {type: any, mappings: [{type: custom}]}
  days_a_week: {type: any, mappings: [{type: custom}]}
  minutes_a_week: {type: any, mappings: [{type: custom}]}
  minutes: {type: any, mappings: [{type: custom}]}
  times: {type: any, mappings: [{type: custom}]}
  never: {type: any, mappings: [{type: custom}]}
  goal_id: {type: any, mappings: [{type: custom}]}
  onto: {type: any, mappings: [{type: custom}]}
  more_days: {type: any, mappings: [{type: custom}]}
  priority: {type: any, mappings: [{type: custom}]}
  only_titles: {type: any, mappings: [{type: custom}]}
  only_times: {type: any, mappings: [{type: custom}]}
  only_people: {type: any, mappings: [{type: custom}]}
  also_titles: {type: any, mappings: [{type: custom}]}
  shift: {type: any, mappings: [{type: custom}]}
  to: {type: any, mappings: [{type: custom}]}
  on_clash: {type: any, mappings: [{type: custom}]}
  start: {type: any, mappings: [{type: custom}]}
  end: {type: any, mappings: [{type: custom}]}
  participants: {type: any, mappings: [{type: custom}]}
  uninvited: {type: any, mappings: [{type: custom}]}
  location: {type: any, mappings: [{type: custom}]}
  stretch: {type: any, mappings: [{type: custom}]}
  all_day: {type: any, mappings: [{type: custom}]}
  repeat: {type: any, mappings: [{type: custom}]}
  count: {type: any, mappings: [{type: custom}]}
  reminder: {type: any, mappings: [{type: custom}]}
  notice: {type: any, mappings: [{type: custom}]}
  important: {type: any, mappings: [{type: custom}]}
  find_time: {type: any, mappings: [{type: custom}]}
  allow_clash: {type: any, mappings: [{type: custom}]}
  nudges: {type: any, mappings: [{type: custom}]}
  side: {type: any, mappings: [{type: custom}]}
  anchor_id: {type: any, mappings: [{type: custom}]}
  anchor_title: {type: any, mappings: [{type: custom}]}
  anchor_people: {type: any, mappings: [{type: custom}]}
  anchor_time: {type: any, mappings: [{type: custom}]}
  goal_mark: {type: any, mappings: [{type: custom}]}
  occasion: {type: any, mappings: [{type: custom}]}
  busy: {type: any, mappings: [{type: custom}]}
  note: {type: any, mappings: [{type: custom}]}
  link: {type: any, mappings: [{type: custom}]}
  picked: {type: any, mappings: [{type: custom}]}
  new_title: {type: any, mappings: [{type: custom}]}
  invited: {type: any, mappings: [{type: custom}]}
  erased: {type: any, mappings: [{type: custom}]}
  lead_id: {type: any, mappings: [{type: custom}]}
  lead_ids: {type: any, mappings: [{type: custom}]}
  search_id: {type: any, mappings: [{type: custom}]}
  contacts: {type: any, mappings: [{type: custom}]}
  employers: {type: any, mappings: [{type: custom}]}
  discussed: {type: any, mappings: [{type: custom}]}
  mail_domains: {type: any, mappings: [{type: custom}]}
  left_out: {type: any, mappings: [{type: custom}]}
  lifted: {type: any, mappings: [{type: custom}]}
  meeting: {type: any, mappings: [{type: custom}]}
  meeting_time: {type: any, mappings: [{type: custom}]}
  meeting_id: {type: any, mappings: [{type: custom}]}
  everyone: {type: any, mappings: [{type: custom}]}
  with_loosened: {type: any, mappings: [{type: custom}]}
  also_to: {type: any, mappings: [{type: custom}]}
  about: {type: any, mappings: [{type: custom}]}
  points: {type: any, mappings: [{type: custom}]}
  subject_line: {type: any, mappings: [{type: custom}]}
  body: {type: any, mappings: [{type: custom}]}
  whole_text: {type: any, mappings: [{type: custom}]}
  mail_language: {type: any, mappings: [{type: custom}]}
  template: {type: any, mappings: [{type: custom}]}
  cut: {type: any, mappings: [{type: custom}]}
  put: {type: any, mappings: [{type: custom}]}
  style: {type: any, mappings: [{type: custom}]}
  copied: {type: any, mappings: [{type: custom}]}
  blind_copied: {type: any, mappings: [{type: custom}]}
  own_copy: {type: any, mappings: [{type: custom}]}
  attach: {type: any, mappings: [{type: custom}]}
  detach: {type: any, mappings: [{type: custom}]}
  with_upload: {type: any, mappings: [{type: custom}]}
  message_id: {type: any, mappings: [{type: custom}]}
  message_ids: {type: any, mappings: [{type: custom}]}
  listed_ids: {type: any, mappings: [{type: custom}]}
  replied: {type: any, mappings: [{type: custom}]}
  in_thread: {type: any, mappings: [{type: custom}]}
  blanks: {type: any, mappings: [{type: custom}]}
  composed: {type: any, mappings: [{type: custom}]}
  draft_id: {type: any, mappings: [{type: custom}]}
  mail_state: {type: any, mappings: [{type: custom}]}
  sent_during: {type: any, mappings: [{type: custom}]}
  persons: {type: any, mappings: [{type: custom}]}
  is_new: {type: any, mappings: [{type: custom}]}
  new_name: {type: any, mappings: [{type: custom}]}
  address: {type: any, mappings: [{type: custom}]}
  phone: {type: any, mappings: [{type: custom}]}
  employer: {type: any, mappings: [{type: custom}]}
  former_employer: {type: any, mappings: [{type: custom}]}
  job: {type: any, mappings: [{type: custom}]}
  industry: {type: any, mappings: [{type: custom}]}
  based_in: {type: any, mappings: [{type: custom}]}
  columns: {type: any, mappings: [{type: custom}]}
  details: {type: any, mappings: [{type: custom}]}
  cleared: {type: any, mappings: [{type: custom}]}
  send_at: {type: any, mappings: [{type: custom}]}
  wait_days: {type: any, mappings: [{type: custom}]}
  wait_minutes: {type: any, mappings: [{type: custom}]}
  at_once: {type: any, mappings: [{type: custom}]}
  unless_replied: {type: any, mappings: [{type: custom}]}
  plan: {type: any, mappings: [{type: custom}]}
  meeting_minutes: {type: any, mappings: [{type: custom}]}
  work_time: {type: any, mappings: [{type: custom}]}
  work_time_added: {type: any, mappings: [{type: custom}]}
  work_time_removed: {type: any, mappings: [{type: custom}]}
  country: {type: any, mappings: [{type: custom}]}
  important_events: {type: any, mappings: [{type: custom}]}
  important_events_removed: {type: any, mappings: [{type: custom}]}
  timezone: {type: any, mappings: [{type: custom}]}
  reply_language: {type: any, mappings: [{type: custom}]}
  preferences: {type: any, mappings: [{type: custom}]}
  unfit: {type: any, mappings: [{type: custom}]}
  undone: {type: any, mappings: [{type: custom}]}
  undone_turn: {type: any, mappings: [{type: custom}]}
  task: {type: any, mappings: [{type: custom}]}
  step: {type: any, mappings: [{type: custom}]}
  conditions: {type: any, mappings: [{type: custom}]}
  doubts: {type: any, mappings: [{type: custom}]}
  loose_values: {type: any, mappings: [{type: custom}]}
  options: {type: any, mappings: [{type: custom}]}
  listed: {type: any, mappings: [{type: custom}]}
  proposal: {type: any, mappings: [{type: custom}]}
  decision: {type: any, mappings: [{type: custom}]}
  aside: {type: any, mappings: [{type: custom}]}
  focus: {type: any, mappings: [{type: custom}]}
  unsure: {type: any, mappings: [{type: custom}]}
  inquiry: {type: any, mappings: [{type: custom}]}
  language: {type: any, mappings: [{type: custom}]}
  turn: {type: any, mappings: [{type: custom}]}
  # <<<

forms:
  # >>> written by `steward sync`; put your own outside these marks
  book_room_form: {required_slots: [city, check_in, check_out, room_type, decision]}
  change_order_form: {required_slots: [order_id, decision]}
  cancel_order_form: {required_slots: [order_id, decision]}
  answer_invitation_form: {required_slots: [answer, decision]}
  delete_event_form: {required_slots: [decision]}
  plan_goal_form: {required_slots: [decision]}
  remove_goal_form: {required_slots: [decision]}
  regroup_events_form: {required_slots: [decision]}
  shift_events_form: {required_slots: [decision]}
  create_event_form: {required_slots: [start, decision]}
  update_event_form: {required_slots: [decision]}
  block_contact_form: {required_slots: [decision]}
  delete_lead_form: {required_slots: [decision]}
  draft_email_form: {required_slots: [decision]}
  edit_draft_form: {required_slots: [decision]}
  discard_draft_form: {required_slots: [decision]}
  save_person_form: {required_slots: [decision]}
  send_email_form: {required_slots: [decision]}
  run_plan_form: {required_slots: [plan, decision]}
  remember_form: {required_slots: [decision]}
  forget_form: {required_slots: [decision]}
  undo_change_form: {required_slots: [decision]}
  # <<<

actions:
  # >>> written by `steward sync`; put your own outside these marks
  - action_answer
  - action_finish
  - validate_book_room_form
  - validate_change_order_form
  - validate_cancel_order_form
  - validate_answer_invitation_form
  - validate_delete_event_form
  - validate_plan_goal_form
  - validate_remove_goal_form
  - validate_regroup_events_form
  - validate_shift_events_form
  - validate_create_event_form
  - validate_update_event_form
  - validate_block_contact_form
  - validate_delete_lead_form
  - validate_draft_email_form
  - validate_edit_draft_form
  - validate_discard_draft_form
  - validate_save_person_form
  - validate_send_email_form
  - validate_run_plan_form
  - validate_remember_form
  - validate_forget_form
  - validate_undo_change_form
  # <<<
