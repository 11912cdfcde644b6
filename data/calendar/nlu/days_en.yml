# Model-written examples.
version: "3.1"
nlu:
  - intent: create_event
    examples: |
      - Add tomorrow's call from 2 to 3 pm
      - please put in today's meeting from 4PM to 5PM
      - Schedule Friday's [standup](title) for 9:15
      - Book Monday's appointment at 10
      - Add tonight's [game](title) at 8
      - schedule [ski trip](title) for Jan 9, have to set off at 6 am
  - intent: update_event
    examples: |
      - The [matinee](title) is really at 2 PM so please fix that.
      - Turns out the [vet](title) is set for 11, I need to update it
