# Model-written examples.
version: "3.1"
nlu:
  - intent: draft_email
    examples: |
      - draft an [intro]{"entity": "template", "group": "intro"} email to [the second one](position) asking for [a 15 minute call next week](topic)
      - write to [Rafael](person) [asking for]{"entity": "template", "group": "request"} [a quick demo on Thursday](topic)
      - draft a note to [Imani](person) [requesting]{"entity": "template", "group": "request"} [a 30 minute meeting next month](topic)
