# What Steward says about mail. The mail itself is written from ../templates.
mail:
  # The first message in full, then how each of the others differs from it.
  letters: |-
    To: {% include 'mail.whom' %}
    {% include 'mail.heading' %}

    {{ mail.body }}
    {% if others %}
    The others each get their own copy, in which only the quoted lines differ:
    {% for mail in others %}- {% include 'mail.whom' %}{% if mail.body is defined %}, who gets this instead:
    {% include 'mail.heading' %}
    {{ mail.body }}{% else %}{% for one in mail.lines %} “{{ one }}”{% endfor %}{% endif %}
    {% endfor %}{% if mail.copies or mail.blind_copies %}Those who are copied get every one of these messages.
    {% endif %}{% endif %}{% if by_model %}
    A language model wrote this text, so please read it.
    {% endif %}{% if not_reworded %}
    I couldn't reword it: that takes a language model, and none gave me a usable text.
    {% elif model_failed %}
    The language model gave me no usable text, so I wrote this from a template.
    {% endif %}
  heading: |-
    {% if mail.copies %}Cc: {{ mail.copies | join(', ') }}
    {% endif %}{% if mail.blind_copies %}Bcc: {{ mail.blind_copies | join(', ') }}
    {% endif %}Subject: {{ mail.subject }}{% for file in mail.attachments %}
    Attached: {{ file.name }} ({% include 'mail.size' %}){% endfor %}
  size: "{% if file.size < 1048576 %}{{ (file.size / 1024) | round(0, 'ceil') | int }} KB{% else %}{{ (file.size / 1048576) | round(1) }} MB{% endif %}"
  whom: "{{ mail.label }}{% if not mail.to %} (no address: copy the message{% if mail.profile_url %} to {{ mail.profile_url }}{% endif %}){% endif %}"
  left_out: |-
    {% if meeting is defined and meeting %}This is for the guests of “{{ meeting.title }}”, {{ meeting.start | day }}.
    {% endif %}{% if coverage is defined and coverage %}This covers only the {{ coverage.covered }} matches that I've shown you, of {{ coverage.matches }}. Say “more” to see the others.
    {% endif %}{% if blocked %}Left out, being on your do-not-contact list: {{ blocked | listed }}.
    {% endif %}{% if replied is defined and replied %}Left out, having replied already: {{ replied | listed }}.
    {% endif %}{% if unreachable is defined and unreachable %}Left out, having no address (I can draft a message to copy): {% for one in unreachable %}{{ one.label }}{% if one.profile_url %} ({{ one.profile_url }}){% endif %}{{ '.' if loop.last else ', ' }}{% endfor %}
    {% endif %}
  lead: "{{ [name, title, company, email or 'no address'] | select | join(', ') }}"
  draft: "“{{ subject }}” to {{ label }}{% if count > 1 %} and {{ count - 1 }} more{% endif %}"
  status: {draft: draft, scheduled: scheduled, queued: queued, sent: sent, failed: not sent, unknown: not known whether it went}

  no_lead: "None of your {{ 'leads' if companies or tool == 'delete_lead' else 'leads, guests or correspondents' }}{% if companies %} at {{ companies | listed }}{% endif %} is called {{ name }}.{% if tool != 'delete_lead' %} I never guess an address, but you can give me one.{% endif %}"
  no_company: "None of your leads works at {{ company }}."
  no_matches: That search has no exact matches. Who do you mean?
  bad_address: "“{{ text }}” isn't a valid address."
  not_among: "{{ name }} isn't among the recipients."
  no_meeting: "I found no {% if title %}meeting called “{{ title }}”{% else %}meeting at that time{% endif %}. You can name the people instead."
  no_guests: "{% if names %}I have no address for {{ names | listed }}, of “{{ title }}”, and never guess one.{% else %}“{{ title }}” has no guests.{% endif %}"
  nobody_left: That leaves nobody to write to.
  too_many: "That is more than {{ most }} people. Please narrow it down."
  too_long: "That is too long: I can take {{ most }} characters."
  all_blocked: "{{ blocked | listed }} {{ 'is' if blocked | length == 1 else 'are' }} on your do-not-contact list, so I won't write to them."
  no_address: "I have no address for {{ 'them' if others else mail.label }} and never guess one, so nothing was sent. Here is the message to copy.\n\n{% include 'mail.letters' %}"
  over_cap: "That would pass your limit of {{ cap }} emails a day: it needs {{ wanted }}, and {{ day | day if day else 'today' }} has room for {{ left }}. Nothing was sent."
  blank: >-
    {% if field == 'sender_name' %}What name should I sign it with?{% include 'mail.saving_name' %}{% else %}The
    text needs “{{ field }}”, which I don't have for {% if total > 1 and lacking | length == total %}any of them{% else
    %}{{ lacking[:5] | listed }}{% if lacking | length > 5 %} and {{ lacking | length - 5 }} more{% endif %}{% endif %}.
    What should it say there?{% endif %}
  saving_name: " (`steward mail sender --name` saves one.)"
  no_template: "I have no template called “{{ name }}”. There are {{ names | listed }}."
  bad_template: "The template {{ file }} can't be used: {{ problem }}"
  no_subject_line: "The template {{ file }} must begin with a line “Subject: …”."
  no_model: Rewording takes a language model, and none gave me a usable text. I can add a sentence, replace words, or use a text that you give me.
  no_draft: "You have no draft{% if names %} for {{ names | listed }}{% endif %}."
  no_longer_draft: "{% if status == 'sent' %}That email has already been sent{% else %}That email is no longer a draft ({{ line('mail.status.' ~ status) }}){% endif %}, so I've left it as it is."
  what_to_change: What should I change? I can add a sentence, replace or remove words, or change the subject or the language.
  not_in_text: "The email doesn't say “{{ text }}”."
  no_account: "You have no mail account, so nothing was sent. `steward mail connect` adds one. Until then I can keep drafts, or you can copy the message.\n\n{% include 'mail.letters' %}"
  no_sender: I don't know which address to send from. Set STEWARD_SMTP_FROM, or run `steward mail sender --address`.
  bad_setting: "The setting {{ setting }} isn't valid, so I can't write mail yet. docs/operators/settings.md says what it takes."
  login_in_clear: I won't send a password unencrypted. Set STEWARD_SMTP_SECURITY to starttls or tls.
  no_copy_address: "I have no address for {{ name }} and never guess one."
  copy_blocked: "{{ name }} is on your do-not-contact list, so I won't copy them."
  handing_over: Upload it on the web page, or run `steward mail attach FILE`.
  no_file: "You haven't given me {% if name %}a file called “{{ name }}”{% else %}a file{% endif %}. {% if names %}I have {{ names | listed }}. {% endif %}{% include 'mail.handing_over' %}"
  no_paths: "I don't open a file by its path. {% include 'mail.handing_over' %}"
  which_file: "“{{ name }}” fits {{ names | listed }}."
  not_attached: "“{{ name }}” isn't attached."
  file_gone: "I no longer have {{ names | listed }}. Hand it over again, or tell me to take it off the email."
  files_too_large: "One email's attachments can be {{ most }} MB in all, and these are more."
  past: "{{ at }} has passed."
  too_far: I can schedule mail up to a year ahead.
  no_repeats: I can't send an email again and again.
  none_scheduled: "You have no such scheduled email{% if names %} for {{ names | listed }}{% endif %}."
  scheduled_recipients: That email is already scheduled, so I can't add a recipient. I can put them in Cc, or write them an email of their own.
  have_replied: "{{ names | listed }} {{ 'has' if names | length == 1 else 'have' }} already replied, so I won't follow up."
  released: "Your scheduled email “{{ subject }}” {% if mailbox %}is in the local mailbox, {{ mailbox }}{% else %}has been sent{% endif %}."
  missed: "Your scheduled email “{{ subject }}” to {{ labels | listed }} has not been sent, because I wasn't running at its time{% if is_follow_up %}, or couldn't check your inbox for a reply{% endif %}. Say “resend the email” to send it now."
  follow_up_dropped: "{{ labels | listed }} replied, so I've dropped the follow-up “{{ subject }}”."
  already_blocked: "Your do-not-contact list already has {{ entries | listed }}."
  not_blocked: "Your do-not-contact list has no entry of its own for {{ entries | listed }}."

