"""The intents that every skill shares. Each tool is also an intent, under its own name."""

AFFIRM, DENY, HESITATE, INFORM = "affirm", "deny", "hesitate", "inform"
UNSURE, OUT_OF_SCOPE = "nlu_fallback", "out_of_scope"
OPEN_REQUEST = "open_request"  # in scope, but covered by no single tool
THANKS, ASK_WHY, ASK_TERMS = "thanks", "ask_why", "ask_terms"
REPEAT, TRY_AGAIN, HANDOFF, RESUME = "repeat", "try_again", "handoff", "resume"
GREET, SMALL_TALK, REMARK = "greet", "small_talk", "remark"
TURNED_OFF = "turned_off"  # no intent, but the kind of chat that a request to a skill that is off amounts to
LEFT_OUT = "left_out"  # no intent, but the kind of repair for a request, among others, that Steward cannot do
UNDO = "undo_change"
PLAN = "run_plan"  # the tool that takes a message with several requests

REPLIES = (AFFIRM, DENY, HESITATE, INFORM)
CHAT = (GREET, "goodbye", THANKS, "ask_capabilities", SMALL_TALK, REMARK)
REPAIRS = (ASK_WHY, ASK_TERMS, REPEAT, TRY_AGAIN, HANDOFF, RESUME)
SHARED = (*REPLIES, *CHAT, *REPAIRS, OPEN_REQUEST, OUT_OF_SCOPE, UNSURE)
