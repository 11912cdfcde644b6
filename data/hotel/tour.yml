# What `steward demo tour` plays. Each scene is a conversation of its own, on one scratch database.
Booking: [我要在杭州住两晚, 下周五入住, 标间, 好的，订吧]
Policy: ["Do you have parking?", 酒店让抽烟吗]
Conditional cancellation: [Cancel DEMO-B as long as it costs nothing]
Choosing an order: [不收钱的话帮我退个订单, 北京那个, 确认]
A change: [Please move DEMO-B one day later, "Yes, but make it a king room", go ahead]
Out of scope: [What is the tallest mountain in Africa?]
