# Model-written. Today is Wednesday 2027-03-10. The rules recogniser must pass those tagged `rules` too.
values come one at a time, in any order:
  tags: [rules]
  turns:
    - {say: 帮我订个房间, status: clarify, tool: book_room, missing: [city, check_in, check_out, room_type]}
    - {say: 标间, status: clarify, missing: [city, check_in, check_out]}
    - {say: 两晚, status: clarify, missing: [city, check_in, check_out]}
    - {say: 杭州, status: clarify, missing: [check_in, check_out]}
    - {say: 4月6号, status: confirm, has: [¥900, 不会预订真实的房间]}
    - {say: 好的, status: done, has: [不会预订真实的房间]}
  end:
    hotel_orders: {added: [{owner: demo, city: Hangzhou, room_type: twin, check_in: 2027-04-06, check_out: 2027-04-08, total: "900"}]}

weekend nights cost more:
  tags: [rules]
  turns:
    - {say: Please book a king room in Beijing from April 1 to April 4, status: confirm, has: ["¥1,700", no real room]}
    - {say: yes please, status: done, has: [no real room]}
  end:
    hotel_orders: {added: [{total: "1700"}]}

options for a city and a room are picked by number and by button:
  turns:
    - {say: I'd like to book a room for April 6 to April 7, status: clarify}
    - {say: "2", status: clarify, params: {city: Hangzhou}, options: [king, twin, suite]}
    - {press: [2, 3], status: confirm, has: [cancelling costs ¥100]}
    - {press: [3, 1], status: done}
  end:
    hotel_orders: {added: [{city: Hangzhou, room_type: suite}]}

a departure is read after the arrival:
  turns:
    - {say: Book a twin in London, status: clarify}
    - {say: April 15, status: clarify, missing: [check_out]}
    - {say: until Sunday, status: confirm, params: {check_out: 2027-04-18}}

a past date gets a reason and keeps the rest:
  tags: [rules]
  turns:
    - {say: 订上海的套房，2027-03-01 到 2027-03-03, status: clarify, params: {city: Shanghai, room_type: suite}, has: [已经过去了]}
    - {say: 2027-04-01, status: clarify, missing: [check_out]}
    - {say: 2027-04-02, status: confirm}

a reversed stay keeps its arrival:
  tags: [rules]
  turns:
    - {say: Book a twin in London from 2027-04-09 to 2027-04-02, status: clarify, missing: [check_out], has: [isn't after]}
    - {say: 3 nights, status: confirm, params: {check_in: 2027-04-09, check_out: 2027-04-12}}

the thirtieth of February is refused with the reason:
  turns:
    - {say: 2028年2月30日订一间北京的大床房, status: clarify, has: [只有 29 天], params: {city: Beijing}}

an ambiguous date is asked about:
  turns:
    - {say: Reserve a twin in Beijing on 05/06/2027 for 2 nights, status: clarify, options: [6 May, 5 Jun]}
    - {say: the second, status: confirm, params: {check_in: 2027-06-05, check_out: 2027-06-07}}

a city with no hotel is named, listed or not:
  turns:
    - {say: 订一间成都的大床房，4月6日住一晚, status: clarify, has: [成都], missing: [city]}
    - {say: 那就深圳吧, status: confirm, params: {city: Shenzhen, check_in: 2027-04-06}}
    - {in: other, say: Book a twin room in Ouagadougou for April 6 to April 8, status: clarify, has: [Ouagadougou]}

a misspelt city is understood:
  turns:
    - {say: book a suite in Shanghia April 6 to April 8, status: confirm, params: {city: Shanghai}}

a sold-out room brings the others, and a full hotel a refusal:
  tags: [rules]
  turns:
    - {run: demo stock Shenzhen king 0}
    - {say: Book a king room in Shenzhen from April 6 to April 8, status: clarify, options: [twin]}
    - {run: demo stock Shenzhen twin 0}
    - {say: "1", status: rejected}

the last room is sold once:
  tags: [rules]
  turns:
    - {run: demo stock London suite 1}
    - {say: Book a suite in London from April 6 to April 8, status: confirm}
    - {in: other, say: Book a suite in London from April 7 to April 9, status: confirm}
    - {in: other, say: "yes", status: done}
    - {say: "yes", status: conflict, options: [king, twin]}
  end:
    hotel_orders: {added: [{check_in: 2027-04-07}]}

a search leads to a booking:
  turns:
    - {say: "What rooms are available in Hangzhou from April 6 to April 8?", status: answered, tool: search_rooms, rows: 3}
    - {say: "what about Shenzhen?", status: answered, tool: search_rooms, rows: 2}
    - {say: "and the day after?", status: answered, params: {city: Shenzhen, check_in: 2027-04-07, check_out: 2027-04-09}}
    - {say: book the twin, status: confirm, params: {city: Shenzhen, check_in: 2027-04-07, room_type: twin}}

a search asks for its city and keeps to a budget:
  turns:
    - {say: 看看有哪些空房, status: clarify, tool: search_rooms}
    - {say: 北京, status: answered, rows: 3}
    - {in: other, say: 北京有没有每晚600以下的房间, status: answered, rows: 2, lacks: [套房]}

corrections make a new proposal:
  turns:
    - {say: 订杭州大床房，4月6日到8日, status: confirm}
    - {say: 不要大床，要双床, status: confirm, params: {room_type: twin}}
    - {say: 好，不过多住一晚, status: confirm, params: {check_in: 2027-04-06, check_out: 2027-04-09}}
    - {say: 改成上海吧, status: confirm, tool: book_room, params: {city: Shanghai}}
    - {say: 就这么订, status: done}
  end:
    hotel_orders: {added: [{city: Shanghai, room_type: twin, check_out: 2027-04-09}]}

two rooms are two bookings in one proposal:
  turns:
    - {say: Book two rooms in Beijing, status: clarify}
    - {say: twins from April 6 to April 8, status: confirm, has: [2 rooms]}
    - {say: "yes", status: done}
  end:
    hotel_orders: {added: [{room_type: twin}, {room_type: twin}]}

a new booking can be changed and cancelled as "it":
  turns:
    - {say: Book a king in Beijing from April 6 to April 8, status: confirm}
    - {say: "yes", status: done}
    - {say: make it three nights, status: confirm, tool: change_order, params: {check_out: 2027-04-09}}
    - {say: ok, status: done}
    - {say: cancel it, status: confirm, tool: cancel_order}
    - {say: "yes, cancel it", status: done}
  end:
    hotel_orders: {added: [{check_out: 2027-04-09, status: cancelled}]}

a question on policy, answered or not, does not end a search:
  turns:
    - {say: 杭州4月6日有空房吗, status: answered, rows: 3}
    - {say: 可以开发票不, status: answered, sources: [zh/payment.md]}
    - {say: 酒店有保龄球馆吗, status: answered, sources: []}
    - {say: 那深圳呢, status: answered, params: {city: Shenzhen, check_in: 2027-04-06}}
