# The headings that mean each field, whatever their case, spacing and punctuation, in simplified or traditional Chinese.
# An earlier line beats a later one. Two columns from one line are ambiguous, if they disagree.
leads:
  name:
    - name, full name, contact name, contact full name, lead name, person name, 姓名, 联系人姓名, 客户姓名, 全名, 联系人
    - contact, contact person, person, lead, display name, 名字, 中文名, 称呼
  first_name:
    - first name, given name, forename, contact first name, 名
    - first
  last_name:
    - last name, family name, surname, contact last name, 姓, 姓氏
    - last
  title:
    - job title, position, current position, current title, designation, organization title, organization 1 title, 职位, 职务, 职位名称
    - title, 岗位, 头衔
    - role, job role, job, occupation, headline, 职称, 职业
  company:
    - company, company name, current company, 公司, 公司名称, 公司名, 企业名称, 单位名称
    - account name, company / account, organization, organisation, organization name, organisation name, organization 1 name,
      employer, business name, 企业, 单位, 工作单位, 所在公司, 所属公司, 公司全称
    - account, associated company, primary associated company, 客户名称, 机构, 机构名称
  industry:
    - industry, 行业, 所属行业, 所在行业
    - company industry, account industry, sector, vertical, 公司行业, 行业类别, 行业类型
  city:
    - city, person city, contact city, town, 城市, 所在城市
    - mailing city, business city, work city, address 1 city, 商务地址 市/县, location, 所在地, 地区, 所在地区, 地点, 工作地点, 市
    - company city, billing city, company location, 公司所在地, 区域
    - home city, address 2 city, 住宅地址 市/县
    - other city
  email:
    - email, email address, mail, primary email, contact email, 邮箱, 电子邮箱, 电子邮件, 邮箱地址, 邮件地址, 电子邮件地址, 电邮, 联系邮箱, 邮件
    - work email, business email, corporate email, email work, person email work, email 1, email 1 value, 工作邮箱, 企业邮箱
    - personal email, home email, company email, emails, 个人邮箱, 公司邮箱
  domain:
    - domain, company domain, company domain name, 域名, 公司域名
    - website, website url, company website, company url, web page, 网页, 网站, 官网, 网址, 公司网站, 公司网址, 公司官网
  profile_url:
    - profile url, linkedin, linkedin url, linkedin profile, linkedin profile url, person linkedin url, 领英, 领英链接, 领英主页, 个人主页
    - url, profile, profile link, 主页, 链接
  opted_out:
    - do not contact, do not email, email opt out, has opted out of email, opted out, opt out, unsubscribed,
      unsubscribed from all email, opted out of all email, unsub time, unsubscribed at, unsubscribe date, 退订, 已退订, 请勿联系, 勿扰
posts:
  text:
    - text, post text, full text, content, post content, body, share commentary, tweet text, 内容, 正文, 帖子内容, 微博正文, 文本
    - post, message, tweet, commentary, caption, 帖子, 动态
  author:
    - author, author name, posted by, 作者, 发布者, 发布人, 发帖人
    - name, user, user name, screen name, account, 用户, 用户名, 昵称, 用户昵称, 账号, 博主, 姓名
    - company, source, 公司, 来源
  date:
    - date, post date, posted, posted at, posted on, published, published at, publish date, date posted, 日期, 发布日期, 发布时间
    - created, created at, created date, time, timestamp, date time, 时间, 创建时间
# Where an address is looked for, in this order, when a row's email column has none.
spare_addresses:
  - work email, business email, email 1, email 1 value, 工作邮箱
  - email 2, email 2 value, email 2 address, secondary email, 电子邮件 2 地址, 备用邮箱
  - email 3, email 3 value, email 3 address, 电子邮件 3 地址
  - personal email, home email, 个人邮箱
  - email display name, 电子邮件显示名称
opt_outs:
  # What a status or a tag says of someone who wants no mail.
  statuses: unsubscribed, unsubscribe, unsub, opted out, opt out, do not contact, do not email, do not mail, dnc, suppressed,
    complained, spam complaint, marked as spam, cleaned, blocklisted, blacklisted, 退订, 已退订, 取消订阅, 已取消订阅, 请勿联系, 勿扰, 黑名单
  willing: [active, subscribed, 正常, 已订阅]
  # Headings under which a no is an opt-out.
  consents: subscribed, is subscribed, accepts marketing, accepts email marketing, 是否订阅, 已订阅
  # Words in the heading of a column that is not about mail.
  other_channels: [sms, phone, whatsapp, push, 短信]
# Cells that mean less than they say.
blank: ["n/a", "#n/a", "null", "none", "nan", "unknown", "-", "--", "—", "–", "/", 无, 暂无, 未知]
total: [total, totals, grand total, subtotal, sum, 合计, 总计, 小计]
"no": ["no", "n", "false", "f", "0", 否, 未退订]
salutations: [mr, mrs, ms, miss, mx, dr, prof, 先生, 女士]
