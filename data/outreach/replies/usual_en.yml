# Model-written messages whose meaning depends on the situation: what is usually typed in a working day.
after show_person:
  save_person:
    - 'that''s the wrong [email](column)'
    - 'the [phone number](column) is out of date'
    - 'change the title to [Head of Ops](job)'
    - 'title should be [Senior Buyer](job)'
    - 'update her title to [Practice Manager](job)'
    - 'change the name to [Gregory Holloway]{"entity": "person", "role": "new"}'
    - 'change the location to [Tampa](location)'
    - 'set the [renewal date](column) to [August 1](detail)'
    - 'add a [note](column) that [he wants a demo in May](detail)'
    - '[note](column): [left a voicemail](detail)'
    - 'he doesn''t work at [Pinecrest]{"entity": "company", "role": "old"} anymore'
  show_person:
    - 'where is she based'
    - 'what''s the [company](column) again'
  list_emails:
    - 'what was the last email I [sent]{"entity": "mail_state", "group": "sent"} him about?'
    - 'have I [emailed]{"entity": "mail_state", "group": "sent"} her before'
    - 'what did we last [send]{"entity": "mail_state", "group": "sent"} her'
after save_person:
  save_person:
    - 'also she''s based in [Austin](location)'
    - 'he''s in [Cleveland](location) by the way'
    - 'city is [Boise](location)'
    - 'company is [Bluefin Dental](company)'
    - 'company: [Summit Roofing](company)'
    - 'title: [operations lead](job)'
    - 'the company should be [Weller & Sons](company)'
    - '[source](column): [referral](detail)'
    - '[stage](column): [prospect](detail)'
    - '[owner](column) is [Dana](detail)'
    - 'oops it''s [Tarah]{"entity": "person", "role": "new"} with an h'
    - 'it''s [Stephen]{"entity": "person", "role": "new"} with a ph'
    - 'sorry, [Kathryn]{"entity": "person", "role": "new"} with a K'
    - 'I spelled it wrong, [Mathew Dorsey]{"entity": "person", "role": "new"}'
  show_person:
    - 'show me the contact'
    - 'let me see the record'
    - 'what does it look like now'
    - 'pull it up so I can check'
  send_email:
    - 'and resend the email'
    - 'now send it again'
    - 'try sending it to the new address'
    - 'resend my last message to her'
    - 'ok now email him again at that address'
save_person:
  inform:
    - 'that''s a different Greg, make a [new contact]{"entity": "new_person", "group": "yes"}'
    - 'not the same person, [create a new one]{"entity": "new_person", "group": "yes"}'
    - 'keep the old one and [add this as a new contact]{"entity": "new_person", "group": "yes"}'
    - 'no this is [someone new]{"entity": "new_person", "group": "yes"}'
save_person asks persons:
  inform:
    - '[Bill Ortega](person), [bill@ortega.example](address), [555 0184](phone)'
after search_leads:
  search_leads:
    - '[only]{"entity": "within", "group": "narrow"} those with an [email](column)'
    - '[just]{"entity": "within", "group": "narrow"} the ones that have a [phone number](column)'
    - 'which [of them]{"entity": "within", "group": "narrow"} have an [email address](column)'
    - '[only]{"entity": "within", "group": "narrow"} people with a [mobile](column) on file'
    - '[just]{"entity": "within", "group": "narrow"} the ones I [haven''t contacted]{"entity": "unmailed", "group": "yes"}'
    - '[only]{"entity": "within", "group": "narrow"} the ones we''ve [never written to]{"entity": "unmailed", "group": "yes"}'
    - 'show [phone numbers](column) too'
    - 'include their [job titles](column)'
    - 'can I see the [city](column) for each'
    - 'add [stage](column) to the list'
  send_email:
    - 'email [the top 5](position) about [our spring offer](topic)'
    - 'send an [intro]{"entity": "template", "group": "intro"} to [the top three](position)'
    - 'mail [the first 10](position) about [the open day](topic)'
  delete_lead:
    - 'remove [the last one](position) from my contacts, he retired'
    - 'delete [number 2](position), that company closed'
