# What Steward says about mail. The mail itself is written from ../templates.
mail:
  letters: |-
    收件人：{% include 'mail.whom' %}
    {% include 'mail.heading' %}

    {{ mail.body }}
    {% if others %}
    其余每人单独一封，只有引号里的行不同：
    {% for mail in others %}- {% include 'mail.whom' %}{% if mail.body is defined %}，收到的是：
    {% include 'mail.heading' %}
    {{ mail.body }}{% else %}{% for one in mail.lines %} “{{ one }}”{% endfor %}{% endif %}
    {% endfor %}{% if mail.copies or mail.blind_copies %}抄送或密送的人会收到其中的每一封。
    {% endif %}{% endif %}{% if by_model %}
    正文由语言模型撰写，请过目。
    {% endif %}{% if not_reworded %}
    没能改写：改写需要语言模型，目前没有得到可用的文字。
    {% elif model_failed %}
    语言模型没有给出可用的文字，这封是按模板写的。
    {% endif %}
  heading: |-
    {% if mail.copies %}抄送：{{ mail.copies | join('、') }}
    {% endif %}{% if mail.blind_copies %}密送：{{ mail.blind_copies | join('、') }}
    {% endif %}主题：{{ mail.subject }}{% for file in mail.attachments %}
    附件：{{ file.name }}（{% include 'mail.size' %}）{% endfor %}
  size: "{% if file.size < 1048576 %}{{ (file.size / 1024) | round(0, 'ceil') | int }} KB{% else %}{{ (file.size / 1048576) | round(1) }} MB{% endif %}"
  whom: "{{ mail.label }}{% if not mail.to %}（没有邮箱，请复制内容{% if mail.profile_url %}到 {{ mail.profile_url }} {% endif %}发送）{% endif %}"
  left_out: |-
    {% if meeting is defined and meeting %}这是写给{{ meeting.start | day }}“{{ meeting.title }}”的参加人的。
    {% endif %}{% if coverage is defined and coverage %}共有 {{ coverage.matches }} 条匹配，这里只包括已经列给您看的 {{ coverage.covered }} 条。说“更多”可以看其余的。
    {% endif %}{% if blocked %}在勿扰名单上，已跳过：{{ blocked | listed }}。
    {% endif %}{% if replied is defined and replied %}已经回复过，已跳过：{{ replied | listed }}。
    {% endif %}{% if unreachable is defined and unreachable %}没有邮箱，已跳过（我可以起草一条供您复制）：{% for one in unreachable %}{{ one.label }}{% if one.profile_url %}（{{ one.profile_url }}）{% endif %}{{ '。' if loop.last else '、' }}{% endfor %}
    {% endif %}
  lead: "{{ [name, title, company, email or '没有邮箱'] | select | join('，') }}"
  draft: "“{{ subject }}”，给 {{ label }}{% if count > 1 %} 等 {{ count }} 人{% endif %}"
  status: {draft: 草稿, scheduled: 定时发送, queued: 排队中, sent: 已发送, failed: 未发出, unknown: 不确定是否发出}

  no_lead: "您的{{ '线索' if companies or tool == 'delete_lead' else '线索、日程参加人和通信对象' }}里没有{% if companies %}{{ companies | listed }}的{% endif %}“{{ name }}”。{% if tool != 'delete_lead' %}我不会猜邮箱，您可以直接告诉我地址。{% endif %}"
  no_company: "您的线索里没有{{ company }}的人。"
  no_matches: 那次搜索没有完全匹配的结果。您指的是谁？
  bad_address: "“{{ text }}”不是有效的地址。"
  not_among: "收件人里没有“{{ name }}”。"
  no_meeting: "没有找到{% if title %}叫“{{ title }}”的会议{% else %}那个时间的会议{% endif %}。您也可以直接告诉我发给谁。"
  no_guests: "{% if names %}我没有“{{ title }}”的参加人{{ names | listed }}的邮箱，也不会去猜。{% else %}“{{ title }}”没有其他参加人。{% endif %}"
  nobody_left: 这样就没有收件人了。
  too_many: "人数超过了 {{ most }}，请缩小范围。"
  too_long: "太长了，最多 {{ most }} 个字。"
  all_blocked: "{{ blocked | listed }} 在您的勿扰名单上，我不会给对方写信。"
  no_address: "我没有{{ '他们' if others else mail.label }}的邮箱，也不会去猜，所以没有发送。下面的内容可以复制使用。\n\n{% include 'mail.letters' %}"
  over_cap: "这会超过每天 {{ cap }} 封的上限：需要发 {{ wanted }} 封，{{ day | day if day else '今天' }}还能发 {{ left }} 封。没有发送任何邮件。"
  blank: >-
    {% if field == 'sender_name' %}邮件署什么名字？{% include 'mail.saving_name' %}{% else
    %}正文要用到“{{ field }}”，但{% if total > 1 and lacking | length == total %}所有收件人都{% else
    %}{{ lacking[:5] | listed }}{% if lacking | length > 5 %} 等 {{ lacking | length }} 人{% endif %}{% endif %}没有这一项。这里写什么？{% endif %}
  saving_name: （用 `steward mail sender --name` 可以保存。）
  no_template: "没有叫“{{ name }}”的模板。现有的是 {{ names | listed }}。"
  bad_template: "模板 {{ file }} 无法使用：{{ problem }}"
  no_subject_line: "模板 {{ file }} 的第一行必须是“Subject: …”。"
  no_model: 改写需要语言模型，目前没有得到可用的文字。我可以加一句话、替换词语，或者直接用您给的正文。
  no_draft: "您没有{% if names %}写给{{ names | listed }}的{% endif %}草稿。"
  no_longer_draft: "{% if status == 'sent' %}那封邮件已经发出了{% else %}那封邮件已经不是草稿（{{ line('mail.status.' ~ status) }}）{% endif %}，我没有再动它。"
  what_to_change: 要改什么？我可以加一句话、替换或删掉词句，也可以改主题或语言。
  not_in_text: "邮件里没有“{{ text }}”。"
  no_account: "您还没有邮件账号，所以没有发送。用 `steward mail connect` 可以添加。在那之前，我可以保存草稿，您也可以复制下面的内容。\n\n{% include 'mail.letters' %}"
  no_sender: 我还不知道用哪个地址发信。请设置 STEWARD_SMTP_FROM，或运行 `steward mail sender --address`。
  bad_setting: "设置 {{ setting }} 无效，暂时不能写邮件。可用的值见 docs/operators/settings.md。"
  login_in_clear: 我不会明文发送密码。请把 STEWARD_SMTP_SECURITY 设为 starttls 或 tls。
  no_copy_address: "我没有{{ name }}的邮箱，也不会去猜。"
  copy_blocked: "{{ name }} 在您的勿扰名单上，我不会抄送给对方。"
  handing_over: 请在网页上上传，或运行 `steward mail attach 文件`。
  no_file: "您还没有给过我{% if name %}叫“{{ name }}”的{% endif %}文件。{% if names %}现有的是 {{ names | listed }}。{% endif %}{% include 'mail.handing_over' %}"
  no_paths: "我不会按路径打开文件。{% include 'mail.handing_over' %}"
  which_file: "“{{ name }}”可能是 {{ names | listed }}。"
  not_attached: "附件里没有“{{ name }}”。"
  file_gone: "{{ names | listed }} 已经不在了。请重新上传，或者让我把它从邮件里去掉。"
  files_too_large: "一封邮件的附件合计最多 {{ most }} MB，这些超过了。"
  past: "{{ at }} 已经过去了。"
  too_far: 定时发送最多提前一年。
  no_repeats: 邮件不能重复发送。
  none_scheduled: "您没有{% if names %}发给{{ names | listed }}的{% else %}这样的{% endif %}定时邮件。"
  scheduled_recipients: 那封邮件已经定时，不能再加收件人。我可以抄送给对方，或者另写一封。
  have_replied: "{{ names | listed }} 已经回复了，我就不再跟进了。"
  released: "定时邮件“{{ subject }}”{% if mailbox %}已放进本地邮箱 {{ mailbox }}{% else %}已发送{% endif %}。"
  missed: "给 {{ labels | listed }} 的定时邮件“{{ subject }}”没有发出，因为到时间时我没有在运行{% if is_follow_up %}，或者没能查看收件箱里有没有回复{% endif %}。说“重发邮件”可以现在发送。"
  follow_up_dropped: "{{ labels | listed }} 回复了，跟进邮件“{{ subject }}”已取消。"
  already_blocked: "{{ entries | listed }} 已经在勿扰名单上了。"
  not_blocked: "勿扰名单上没有 {{ entries | listed }} 这一条。"

