# Model-written. A copy of a mail for the user, and the copies for others that it must be told from.
send_email:
  inform:
    - '[cc me]{"entity": "own_copy", "group": "cc"}'
    - '[bcc me]{"entity": "own_copy", "group": "bcc"} too'
    - 'and [copy me in]{"entity": "own_copy", "group": "cc"}'
    - '[put me on bcc]{"entity": "own_copy", "group": "bcc"}'
    - 'yes, but [cc myself]{"entity": "own_copy", "group": "cc"}'
    - 'ok and [send me a copy]{"entity": "own_copy", "group": "bcc"}'
    - '[I''d like a copy]{"entity": "own_copy", "group": "bcc"} as well'
    - '[add me in cc]{"entity": "own_copy", "group": "cc"} please'
    - '[blind copy me]{"entity": "own_copy", "group": "bcc"}'
    - 'make [mine a bcc]{"entity": "own_copy", "group": "bcc"}'
    - '[don''t copy me]{"entity": "own_copy", "group": "no"}'
    - '[no copy for me]{"entity": "own_copy", "group": "no"}'
    - '[take me off the bcc]{"entity": "own_copy", "group": "no"}'
    - 'cc [me]{"entity": "own_copy", "group": "cc"} and [Tove]{"entity": "person", "role": "copied"}'
    - 'move [Ansel]{"entity": "person", "role": "copied"} from bcc to cc'
    - '[Brita]{"entity": "person", "role": "copied"} can be on cc, no need to hide her'
    - 'not bcc, put [Caspar]{"entity": "person", "role": "copied"} in plain cc'
draft_email:
  inform:
    - '[bcc me]{"entity": "own_copy", "group": "bcc"} on it'
    - 'with [me in cc]{"entity": "own_copy", "group": "cc"}'
    - '[leave me off the copy]{"entity": "own_copy", "group": "no"}'
after draft_email:
  edit_draft:
    - '[cc me]{"entity": "own_copy", "group": "cc"} as well'
    - '[bcc myself]{"entity": "own_copy", "group": "bcc"}'
    - '[I want a copy]{"entity": "own_copy", "group": "bcc"} when it goes'
    - '[remove me from cc]{"entity": "own_copy", "group": "no"}'
  send_email:
    - 'send it and [bcc me]{"entity": "own_copy", "group": "bcc"}'
    - 'send that, [copy me]{"entity": "own_copy", "group": "cc"}'
after edit_draft:
  edit_draft:
    - 'also [copy me in]{"entity": "own_copy", "group": "cc"}'
    - 'and [a blind copy to myself]{"entity": "own_copy", "group": "bcc"}'
