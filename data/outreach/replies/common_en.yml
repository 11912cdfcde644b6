# Model-written messages whose meaning depends on the situation: plain, common phrasings.
after draft_email:
  edit_draft:
    - 'Delete [the second paragraph](cut)'
    - 'Remove [the first line](cut)'
    - 'take out [the last paragraph](cut)'
    - 'drop [the first sentence](cut)'
    - 'get rid of [the last line](cut)'
    - 'Sign it as [Alex](put)'
    - 'sign it from [Jo Carter](put)'
    - 'Start with [Dear Mr Smith](put)'
    - 'change the greeting to [Hi Anna](put)'
    - 'End with [Kind regards](put)'
    - 'sign off with [Cheers](put)'
    - 'Add [my phone number 555 0123](point)'
    - 'include [my number is 555-0190](point)'
    - 'put in [my email is kay@elm.example](point)'
    - 'Rewrite it'
    - 'rewrite this'
    - 'Can you reword it?'
    - 'Write it differently'
    - 'redo the email'
    - '[Fix the grammar](style)'
    - '[Fix the spelling](style)'
    - '[Polish it](style) a bit'
    - '[improve the wording](style)'
    - 'can you [tidy it up](style)'
    - 'That''s [too long](style)'
    - '[Too formal](style)'
    - 'it''s [too short](style)'
    - 'sounds [too pushy](style)'
    - 'a bit [too casual](style)'
    - '[shorter](style) please'
    - '[Use her first name](style)'
    - '[use bullet points](style)'
    - 'Can you add a line about [free shipping](point)?'
    - 'add something about [the warranty](point)'
    - 'Also mention [the discount](point)'
    - 'Change the recipient to [Eva]{"entity": "person", "role": "added"}'
    - 'add [Mark]{"entity": "person", "role": "added"} as a recipient'
  send_email:
    - 'Schedule it for tomorrow at 10'
    - 'schedule this for Monday morning'
  draft_email:
    - 'Write another one to [Paul](person)'
    - 'now write one for [Cindy](person)'
after edit_draft:
  send_email:
    - 'Perfect, send'
    - 'good, send'
    - 'Better. Send'
    - 'ok send'
    - 'That''s it, send please'
  edit_draft:
    - 'Still [too formal](style)'
    - 'still [too long](style)'
    - 'now it''s [too blunt](style)'
    - 'Add a [thank you](point) at the end'
    - 'rewrite it again'
  undo_change:
    - 'Go back to the previous version'
    - 'I liked the old version better, put it back'
send_email:
  inform:
    - '[too long](style)'
    - 'it''s [too formal](style)'
    - 'that sounds [too cold](style)'
    - '[Fix the grammar](style) first'
    - 'remove [the last sentence](cut)'
    - 'cut [the second paragraph](cut)'
    - 'don''t cc [Anna](left_out)'
    - 'Attach [invoice.pdf](attachment)'
    - 'tell him [I''m sorry](point) too'
  ask_terms:
    - 'Who is it going to?'
    - 'which address is it going to'
    - 'Who will get this?'
send_email asks about:
  inform:
    - '[Our call on Friday](topic)'
    - '[the meeting on Tuesday](topic)'
    - '[lunch tomorrow](topic)'
    - '[next week''s visit](topic)'
    - 'That [I''ll be 10 minutes late](point)'
    - 'tell her [the order is ready](point)'
    - 'ask him [if he can do Monday at 2](point)'
    - '[thank]{"entity": "template", "group": "thanks"} him for [his order](topic)'
    - 'just to [say thank you]{"entity": "template", "group": "thanks"}'
    - '[Hi Tom, can you send me the report? Thanks](body)'
    - '[Hello Ms Reid, the parts arrived today. Best, Sam](body)'
    - '[Dear Omar, please see the revised quote. Regards](body)'
draft_email asks about:
  inform:
    - 'I want to ask [if she''s free next Tuesday](point)'
    - 'ask [whether they can deliver by the 20th](point)'
    - 'I''d like to tell him [we accept the offer](point)'
    - 'say [I''m away until Thursday](point)'
    - '[meeting tomorrow](topic)'
    - '[Hi Beth, are we still on for Wednesday?](body)'
draft_email asks contacts:
  inform:
    - '[all my leads]{"entity": "audience", "group": "all"}'
send_email asks contacts:
  inform:
    - '[all my contacts]{"entity": "audience", "group": "all"}'
send_email asks send_at:
  inform:
    - '[right now]{"entity": "at_once", "group": "yes"}'
after list_replies:
  read_reply:
    - 'the one from [Sarah](person)'
    - 'Anything from [Tom](person)?'
  inform:
    - 'What about yesterday?'
    - 'and last week?'
after read_reply:
  send_email:
    - '[Say thanks]{"entity": "template", "group": "thanks"}'
    - '[Thank]{"entity": "template", "group": "thanks"} her'
    - '[thank]{"entity": "template", "group": "thanks"} him for [the update](topic)'
    - '[Ask]{"entity": "template", "group": "request"} him for [more details](topic)'
    - '[ask]{"entity": "template", "group": "request"} her for [a quote](topic)'
    - 'Tell him [no](point)'
  read_reply:
    - '[Next](position) email'
    - 'read [the next one](position)'
    - 'When did she send this?'
  block_contact:
    - 'Block this sender'
    - 'block the sender'
    - 'unsubscribe this person'
    - 'He doesn''t want our emails, take him off the list'
  out_of_scope:
    - 'Forward this to Jim'
    - 'forward it to my boss'
    - 'archive this email'
    - 'mark it as unread'
after list_emails:
  discard_draft:
    - 'Delete [the second one](position)'
    - 'delete [the first](position)'
    - 'remove [the last one](position)'
  list_emails:
    - 'Open [the first one](position)'
    - 'show me [the second one](position)'
    - 'let me read [number 3](position)'
    - 'open the one to [Gemma](person)'
  edit_draft:
    - 'Edit the one to [Paul](person)'
    - 'edit [the first one](position)'
    - 'I want to change [the second one](position)'
after search_leads:
  show_person:
    - 'Tell me more about [the second one](position)'
    - 'more info on [the first one](position)'
    - 'details for [number 4](position)'
  search_leads:
    - 'What are their [emails](column)?'
    - 'give me their [phone numbers](column)'
    - 'show their [email addresses](column)'
after show_person:
  save_person:
    - 'That [number](column) is wrong'
    - 'her [email](column) is out of date, I need to fix it'
    - 'add a [note](column) that [she''s on leave until May](detail)'
    - 'make a [note](column) that [he wants a call on Monday](detail)'
  show_person:
    - 'What about [Greg](person)?'
    - 'and [Melissa](person)?'
    - 'how about [Dr Rao](person)'
after save_person:
  save_person:
    - '[Add]{"entity": "new_person", "group": "yes"} another one'
    - '[add]{"entity": "new_person", "group": "yes"} one more contact'
    - 'I have another person to [add]{"entity": "new_person", "group": "yes"}'
after block_contact:
  block_contact:
    - 'Also block [Pete](person)'
    - 'block [Wanda](person) too'
delete_lead:
  block_contact:
    - 'No, just block him'
    - 'don''t delete her, block her instead'
    - 'keep the contact but stop emailing him'
