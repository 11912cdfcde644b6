"""The intents that every skill shares. Each tool is also an intent, under its own name."""

AFFIRM, DENY, HESITATE, INFORM = "affirm", "deny", "hesitate", "inform"
UNSURE, OUT_OF_SCOPE = "nlu_fallback", "out_of_scope"
OPEN_REQUEST = "open_request"  # in scope, but covered by no single tool
THANKS, ASK_WHY, ASK_TERMS = "thanks", "ask_why", "ask_terms"
REPEAT, TRY_AGAIN, HANDOFF = "repeat", "try_again", "handoff"
PLAN = "run_plan"  # the tool that takes a message with several requests

REPLIES = (AFFIRM, DENY, HESITATE, INFORM)
CHAT = ("greet", "goodbye", THANKS, "ask_capabilities", "small_talk", "remark")
REPAIRS = (ASK_WHY, ASK_TERMS, REPEAT, TRY_AGAIN, HANDOFF)
SHARED = (*REPLIES, *CHAT, *REPAIRS, OPEN_REQUEST, OUT_OF_SCOPE, UNSURE)
