# Model-written messages of several requests, each part under its tool.
- - create_event: 'Put the [christening](title) in my calendar for Sunday,'
  - book_room: 'and book a twin in Beijing'
- - create_event: 'Add a [site visit](title) on Monday at 10'
  - book_room: 'and reserve a king room in Shenzhen'
- - create_event: 'Schedule [the gala](title) for Friday at 7,'
  - book_room: 'then get me a suite in London'
- - create_event: 'set up a [client lunch](title) Wednesday at noon'
  - book_room: 'and book a room in Shanghai'