draft_email:
  not_found: &gone I can't find that lead or email any more.
  ask: &topic {about: "What is the email about?"}
  why: &reason {about: &words "The email goes out in your name, so I don't make up what it says."}
  title: draft an email
  propose: "I'll save {% if others %}these {{ others | length + 1 }} drafts{% else %}this draft{% endif %}, and send nothing.\n\n{% include 'mail.letters' %}\n{% include 'mail.left_out' %}{% include 'terms' %}"
  done: "I've saved {% if others %}{{ others | length + 1 }} drafts{% else %}this draft{% endif %}. Nothing has been sent.\n\n{% include 'mail.letters' %}\n{% include 'mail.left_out' %}{% if mail.to or others %}Say “send it”, or tell me what to change.{% else %}I have no address for them and never guess one, so this is yours to copy.{% endif %}"
edit_draft:
  not_found: *gone
  ask: *topic
  why: *reason
  title: edit an email draft
  propose: "{% if send_at %}The email that goes on {{ send_at }}{% else %}The draft{% endif %} would read:\n\n{% include 'mail.letters' %}\n{% include 'mail.left_out' %}{% include 'terms' %}"
  done: "{% if send_at %}The email that goes on {{ send_at }}{% else %}The draft{% endif %} now reads:\n\n{% include 'mail.letters' %}\n{% include 'mail.left_out' %}"
