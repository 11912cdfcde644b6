# Model-written. DEMO-A: Beijing, king, 17 to 19 March. DEMO-B: Shanghai, twin, 24 to 26 March.
a night is added at either end of a stay:
  turns:
    - {say: add a night at the start of my Shanghai booking, params: {check_in: 2027-03-23, check_out: 2027-03-26}}
    - {in: b, say: 北京那单前面再加一晚, params: {check_in: 2027-03-16, check_out: 2027-03-19}}
    - {in: c, say: check out a day later on DEMO-A, params: {check_out: 2027-03-20}}

an arrival moves alone:
  turns:
    - {say: "I'll arrive in Shanghai one day late, same checkout", params: {check_in: 2027-03-25, check_out: 2027-03-26}}
    - {in: b, say: 上海那单提前一天入住，退房不变, params: {check_in: 2027-03-23, check_out: 2027-03-26}}
    - {in: c, say: DEMO-B 整体往后推一天, params: {check_in: 2027-03-25, check_out: 2027-03-27}}

the first or the last night is dropped:
  turns:
    - {say: drop the first night of DEMO-B, params: {check_in: 2027-03-25, check_out: 2027-03-26}}
    - {in: b, say: 北京的酒店最后一晚不住了, params: {check_out: 2027-03-18}}
    - {in: c, say: 上海的第一晚不要了, params: {check_in: 2027-03-25, check_out: 2027-03-26}}

a series starts later and ends after so many times:
  turns:
    - {say: yoga every wednesday at 7pm starting next week, status: confirm, has: [Wed 17 Mar], lacks: [until]}
    - {in: b, say: 下周开始每周二下午三点开例会, status: confirm, has: [3月16日], lacks: [为止]}
    - {in: b, say: 只要四次, status: confirm, has: [共 4 次]}