draft_email:
  not_found: &gone 找不到那条线索或那封邮件了。
  ask: &topic {about: "这封邮件是关于什么的？"}
  why: &reason {about: &words "邮件以您的名义发出，内容我不能自己编。"}
  title: 起草邮件
  propose: "我会保存{% if others %}这 {{ others | length + 1 }} 封{% else %}这封{% endif %}草稿，不会发送。\n\n{% include 'mail.letters' %}\n{% include 'mail.left_out' %}{% include 'terms' %}"
  done: "{% if others %}{{ others | length + 1 }} 封{% endif %}草稿已保存，还没有发送。\n\n{% include 'mail.letters' %}\n{% include 'mail.left_out' %}{% if mail.to or others %}可以说“发出去”，或者告诉我要改哪里。{% else %}我没有对方的邮箱，也不会去猜，请复制使用。{% endif %}"
edit_draft:
  not_found: *gone
  ask: *topic
  why: *reason
  title: 修改邮件草稿
  propose: "{% if send_at %}定于 {{ send_at }} 发送的邮件{% else %}草稿{% endif %}将改为：\n\n{% include 'mail.letters' %}\n{% include 'mail.left_out' %}{% include 'terms' %}"
  done: "{% if send_at %}定于 {{ send_at }} 发送的邮件{% else %}草稿{% endif %}已改为：\n\n{% include 'mail.letters' %}\n{% include 'mail.left_out' %}"
