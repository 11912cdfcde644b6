invitation:
  # The mail that a guest or an organiser gets. `text` is the event's notes.
  subject: >-
    {{ {'invited': 'Invitation', 'updated': 'Updated', 'cancelled': 'Cancelled', 'removed': 'Invitation withdrawn', 'accepted': 'Accepted',
    'declined': 'Declined', 'tentative': 'Tentative', 'invited_note': 'Meeting', 'updated_note': 'Changed', 'cancelled_note': 'Cancelled',
    'removed_note': 'Changed'}.get(kind, 'Answer withdrawn') }}: {{ event.title or line('calendar.untitled') }}, {{ line('span', event) }}
  body: |-
    {{ sender }} {{ {'invited': 'invites you to this meeting', 'updated': 'has changed this meeting', 'cancelled': 'has cancelled this meeting',
    'removed': 'has taken you off this meeting', 'accepted': 'has accepted your invitation', 'declined': 'has declined your invitation',
    'tentative': 'may come to your meeting', 'invited_note': 'would like you to know of this meeting', 'updated_note': 'now has this meeting as follows',
    'cancelled_note': 'has taken this meeting out of their calendar', 'removed_note': 'no longer has you down for this meeting'
    }.get(kind, 'has taken back their answer to your invitation') }}.
    {% if word %}
    {{ word }}
    {% endif %}
    {{ event.title or line('calendar.untitled') }}
    When: {{ line('span', event) }}{% if not event.all_day %} ({{ zone }}){% endif %}{% if event.repeat %}, {{ line('repeat', event.repeat | rule(event.start)) }}{% endif %}
    {% if event.location %}Where: {{ event.location }}
    {% endif %}{% if kind.startswith(('invited', 'updated')) %}{% if event.link %}Link: {{ event.link }}
    {% endif %}{% if text %}
    {{ text }}{% endif %}{% endif %}

  # Who is told.
  will_mail: "{% if emailed is defined and emailed %}I'll email {{ emailed | listed }}{% if word is defined %}, adding “{{ word }}”{% endif %}. {% endif %}"
  has_mailed: "{% if emailed is defined and emailed %}I emailed {{ emailed | listed }}. {% endif %}"
  caveats: >-
    {% if unreached is defined and unreached %}I can't email {{ unreached | listed }}: I have no address, or they are on your do-not-contact list. {% endif
    %}{% for one in caveats | default([]) %}{{ line('invitation.caveat.' ~ one) }} {% endfor %}
  caveat:
    local: No mail account is connected, so it goes only to the demo's local mailbox.
    no_account: I can't email anyone until a mail account is connected, with `steward mail connect`.
    unasked: With no mail account, I invite them only if you say “send the invitation”.
    notes: They get the notes too.
    no_word: The server's notice can't carry your words.
    server_insists: I can't stop the server from doing so.
  nobody_to_tell: "There is nobody in “{{ event.title }}” whom I can email. {% include 'invitation.caveats' %}"

  # An event's notes, link and answers.
  said: "{{ {'accepted': 'accepted', 'declined': 'declined', 'tentative': 'said maybe to', 'delegated': 'passed on'}.get(answer, 'not answered') }}"
  written: >-
    {% if link is defined and link %}{{ '\n' }}Link: {{ link }}{% endif %}{% if notes is defined and notes %}{{ '\n' }}Notes: {{ notes | truncate(1000) }}{% endif %}
  edited: >-
    {% if notes is defined %}{{ 'Notes: “%s”.' % (notes | truncate(1000)) if notes else 'It has no notes then.' }} {% endif
    %}{% if link is defined %}{{ 'Link: %s' % link if link else 'It has no link then.' }} {% endif %}
  answers: >-
    {% if answers is defined and answers %}{{ '\n' }}{% for key, heading in [('accepted', 'Coming'), ('tentative', 'Maybe'), ('declined', 'Not coming'),
    ('delegated', 'Sending someone else'), ('needs-action', 'No answer yet')] if key in answers %}{{ heading }}: {{ answers[key] | listed }}.{{ ' ' if not loop.last }}{% endfor %}{% endif
    %}{% if answer is defined and answer %}{{ '\n' }}{{ organizer }} invited you, and you have {% include 'invitation.said' %} it.{% endif %}
  own: "You organise “{{ event.title }}”, so there is no invitation to answer. I can delete it if you like."
  not_a_guest: "None of your addresses is among the guests of “{{ event.title }}”, so I can't answer for you. `steward calendar import --address` tells me which is yours."
  same_answer: "You have {% include 'invitation.said' %} “{{ event.title }}” already."
  bad_link: "“{{ link }}” isn't a web address."

  # Notices of what came by mail.
  received:
    elsewhere: "{% if elsewhere %} It is kept in a connected calendar, which I haven't changed.{% endif %}"
    invited: "{{ sender }} invites you to {{ line('event', event) }}. You can accept or decline it."
    updated: "{{ sender }} has changed a meeting: {{ line('event', event) }}.{% include 'invitation.received.elsewhere' %}"
    cancelled: "{{ sender }} has cancelled {{ line('event', event) }}.{% include 'invitation.received.elsewhere' %}"
    answered: "{{ sender }} has {% include 'invitation.said' %} {{ line('event', event) }}."
    not_the_organizer: "{{ sender }} sent a calendar message about “{{ title }}”, but doesn't organise it. I changed nothing."
    unreadable: "{{ sender }} sent a calendar message that I can't read. I changed nothing."

answer_invitation:
  title: answer an invitation
  ask:
    answer: Do you accept, decline, or is it a maybe?
  why:
    answer: The organiser may be told your answer, so I never guess it.
  propose: >-
    I can {{ {'accepted': 'accept', 'declined': 'decline', 'tentative': 'say maybe to'}[answer] }} {{ line('event', event) }}{% include 'reach' %}.{{ '\n' }}{% if unavailable
    %}Note that {% include 'in_the_way' %}. {% endif %}{% include 'mail' %}{% include 'terms' %}
  done: >-
    You have {% include 'invitation.said' %} {{ line('event', event) }}{% include 'reach' %}. {% if answer == 'declined'
    %}It no longer takes up your time, and you can still accept it. {% endif %}{% include 'mailed' %}
  declined: All right, I haven't answered it.
  condition_false: "You aren't free then: {% include 'in_the_way' %}. I haven't answered it."
