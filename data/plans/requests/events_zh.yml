# Model-written messages of several requests, each part under its tool.
- - create_event: '后天十点约个[体检](title)，'
  - book_room: '然后订一间上海的房间'
- - create_event: '把周五[见供应商](title)加到日程，'
  - book_room: '再订一间深圳的双床房'
- - create_event: '周三下午两点安排[路演](title)，'
  - book_room: '然后帮我订杭州的套房'
- - create_event: '明天九点排个[面试](title)，'
  - book_room: '另外订一间伦敦的大床房'
