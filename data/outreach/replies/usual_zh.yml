# Model-written messages whose meaning depends on the situation: the usual phrasings of a working day.
discard_draft:
  affirm:
    - '是的，取消'
    - '确认取消'
    - '对，不发了'
    - '嗯，别发了'
    - '对，取消掉'
    - '好的，取消吧'
    - '没错，这封不用发了'
    - '是，撤销定时'
    - '确定，不要这封了'
    - '可以，取消发送'
  deny:
    - '别取消，照常发'
    - '不，还是要发的'
    - '先别取消'
    - '不对，这封留着'
send_email:
  inform:
    - '抄送给[老板]{"entity": "person", "role": "copied"}'
    - '再抄送给[boss@haitong.example]{"entity": "person", "role": "copied"}'
    - '可以，抄送给[方婷]{"entity": "person", "role": "copied"}'
    - '顺便抄送给[财务]{"entity": "person", "role": "copied"}'
    - '还要抄送给[许总]{"entity": "person", "role": "copied"}和[小康]{"entity": "person", "role": "copied"}'
    - '[李娜]{"entity": "person", "role": "copied"}放抄送'
    - '[蓝天]{"entity": "person", "role": "copied"}放在抄送里就行'
    - '结尾加上[祝商祺](point)'
    - '最后加个[顺祝安康](point)'
    - '末尾补一句[期待您的回复](point)'
    - '加上[我的电话13800125566](point)'
    - '再写上[我的微信是lin2020](point)'
    - '把[周三](cut)改成[周四](put)'
    - '[周一](cut)写错了，是[周二](put)'
    - '[3500](cut)改成[3800](put)'
    - '价格不是[九折](cut)，是[九五折](put)'
    - '数量[200](cut)改[260](put)'
    - '称呼里的[王先生](cut)改成[王总](put)'
    - '语气[客气一点](style)'
    - '[委婉一些](style)'
    - '[太长了](style)'
    - '忘了加[附件]{"entity": "attached", "group": "yes"}'
    - '把[刚上传的文件]{"entity": "attached", "group": "yes"}带上'
    - '把[合同](attachment)也带上'
    - '不用定时，[直接]{"entity": "at_once", "group": "yes"}发'
  ask_terms:
    - '抄送了谁'
    - '几点发'
    - '附件带了吗'
    - '带的是哪个附件'
    - '这封什么时候发出去'
    - '有没有抄送领导'
    - '用哪个邮箱发'
  hesitate:
    - '先等等，我再想想怎么写'
send_email asks about:
  inform:
    - '[明天的会取消了](point)'
    - '[下周的培训推迟到周五](point)'
    - '[周四的拜访改到下午三点](point)'
    - '[今天的例会不开了](point)'
    - '[合同已经寄出了，请查收](point)'
    - '[货已发出，注意查收](point)'
    - '[发票开好了吗](point)'
    - '[尾款什么时候能付](point)'
    - '问他[样品收到没有](point)'
    - '提醒他[明天十点开会](point)'
    - '让她[周五前把合同寄回来](point)'
    - '[催]{"entity": "template", "group": "follow_up"}一下[货款](topic)'
draft_email asks about:
  inform:
    - '[催]{"entity": "template", "group": "follow_up"}一下[尾款](topic)'
    - '[周三的演示取消了](point)'
    - '[会议改到下周一上午](point)'
    - '[报价已经更新，请确认](point)'
    - '提醒他们[月底前续费](point)'
send_email asks contacts:
  inform:
    - '[海通贸易](company)的[所有人]{"entity": "audience", "group": "all"}'
    - '[明天]{"entity": "time", "role": "aside"}[开会的那几个人](person)'
after draft_email:
  send_email:
    - '定时明早八点'
    - '定在周一九点'
    - '设成下午两点发送'
    - '定时到后天上午'
  list_emails:
    - '给我看看[草稿]{"entity": "mail_state", "group": "draft"}'
    - '[草稿]{"entity": "mail_state", "group": "draft"}再给我看一眼'
  remark:
    - '先放着吧，回头再发'
