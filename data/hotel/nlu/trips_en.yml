# Model-written examples.
version: "3.1"
nlu:
  - intent: book_room
    examples: |
      - im off to Shanghai on Wednesday, get me a room while you're at it
      - flying to London on the 12th so book me a king
      - I've got a client visit in Hangzhou Friday, so I'll need a twin
      - heading to Beijing tomorrow, might as well reserve a room
      - boss is sending me to Shenzhen Monday so sort out a hotel pls
      - I'm in New York on May 6 for a wedding, grab me a suite for then
      - theres an expo in Shanghai on the 20th, in which case book two nights
      - Tuesday I go to London for training, and while you're at it book me somewhere to sleep
      - train gets me into Hangzhou tonight so a king room please
      - I'll be pitching in Beijing next Thursday, so put me up for the night
      - factory audit takes me to Shenzhen on the 9th, hence i need a room booked
      - visiting my sister in London saturday, reserve a twin for when im there
