# Model-written messages whose meaning depends on the situation.
create_event:
  affirm:
    - 'ok sounds like a plan'
    - 'yep, that''s a plan'
    - 'yes finally'
    - 'yes, at last'
    - 'by all means'
    - 'yes by all means add it'
    - 'yes, about time too'
    - 'yes, she''ll be pleased'
    - 'yes, that''s the day he wanted'
    - 'yep, just what they suggested'
    - 'yes thanks, one less thing to remember'
    - 'oh go on then'
    - 'yes that''s what Mum asked for'
    - 'yeah, he''ll be glad it''s sorted'
  inform:
    - 'actually Jo asked for Thursday'
    - 'hmm, Raj was wondering if we could do Friday instead'
    - 'hang on, Bex has just suggested Monday at 3'
    - 'Tam''s out [tomorrow]{"entity": "time", "role": "aside"} and asked for Wednesday'
    - 'oh wait, Cal wondered about the 12th, use that'
    - 'sorry, Effie would prefer Tuesday'
    - 'add [will]{"entity": "person", "role": "added"}, [mark]{"entity": "person", "role": "added"} & [jo]{"entity": "person", "role": "added"}'
    - 'plus [sue]{"entity": "person", "role": "added"} [bill]{"entity": "person", "role": "added"} and [rose]{"entity": "person", "role": "added"}'
    - 'call it [co-worker lunch]{"entity": "title", "role": "new"}'
    - 'name it [meet the new team]{"entity": "title", "role": "new"}'
update_event:
  affirm:
    - 'yes that''s fine with everyone'
    - 'yes, that suits them all'
    - 'yes, sorry for the faff'
    - 'yes, sorry to mess you about'
    - 'yep, thanks for bearing with me'
    - 'yeah push it'
    - 'yeah shift it'
    - 'ok sounds like a plan'
    - 'yes please, that''s what she asked for'
    - 'yes, that''s the day they suggested'
    - 'yep he''ll be happy with that'
    - 'annoyingly yes'
    - 'yes, and hopefully that''s the last change'
  inform:
    - 'Mia''s away [Monday]{"entity": "time", "role": "aside"} and suggested Tuesday'
    - 'Stan can''t do [mornings]{"entity": "time", "role": "excluded"} so he asked for 3pm'
    - 'now Ula is wondering about Friday, go with that'
    - 'wait, Vic just proposed Thursday at 10'
    - 'Zed has a [funeral]{"entity": "title", "role": "aside"} that day and asked for the 20th'
delete_event:
  affirm:
    - 'yep scrap it'
    - 'yeah scrap it'
    - 'yep ditch it'
    - 'yup axe it'
    - 'yep, wipe it'
    - 'sadly yes'
    - 'unfortunately yes'
    - 'yes, sadly'
    - 'afraid so'
    - 'regrettably, yes'
    - 'yeah, shame but yes'
    - 'sigh, yes'
  hesitate:
    - 'sadly I''m not sure yet'
after create_event:
  update_event:
    - 'Bo wondered if 5pm would be better, make it that'
    - 'Kit thinks Friday would be better, so change it'
    - 'oh Sam just asked if we could do Friday instead'
    - 'Lena wondered about Thursday, can you move it'
    - 'Hal suggested Monday, can you change it'
    - 'ah, Prue is asking for 4pm instead'
    - 'typical, Wes has just texted wondering about Wednesday. move it'
    - 'Edie asked for the 17th, she''s away till [the 16th]{"entity": "time", "role": "aside"}, so shift it'
    - 'turns out Gil would rather do Tuesday'
    - 'invite [ali]{"entity": "person", "role": "added"}, [bo]{"entity": "person", "role": "added"} and [cat]{"entity": "person", "role": "added"}'
    - 'invite [will]{"entity": "person", "role": "added"} and [dee]{"entity": "person", "role": "added"} too'
    - 'also invite [mo]{"entity": "person", "role": "added"}, [jan]{"entity": "person", "role": "added"} & [rik]{"entity": "person", "role": "added"}'
    - 'invite [tia]{"entity": "person", "role": "added"} [ben]{"entity": "person", "role": "added"} [mark]{"entity": "person", "role": "added"}'
    - 'take off [ros]{"entity": "person", "role": "removed"} and [jim]{"entity": "person", "role": "removed"}'