discard_draft:
  not_found: *gone
  title: 删除草稿或取消定时邮件
  propose: "我会{{ '取消定时邮件' if scheduled else '删除草稿' }}：\n{% for one in drafts %}- {{ line('mail.draft', one) }}\n{% endfor %}{% include 'terms' %}"
  done: "{{ '已取消，不会发送' if scheduled else '已删除草稿' }}：\n{% for one in drafts %}- {{ line('mail.draft', one) }}\n{% endfor %}"
send_email:
  not_found: *gone
  ask: *topic
  why: *reason
  title: 发送邮件
  propose: |-
    我会{% if send_at %}在 {{ send_at }} {% elif wait %}在您确认 {{ wait | duration }}后{% endif %}以 {{ sender | select | join('，') }} 的名义{% if others %}分别发送 {{ others | length + 1 }} 封邮件{% else %}发送这封邮件{% endif %}。{% if has_failed %}这是重发之前没发出去的邮件。{% endif %}

    {% include 'mail.letters' %}
    {% include 'mail.left_out' %}{% for one in moved %}写好之后邮箱变了：现在是 {{ one.label }}，不再是 {{ one.was }}。
    {% endfor %}{% if recent %}最近 30 天已经发过：{% for one in recent %}{{ one.label }}（{{ one.day | day }}）{{ '。' if loop.last else '；' }}{% endfor %}
    {% endif %}{% if is_follow_up %}如果对方先回复，就不再发送。{% if not reads_inbox %}还没有连接收件箱，我只能看到您导入的回复。{% endif %}
    {% endif %}{% if send_at or wait %}到时我需要在运行，邮件才会发出。
    {% endif %}{% if mailbox %}还没有配置 SMTP 服务器，邮件只会放进本地邮箱。
    {% endif %}{% include 'terms' %}
  done: >-
    {% set whom %}{% if others %}{{ others | length + 1 }} 人{% else %}{{ mail.label }} {% endif %}{% endset
    %}{% if scheduled_for %}给 {{ whom }}的邮件已定于 {{ scheduled_for }} 发送{% if is_follow_up %}，对方先回复就不发{% endif %}。在那之前可以修改或取消。{% elif mailbox %}给 {{ whom }}的邮件已放进本地邮箱 {{ mailbox }}。还没有配置 SMTP 服务器，所以邮件没有离开这台机器。{% else %}给 {{ whom }}的邮件已发送。{% endif %}
