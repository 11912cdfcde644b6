# Model-written. Each is one request, though it has several clauses, or is the question inside a condition.
version: "3.1"
nlu:
  - intent: block_contact
    examples: |
      - [高登](person)说别再发了，所以拉黑他，以后不发了
  - intent: draft_email
    examples: |
      - 给[费总](person)起草一封谈[赞助](topic)的邮件，存着就行，先别发
      - 写封邮件给[安德](person)，并且提一下[会议改期了，房间也订好了](point)
      - [深圳店下周有空房的话]{"entity": "condition", "role": "available"}，给[邱厂长](person)写封邮件聊聊[参观车间](topic)
      - [要是明天两点我有时间]{"entity": "condition", "role": "available"}，给[阿黛](person)写封邮件约[电话沟通](topic)
  - intent: export_leads
    examples: |
      - 把这些线索整理一下，再存成表格
  - intent: search_leads
    examples: |
      - 找[宁波](location)和[温州](location)的[买手](job)，还有[品类经理](job)
      - 搜一下线索，然后告诉我谁在[和顺与美商贸](company)
      - 我要找[测量员](job)。得是[建筑](industry)行业的，在[太原](location)。
  - intent: send_email
    examples: |
      - 给[任娜](person)发邮件，然后跟她说[钥匙在前台](point)
      - 给[奥斯卡](person)写封关于[退款](topic)的邮件，写完直接发
      - 发封邮件给[柯婷](person)讲[日程安排](topic)。就说[我们九点开始](point)。
      - 给[哈米德](person)和[卓依](person)发邮件说下[排班](topic)
      - [若6月8日上海仍有套房]{"entity": "condition", "role": "available"}，请发邮件告知[卡门](person)[行程照常](point)。
      - [周四下午要是空着]{"entity": "condition", "role": "available"}，发邮件跟[陆谦](person)说[我可以去参观](point)
      - [如果周二上午能抽出空]{"entity": "condition", "role": "available"}，就把给[尤文](person)的草稿发了
