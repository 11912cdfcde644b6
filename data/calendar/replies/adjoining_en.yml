# Model-written. Names beside the words for a series or a whole day, more words for guests, and more series that start later.
delete_event asks scope:
  delete_event:
    - 'no, remove [the entire]{"entity": "scope", "group": "series"} [pottery](title) [series]{"entity": "scope", "group": "series"}'
    - 'wait, I meant [the whole]{"entity": "scope", "group": "series"} [running](title) [series]{"entity": "scope", "group": "series"}'
    - 'sorry, get rid of [the whole]{"entity": "scope", "group": "series"} [swimming](title) [series]{"entity": "scope", "group": "series"} rather'
    - 'hold on, it''s [the full]{"entity": "scope", "group": "series"} [chess](title) [series]{"entity": "scope", "group": "series"} that should go'
    - 'actually cancel [all]{"entity": "scope", "group": "series"} the [boxing](title) ones instead'
    - 'not that one, [the entire]{"entity": "scope", "group": "series"} [piano](title) [series]{"entity": "scope", "group": "series"}'
    - 'on second thought delete the [climbing](title) [series]{"entity": "scope", "group": "series"} instead'
    - 'no no, the [karate](title) [series]{"entity": "scope", "group": "series"}'
  inform:
    - '[the whole series]{"entity": "scope", "group": "series"} actually'
    - 'delete [the entire series]{"entity": "scope", "group": "series"} instead'
delete_event:
  delete_event:
    - 'no, [the whole]{"entity": "scope", "group": "series"} [rowing](title) [series]{"entity": "scope", "group": "series"} instead'
    - 'actually make it [the entire]{"entity": "scope", "group": "series"} [ballet](title) [series]{"entity": "scope", "group": "series"}'