after draft_email:
  list_emails:
    - 'show it to me again'
    - 'let me see it'
    - 'what does it say now'
    - 'is the file attached?'
    - 'who''s on cc?'
    - 'who is it addressed to'
    - 'what''s the subject line'
  send_email:
    - 'looks good, send'
    - 'looks great send it out'
    - 'that works, off it goes'
    - 'fine. send'
  edit_draft:
    - 'at the bottom add [my phone number, 555 0100](point)'
    - 'put [my cell is 555 0138](point) at the end'
    - 'ask him [to confirm by Wednesday](point)'
    - 'also ask her [to send the PO](point)'
    - 'and ask [if next week suits them](point)'
  remark:
    - 'I''ll send it later'
    - 'i''ll look it over after lunch'
    - 'leave it there for now, I''ll send it myself'
after edit_draft:
  list_emails:
    - 'show me the whole thing'
    - 'let me read it once more'
    - 'did the attachment get added'
    - 'which files are on it?'
    - 'who is copied on this'
    - 'is anyone cc''d'
send_email:
  inform:
    - 'don''t mention [the price](cut)'
    - 'leave out the part about [the discount](cut)'
    - 'no need to mention [the delay](cut)'
    - 'take out the bit about [shipping](cut)'
    - 'schedule it for Monday'
    - 'schedule it for 8 tomorrow'
    - 'can you schedule that for the 12th'
    - 'move [Sam]{"entity": "person", "role": "copied"} to cc'
    - 'put [Lena]{"entity": "person", "role": "copied"} in cc rather than To'
    - '[Dominic]{"entity": "person", "role": "copied"} should only be copied'
  ask_terms:
    - 'is the quote attached?'
    - 'who''s on cc'
    - 'when will this go out?'
    - 'which address is it coming from'
send_email asks about:
  inform:
    - '[Hi Greg, can we move our call to Friday? Thanks](body)'
    - '[Hey Dawn, just a reminder that the forms are due Monday.](body)'
    - '[Good morning, your order will arrive tomorrow before noon. Kind regards](body)'
send_email asks contacts:
  inform:
    - '[everyone]{"entity": "audience", "group": "all"} at [Bluefin](company)'
    - '[all]{"entity": "audience", "group": "all"} our contacts at [Tillman](company)'
after send_email:
  send_email:
    - 'make it 10am instead'
    - 'actually make that Thursday'
    - 'change it to 2pm'
    - 'can we do 8:30 instead'
    - 'move it to next Monday'
    - 'no wait, tomorrow afternoon is better'
    - 'oops I forgot to attach [the quote](attachment)'
    - 'forgot [the attachment]{"entity": "attached", "group": "yes"}, send it again with that'
    - 'resend it with [invoice.pdf](attachment) attached'
    - 'I left off [the price list](attachment), send that too'
  inform:
    - 'send [the same]{"entity": "same", "group": "all"} to [Marcus](person)'
    - '[same email]{"entity": "same", "group": "all"} to [Odessa](person) please'
    - 'now [the same thing]{"entity": "same", "group": "all"} for [Phil](person)'
  discard_draft:
    - 'cancel that'
    - 'cancel it please'
    - 'actually don''t send it, cancel'
    - 'never mind, cancel that email'
    - 'stop it from going out'
    - 'I changed my mind, don''t send that tomorrow'
  list_emails:
    - 'which ones [failed]{"entity": "mail_state", "group": "failed"}?'
    - 'who [didn''t get it]{"entity": "mail_state", "group": "failed"}'
    - 'did any [fail]{"entity": "mail_state", "group": "failed"}'
    - 'when will it [go out]{"entity": "mail_state", "group": "scheduled"}'
    - 'what time is it [scheduled]{"entity": "mail_state", "group": "scheduled"} for?'
    - 'show me what you [sent]{"entity": "mail_state", "group": "sent"}'
after list_emails:
  send_email:
    - 'move it to Wednesday'
    - 'push that to 3pm'
    - 'reschedule [the first one](position) for Monday'
    - 'change [the second one](position) to tomorrow at 10'
    - 'move the one to [Tom](person) to Friday'
    - 'make it 9am instead'
    - 'delay it until next week'
    - 'resend those'
    - 'send those again'
    - 'resend the one to [Derek](person)'
  edit_draft:
    - 'cc [Sam]{"entity": "person", "role": "copied"} on [the first one](position)'
    - 'add [Lena]{"entity": "person", "role": "copied"} in copy on that one'
    - 'attach [terms.pdf](attachment) to [the second one](position)'
    - 'on the one to [Tom](person), add that [we close at 4](point)'
  save_person:
    - 'the right address is [derek@halcyon.example](address)'
    - 'typo, it should be [p.reyes@reyes.example](address)'
    - 'his correct email is [mbell@redwood.example](address), update it'
    - 'fix [Paula](person)''s address, it''s [paula@ashby.example](address)'
  list_emails:
    - 'show me the one to [Greg](person)'
    - 'what does the one to [Nadia](person) say'
    - 'why did it [bounce]{"entity": "mail_state", "group": "failed"}?'
    - 'what was the reason it [failed]{"entity": "mail_state", "group": "failed"}'
