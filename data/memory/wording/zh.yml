preference:
  titles: "{% for name in names %}{{ '和' if loop.last and not loop.first else '、' if not loop.first }}{{ line('preference.' ~ name ~ '.title') }}{% endfor %}"
  can: "我能记住您的{% include 'preference.titles' %}。"
  kept: "{% for one in kept %}\n- {{ line('preference.one', one) }}{% if one.was not in (none, one.value) %}（原来是{{ line('preference.' ~ one.name ~ '.value', {'value': one.was}) }}）{% endif %}{% endfor %}"
  gone: "{% for one in gone %}\n- {{ line('preference.one', one) }}{% endfor %}"
  unfit: "{% if unfit %}\n“{{ unfit | join('”“') }}”我记不了。{% endif %}"
  timezone: {title: 时区, value: "{{ value | replace('Etc/GMT-', 'UTC+') | replace('Etc/GMT+', 'UTC-') }}", ask: 用哪个时区？说一个大城市就行，也可以说 Europe/Paris 这样的名称。}
  reply_language: {title: 回复语言, value: "{{ {'en': '英文', 'zh': '中文'}[value] }}", ask: 用中文还是英文？}

ask:
  preferences: 要忘掉哪一条？
  timezone: "{% include 'preference.timezone.ask' %}"
  reply_language: "{% include 'preference.reply_language.ask' %}"
option:
  preferences: "{% include 'preference.one' %}"
why:
  preferences: 这样我只会忘掉您指的那一条。

ask_preference: "{{ line('preference.' ~ name ~ '.ask') }}"
cannot_remember: "{% if unfit %}这类事我记不了，所以没有保存。{% else %}我没听出要记哪项偏好，所以没有保存。{% endif %}{% include 'preference.can' %}"
nothing_left: "这样就一个{{ line('preference.' ~ name ~ '.title') }}也不剩了。"
nothing_to_forget: "{% if names %}关于{% include 'preference.titles' %}，我没有记过这样的偏好。{% else %}我没有保存您的任何偏好。{% endif %}"
too_many_rules: "我最多记{{ most }}条规则，请先让我忘掉一条。"
unknown_language: "我不会用{{ said }}回复。"
unknown_zone: "我不知道“{{ said }}”是哪个时区。"
offer_to_remember: "您连续{{ times }}次都这样选（{% include 'preference.one' %}），要我记住，以后默认这样吗？"

remember:
  title: 记住一项偏好
  propose: "我可以记住：{% include 'preference.kept' %}{% include 'preference.unfit' %}\n{% include 'terms' %}"
  done: "记住了：{% include 'preference.kept' %}{% include 'preference.unfit' %}{% if 'reply_language' in preferences %}\n您用另一种语言说话时，我还是会用那种语言回答。{% endif %}"
  declined: 好的，这条我不记。
recall:
  title: 查看我记住的偏好
  answer: >-
    {% if rows %}我记得：{% for one in rows %}{{ '\n' }}- {{ line('preference.one', one) }}{% endfor %}{% elif not unset
    %}我还没有保存您的任何偏好。{% include 'preference.can' %}{% endif %}{% for one in unset
    %}{{ '\n' }}您没有设置过{{ line('preference.' ~ one.name ~ '.title') }}{% if one.value is not none
    %}，目前按{{ line('preference.' ~ one.name ~ '.value', one) }}算{% endif %}。{% endfor %}
forget:
  title: 忘掉一项偏好
  propose: "我可以忘掉：{% include 'preference.gone' %}\n{% include 'terms' %}"
  done: "已经忘掉：{% include 'preference.gone' %}"
  declined: 好的，您的偏好都还在。

memory:
  abilities: 我还能记住您的偏好，比如{{ '工作时间' if is_on('calendar') else '时区' }}。
  examples: "{% if is_on('calendar') %}“记住我8点到4点上班”{% else %}“记住我的时区是巴黎”{% endif %}"
undo_label: "{{ line('preference.' ~ row.label ~ '.title') }}"