discard_draft:
  not_found: *gone
  title: discard a draft or a scheduled email
  propose: "I'll {{ 'cancel' if scheduled else 'discard' }}:\n{% for one in drafts %}- {{ line('mail.draft', one) }}\n{% endfor %}{% include 'terms' %}"
  done: "{{ 'Cancelled, and not sent' if scheduled else 'Discarded' }}:\n{% for one in drafts %}- {{ line('mail.draft', one) }}\n{% endfor %}"
send_email:
  not_found: *gone
  ask: *topic
  why: *reason
  title: send an email
  propose: |-
    I'll send {% if others %}{{ others | length + 1 }} separate emails{% else %}this email{% endif %} from {{ sender | select | join(', ') }}{% if send_at %}, on {{ send_at }}{% elif wait %}, {{ wait | duration }} after your yes{% endif %}.{% if has_failed %} This is another try at what failed.{% endif %}

    {% include 'mail.letters' %}
    {% include 'mail.left_out' %}{% for one in moved %}The address has changed since it was written: {{ one.label }}, no longer {{ one.was }}.
    {% endfor %}{% if recent %}Already emailed in the last 30 days: {% for one in recent %}{{ one.label }} on {{ one.day | day }}{{ '.' if loop.last else '; ' }}{% endfor %}
    {% endif %}{% if is_follow_up %}If they reply first, I'll drop it.{% if not reads_inbox %} No inbox is connected, so I see only the replies that you import.{% endif %}
    {% endif %}{% if send_at or wait %}It goes only if I'm running then.
    {% endif %}{% if mailbox %}No SMTP server is set up, so it goes to the local mailbox only.
    {% endif %}{% include 'terms' %}
  done: >-
    {% set whom %}{% if others %}{{ others | length + 1 }} people{% else %}{{ mail.label }}{% endif %}{% endset
    %}{% if scheduled_for %}Your email to {{ whom }} is scheduled for {{ scheduled_for }}{% if is_follow_up %}, unless they reply
    first{% endif %}. Until then you can change or cancel it.{% elif mailbox %}Your email to {{ whom }} is in the local mailbox, {{ mailbox }}. No SMTP server is set up, so it has
    not left this machine.{% else %}Sent to {{ whom }}.{% endif %}
list_emails:
  not_found: *gone
  title: show your emails and drafts
  answer: |-
    {% if not rows %}{% if state == 'blocked' %}Your do-not-contact list is empty.{% elif filtered %}I have no such email on record.{% elif state == 'draft' %}You have no drafts.{% elif state == 'scheduled' %}No email is scheduled.{% elif state == 'failed' %}No email has failed.{% else %}You haven't emailed anyone through me yet.{% endif %}
    {% elif state == 'blocked' %}On your do-not-contact list:
    {% for row in rows %}- {{ row.label }}
    {% endfor %}{% elif mail is defined %}{% with row = rows[0] %}{% include 'list_emails.state' %}{% endwith %}

    {% include 'mail.letters' %}{% else %}{% for row in rows %}{{ loop.index }}. {{ line('mail.draft', row) }} · {% include 'list_emails.state' %}
    {% endfor %}{% endif %}{% if total > rows | length %}Those are {{ rows | length }} of {{ total }}.{% endif %}
  state: "{{ line('mail.status.' ~ row.status) | capitalize }}, {{ row.at | day }} {{ row.at | clock }}{% if row.unless_replied %}, unless they reply first{% endif %}{% if row.reason %}: {{ line('delivery.cause', row) }}{% endif %}{% if row.answered_at %}, answered{% endif %}{% if row.bounce is not none %}, but it bounced\n> {{ row.bounce }}{% endif %}"
block_contact:
  not_found: *gone
  title: change the do-not-contact list
  propose: "I'll {% if lifted %}take {{ entries | listed }} off your do-not-contact list, so mail can go to them again{% else %}put {{ entries | listed }} on your do-not-contact list{% endif %}. {% include 'terms' %}"
  done: "{% if lifted %}I've taken {{ entries | listed }} off your do-not-contact list.{% else %}I've put {{ entries | listed }} on your do-not-contact list. No mail will go to them, even if it is already queued.{% endif %}"
