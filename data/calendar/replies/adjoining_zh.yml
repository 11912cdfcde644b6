# Model-written. Names beside the words for a series or a whole day, more words for guests, and more series that start later.
delete_event asks scope:
  delete_event:
    - '不对，删[陶艺课](title)的[整个系列]{"entity": "scope", "group": "series"}'
    - '等等，我说的是[游泳](title)，[全部]{"entity": "scope", "group": "series"}删掉'
    - '算了，改删[整个]{"entity": "scope", "group": "series"}[拳击](title)[系列]{"entity": "scope", "group": "series"}'
