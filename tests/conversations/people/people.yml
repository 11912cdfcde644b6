# Model-written, by a model that had not seen the examples. Today is Wednesday 10 March 2027, 09:00 in Shanghai.
guests are not told after second thoughts:
  turns:
    - {run: leads import people.csv}
    - {run: calendar import meetings.ics --address demo@example.com}
    - {say: cancel contract review and tell the guests, tool: delete_event, status: confirm}
    - {say: actually dont email them, status: confirm}
    - {say: go ahead, status: done}
  end:
    calendar_events: {removed: [{title: Contract review}]}

a phone number is asked for by a title:
  turns:
    - {run: leads import people.csv}
    - {say: 韩总手机号给我一下, tool: show_person, has: ['13900002202']}

scheduled mail is listed:
  turns:
    - {run: leads import people.csv}
    - {say: 定个时，下周一九点给韩志远发邮件谈续约, tool: send_email, status: confirm}
    - {say: 对, status: done}
    - {say: 现在有哪些邮件排着队等发, tool: list_emails, has: [韩志远]}
  end:
    emails: {added: [{to: zhiyuan.han@baichuan.example, status: scheduled}]}

an acceptance becomes a maybe:
  turns:
    - {run: leads import people.csv}
    - {run: calendar import meetings.ics --address demo@example.com}
    - {say: rsvp yes to nadias invite, tool: answer_invitation, status: confirm, has: [Partner roundtable]}
    - {say: hmm no make that a maybe, tool: answer_invitation, status: confirm}
    - {say: 'yes', status: done}
  end:
    calendar_events: {changed: [{title: Partner roundtable}]}

replies are asked for in an idiom:
  turns:
    - {run: leads import people.csv}
    - {say: 'email Marta, Tobias and Owen about the autumn catalogue', tool: send_email, status: confirm, has: [marta@brightloom.example, tobias@kestrelworks.example, owen@brightloom.example]}
    - {say: yes please, status: done}
    - {run: mail import replies.mbox}
    - {say: 'any bites on that?', tool: list_replies, has: [Marta, Tobias]}
  end:
    emails: {added: [{to: marta@brightloom.example, status: sent}, {to: tobias@kestrelworks.example, status: sent}, {to: owen@brightloom.example, status: sent}]}

a new guest alone is invited:
  turns:
    - {run: leads import people.csv}
    - {run: calendar import meetings.ics --address demo@example.com}
    - {say: 物流对接会把罗建平也拉上，给他发个邀请, tool: update_event, status: confirm, has: [罗建平]}
    - {say: 好的, status: done}
  end:
    calendar_events: {changed: [{title: 物流对接会}]}
    emails: {added: [{to: jianping.luo@qinglan.example, status: sent}]}

a reply is read and answered:
  turns:
    - {run: leads import people.csv}
    - {say: 'email Marta, Tobias and Owen about the autumn catalogue', tool: send_email, status: confirm, has: [marta@brightloom.example, tobias@kestrelworks.example, owen@brightloom.example]}
    - {say: yes please, status: done}
    - {run: mail import replies.mbox}
    - {say: open martas reply, tool: read_reply, has: [400 units]}
    - {say: write back that april is no problem, tool: send_email, status: confirm, has: [marta@brightloom.example], lacks: [tobias@kestrelworks.example]}
    - {say: send, status: done}
  end:
    emails: {added: [{to: marta@brightloom.example, status: sent}, {to: tobias@kestrelworks.example, status: sent}, {to: owen@brightloom.example, status: sent}, {to: marta@brightloom.example, status: sent}]}

a guest is told of a delay:
  turns:
    - {run: leads import people.csv}
    - {run: calendar import meetings.ics --address demo@example.com}
    - {say: 物流对接会往后推一个小时，跟韩总说一声, tool: update_event, status: confirm}
    - {say: 好, status: done}
  end:
    calendar_events: {changed: [{title: 物流对接会, start: '2027-03-12 11:00', end: '2027-03-12 12:00'}]}
    emails: {added: [{to: zhiyuan.han@baichuan.example, status: sent}]}

thanks for something past go at once:
  turns:
    - {run: leads import people.csv}
    - {say: send nadia a thank you for lunch yesterday, tool: send_email, status: confirm, has: [nadia@orchardpay.example, lunch]}
    - {say: 'lovely, send', status: done}
  end:
    emails: {added: [{to: nadia@orchardpay.example, status: sent}]}

