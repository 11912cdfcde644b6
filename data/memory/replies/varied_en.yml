# Model-written messages whose meaning depends on the situation.
forget:
  affirm:
    - 'yes, stop keeping that'
    - 'ok wipe what you know about me'
    - 'yep, remove those saved settings'
    - 'yes, you needn''t remember it any more'
