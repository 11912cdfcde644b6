# What Steward says about received mail. A sender's words stand only on lines that begin with "> ".
inbox:
  row: "{{ row.label }} · {{ row.at | day }} {{ row.at | clock }}{% if row.opts_out %} · 要求不再接收邮件{% endif %}\n> {{ row.subject or '（无主题）' }}{% if row.excerpt %} · {{ row.excerpt }}{% endif %}"
  dossier: "对方的来信{% if total > rows | length %}（共 {{ total }} 封，以下是最近的）{% endif %}：\n{% for row in rows %}- {% include 'inbox.row' %}\n{% endfor %}"
  unseen: "{% if problem %}上次没能查看您的收件箱：{{ line('inbox.problem.' ~ problem) }}。{% elif not is_connected %}还没有连接收件箱，所以我只知道您导入的邮件。{% include 'inbox.connecting' %}{% endif %}"
  problem:
    sign_in_google: "{{ line('delivery.reason.sign_in_google') }}"
    sign_in_microsoft: "{{ line('delivery.reason.sign_in_microsoft') }}"
    sign_in_locked: "{{ line('delivery.reason.sign_in_locked') }}"
    unreachable: 连不上服务器
    insecure: 无法与服务器建立安全可信的连接
    login: 服务器拒绝了登录
    no_password: 没有设置密码
    refused: 服务器拒绝了请求
  unreadable: {too_large: 超过 25 MB, no_sender: 没有发件人地址, malformed: 格式有误}
  failing: "收件箱同步不了：{{ line('inbox.problem.' ~ problem) }}。{% include 'inbox.mending' %}"
  connecting: 可以用 `steward mail connect --imap HOST` 连接。
  mending: 运行 `steward mail sync` 可以重试，并查看该怎么处理。
  skipped: "收件箱里有 {{ count }} 封邮件我跳过了，您可以在邮件客户端里查看：\n{% for one in messages %}- {{ one.sender or '发件人不明' }}：{{ line('inbox.unreadable.' ~ one.reason) }}\n{% endfor %}"
  opted_out: "{{ label }} 要求不再接收邮件，已加入您的勿扰名单。如果是我理解错了，可以让我解除屏蔽。"
  may_opt_out: "{{ label }} 可能是在要求不再接收邮件。我不太确定，没有屏蔽，请看一下这封来信。"
  bounced: "发给 {{ label }} 的邮件被退回了{% if status %}（{{ status }}）{% endif %}。{% if is_hard %}这个地址收不了邮件，已加入您的勿扰名单。{% else %}这可能是暂时的，以后仍可以给对方发信。{% endif %}"
  to_whom: 要回复谁的来信？
  nothing_sent: "最近 {{ days }} 天没有这样的发信记录，所以没有收件人。"
  nobody_silent: 没有还在等回复的人，所以我没有写邮件。
  nobody_replied: 还没有人回复，所以我没有写邮件。

list_replies:
  not_found: &gone 找不到那封邮件了。
  title: 查看谁回复了
  answer: |-
    {% if replied is false %}{% if rows %}还没有回复的：
    {% for row in rows %}{{ loop.index }}. {{ row.label }} · “{{ row.subject }}”，{{ row.at | day }}发出
    {% endfor %}{% elif has_sent %}没有还在等回复的邮件。
    {% elif filtered %}没有这样的发信记录。
    {% else %}最近 {{ days }} 天您没有通过我发过邮件。
    {% endif %}{% else %}{% for row in rows %}{{ loop.index }}. {% include 'inbox.row' %}
    {% else %}{% if filtered %}没有这样的来信。{% elif replied %}还没有人回复。{% else %}没有联系人的来信。{% endif %}
    {% endfor %}{% if automatic %}另有 {{ automatic }} 封自动发出的邮件，没有算在内。
    {% endif %}{% if bounce %}有 {{ bounce }} 封邮件被退回。
    {% endif %}{% endif %}{% if total > rows | length %}共 {{ total }} 条，以上是其中 {{ rows | length }} 条。
    {% endif %}{% if problem or replied is false or not rows %}{% include 'inbox.unseen' %}{% endif %}
read_reply:
  not_found: *gone
  title: 查看来信的内容
  answer: |-
    {% if mail is defined %}{% if mail.kind == 'bounce' %}发给 {{ mail.label }} 的邮件被退回了{% elif mail.kind == 'automatic' %}只收到 {{ mail.label }} 的自动邮件{% else %}{{ mail.label }} 的来信{% endif %}（{{ mail.at | day }} {{ mail.at | clock }}）：
    > {{ mail.subject or '（无主题）' }}
    >
    {% for one in mail.text.split('\n') %}{{ ('> ' ~ one) | trim }}
    {% endfor %}{% if mail.opts_out %}我把它理解为要求不再接收邮件。
    {% endif %}{% if written_since %}您{{ written_since | day }}去信之后，还没有新的回复。
    {% endif %}{% if more %}共 {{ more + 1 }} 封，这是最新的一封。
    {% endif %}{% else %}没有{% if names %}{{ names | listed }}的{% endif %}{% if is_narrowed %}相关{% endif %}来信。
    {% endif %}{% if problem or mail is not defined %}{% include 'inbox.unseen' %}{% endif %}

option:
  message_id: "{{ label }}"
ask:
  message_id: &which 您指的是哪封邮件？
  message_ids: *which
  listed_ids: *which
  replied: 是已经回复的人，还是没回复的人？
  in_thread: 要作为对方上一封来信的回复发出吗？
why:
  message_id: &thread 我需要知道您指的是哪封邮件。
  message_ids: *thread
  listed_ids: *thread
  in_thread: *thread
  replied: 我不会给您没想联系的人写信。