an answer is kept as a draft:
  turns:
    - {run: leads import people.csv}
    - {say: 'email Marta, Tobias and Owen about the autumn catalogue', tool: send_email, status: confirm, has: [marta@brightloom.example, tobias@kestrelworks.example, owen@brightloom.example]}
    - {say: yes please, status: done}
    - {run: mail import replies.mbox}
    - {say: show me what tobias said, tool: read_reply, has: [whitepaper]}
    - {say: 'prep a reply saying the whitepaper comes friday, just a draft dont send', tool: draft_email}
  end: any

leads with no activity are found:
  turns:
    - {run: leads import people.csv}
    - {say: which leads have had zero activity in the past 3 months, tool: search_leads, has: [Nadia Haddad, Greta Lindqvist], lacks: [Marta, Tobias]}

a namesake is picked by company:
  turns:
    - {run: leads import people.csv}
    - {say: Chris Doyle电话多少, tool: show_person, has: [Fernhill, Saltmarsh]}
    - {say: Saltmarsh那个, has: [555 0118]}

a namesake is picked as a guest:
  turns:
    - {run: leads import people.csv}
    - {say: coffee with chris doyle friday 9am, tool: create_event, has: [Fernhill, Saltmarsh]}
    - {say: saltmarsh guy, status: confirm}
    - {say: sure, status: done}
  end:
    calendar_events: {added: [{start: '2027-03-12 09:00'}]}

a recipient is replaced:
  turns:
    - {run: leads import people.csv}
    - {say: email marta that the samples shipped, tool: send_email, status: confirm, has: [marta@brightloom.example]}
    - {say: sorry i meant owen not marta, status: confirm, has: [owen@brightloom.example], lacks: [marta@brightloom.example]}
    - {say: 'yes', status: done}
  end:
    emails: {added: [{to: owen@brightloom.example, status: sent}]}

scheduled mail is sent at once:
  turns:
    - {run: leads import people.csv}
    - {say: 周五给周雅琴发邮件，讲交货安排, tool: send_email, status: confirm}
    - {say: 好, status: done}
    - {say: 不等了，那封现在就发, tool: send_email, status: confirm}
    - {say: 确认, status: done}
  end:
    emails: {added: [{to: yaqin.zhou@qinglan.example, status: sent}]}

a time to send outlasts the yes:
  turns:
    - {run: leads import people.csv}
    - {say: email nadia about the case study but hold it til tomorrow 8am, tool: send_email, status: confirm, has: [nadia@orchardpay.example, '08:00']}
    - {say: 'yes', status: done}
  end:
    emails: {added: [{to: nadia@orchardpay.example, status: scheduled}]}

a follow-up is called off:
  turns:
    - {run: leads import people.csv}
    - {say: mail nadia about sponsorship, tool: send_email, status: confirm}
    - {say: yep, status: done}
    - {say: ping her again on monday if no reply, tool: send_email, status: confirm, has: [nadia@orchardpay.example]}
    - {say: ok, status: done}
    - {say: she just rang me so scrap the followup, tool: discard_draft}
  end: any

a copy is withdrawn:
  turns:
    - {run: leads import people.csv}
    - {say: 给唐晓雯发邮件问设计稿进度，抄送孟思琪, tool: send_email, status: confirm, has: [siqi.meng@hefeng.example]}
    - {say: 孟思琪就别抄了, status: confirm, has: [xiaowen.tang@molin.example], lacks: [siqi.meng@hefeng.example]}
    - {say: 行 发, status: done}
  end:
    emails: {added: [{to: xiaowen.tang@molin.example, status: sent}]}

a file is attached:
  turns:
    - {run: leads import people.csv}
    - {run: mail attach prices.pdf}
    - {say: send marta an email about our new rates with prices.pdf attached, tool: send_email, status: confirm, has: [marta@brightloom.example, prices.pdf]}
    - {say: yep, status: done}
  end:
    emails: {added: [{to: marta@brightloom.example, status: sent}]}

a country is named:
  turns:
    - {say: 'im based in canada btw, so go by our stat holidays', has: [Canada]}
  end: any

an event gets a link:
  turns:
    - {run: leads import people.csv}
    - {run: calendar import meetings.ics --address demo@example.com}
    - {say: 'https://meet.example/bj66 这是报价沟通会的入会链接，贴进去', tool: update_event, status: confirm, has: ['https://meet.example/bj66']}
    - {say: 可以, status: done}
  end:
    calendar_events: {changed: [{title: 报价沟通会, start: '2027-03-11 15:00'}]}

