# Model-written. Today is Wednesday 10 March 2027, 09:00 in Shanghai.
an event is put together over several turns:
  turns:
    - {say: set up a pricing workshop with Mina, status: clarify, tool: create_event, missing: [start]}
    - {say: Friday morning, status: clarify, missing: [start]}
    - {say: half past ten, status: confirm, has: [Mina]}
    - {say: make it 90 minutes, status: confirm}
    - {say: "yes", status: done}
  end:
    calendar_events: {added: [{title: pricing workshop, start: 2027-03-12 10:30, end: 2027-03-12 12:00}]}

the event just made is moved at once in full_auto, and cancelled only after a yes:
  mode: full_auto
  turns:
    - {say: 周五上午十点安排面试, status: done}
    - {say: 改到十一点, status: done, tool: update_event}
    - {say: cancel it, status: confirm, tool: delete_event}
    - {say: "no", status: declined}
  end:
    calendar_events: {added: [{title: 面试, start: 2027-03-12 11:00, end: 2027-03-12 12:00}]}

a clash brings options, and a new hour answers it too:
  seed:
    calendar_events:
      - {title: Audit, start: 2027-03-11 14:00, end: 2027-03-11 15:00}
  turns:
    - {say: add a team lunch tomorrow at 2pm, status: clarify, has: [Audit], options: ["12:00", "13:00", "15:00"]}
    - {say: noon, status: confirm}
    - {say: ok, status: done}
  end:
    calendar_events: {added: [{title: team lunch, start: 2027-03-11 12:00, end: 2027-03-11 13:00}]}

an event is picked by its place in the agenda:
  seed:
    calendar_events:
      - {title: 晨跑, start: 2027-03-11 07:00, end: 2027-03-11 07:30}
      - {title: 牙医, start: 2027-03-11 15:00, end: 2027-03-11 16:00}
  turns:
    - {say: 看看明天的日程, status: answered, rows: 2}
    - {say: 把第二个删掉, status: confirm, has: [牙医]}
    - {say: 确认, status: done}
  end:
    calendar_events: {removed: [{title: 牙医}]}

a day is cleared in one proposal, and that is undone:
  seed:
    calendar_events:
      - {title: Retro, start: 2027-03-12 10:00, end: 2027-03-12 11:00}
      - {title: Demo, start: 2027-03-12 15:00, end: 2027-03-12 16:00}
  turns:
    - {say: clear my calendar on Friday, status: confirm, has: [Retro, Demo]}
    - {say: "yes", status: done}
    - {say: undo that, status: confirm}
    - {say: "yes", status: done}

a yes to free time books the earliest:
  seed:
    calendar_events:
      - {title: Audit, start: 2027-03-11 09:00, end: 2027-03-11 11:00}
  turns:
    - {say: "when am I free tomorrow?", status: answered, tool: find_free_time, has: ["11:00–18:00"]}
    - {say: "yes", status: confirm}
    - {say: "yes", status: done}
  end:
    calendar_events: {added: [{title: Meeting, start: 2027-03-11 11:00, end: 2027-03-11 12:00}]}

an event is put after another, and a pasted invitation gives one:
  seed:
    calendar_events:
      - {title: Site visit, start: 2027-03-11 14:00, end: 2027-03-11 15:00}
  turns:
    - {say: add a debrief right after the site visit tomorrow, status: confirm, has: ["15:00"]}
    - {say: "yes", status: done}
    - {say: "Please save this: Hello! Your eye test is booked for March 19 at 9:30am. Reply STOP to opt out.", status: confirm}
    - {say: "yes", status: done}
  end:
    calendar_events: {added: [{title: debrief, start: 2027-03-11 15:00}, {start: 2027-03-19 09:30}]}

what is to be kept stays when a day is cleared:
  seed:
    calendar_events:
      - {title: 晨会, start: 2027-03-11 09:00, end: 2027-03-11 09:30}
      - {title: 体检, start: 2027-03-11 14:00, end: 2027-03-11 15:00}
      - {title: 对账, start: 2027-03-11 16:00, end: 2027-03-11 17:00}
  turns:
    - {say: 明天的日程除了体检都删掉, status: confirm, has: [晨会, 对账]}
    - {say: 确认, status: done}
  end:
    calendar_events: {removed: [{title: 晨会}, {title: 对账}]}

leave takes up its days, and a birthday does not:
  turns:
    - {say: put annual leave on my calendar from April 12 to April 14, status: confirm, has: [as busy]}
    - {say: "no", status: declined}
    - {say: add Uncle Ray's birthday on April 20, status: confirm, has: [free for meetings]}
