# Model-written. DEMO-A: Beijing, king, 17 to 19 March. DEMO-B: Shanghai, twin, 24 to 26 March.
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
