# Model-written examples.
version: "3.1"
nlu:
  - intent: book_room
    examples: |
      - After [three years]{"entity": "length", "role": "aside"} my cousin is finally opening his restaurant, and naturally it's in Shenzhen. So I need a twin there from May 3 to May 5. Dad is driving so never mind him.
      - I haven't had a break in [six months]{"entity": "length", "role": "aside"}, and my friend keeps nagging. Long story short, get me a suite in London for June 10 to June 12.
      - We've been planning this reunion for [a year]{"entity": "length", "role": "aside"}, believe it or not. Anyway, a king in Beijing from the 8th to the 10th please. The others are sorting themselves out.
      - Book a king room in [Timbuktu](city) from May 2 to May 4
      - I need a suite in [Reykjavik](city) on the 9th for two nights
      - Reserve a twin in [Antananarivo](city), June 3 to June 6
      - get me a room in [Ulaanbaatar](city) next Friday
      - A double in [Bujumbura](city) for March 12 to March 14 please
      - Can you book a hotel in [Ljubljana](city) for the 20th
      - book a twin room in [Kisangani](city) for July 1 to July 3
      - I'd like a king in [Paramaribo](city) for October 5
      - Book a suite in [Tegucigalpa](city) for two nights from Monday
      - Room in [Nouakchott](city) please, the 4th to the 6th
      - Book a twin in Shenzhen and make the check-in May 6
      - I'd like a suite in London, and set the arrival to the 9th
      - Reserve a king in Beijing and put the check-out on June 4
  - intent: cancel_order
    examples: |
      - Cancel order BK-5RT7MC
      - cancel order BK-Z83KQP please
      - Cancel order DEMO-C
      - Could you cancel order BK-6WD2HN?
      - I'd like to cancel order DEMO-C now
      - Order BK-3JX9TA, cancel it
      - please cancel my order BK-P2V6YR
      - CANCEL ORDER BK-K7C4ND