delete_lead:
  not_found: *gone
  title: delete a lead
  propose: "I'll delete for good:\n{% for lead in leads %}- {{ line('mail.lead', lead) }}\n{% endfor %}{% if unsent %}Their unsent mail ({{ unsent }}) goes too. {% endif %}They are also blanked out of past conversations and sent mail. {% include 'terms' %}"
  done: "Deleted {% if leads | length == 1 %}the lead{% else %}{{ leads | length }} leads{% endif %} for good."

delivery:
  mail: |-
    {% if is_made is defined and is_made %}The change is made.
    {% endif %}{% if delivered %}Sent to {{ delivered | listed }}.
    {% endif %}{% for one in parcels if one.state == 'dropped' %}{{ 'Not sent to ' if loop.changed(one.reason, one.detail) else ', ' }}{{ one.label }}{% if loop.last or (loop.nextitem.reason, loop.nextitem.detail) != (one.reason, one.detail) %}{% if one.reason %}: {{ line('delivery.cause', one) }}{% endif %}.
    {% endif %}{% endfor %}{% if doubtful %}I don't know whether it went to {{ doubtful | listed }}: the server's answer was lost. I won't send it again, as it might arrive twice.
    {% endif %}{% if waiting %}{% set why = parcels | selectattr('state', 'eq', 'waiting') | selectattr('reason') | first %}Queued for {{ waiting | listed }}{% if why is defined %}: {{ line('delivery.cause', why) }}{% endif %}. While I'm running I'll keep at it, until an hour after {{ 'its time' if is_unattended else 'your yes' }}, and tell you how it ends.{% if not is_unattended %} Say “try again” to try now.{% endif %}
    {% elif dropped %}Once that is put right, say “{{ 'resend the email' if is_unattended else 'try again' }}” to send what failed.
    {% endif %}Trace id: {{ trace_id }}
  reason:
    unmade: the change itself wasn't made
    mail_recipient: the server refused this address
    mail_copy: the server refused an address in Cc or Bcc
    mail_copy_blocked: someone in Cc or Bcc is now on your do-not-contact list
    mail_file_gone: an attached file was deleted
    mail_missed: it couldn't go at its time
    mail_sender: the server refused the sender's address
    mail_content: the server refused the message
    mail_later: the server asked me to try later
    mail_busy: the server takes no mail for the moment
    mail_quota: your account has reached its sending limit
    mail_refused: the server refuses mail from this account
    mail_no_account: you have no mail account
    mail_readdressed: their address has changed since your yes
    mail_insecure: no secure, verified connection to the server could be made
    mail_settings: the SMTP settings are missing or not valid
    mail_account: your mail account was changed or removed
    mail_mailbox: the local mailbox can't be written to
    mail_blocked: they are now on your do-not-contact list
    mail_deleted: the lead was deleted

option:
  meeting_id: "{{ title }}, {{ start | day }} {{ start | clock }}"
  draft_id: "{% include 'mail.draft' %}"
ask:
  contacts: &who Who do you mean? Give me a name or an address.
  lead_ids: *who
  also_to: *who
  lead_id: *who
  picked: *who
  draft_id: Which draft do you mean?
  employers: At which company?
  mail_domains: Which address or domain?
  everyone: Is it for all of them?
  with_loosened: Should the loosened matches get it too?
  left_out: Who should I leave out?
  points: &say What should it say?
  body: *say
  composed: *say
  subject_line: What should the subject be?
  mail_language: In English or in Chinese?
  template: Which template should I use?
  cut: Which words should I change?
  put: &instead What should it say there?
  blanks: *instead
  style: How should it be reworded?
  meeting: &meeting Which meeting's guests do you mean?
  meeting_id: *meeting
  meeting_time: When is that meeting?
  copied: Who should be in Cc?
  blind_copied: Who should be in Bcc?
  own_copy: Should your own copy be a Cc or a Bcc?
  attach: &file Which file should I attach?
  with_upload: *file
  detach: Which file should I take off?
  send_at: &when When should it go?
  wait_days: *when
  wait_minutes: *when
  at_once: Should it go now?
  unless_replied: Should it go only if they haven't replied?
  mail_state: Drafts, or sent mail?
  sent_during: When was it sent?
  lifted: Should they come off the list?
why:
  contacts: &whom I write to nobody whom you didn't mean, and never guess an address.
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
  draft_id: &which I need to know which email you mean.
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
  blanks: I never send a text with a gap in it.
  copied: *whom
  blind_copied: *whom
  own_copy: *whom
  attach: &files I attach only files that you have handed me.
  with_upload: *files
  detach: *files
  send_at: &timing Mail can't be taken back, so I need to know when it should go.
  wait_days: *timing
  wait_minutes: *timing
  at_once: *timing
  unless_replied: *timing
