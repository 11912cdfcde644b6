# Model-written. DEMO-A: Beijing, 17 to 19 March. DEMO-B: Shanghai, 24 to 26 March. Today is Wednesday 10 March.
a stay is spared by its date:
  turns:
    - {say: show my bookings}
    - {say: cancel the whole lot save the one on the 17th, status: confirm, params: {order_id: DEMO-B}}
    - {in: b, say: 看看我的订单}
    - {in: b, say: 24号的留着，其余退掉, status: confirm, params: {order_id: DEMO-A}}

a stay is named by its date while the others are kept:
  turns:
    - {say: show my bookings}
    - {say: "cancel the one on the 17th, I want the other", status: confirm, params: {order_id: DEMO-A}}
    - {in: b, say: 看看我的订单}
    - {in: b, say: 24号的退掉，其余留着, status: confirm, params: {order_id: DEMO-B}}

a day of a listed week is spared:
  seed:
    calendar_events:
      - {title: Audit, start: 2027-03-11 09:00, end: 2027-03-11 09:30}
      - {title: Pilates, start: 2027-03-12 14:00, end: 2027-03-12 15:00}
      - {title: Recital, start: 2027-03-23 16:00, end: 2027-03-23 17:00}
  turns:
    - {say: what's on my calendar this week}
    - {say: wipe all of those apart from tomorrow's, status: confirm, has: [Pilates], lacks: [Recital]}
    - {in: b, say: 这周有什么安排}
    - {in: b, say: 除了明天的其余全取消, status: confirm, has: [Pilates], lacks: [Recital]}
    - {in: b, say: 确认, status: done}
  end:
    calendar_events: {removed: [{title: Pilates}]}
