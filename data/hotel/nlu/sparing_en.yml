# Model-written. Cancellations that spare a stay by its date.
version: "3.1"
nlu:
  - intent: cancel_order
    examples: |
      - Cancel [all]{"entity": "scope", "group": "all"} my reservations bar [Saturday]{"entity": "time", "role": "excluded"}'s.
      - [Tonight]{"entity": "time", "role": "excluded"}'s room stays, please cancel my other bookings
      - Other than the stay on [June 4]{"entity": "time", "role": "excluded"}, I want [every]{"entity": "scope", "group": "all"} booking cancelled.
      - I need [Monday]{"entity": "time", "role": "excluded"}'s hotel and no other, so cancel the rest
      - drop [all]{"entity": "scope", "group": "all"} my bookings, just not [tomorrow]{"entity": "time", "role": "excluded"}'s
      - Please cancel my reservations with the exception of [this weekend]{"entity": "time", "role": "excluded"}'s.
      - Leave the booking for [the 3rd]{"entity": "time", "role": "excluded"} alone and cancel whatever else I have.
      - cancel [every]{"entity": "scope", "group": "all"} room i've got besides the [wednesday]{"entity": "time", "role": "excluded"} one
      - Scrap [all]{"entity": "scope", "group": "all"} my stays, excluding the one in [April]{"entity": "time", "role": "excluded"}.
      - The only reservation I'm keeping is [today]{"entity": "time", "role": "excluded"}'s. Cancel the others.
      - Can you call off [all]{"entity": "scope", "group": "all"} the hotels but [Thursday]{"entity": "time", "role": "excluded"}'s?
      - Hang on to my [12 May]{"entity": "time", "role": "excluded"} booking, the remaining ones can be cancelled
      - Aside from [next Tuesday]{"entity": "time", "role": "excluded"}, cancel [everything]{"entity": "scope", "group": "all"} I have booked.
      - I'm checking in [today]{"entity": "time", "role": "excluded"} as planned, but cancel the later bookings
      - get rid of my bookings that aren't for [friday]{"entity": "time", "role": "excluded"}
      - Don't touch [Sunday]{"entity": "time", "role": "excluded"}'s reservation. Cancel the others.