discard_draft:
  affirm:
    - 'yes cancel it'
    - 'yes, cancel'
    - 'yep cancel that one'
    - 'ok cancel it'
    - 'cancel it'
    - 'correct, don''t send it'
    - 'yes stop it'
  send_email:
    - 'don''t cancel, just send it Friday'
    - 'no, move it to next week instead'
    - 'keep it but send it on the 20th'
after discard_draft:
  list_emails:
    - 'anything else [scheduled]{"entity": "mail_state", "group": "scheduled"}?'
    - 'what''s still [scheduled]{"entity": "mail_state", "group": "scheduled"}'
    - 'are there any others [waiting to go]{"entity": "mail_state", "group": "scheduled"}'
    - 'any [drafts]{"entity": "mail_state", "group": "draft"} left?'
after list_replies:
  send_email:
    - 'tell [Greg](person) [that''s fine](point)'
    - 'let [Wilma](person) know [it''s on its way](point)'
after read_reply:
  send_email:
    - 'say [yes](point)'
    - 'say [that works for me](point)'
    - 'just say [ok, see you then](point)'
    - 'Say [sorry, we can''t do that price](point)'
    - 'tell him [no problem, Friday works too](point)'
    - 'confirm to him that [the order is placed](point)'
    - 'let her know [Tuesday at 2 is good](point)'
  create_event:
    - 'book it for Tuesday at 2'
    - 'ok schedule it for Friday 11am'
    - 'put it on my calendar for the 9th at 3'
    - 'set that up for tomorrow at 4'
    - 'book that in, Monday 9:30'
  block_contact:
    - 'take him off the list'
    - 'take her off our list'
    - 'remove them from the mailing list'
    - 'ok stop emailing her'
  read_reply:
    - 'when did this come in'
    - 'what date was that sent'
after create_event:
  update_event:
    - '[let]{"entity": "tell", "group": "yes"} [Greg](person) know'
    - '[notify]{"entity": "tell", "group": "yes"} [Sandra](person)'
    - 'ok [send the invites out]{"entity": "tell", "group": "yes"}'
  send_email:
    - 'tell them [to bring their laptops](point)'
    - 'ask them [to come 10 minutes early](point)'
    - 'remind him [to bring the contract](point)'
    - 'email the guests [the agenda](attachment)'
  ask_terms:
    - 'did she get an invite?'
    - 'were the invites sent'
after update_event:
  update_event:
    - '[send an updated invite]{"entity": "tell", "group": "yes"}'
    - '[send them the new time]{"entity": "tell", "group": "yes"}'
    - '[make sure everyone gets the update]{"entity": "tell", "group": "yes"}'
  send_email:
    - 'tell them [sorry for the change](point)'
    - 'email the attendees that [I had a conflict](point)'
    - 'let them know [the dial-in is the same](point)'
after delete_event:
  send_email:
    - 'tell [Greg](person) [it''s cancelled](point)'
    - 'let [Fran](person) know [it''s off and I''ll call her](point)'
    - 'email them that [I''m sick and we''ll reschedule](point)'
    - 'ask him [if next week works instead](point)'
    - 'send her an apology for [the short notice](topic)'
after query_calendar:
  send_email:
    - 'send them a [reminder]{"entity": "template", "group": "follow_up"}'
    - 'email the attendees a [reminder]{"entity": "template", "group": "follow_up"}'
    - 'send [everyone]{"entity": "audience", "group": "all"} in that meeting [agenda.pdf](attachment)'
    - 'email [the slides](attachment) to the attendees'
    - 'tell [everyone]{"entity": "audience", "group": "all"} in it [I''m running ten minutes late](point)'
    - 'let the guests know [we''re meeting in the lobby](point)'
    - 'ask the attendees [to read the brief first](point)'
    - 'send [all]{"entity": "audience", "group": "all"} the participants a [thank you]{"entity": "template", "group": "thanks"}'