an invitation is accepted:
  turns:
    - {run: leads import people.csv}
    - {run: calendar import meetings.ics --address demo@example.com}
    - {say: 孟思琪约的那个会我去，帮我点个接受, tool: answer_invitation, status: confirm, has: [新品品鉴会]}
    - {say: 好, status: done}
  end:
    calendar_events: {changed: [{title: 新品品鉴会}]}

those who replied are thanked:
  turns:
    - {run: leads import people.csv}
    - {say: 给周雅琴、韩志远和罗建平发邮件，介绍一下秋季新品, tool: send_email, status: confirm, has: [yaqin.zhou@qinglan.example, zhiyuan.han@baichuan.example, jianping.luo@qinglan.example]}
    - {say: 好，发吧, status: done}
    - {run: mail import replies.mbox}
    - {say: 回了信的都给人家道个谢, tool: send_email, status: confirm, has: [yaqin.zhou@qinglan.example, zhiyuan.han@baichuan.example]}
    - {say: 可以, status: done}
  end:
    emails: {added: [{to: yaqin.zhou@qinglan.example, status: sent}, {to: zhiyuan.han@baichuan.example, status: sent}, {to: jianping.luo@qinglan.example, status: sent}, {to: yaqin.zhou@qinglan.example, status: sent}, {to: zhiyuan.han@baichuan.example, status: sent}]}

talk of cancelling changes nothing:
  turns:
    - {run: leads import people.csv}
    - {run: calendar import meetings.ics --address demo@example.com}
    - {say: tobias cancels meetings at the last minute all the time lol}

leads are found by their stage:
  turns:
    - {run: leads import people.csv}
    - {say: 还卡在报价阶段的客户有哪几个, tool: search_leads, rows: 2, has: [周雅琴, 罗建平], lacks: [韩志远]}

the guests who have not answered are named:
  turns:
    - {run: leads import people.csv}
    - {run: calendar import meetings.ics --address demo@example.com}
    - {say: 明天下午三点是啥会, tool: query_calendar, has: [报价沟通会]}
    - {say: 还有谁没表态, tool: query_calendar, has: [罗建平]}

a caller is found by number:
  turns:
    - {run: leads import people.csv}
    - {say: 'missed call from 416 555 0173, who is that', has: [Nadia Haddad]}

a blind copy is asked for in Chinese:
  turns:
    - {run: leads import people.csv}
    - {say: 发邮件给韩志远聊续约，另外密送 boss@example.com, tool: send_email, status: confirm, has: [密送：boss@example.com], lacks: [抄送]}

a meeting's guests are mailed:
  turns:
    - {run: leads import people.csv}
    - {run: calendar import meetings.ics --address demo@example.com}
    - {say: email everybody in the contract review that the draft is in the shared folder, tool: send_email, status: confirm, has: [guests of “Contract review”]}

a complaint about scheduled mail cancels nothing:
  turns:
    - {run: leads import people.csv}
    - {say: 定个时，下周一九点给韩志远发邮件谈续约, tool: send_email, status: confirm}
    - {say: 对, status: done}
    - {say: 怎么回事，那封定时的压根没发出去啊, tool: list_emails}
  end:
    emails: {added: [{to: zhiyuan.han@baichuan.example, status: scheduled}]}

the user is copied:
  turns:
    - {run: leads import people.csv}
    - {say: 'email Marta that the slides are ready, and bcc me', status: confirm, has: ['Bcc: ']}
    - {in: b, say: 给周雅琴发邮件说材料好了，抄送我自己, status: confirm, has: [抄送：]}

a cancellation carries an apology:
  turns:
    - {run: leads import people.csv}
    - {run: calendar import meetings.ics --address demo@example.com}
    - {say: "cancel the product demo and tell him I'm really sorry", tool: delete_event, has: ["adding “I'm really sorry”"]}
    - {in: b, say: 报价沟通会不开了，取消掉，跟他们说声抱歉, tool: delete_event, has: [附言“抱歉”]}

a mail asks for something:
  turns:
    - {run: leads import people.csv}
    - {say: email Owen tomorrow morning at 8 asking for the Q2 forecast, status: confirm, has: [ask for the Q2 forecast]}
