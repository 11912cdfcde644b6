# Model-written messages whose meaning depends on the situation.
delete_lead:
  hesitate:
    - 'yes, keep the notes though'
    - 'ok but hang on to his number'
    - 'sure, spare the email history'
    - 'yep delete, leave the company record alone'
    - 'fine, the call log stays'
    - 'go ahead and keep her address on file'
    - 'yeah everything bar the quotes'
    - 'yes just dont lose our thread'
    - 'ok, archive him'
    - 'yes, put her on ice'
    - 'sure, pause the outreach'
    - 'yeah just hide it from the list'
    - 'right, merge it with the duplicate'
    - 'yes deactivate the record'
    - 'ok hand him over to another rep'
    - 'alright, snooze this one'
  save_person:
    - 'yes, mark him as [lost](detail)'
    - 'ok [tag](column) her [dormant](detail)'
    - 'sure, move the [stage](column) to [nurture](detail)'
    - 'yep flag it [unqualified](detail)'
    - 'fine, drop his [priority](column) to [low](detail)'
    - 'yeah label them [not interested](detail) instead'
    - 'yes please, set [status](column) to [inactive](detail)'
    - 'correct, put her down as [cold](detail)'
  affirm:
    - 'yes, he left the company ages ago'
    - 'yep its a duplicate anyway'
    - 'go ahead, no point keeping it'
    - 'sure, and thanks for checking'
discard_draft:
  hesitate:
    - 'yes, save the wording somewhere'
    - 'ok but hold onto the attachment'
    - 'sure, i still want that opening paragraph'
    - 'yeah turn it into a template'
    - 'fine, archive it'
    - 'yep just put it on pause'
    - 'ok bin it, subject line stays'
  affirm:
    - 'yes bin it, we spoke on the phone'
    - 'yep, it was rubbish anyway'
block_contact:
  hesitate:
    - 'yes, let the invoices through still'
    - 'ok just mute him'
    - 'sure, pause them for a bit'
    - 'yeah spare his colleagues'
    - 'fine, mail her less often'
    - 'yes, only flag the address'
  affirm:
    - 'yes, she asked to be taken off'
    - 'do it, that address keeps bouncing'
send_email:
  hesitate:
    - 'yes and make the font bigger'
    - 'ok and request a read receipt please'
    - 'sure, and put the prices in bold'
    - 'yep and encrypt it'
    - 'send it and flag it high importance'
    - 'yes please and use our letterhead'
    - 'fine and double space it'
    - 'great, and turn on open tracking'
    - 'yeah and highlight the deadline in yellow'
  affirm:
    - 'yes and thanks a million'
    - 'send it, theyre waiting on this'
