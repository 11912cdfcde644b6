# Model-written. Orders to a device, with a time, which are no events.
version: "3.1"
nlu:
  - intent: out_of_scope
    examples: |
      - switch the kettle on at 7 tomorrow morning
      - shut off the air conditioning at 10:30 tonight
      - run the washing machine at 3pm
      - fire up the water heater at eight this evening
      - have the hoover do the bedroom tomorrow at 9
      - start the rice cooker at six
      - run the dishwasher on Saturday at 8am
      - cut the power to the socket at midnight
      - open the blinds at 6:30 every morning
      - start the dryer in half an hour
      - preheat the oven today at 4
      - get the sprinklers going at 5pm
      - warm the car up tomorrow at six
      - send the mower out on Sunday afternoon
