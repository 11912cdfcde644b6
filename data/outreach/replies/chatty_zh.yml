# Model-written examples of people and mail, with news, reasons and complaints around the request.
after send_email:
  list_emails:
    - '这封没发'
    - '怎么不发了'
    - '到点了没发啊'
    - '怎么还没发'
    - '他说没收到'
    - '对方说没收到啊，到底发了没'
    - '不是说好到点就发吗'
    - '你根本没发'
    - '咋还不发呢'
    - '[定时]{"entity": "mail_state", "group": "scheduled"}的那封没发'
    - '[跟进]{"entity": "mail_state", "group": "scheduled"}怎么不发'
    - '时间过了，邮件还没走'
    - '这是不发了吗'
    - '等半天了也没见发'
  discard_draft:
    - '算了别发了，我当面说'
    - '还没发吧？那取消'
    - '这封不发了，他刚来过电话'
    - '没发就好，撤了吧'
  send_email:
    - '三天[没回]{"entity": "unless", "group": "replied"}就[催]{"entity": "template", "group": "follow_up"}一下，他老忘'
    - '周四[还不回]{"entity": "unless", "group": "replied"}就[跟进]{"entity": "template", "group": "follow_up"}，这人不催不动'
    - '顺便给她发邮件说下[押金](topic)的事'
after list_emails:
  list_emails:
    - '都过时间了还没发'
    - '为啥不发'
    - '一封都没发？'
    - '这封怎么还没发'
    - '怎么不发了呢'
    - '[第二封](position)没发啊'
    - '[第一封](position)怎么不发'
    - '给[邵峰](person)那封还没走'
    - '这个早该发了，咋回事'
    - '它没发，什么情况'
    - '还在[排队]{"entity": "mail_state", "group": "scheduled"}啊，怎么这么慢'
    - '[最后一封](position)到点也没发'
  discard_draft:
    - '[第二封](position)还没发就别发了'
    - '给[邵峰](person)那封不发了，用不着了'
  send_email:
    - '怎么还没发，[现在就]{"entity": "at_once", "group": "yes"}发'
    - '[第一封](position)拖太久了，[马上]{"entity": "at_once", "group": "yes"}发'
discard_draft:
  affirm:
    - '对，不要了'
    - '是的，这封不要了'
    - '嗯，不发了，取消吧'
    - '对，用不着了，删'
    - '没错，撤掉，已经说过了'
  deny:
    - '我没说取消，我是说它没发'
    - '别删，我还等着它发呢'
    - '谁让你取消了'
    - '不是不发，是问为啥没发'
block_contact:
  affirm:
    - '对，以后别再发了'
    - '是的，不要再联系他了'
    - '嗯，再也别给她发'
    - '没错，人家都投诉了'
send_email:
  affirm:
    - '看过了没问题，他等着呢'
    - '可以，客户催得紧'
    - '怎么还没发，快发'
    - '还等啥，发啊'
    - '没问题，发吧，我要去开会了'
    - '行，早发早完事'
    - '好的，就是说这个事，发'
    - '嗯可以，她正等这封呢'
  hesitate:
    - '我再想想，等会儿'
    - '他等着呢，不过我得再看一遍'
  inform:
    - '抄送给我老板[章涛]{"entity": "person", "role": "copied"}吧，他得知道'
    - '再抄送我同事[小柴]{"entity": "person", "role": "copied"}，她接手'
    - '密送我们经理[吕薇]{"entity": "person", "role": "blind_copied"}，留个底'
    - '[覃伟](left_out)休假了，不用抄送他'
    - '主题改成[续约的事](subject_line)'
    - '标题就写[下周验收的事](subject_line)'
save_person:
  affirm:
    - '对的，存吧'
    - '没错就是他'
    - '是的，他上个月刚换的'
    - '对，她刚升的职'
    - '嗯，就是这个人，改吧'
    - '信息都对，保存'
    - '对，他跳槽了嘛'
    - '是这个号，存上吧'
    - '没错，原来那个不用了'
  inform:
    - '哦对了，电话是[13600139900](phone)'
    - '差点漏了，手机[15800132211](phone)'
    - '不对，她调走了，城市是[长沙](location)'
after show_person:
  save_person:
    - '他们公司改名了，叫[星桥科技](company)'
    - '她单位合并了，现在叫[东篱控股](company)'
    - '他签约了，[阶段](column)改成[已成交](detail)'
    - '她不考虑了，[状态](column)改[无意向](detail)'
    - '人家高升了，职位改成[总经理](job)'
    - '他搬家了，城市改[宁波](location)'
  send_email:
    - '给他发个邮件问下[尾款](topic)的事'
    - '正好，发邮件跟她说说[样品](topic)的事'
    - '邮件问问他[开票](topic)的事，别拖了'
after save_person:
  save_person:
    - '手滑了，是[何婧]{"entity": "person", "role": "new"}'
    - '名字打错了，应该叫[宁力]{"entity": "person", "role": "new"}'
    - '哎呀写错字了，她叫[霍菁]{"entity": "person", "role": "new"}'
  send_email:
    - '顺便给她发邮件说下[合作](topic)的事'
    - '存好了就发封邮件问他[报价](topic)的事'
after list_replies:
  send_email:
    - '[没回]{"entity": "replied", "group": "no"}的问问他们[报名](topic)的事'
    - '[没动静]{"entity": "replied", "group": "no"}的再[催]{"entity": "template", "group": "follow_up"}下[回执](topic)的事，来不及了'
after read_reply:
  send_email:
    - '[回复]{"entity": "in_thread", "group": "yes"}一下，说[价格的事我再问问](point)'
    - '[回]{"entity": "in_thread", "group": "yes"}她[排期的事我来协调](point)'
    - '那就[回]{"entity": "in_thread", "group": "yes"}他说[我同意](point)吧'
    - '行吧，[回]{"entity": "in_thread", "group": "yes"}他[收到](point)，抄送[阮娜]{"entity": "person", "role": "copied"}，让她也看看'
send_email asks about:
  inform:
    - '[上次说的那个报价](topic)的事'
    - '问问他[下周来不来](topic)的事'
    - '哦，就[退押金](topic)的事呗'
    - '还能是啥，[欠款](topic)的事'
draft_email asks about:
  inform:
    - '说说[换供应商](topic)的事吧'
    - '主要是[年底对账](topic)的事'
