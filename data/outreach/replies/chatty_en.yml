# Model-written messages whose meaning depends on the situation: with news, a reason or a role around the reply.
send_email:
  affirm:
    - 'yep go ahead, she''s waiting for it'
    - 'yeah fine, he won''t read it anyway'
    - 'yes, it''s overdue'
    - 'Sorry was on the phone. Yes'
    - 'sorry, got distracted. yes send it'
    - 'back now, go ahead'
    - 'alright let''s do it, fingers crossed'
    - 'ok send, wish me luck'
    - 'yup all good, my boss approved it'
    - 'yes, legal already signed off'
    - 'Yes send it, I''m seeing her anyway'
    - 'sure, he asked for it himself'
    - 'yes please, I''ve put it off long enough'
    - 'go for it, I checked with my lawyer Sam'
  hesitate:
    - 'sorry, on the phone, one sec'
    - 'yes but my boss has to approve it first'
    - 'looks ok but I want to reread it'
    - 'yes, once legal signs off'
  deny:
    - 'nah don''t bother, I''ll tell her in person'
    - 'no, he just called and we sorted it'
    - 'no need, I''m seeing her anyway'
    - 'my boss said no, don''t send'
  inform:
    - 'yes but cc my lawyer [Sam]{"entity": "person", "role": "copied"}'
    - 'Looks good, just bcc my boss [Linda]{"entity": "person", "role": "blind_copied"} too'
    - 'oh and copy our accountant [Ruth]{"entity": "person", "role": "copied"}, she''ll want to see it'
    - 'add my assistant [Jo]{"entity": "person", "role": "copied"} in cc'
    - 'put my manager [Carl]{"entity": "person", "role": "blind_copied"} on bcc rather than cc'
    - 'his wife [Nadia]{"entity": "person", "role": "copied"} should be copied as well'
    - 'blind copy our head of sales [Tim Okafor]{"entity": "person", "role": "blind_copied"} please'
    - 'take my colleague [Raj](left_out) off the cc'
    - 'oops wrong Tom, I meant [Tom Reed](person)'
    - 'not that Anna, [Anna Weiss](person)'
save_person:
  affirm:
    - 'Yes that''s right, she moved'
    - 'correct, he got promoted'
    - 'yeah go ahead, the old one bounces'
    - 'yes, she got married'
    - 'yep, they were bought out'
    - 'right, he told me himself'
  hesitate:
    - 'I think so, but let me ask her'
  deny:
    - 'no, turns out he didn''t get the job'
draft_email:
  affirm:
    - 'yes please, I''ll read it later'
    - 'sure, I can tidy it up afterwards'
  inform:
    - 'sounds good, and cc my colleague [Raj]{"entity": "person", "role": "copied"}'
    - 'bcc my mentor [Alice]{"entity": "person", "role": "blind_copied"} on it too'
discard_draft:
  affirm:
    - 'yeah cancel it, she already replied'
    - 'yes, he paid in the end'
    - 'yep, it''s out of date now'
  deny:
    - 'no keep it, she still hasn''t paid'
block_contact:
  affirm:
    - 'yes please, he''s been really rude'
    - 'yeah, she asked me twice already'
delete_lead:
  affirm:
    - 'yes, she left the industry'
    - 'yep, he retired ages ago'
after draft_email:
  edit_draft:
    - 'cc my lawyer [Sam]{"entity": "person", "role": "copied"}'
    - 'Oh and copy my coworker [Dan]{"entity": "person", "role": "copied"} on it'
    - 'can you add our CFO [Maria Lopez]{"entity": "person", "role": "blind_copied"} as a bcc'
    - 'better copy her manager [Paul]{"entity": "person", "role": "copied"} too just in case'
    - 'bcc my supervisor [Ken]{"entity": "person", "role": "blind_copied"}, he likes to see these'
    - 'my co-founder [Asha]{"entity": "person", "role": "copied"} should be on cc'
    - 'cc [Bill]{"entity": "person", "role": "copied"}, my contractor'
    - 'cc [my lawyer]{"entity": "person", "role": "copied"} and my brother [Nick]{"entity": "person", "role": "copied"}'
  send_email:
    - 'Nice! Send it tomorrow morning, he''s travelling [today]{"entity": "time", "role": "aside"}'
    - 'send it Wednesday, she''s at a conference until [Tuesday]{"entity": "time", "role": "aside"}'
    - 'looks great, send it and cc my partner [Alex]{"entity": "person", "role": "copied"}'
    - 'fine, bcc my agent [Roz]{"entity": "person", "role": "blind_copied"} and send'