after edit_draft:
  list_emails:
    - '再给我看一眼'
    - '改完的给我看看'
    - '现在全文是什么样'
after send_email:
  send_email:
    - '给[孙悦](person)也发一份'
    - '再给[方婷](person)发一封一样的'
    - '同样的内容发给[田甜](person)'
    - '[华军](person)那边也照这个发'
    - '改成十点发'
    - '补发一下[附件]{"entity": "attached", "group": "yes"}'
    - '糟了，忘了带[附件]{"entity": "attached", "group": "yes"}，再发一封'
    - '刚才漏了[报价单.pdf](attachment)，补发给他'
  discard_draft:
    - '取消[定时]{"entity": "mail_state", "group": "scheduled"}'
    - '把[定时]{"entity": "mail_state", "group": "scheduled"}撤了'
    - '算了，[定时]{"entity": "mail_state", "group": "scheduled"}的那封别发了'
    - '这封取消发送'
  list_emails:
    - '他[收到]{"entity": "mail_state", "group": "sent"}了吗'
    - '[送达]{"entity": "mail_state", "group": "sent"}了没有'
    - '什么时候[发]{"entity": "mail_state", "group": "scheduled"}来着'
after list_emails:
  send_email:
    - '[第一封](position)改到下午三点'
    - '[第二封](position)提前到明早八点'
    - '给[王芳](person)那封改到明天'
    - '[柯蓝](person)的那封挪到周一上午'
    - '[最后那封](position)改成晚上七点'
    - '重新发一下'
    - '失败的再发一遍'
  list_emails:
    - '为什么[失败]{"entity": "mail_state", "group": "failed"}'
    - '[退信]{"entity": "mail_state", "group": "failed"}原因是什么'
    - '怎么会[被退回来]{"entity": "mail_state", "group": "failed"}'
after list_replies:
  send_email:
    - '[统一]{"entity": "audience", "group": "all"}[回复]{"entity": "in_thread", "group": "yes"}[收到了](point)'
    - '[都]{"entity": "audience", "group": "all"}[回]{"entity": "in_thread", "group": "yes"}一句[已收到，谢谢](point)'
    - '[挨个]{"entity": "audience", "group": "all"}[回复]{"entity": "in_thread", "group": "yes"}说[下周给报价](point)'
    - '[没回]{"entity": "replied", "group": "no"}的明天再[催]{"entity": "template", "group": "follow_up"}'
  list_emails:
    - '有[退回来]{"entity": "mail_state", "group": "failed"}的吗'
    - '那[退信]{"entity": "mail_state", "group": "failed"}的呢'
  list_replies:
    - '还有别的邮件吗'
    - '还有其他人[回]{"entity": "replied", "group": "yes"}吗'
after read_reply:
  send_email:
    - '好的，[回复]{"entity": "in_thread", "group": "yes"}他[没问题](point)'
    - '[回复]{"entity": "in_thread", "group": "yes"}她[可以](point)'
    - '[回]{"entity": "in_thread", "group": "yes"}他[周五见](point)'
    - '[回]{"entity": "in_thread", "group": "yes"}个[收到](point)'
    - '[回复]{"entity": "in_thread", "group": "yes"}他[我们暂时不考虑](point)'
  list_emails:
    - '我之前给他[写]{"entity": "mail_state", "group": "sent"}的什么'
    - '我上一封[发]{"entity": "mail_state", "group": "sent"}的啥来着'
  read_reply:
    - '他带附件了吗'
after show_person:
  show_person:
    - '[收货地址](column)有吗'
    - '[微信](column)有没有'
    - '上次什么时候联系的'
  list_emails:
    - '上次给他[发]{"entity": "mail_state", "group": "sent"}的是什么'
    - '我最近给她[发过]{"entity": "mail_state", "group": "sent"}什么'
  save_person:
    - '加个[微信号](column) [zw2020](detail)'
    - '把[微信](column)加上，[luming66](detail)'
    - '补个[QQ](column)，[55508812](detail)'
    - '[收货地址](column)写[文三路90号](detail)'
    - '这个[号码](column)已经不用了，[删掉]{"entity": "lacking", "group": "yes"}'
  delete_lead:
    - '这个人删了吧'
    - '这条联系人不要了'
