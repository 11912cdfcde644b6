# Each preference has a `title`, a `value` and an `ask` under `preference.<name>`, in the wording of the skill that declares it.
preference:
  titles: "{% for name in names %}{{ ' and ' if loop.last and not loop.first else ', ' if not loop.first }}{{ line('preference.' ~ name ~ '.title') }}{% endfor %}"
  can: "I can remember your {% include 'preference.titles' %}."
  kept: "{% for one in kept %}\n- {{ line('preference.one', one) }}{% if one.was not in (none, one.value) %} (before: {{ line('preference.' ~ one.name ~ '.value', {'value': one.was}) }}){% endif %}{% endfor %}"
  gone: "{% for one in gone %}\n- {{ line('preference.one', one) }}{% endfor %}"
  unfit: "{% if unfit %}\nI can't keep “{{ unfit | join('”, “') }}”.{% endif %}"
  timezone: {title: time zone, value: "{{ value | replace('Etc/GMT-', 'UTC+') | replace('Etc/GMT+', 'UTC-') }}", ask: "Which time zone? A large city will do, or a name such as Europe/Paris."}
  reply_language: {title: reply language, value: "{{ {'en': 'English', 'zh': 'Chinese'}[value] }}", ask: English or Chinese?}

ask:
  preferences: Which shall I forget?
  timezone: "{% include 'preference.timezone.ask' %}"
  reply_language: "{% include 'preference.reply_language.ask' %}"
option:
  preferences: "{% include 'preference.one' %}"
why:
  preferences: So that I forget only what you mean.

ask_preference: "{{ line('preference.' ~ name ~ '.ask') }}"
cannot_remember: "{% if unfit %}I can't remember that, so I've stored nothing. {% else %}I found no preference in that, so I've stored nothing. {% endif %}{% include 'preference.can' %}"
nothing_left: "That would leave no {{ line('preference.' ~ name ~ '.title') }}."
nothing_to_forget: "{% if names %}I have nothing like that stored for {% include 'preference.titles' %}.{% else %}I have no preferences stored for you.{% endif %}"
too_many_rules: "I can keep {{ most }} rules at most. Have me forget one first."
unknown_language: "I can't reply in {{ said }}."
unknown_zone: "I don't know the time zone of “{{ said }}”."
offer_to_remember: "You've chosen the same {{ times }} times running ({% include 'preference.one' %}). Shall I remember it for next time?"

remember:
  title: remember a preference
  propose: "I can remember:{% include 'preference.kept' %}{% include 'preference.unfit' %}\n{% include 'terms' %}"
  done: "I'll remember:{% include 'preference.kept' %}{% include 'preference.unfit' %}{% if 'reply_language' in preferences %}\nWhen you write in the other language, I'll still answer in that one.{% endif %}"
  declined: All right, I won't remember that.
recall:
  title: show what I remember about you
  answer: >-
    {% if rows %}I remember:{% for one in rows %}{{ '\n' }}- {{ line('preference.one', one) }}{% endfor %}{% elif not unset
    %}I have no preferences stored for you. {% include 'preference.can' %}{% endif %}{% for one in unset
    %}{{ '\n' }}I have nothing stored for {{ line('preference.' ~ one.name ~ '.title') }}{% if one.value is not none
    %}, so I use {{ line('preference.' ~ one.name ~ '.value', one) }}{% endif %}.{% endfor %}
forget:
  title: forget a preference
  propose: "I can forget:{% include 'preference.gone' %}\n{% include 'terms' %}"
  done: "I've forgotten:{% include 'preference.gone' %}"
  declined: All right, I've forgotten nothing.

memory:
  abilities: I can remember preferences, such as your {{ 'working hours' if is_on('calendar') else 'time zone' }}.
  examples: "{% if is_on('calendar') %}“remember that I work 8 to 4”{% else %}“remember that my time zone is Paris”{% endif %}"
undo_label: "{{ line('preference.' ~ row.label ~ '.title') }}"