after edit_draft:
  edit_draft:
    - 'also bcc my realtor [Janet]{"entity": "person", "role": "blind_copied"}'
    - 'and copy the site foreman [Doug]{"entity": "person", "role": "copied"}'
after send_email:
  list_emails:
    - 'did that [go through]{"entity": "mail_state", "group": "sent"}? my wifi blinked'
    - 'did it actually [go out]{"entity": "mail_state", "group": "sent"}, I got no confirmation'
  send_email:
    - 'damn I forgot to cc my lawyer [Sam]{"entity": "person", "role": "copied"}'
    - 'Actually she''s away [Monday]{"entity": "time", "role": "aside"}, send it Tuesday instead'
    - 'oh wait [Friday]{"entity": "time", "role": "aside"} is a holiday, have it go Thursday instead'
  inform:
    - 'great, send [the same]{"entity": "same", "group": "all"} to my brother [Nick](person)'
    - 'our treasurer [Meg](person) needs [the same email]{"entity": "same", "group": "all"}'
after read_reply:
  send_email:
    - 'Say [yes](point) and cc my assistant [Jo]{"entity": "person", "role": "copied"}'
    - '[Answer]{"entity": "in_thread", "group": "yes"} that [we accept](point), bcc my boss [Linda]{"entity": "person", "role": "blind_copied"}'
    - '[reply]{"entity": "in_thread", "group": "yes"} that [I''ll check with my lawyer Sam and get back to her](point)'
    - 'tell him [I''ll ask my boss Linda and let him know](point)'
  show_person:
    - 'who is this guy again?'
    - 'hm, remind me who she is'
after show_person:
  save_person:
    - 'oh he left there ages ago, company should be [Norvell](company)'
    - 'they merged, so the company should say [Brant Group](company)'
    - 'she went back to university, title should be [researcher](job)'
after save_person:
  save_person:
    - 'oh and she had to relocate too, city is [Boston](location)'
    - 'he also got a company phone, [555 0123](phone)'
after list_emails:
  send_email:
    - 'move [the first one](position) to Friday, he''s away'
    - 'push [the last one](position) to next Monday, no hurry on it'
    - 'she''s on leave [this week]{"entity": "time", "role": "aside"}, delay [the second one](position) until the 12th'
after query_calendar:
  send_email:
    - 'oh no, let the people in [the second one](position) know [I can''t make it](point)'
send_email asks contacts:
  inform:
    - 'oh sorry, to [Greg](person), and cc my boss [Linda]{"entity": "person", "role": "copied"}'
    - 'my landlord [Mr Pike](person), bcc my roommate [Tara]{"entity": "person", "role": "blind_copied"}'
    - 'everyone in [tomorrow]{"entity": "time", "role": "only"}''s [review]{"entity": "title", "role": "only"}'
    - 'the people coming to [Friday]{"entity": "time", "role": "only"}''s [lunch]{"entity": "title", "role": "only"}'
send_email asks send_at:
  inform:
    - 'hmm Monday I guess, he''s off [Friday]{"entity": "time", "role": "aside"}'
    - 'she''s busy [today]{"entity": "time", "role": "aside"} so tomorrow at 10'
show_person asks persons:
  inform:
    - 'oh sorry, [Greg](person), the guy from [yesterday]{"entity": "time", "role": "aside"}'
