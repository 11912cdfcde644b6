# Model-written messages whose meaning depends on the situation.
forget:
  affirm:
    - '对，以后别记这个了'
    - '行，那些设置都清掉'
    - '是的，不用再记了'
