# Model-written messages whose meaning depends on the situation: plain, common phrasings.
after draft_email:
  edit_draft:
    - '[最后一句](cut)删掉'
    - '[第二段](cut)不要了'
    - '删掉[第一句](cut)'
    - '去掉[最后一段](cut)'
    - '把[开头那句](cut)删了'
    - '是[三点](put)不是[两点](cut)'
    - '应该是[周四](put)，不是[周五](cut)'
    - '落款写[小陈](put)'
    - '署名改成[李明](put)'
    - '落款用[市场部](put)'
    - '称呼改成[王总](put)'
    - '加上[我的电话13800002222](point)'
    - '写上[我的邮箱是 wu@yun.example](point)'
    - '重写'
    - '重新写一下'
    - '再写一版'
    - '换个说法'
    - '帮我[润色](style)一下'
    - '[优化](style)一下'
    - '[改通顺点](style)'
    - '[检查一下错别字](style)'
    - '[太长了](style)'
    - '[太正式了](style)'
    - '[太短了](style)'
    - '写得[太客气了](style)'
    - '有点[太直接](style)'
    - '顺便问她[什么时候有空](point)'
    - '再问一下他[能不能开发票](point)'
    - '收件人再加上[马丽]{"entity": "person", "role": "added"}'
  draft_email:
    - '再给[李强](person)写一封'
    - '给[孔丽](person)也写一封'
after edit_draft:
  edit_draft:
    - '还是[太生硬了](style)'
    - '还是[太长](style)'
    - '现在又[太随意了](style)'
    - '再[润色](style)一下'
  undo_change:
    - '还是用上一版吧'
    - '改回刚才那版'
    - '恢复到修改之前'
    - '原来那版更好，换回去'
send_email:
  inform:
    - '[太啰嗦了](style)'
    - '语气[太硬了](style)'
    - '先[润色](style)一下'
    - '[最后一句](cut)去掉'
  ask_terms:
    - '这是发给谁的'
    - '收件人是谁'
    - '会发到哪个邮箱'
  hesitate:
    - '我再改改'
    - '我再看一遍'
send_email asks about:
  inform:
    - '[感谢]{"entity": "template", "group": "thanks"}[他的支持](topic)'
    - '就是[谢谢]{"entity": "template", "group": "thanks"}她'
    - '[王总您好，资料已收到，谢谢](body)'
    - '[李经理你好，请查收最新报价，有问题随时联系](body)'
    - '[各位好，明天的培训改到下午两点。](body)'
    - '[周五的电话会](topic)'
    - '[下周的拜访](topic)'
    - '问他[明天能不能发货](point)'
draft_email asks about:
  inform:
    - '[问候一下](topic)'
    - '[明天的会议](topic)'
    - '[今天下午的面试](topic)'
    - '问她[下周二有没有时间](point)'
    - '告诉他[我们周一开工](point)'
    - '想问问[月底前能不能交货](point)'
draft_email asks contacts:
  inform:
    - '[所有客户]{"entity": "audience", "group": "all"}'
send_email asks send_at:
  inform:
    - '[现在就]{"entity": "at_once", "group": "yes"}发'
    - '[马上]{"entity": "at_once", "group": "yes"}发吧'
after list_replies:
  read_reply:
    - '说的什么'
    - '写的啥'
    - '里面是什么内容'
    - '[张丽](person)那封'
    - '[老戴](person)的那个'
    - '有[李明](person)的吗'
    - '有没有[莫总](person)发来的'
after read_reply:
  send_email:
    - '帮我[回复]{"entity": "in_thread", "group": "yes"}一下'
    - '[回]{"entity": "in_thread", "group": "yes"}一下吧'
    - '[谢谢]{"entity": "template", "group": "thanks"}他'
    - '[感谢]{"entity": "template", "group": "thanks"}一下她'
    - '问他[具体要多少](point)'
  read_reply:
    - '[下一封](position)'
    - '看[下一封](position)'
    - '这是什么时候发的'
    - '他这封是哪天发来的'
  save_person:
    - '把他[存到]{"entity": "new_person", "group": "yes"}通讯录'
    - '把发件人[加为]{"entity": "new_person", "group": "yes"}联系人'
    - '标记为[有意向](detail)'
  out_of_scope:
    - '转发给老刘'
    - '把这封转给我同事'
    - '这封归档'
after list_emails:
  list_emails:
    - '打开[第一封](position)'
    - '看看[第二封](position)'
    - '[最后一封](position)给我看下'
  list_replies:
    - '他们[回]{"entity": "replied", "group": "yes"}了吗'
    - '这几封有人[回]{"entity": "replied", "group": "yes"}吗'
  send_email:
    - '[全部]{"entity": "audience", "group": "all"}重发'
    - '这些[都]{"entity": "audience", "group": "all"}再发一次'
after search_leads:
  search_leads:
    - '他们的[邮箱](column)是多少'
    - '把他们的[手机号](column)列出来'
    - '这些人的[邮箱](column)给我'
  send_email:
    - '给[他们]{"entity": "audience", "group": "all"}发邮件'
after show_person:
  save_person:
    - '这个[号码](column)不对'
    - '她的[邮箱](column)错了，要改'
    - '[备注](column)一下[她休假到五月](detail)'
    - '加个[备注](column)，[下周二回访](detail)'
  show_person:
    - '那[李强](person)呢'
    - '[毛经理](person)的呢'
after save_person:
  save_person:
    - '再[加]{"entity": "new_person", "group": "yes"}一个'
    - '再[添加]{"entity": "new_person", "group": "yes"}一位联系人'
after block_contact:
  block_contact:
    - '[王丹](person)也拉黑'
    - '[向东](person)也屏蔽掉'
    - '[解除屏蔽]{"entity": "lifted", "group": "yes"}'
    - '把他[放出来]{"entity": "lifted", "group": "yes"}吧'
    - '[取消拉黑]{"entity": "lifted", "group": "yes"}'
delete_lead:
  block_contact:
    - '别删，拉黑就行'
    - '不删了，屏蔽他就好'
    - '人留着，加黑名单'
