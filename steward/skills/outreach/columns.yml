# The names of a lead's details, in chat and in the headings of files. Case, spacing and punctuation do not count.
# A lead's own fields, as people ask for them.
fields:
  name: name, full name, 姓名, 名字
  email: email, e-mail, emails, email address, email addresses, mail, mail address, address, 邮箱, 邮件, 邮箱地址, 邮件地址, 电子邮件
  title: title, job title, job, position, role, 职位, 职务, 头衔, 岗位
  company: company, employer, firm, organization, organisation, 公司, 单位
  industry: industry, sector, 行业
  city: city, town, location, 城市, 所在地
  domain: domain, website, 域名, 网站, 官网
  profile_url: linkedin, profile, profile url, 领英, 主页
# Imported columns that go by many names. A heading is of a kind if it holds one of its `headings`.
# `said` are further names that mean it only in chat.
kinds:
  phone:
    headings: phone, mobile, cell, telephone, tel, direct line, 电话, 手机, 座机
    said: number, phone number, mobile number, cell number, cell phone, telephone number, 号码, 手机号, 电话号码, 手机号码, 联系电话
  stage:
    headings: stage, status, 阶段, 状态
    said: deal stage, sales stage, lead status, pipeline, 销售阶段, 跟进状态, 进展
  activity:
    headings: last activity, last contact, last contacted, last touch, 最近活动, 最后活动, 最近联系, 最后联系, 上次联系, 最近跟进, 最后跟进, 上次跟进
    said: activity, recent activity, movement, interaction, engagement, 活动, 动态, 动静, 互动, 跟进记录, 上次活动, 最后联系时间, 最后跟进时间
  owner:
    headings: owner, account manager, 负责人, 所有人
    said: assigned, assigned to, assignee
  source:
    headings: source, 来源, 渠道
    said: lead source, 线索来源
  notes:
    headings: note, comment, remark, description, 备注, 说明
  tier:
    headings: tier, grade, 等级, 级别
  birthday:
    headings: birthday, 生日
  wechat:
    headings: wechat, 微信
