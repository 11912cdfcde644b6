# Model-written. Wishes to hear or watch something, and tastes, which are no preference of Steward's.
version: "3.1"
nlu:
  - intent: out_of_scope
    examples: |
      - I'm really into blues, just so you know
      - you should know that I love old westerns
      - fyi my favourite band is a folk trio
      - keep in mind I can't stand techno
      - I prefer classical when I work
      - note that I enjoy reggae
      - I want to hear some French radio
      - I'd like to listen to an English podcast
      - put on a Chinese news station
      - I'm a fan of hip hop by the way