after save_person:
  save_person:
    - '公司是[海通贸易](company)'
    - '邮箱是[lu@haitong.example](address)'
    - '职位是[总监](job)'
    - '还有，他在[南京](location)'
    - '错了，是[销售经理](job)'
    - '不对，是[13700125598](phone)'
    - '[备注](column)[展会认识的](detail)'
    - '[备注](column)写[朋友介绍](detail)'
    - '[来源](column)填[官网](detail)'
    - '[微信](column)是[qf_1990](detail)'
    - '名字打错了，是[章伟]{"entity": "person", "role": "new"}不是张伟'
  show_person:
    - '看看存好没有'
    - '给我看下刚存的'
    - '存的信息我核对一下'
  send_email:
    - '给他发个[公司介绍]{"entity": "template", "group": "intro"}'
    - '给她发封[欢迎](topic)邮件'
save_person:
  inform:
    - '公司名是[海通](company)不是海同'
    - '单位写错了，[北辰](company)，不是北晨'
    - '职位不是经理，是[总监](job)'
    - '[备注](column)写[老客户介绍](detail)'
    - '再加个[微信](column)[tt0612](detail)'
save_person asks details:
  inform:
    - '[海通贸易](company)的[销售经理](job)'
    - '[北辰软件](company)，做[行政](job)的'
    - '[合川机电](company)[总经理](job)，[13600125533](phone)'
    - '[收货地址](column)，改成[文三路90号](detail)'
    - '[微信](column)，[wx_lu88](detail)'
after search_leads:
  show_person:
    - '看看[第三个](position)'
    - '[第五个](position)打开看下'
  search_leads:
    - '[只留]{"entity": "within", "group": "narrow"}[没联系过]{"entity": "unmailed", "group": "yes"}的'
    - '[只要]{"entity": "within", "group": "narrow"}有[邮箱](column)的'
    - '[里面]{"entity": "within", "group": "narrow"}有[手机号](column)的有[几个]{"entity": "counted", "group": "yes"}'
  send_email:
    - '给[这些人]{"entity": "audience", "group": "all"}群发个邮件'
    - '[第一个和第三个](position)发一下[报价单](attachment)'
after query_calendar:
  send_email:
    - '提醒[他们]{"entity": "audience", "group": "all"}[带合同](point)'
    - '通知[他们]{"entity": "audience", "group": "all"}[带上电脑](point)'
    - '把[议程.docx](attachment)发给[参会的人]{"entity": "audience", "group": "all"}'
    - '给[参会的人]{"entity": "audience", "group": "all"}发邮件说[我晚到十分钟](point)'
    - '跟[开会的人]{"entity": "audience", "group": "all"}说[材料提前看一下](point)'
    - '[会议纪要](attachment)给[大家]{"entity": "audience", "group": "all"}发一份'
after create_event:
  send_email:
    - '提醒[他们]{"entity": "audience", "group": "all"}[准时参加](point)'
    - '把[议程](attachment)发给[他们]{"entity": "audience", "group": "all"}'
    - '发邮件告诉[他们]{"entity": "audience", "group": "all"}[提前看下材料](point)'
    - '通知[大家]{"entity": "audience", "group": "all"}[记得带工牌](point)'
  query_calendar:
    - '他们接受邀请了吗'
after update_event:
  update_event:
    - '[跟大家说一声时间改了]{"entity": "tell", "group": "yes"}'
    - '[告诉他们换地方了]{"entity": "tell", "group": "yes"}'
    - '[把新时间通知参会人]{"entity": "tell", "group": "yes"}'
after delete_event:
  send_email:
    - '给[他们]{"entity": "audience", "group": "all"}发邮件说[抱歉，改天再约](point)'
