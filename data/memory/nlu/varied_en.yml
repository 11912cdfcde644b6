# Model-written examples.
version: "3.1"
nlu:
  - intent: remember
    examples: |
      - remember that my calls normally take 25 minutes
      - Keep in mind my meetings tend to run 50 minutes
      - remember, meetings are usually 40 minutes for me
      - Note that my meetings generally last an hour and a half
      - please remember my appointments typically last 20 minutes
      - my meetings mostly go for 35 minutes, remember that