list_emails:
  not_found: *gone
  title: 查看邮件和草稿
  answer: |-
    {% if not rows %}{% if state == 'blocked' %}勿扰名单是空的。{% elif filtered %}没有这样的邮件记录。{% elif state == 'draft' %}您没有草稿。{% elif state == 'scheduled' %}没有定时邮件。{% elif state == 'failed' %}没有发送失败的邮件。{% else %}您还没有通过我发过邮件。{% endif %}
    {% elif state == 'blocked' %}勿扰名单上有：
    {% for row in rows %}- {{ row.label }}
    {% endfor %}{% elif mail is defined %}{% with row = rows[0] %}{% include 'list_emails.state' %}{% endwith %}

    {% include 'mail.letters' %}{% else %}{% for row in rows %}{{ loop.index }}. {{ line('mail.draft', row) }} · {% include 'list_emails.state' %}
    {% endfor %}{% endif %}{% if total > rows | length %}共 {{ total }} 条，以上是其中 {{ rows | length }} 条。{% endif %}
  state: "{{ line('mail.status.' ~ row.status) }}，{{ row.at | day }} {{ row.at | clock }}{% if row.unless_replied %}，对方先回复就不发{% endif %}{% if row.reason %}：{{ line('delivery.cause', row) }}{% endif %}{% if row.answered_at %}，已有回复{% endif %}{% if row.bounce is not none %}，但被退回\n> {{ row.bounce }}{% endif %}"
block_contact:
  not_found: *gone
  title: 修改勿扰名单
  propose: "我会把 {{ entries | listed }} {% if lifted %}移出勿扰名单，之后可以再给对方发邮件{% else %}加入勿扰名单{% endif %}。{% include 'terms' %}"
  done: "已把 {{ entries | listed }} {% if lifted %}移出勿扰名单。{% else %}加入勿扰名单。不会再给对方发邮件，排队中的也不会发。{% endif %}"
delete_lead:
  not_found: *gone
  title: 删除线索
  propose: "我会永久删除：\n{% for lead in leads %}- {{ line('mail.lead', lead) }}\n{% endfor %}{% if unsent %}写给对方的 {{ unsent }} 封未发邮件也会一并删除。{% endif %}以往对话和已发邮件中对方的信息也会抹去。{% include 'terms' %}"
  done: "已永久删除 {{ leads | length }} 条线索。"

