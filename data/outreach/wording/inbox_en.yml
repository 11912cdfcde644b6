# What Steward says about received mail. A sender's words stand only on lines that begin with "> ".
inbox:
  row: "{{ row.label }} · {{ row.at | day }} {{ row.at | clock }}{% if row.opts_out %} · asked for no more mail{% endif %}\n> {{ row.subject or '(no subject)' }}{% if row.excerpt %} · {{ row.excerpt }}{% endif %}"
  dossier: "Mail from them{% if total > rows | length %}, the latest of {{ total }}{% endif %}:\n{% for row in rows %}- {% include 'inbox.row' %}\n{% endfor %}"
  unseen: >-
    {% if problem %}I could not check your inbox last time: {{ line('inbox.problem.' ~ problem) }}.{% elif not is_connected
    %}No inbox is connected, so I know only of mail that you have imported. {% include 'inbox.connecting' %}{% endif %}
  problem:
    sign_in_google: "{{ line('delivery.reason.sign_in_google') }}"
    sign_in_microsoft: "{{ line('delivery.reason.sign_in_microsoft') }}"
    sign_in_locked: "{{ line('delivery.reason.sign_in_locked') }}"
    unreachable: its server cannot be reached
    insecure: no secure, verified connection to its server could be made
    login: its server refused the login
    no_password: its password is not set
    refused: its server refused a request
  unreadable: {too_large: it is over 25 MB, no_sender: it has no sender's address, malformed: it is malformed}
  failing: "I can't keep up with your inbox: {{ line('inbox.problem.' ~ problem) }}. {% include 'inbox.mending' %}"
  connecting: "`steward mail connect --imap HOST` adds one."
  mending: "`steward mail sync` tries again, and says what to mend."
  skipped: "I skipped {{ count }} {{ 'message' if count == 1 else 'messages' }} in your inbox, which your mail program may still show:\n{% for one in messages %}- {{ 'From ' ~ one.sender if one.sender else 'From an unknown sender' }}: {{ line('inbox.unreadable.' ~ one.reason) }}\n{% endfor %}"
  opted_out: "{{ label }} asked for no more mail, so I've put them on your do-not-contact list. If I misread that, ask me to unblock them."
  may_opt_out: "{{ label }} may be asking for no more mail. I wasn't sure enough to block them, so please read what they wrote."
  bounced: "Your email to {{ label }} bounced{% if status %} ({{ status }}){% endif %}. {% if is_hard %}The address takes no mail, so I've put it on your do-not-contact list.{% else %}That may pass, so you can still write to them.{% endif %}"
  to_whom: Whose message should I answer?
  nothing_sent: "I have no such email on record from the last {{ days }} days, so there is nobody to write to."
  nobody_silent: Nobody still owes you a reply to that, so I've written nothing.
  nobody_replied: Nobody has replied to that yet, so I've written nothing.

list_replies:
  not_found: &gone I can't find that message any more.
  title: show who has replied
  answer: |-
    {% if replied is false %}{% if rows %}No reply yet from:
    {% for row in rows %}{{ loop.index }}. {{ row.label }} · “{{ row.subject }}”, sent {{ row.at | day }}
    {% endfor %}{% elif has_sent %}Nobody still owes you a reply.
    {% elif filtered %}I have no such email on record.
    {% else %}You haven't emailed anyone through me in the last {{ days }} days.
    {% endif %}{% else %}{% for row in rows %}{{ loop.index }}. {% include 'inbox.row' %}
    {% else %}{% if filtered %}I have no such mail.{% elif replied %}Nobody has replied yet.{% else %}I have no mail from your people.{% endif %}
    {% endfor %}{% if automatic %}Not counted: {{ automatic }} automatic {{ 'message' if automatic == 1 else 'messages' }}.
    {% endif %}{% if bounce %}{{ bounce }} of your emails bounced.
    {% endif %}{% endif %}{% if total > rows | length %}Those are {{ rows | length }} of {{ total }}.
    {% endif %}{% if problem or replied is false or not rows %}{% include 'inbox.unseen' %}{% endif %}
read_reply:
  not_found: *gone
  title: show what someone wrote to you
  answer: |-
    {% if mail is defined %}{% if mail.kind == 'bounce' %}Your email to {{ mail.label }} bounced{% elif mail.kind == 'automatic' %}Only an automatic message has come from {{ mail.label }}{% else %}{{ mail.label }} wrote{% endif %}, on {{ mail.at | day }} at {{ mail.at | clock }}:
    > {{ mail.subject or '(no subject)' }}
    >
    {% for one in mail.text.split('\n') %}{{ ('> ' ~ one) | trim }}
    {% endfor %}{% if mail.opts_out %}I took that as a request for no more mail.
    {% endif %}{% if written_since %}Nothing has come since you wrote to them on {{ written_since | day }}.
    {% endif %}{% if more %}That is the latest of {{ more + 1 }}.
    {% endif %}{% else %}I have no {% if is_narrowed %}such {% endif %}mail{% if names %} from {{ names | listed }}{% endif %}.
    {% endif %}{% if problem or mail is not defined %}{% include 'inbox.unseen' %}{% endif %}

option:
  message_id: "{{ label }}"
ask:
  message_id: &which Which message do you mean?
  message_ids: *which
  listed_ids: *which
  replied: Those who have replied, or those who haven't?
  in_thread: Should it go as a reply to their last message?
why:
  message_id: &thread I need to know which message you mean.
  message_ids: *thread
  listed_ids: *thread
  in_thread: *thread
  replied: I write to nobody whom you didn't mean.
