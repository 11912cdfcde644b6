# Model-written requests that name a place only to rule it out.
version: "3.1"
nlu:
  - intent: create_event
    examples: |
      - [Dinner](title) with [Oskar](person) on Tuesday at 7 at [Casa Verde](place), not at Golden Lotus Garden this time
      - [coffee](title) with [Mina](person) tomorrow at 10 at [Fern & Bean](place), not at Third Wave Roasters
      - Put [team drinks](title) on Thursday at 6 at [The Black Horse](place), and not at Old Crown Tavern like last month
      - [Breakfast](title) Monday 8am at [Harbour Deli](place), not at Sun Hing Kee, it was awful
      - book the [workshop](title) for the 12th at 2 in [Lab B](place), not in Main Conference Room
      - [Interview](title) with [Paloma](person) Wednesday at 3 at [Regent House](place), not at North Gate Campus
      - not at Pho Saigon Palace again please, [lunch](title) with [Dev](person) tomorrow at 1 at [Olive Yard](place)
      - [Yoga](title) on Saturday at 9 at [Riverside Studio](place) rather than City Fit Club
      - [Supper](title) with [Henrike](person) Sunday at 6 at [Lemon Tree](place), anywhere but Little Sheep Hot Pot
      - add a [catch-up](title) with [Yusuf](person) next Monday at 4 at [Park Lane Library](place), never at Joe's Diner again
      - [Client lunch](title) on the 20th at 12:30 at [Maison Claire](place), not at Tim Ho Wan
      - [Tennis](title) tomorrow 5pm at [Elm Road Courts](place), not at the Sports Centre
      - Schedule the [tasting](title) Thursday at 11 at [Kiln Bakery](place) (not at Market Hall Kitchen)
      - [Brunch](title) with [Lotte](person) on Sunday at 11 at [Sage](place), we're not doing Big Mama Waffles again
      - [Date night](title) Saturday at 8 at [Trattoria Nonna](place), not at Hai Di Lao
      - [Retro](title) Wednesday at 4 on [Teams](place), not in Glass Room Two
      - [Birthday dinner](title) on the 9th at 7 at [Bistro Nord](place) instead of Royal Thai Orchid
      - [haircut](title) tues at 2 at [Snip City](place), not at Mario's Barber Shop again
      - [Lunch](title) with [Anouk](person) next Thursday at 1 at [Green Fork](place), not at Ichi Ni San, too loud
      - [Pitch](title) to [Corin](person) on March 4 at 10 at [their office](place), not at Dockside Works
