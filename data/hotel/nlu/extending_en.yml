# Model-written requests to stay on, and to change a booking without saying how.
version: "3.1"
nlu:
  - intent: change_order
    examples: |
      - keep my [London]{"entity": "city", "role": "old"} room through to [the 14th]{"entity": "time", "role": "end"}
      - stretch the [Shenzhen]{"entity": "city", "role": "old"} booking to [Saturday]{"entity": "time", "role": "end"}
      - can the hotel run on until [the 9th]{"entity": "time", "role": "end"}
      - prolong my stay to [May 3]{"entity": "time", "role": "end"}
      - the job overran, carry the room on till [Thursday]{"entity": "time", "role": "end"}
      - make DEMO-B 2027-05-03 to 2027-05-07
      - Move DEMO-C to 2027-01-18 to 2027-01-21
      - new dates for DEMO-B are 2027-06-11 to 2027-06-12
      - switch DEMO-C to 4/12 to 4/15
      - Rebook DEMO-B for 2027-08-22 - 2027-08-25
      - change DEMO-B
      - change DEMO-C
      - change DEMO-C please
      - edit DEMO-B
      - amend DEMO-C
      - alter DEMO-A
      - update DEMO-B
      - Change order DEMO-B
      - change booking DEMO-C
      - DEMO-B needs changing
      - need to change DEMO-C
      - adjust DEMO-A
      - let's change DEMO-B
