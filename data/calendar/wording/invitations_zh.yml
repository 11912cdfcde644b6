invitation:
  subject: >-
    {{ {'invited': '邀请', 'updated': '已更新', 'cancelled': '已取消', 'removed': '邀请已撤回', 'accepted': '已接受', 'declined': '已拒绝', 'tentative': '暂定',
    'invited_note': '日程', 'updated_note': '有变动', 'cancelled_note': '已取消', 'removed_note': '有变动'
    }.get(kind, '答复已撤回') }}：{{ event.title or line('calendar.untitled') }}，{{ line('span', event) }}
  body: |-
    {{ sender }} {{ {'invited': '邀请您参加以下日程', 'updated': '修改了以下日程', 'cancelled': '取消了以下日程', 'removed': '撤回了对您的邀请',
    'accepted': '接受了您的邀请', 'declined': '拒绝了您的邀请', 'tentative': '暂定参加', 'invited_note': '想告知您以下日程',
    'updated_note': '已把这个日程改为如下安排', 'cancelled_note': '已从自己的日历中删除以下日程', 'removed_note': '已不再把您列为以下日程的参加人'
    }.get(kind, '撤回了对您邀请的答复') }}。
    {% if word %}
    {{ word }}
    {% endif %}
    {{ event.title or line('calendar.untitled') }}
    时间：{{ line('span', event) }}{% if not event.all_day %}（{{ zone }}）{% endif %}{% if event.repeat %}，{{ line('repeat', event.repeat | rule(event.start)) }}{% endif %}
    {% if event.location %}地点：{{ event.location }}
    {% endif %}{% if kind.startswith(('invited', 'updated')) %}{% if event.link %}链接：{{ event.link }}
    {% endif %}{% if text %}
    {{ text }}{% endif %}{% endif %}

  will_mail: "{% if emailed is defined and emailed %}我会发邮件通知 {{ emailed | join('、') }}{% if word is defined %}，并附言“{{ word }}”{% endif %}。{% endif %}"
  has_mailed: "{% if emailed is defined and emailed %}已发邮件通知 {{ emailed | join('、') }}。{% endif %}"
  caveats: >-
    {% if unreached is defined and unreached %}无法通知 {{ unreached | join('、') }}：没有邮箱地址，或对方在勿扰名单里。{% endif
    %}{% for one in caveats | default([]) %}{{ line('invitation.caveat.' ~ one) }}{% endfor %}
  caveat:
    local: 还没有连接邮箱账户，邮件只会存入演示用的本地邮箱。
    unasked: 还没有连接邮箱，您说“发邀请”我才会发。
    no_account: 要先用 `steward mail connect` 连接邮箱账户，我才能发邮件。
    notes: 对方也会看到备注。
    no_word: 服务器发的通知无法附言。
    server_insists: 我无法阻止服务器发通知。
  nobody_to_tell: "“{{ event.title }}”里没有我能发邮件通知的人。{% include 'invitation.caveats' %}"

  said: "{{ {'accepted': '已接受', 'declined': '已拒绝', 'tentative': '已暂定参加', 'delegated': '已请人代为参加'}.get(answer, '尚未答复') }}"
  written: >-
    {% if link is defined and link %}{{ '\n' }}链接：{{ link }}{% endif %}{% if notes is defined and notes %}{{ '\n' }}备注：{{ notes | truncate(1000) }}{% endif %}
  edited: >-
    {% if notes is defined %}{{ '备注：“%s”。' % (notes | truncate(1000)) if notes else '不再有备注。' }}{% endif
    %}{% if link is defined %}{{ '链接：%s ' % link if link else '不再有链接。' }}{% endif %}
  answers: >-
    {% if answers is defined and answers %}{{ '\n' }}{% for key, heading in [('accepted', '参加'), ('tentative', '暂定'), ('declined', '不参加'),
    ('delegated', '请人代为参加'), ('needs-action', '尚未答复')] if key in answers %}{{ heading }}：{{ answers[key] | join('、') }}。{% endfor %}{% endif
    %}{% if answer is defined and answer %}{{ '\n' }}这是 {{ organizer }} 的邀请，您{% include 'invitation.said' %}。{% endif %}
  own: "“{{ event.title }}”是您自己组织的，没有邀请需要答复。需要的话，我可以删除它。"
  not_a_guest: "“{{ event.title }}”的参加人里没有您的邮箱地址，我无法替您答复。可以用 `steward calendar import --address` 告诉我哪个是您的。"
  same_answer: "您{% include 'invitation.said' %}“{{ event.title }}”，无需再答复。"
  bad_link: "“{{ link }}”不是网址。"

  received:
    elsewhere: "{% if elsewhere %}它在已连接的日历里，我没有改动那份日历。{% endif %}"
    invited: "{{ sender }} 邀请您参加{{ line('event', event) }}。您可以接受或拒绝。"
    updated: "{{ sender }} 修改了日程：{{ line('event', event) }}。{% include 'invitation.received.elsewhere' %}"
    cancelled: "{{ sender }} 取消了{{ line('event', event) }}。{% include 'invitation.received.elsewhere' %}"
    answered: "{{ sender }} {% include 'invitation.said' %}{{ line('event', event) }}。"
    not_the_organizer: "{{ sender }} 发来一封关于“{{ title }}”的日历邮件，但对方不是组织者，我没有做任何改动。"
    unreadable: "{{ sender }} 发来一封我读不懂的日历邮件，我没有做任何改动。"

answer_invitation:
  title: 答复邀请
  ask:
    answer: 您要接受、拒绝，还是暂定？
  why:
    answer: 答复可能会发给组织者，所以我不替您猜。
  propose: >-
    我可以{{ {'accepted': '接受', 'declined': '拒绝', 'tentative': '暂定接受'}[answer] }}{{ line('event', event) }}{% include 'reach' %}。{{ '\n' }}{% if unavailable
    %}请注意，{% include 'in_the_way' %}。{% endif %}{% include 'mail' %}{% include 'terms' %}
  done: >-
    {% include 'invitation.said' %}{{ line('event', event) }}{% include 'reach' %}。{% if answer == 'declined' %}它不再占用您的时间，之后仍可以改为接受。{% endif %}{% include 'mailed' %}
  declined: 好的，没有答复。
  condition_false: "那时您没空：{% include 'in_the_way' %}。没有答复。"