delivery:
  mail: |-
    {% if is_made is defined and is_made %}改动已完成。
    {% endif %}{% if delivered %}已发给 {{ delivered | listed }}。
    {% endif %}{% for one in parcels if one.state == 'dropped' %}{{ '没有发给 ' if loop.changed(one.reason, one.detail) else '、' }}{{ one.label }}{% if loop.last or (loop.nextitem.reason, loop.nextitem.detail) != (one.reason, one.detail) %}{% if one.reason %}：{{ line('delivery.cause', one) }}{% endif %}。
    {% endif %}{% endfor %}{% if doubtful %}没有收到服务器的回应，不确定是否已发给 {{ doubtful | listed }}。为了避免对方收到两封，我不会重发。
    {% endif %}{% if waiting %}{% set why = parcels | selectattr('state', 'eq', 'waiting') | selectattr('reason') | first %}给 {{ waiting | listed }} 的邮件还在排队{% if why is defined %}：{{ line('delivery.cause', why) }}{% endif %}。只要我还在运行，就会在{{ '预定时间' if is_unattended else '您确认' }}后的一小时内继续尝试，并告诉您结果。{% if not is_unattended %}说“再试一次”可以马上重试。{% endif %}
    {% elif dropped %}问题解决后，说“{{ '重发邮件' if is_unattended else '再试一次' }}”可以重发没发出去的邮件。
    {% endif %}追踪号：{{ trace_id }}
  reason:
    unmade: 改动本身没有完成
    mail_recipient: 服务器拒收这个地址
    mail_copy: 服务器拒收抄送或密送里的一个地址
    mail_copy_blocked: 抄送或密送里有人已被加入勿扰名单
    mail_file_gone: 有一个附件已被删除
    mail_missed: 没能按时发出
    mail_sender: 服务器不接受发件地址
    mail_content: 服务器拒收这封邮件
    mail_later: 服务器要求稍后再试
    mail_busy: 服务器暂时不接收邮件
    mail_quota: 您的账号已达到发信上限
    mail_refused: 服务器拒收这个账号的邮件
    mail_no_account: 您还没有邮件账号
    mail_readdressed: 您确认之后，对方的邮箱变了
    mail_insecure: 无法与服务器建立经过验证的加密连接
    mail_settings: SMTP 设置缺失或无效
    mail_account: 您的邮件账号已更改或移除
    mail_mailbox: 无法写入本地邮箱
    mail_blocked: 对方已被加入勿扰名单
    mail_deleted: 这条线索已被删除

option:
  meeting_id: "{{ title }}，{{ start | day }} {{ start | clock }}"
  draft_id: "{% include 'mail.draft' %}"
ask:
  contacts: &who 您指的是谁？请告诉我姓名或邮箱。
  lead_ids: *who
  also_to: *who
  lead_id: *who
  picked: *who
  draft_id: 您指的是哪一封草稿？
  employers: 是哪家公司？
  mail_domains: 是哪个邮箱或域名？
  everyone: 是给所有人吗？
  with_loosened: 放宽条件找到的人也要发吗？
  left_out: 要跳过谁？
  points: &say 邮件里要说什么？
  body: *say
  composed: *say
  subject_line: 主题写什么？
  mail_language: 用中文还是英文？
  template: 用哪个模板？
  cut: 要改哪几个字？
  put: &instead 这里写什么？
  blanks: *instead
  style: 想怎么改写？
  meeting: &meeting 发给哪个会议的参加人？
  meeting_id: *meeting
  meeting_time: 那个会议是什么时候？
  copied: 要抄送给谁？
  blind_copied: 要密送给谁？
  own_copy: 给您自己的那一份，是抄送还是密送？
  attach: &file 要附上哪个文件？
  with_upload: *file
  detach: 要去掉哪个附件？
  send_at: &when 什么时候发？
  wait_days: *when
  wait_minutes: *when
  at_once: 现在就发吗？
  unless_replied: 是对方没回复才发吗？
  mail_state: 是草稿还是已发的邮件？
  sent_during: 是什么时候发的？
  lifted: 是要移出名单吗？
why:
  contacts: &whom 我只联系您指定的人，也不会猜邮箱。
  lead_ids: *whom
  also_to: *whom
  lead_id: *whom
  picked: *whom
  employers: *whom
  meeting: *whom
  meeting_id: *whom
  meeting_time: *whom
  mail_domains: *whom
  everyone: *whom
  with_loosened: *whom
  left_out: *whom
  lifted: *whom
  draft_id: &which 我需要知道您指的是哪一封。
  mail_state: *which
  sent_during: *which
  points: *words
  body: *words
  composed: *words
  subject_line: *words
  mail_language: *words
  template: *words
  cut: *words
  put: *words
  style: *words
  blanks: 正文里有空缺的邮件，我不会发。
  copied: *whom
  blind_copied: *whom
  own_copy: *whom
  attach: &files 我只会附上您交给我的文件。
  with_upload: *files
  detach: *files
  send_at: &timing 邮件发出后无法撤回，所以我需要知道什么时候发。
  wait_days: *timing
  wait_minutes: *timing
  at_once: *timing
  unless_replied: *timing