after update_event:
  update_event:
    - 'now she''s suggesting Monday, sorry'
    - 'and now he''s asking for Thursday'
    - 'argh, they want Friday at 2 now'
    - 'she''s come back wondering about the 9th, move it again'
    - 'sorry, Ola has now proposed Wednesday'
    - 'he just asked for 5pm instead, sorry'
    - 'take off [pat]{"entity": "person", "role": "removed"} and [lou]{"entity": "person", "role": "removed"}'
    - 'take [ian]{"entity": "person", "role": "removed"}, [bev]{"entity": "person", "role": "removed"} and [col]{"entity": "person", "role": "removed"} off'
    - 'take out [sam]{"entity": "person", "role": "removed"} and [di]{"entity": "person", "role": "removed"} as well'
    - 'and drop [will]{"entity": "person", "role": "removed"} & [meg]{"entity": "person", "role": "removed"}'
  delete_event:
    - 'actually take it off the calendar'
  remark:
    - 'she''s forever changing her mind, sorry'
after query_calendar:
  update_event:
    - 'move the [co-worker](title) one to Monday'
    - 'move the [team](title) one to 3pm'
    - 'push the [group](title) one to Friday'
    - 'Al asked for Thursday, so move the [co-worker lunch](title)'
  delete_event:
    - 'cancel the [group call](title)'
    - 'drop the [group meeting](title)'
    - 'delete [co-worker lunch](title)'
    - 'cancel the [co-worker coffee](title)'
    - 'lose the [team](title) one'
  query_calendar:
    - 'Dan asked about Thursday, what''s on then'
    - 'when''s the [group](title) one'
    - 'where''s the [team](title) one'
    - 'Mum''s wondering about Sunday, what have I got that day'
after find_free_time:
  find_free_time:
    - 'Ravi suggested Friday, any gaps then?'
    - 'Isla wondered about Tuesday, am I free then'
    - 'she''s asking about the 11th now, any slots?'
  create_event:
    - 'Ravi asked for Friday at 10, so book that as [group review](title)'
create_event asks start:
  inform:
    - 'well we spoke [Monday]{"entity": "time", "role": "aside"} and Tia suggested Wednesday at noon'
    - 'Olu was wondering about Thursday at 4'
    - 'Fran asked for the 6th at 9, she leaves on [the 7th]{"entity": "time", "role": "aside"}'
update_event asks start:
  inform:
    - 'Paul''s out [tomorrow]{"entity": "time", "role": "aside"} so he asked for Friday'
    - 'Gita wondered if Monday at 11 would do'
    - 'I saw Ned [yesterday]{"entity": "time", "role": "aside"} and he suggested the 15th'
update_event asks event_id:
  inform:
    - '[pick up the kids](title)'
    - '[ring the surgery](title)'
    - 'the [co-worker lunch](title)'
    - '[group meeting](title)'
    - 'the one with [will](person) and [mark](person)'
delete_event asks event_id:
  inform:
    - '[call the bank](title)'
    - '[pay the gas bill](title)'
    - '[book flights](title)'
    - '[email the landlord](title)'
    - '[order flowers](title)'
    - '[group study](title)'
    - 'the [group call](title)'
    - 'the [co-worker lunch](title)'
    - '[co-worker drinks](title)'
after delete_event:
  create_event:
    - 'she''s asked for Friday at 2 instead, book that'
    - 'he suggested Monday at 10 instead, book it'
    - 'they wondered about the 18th at 3, so put a new one in then'
