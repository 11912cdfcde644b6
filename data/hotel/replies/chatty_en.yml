# Model-written everyday replies, mostly arrival against departure.
book_room asks check_in:
  inform:
    - 'my flight lands [Tuesday]{"entity": "time", "role": "start"}'
    - 'our plane lands on [the 14th]{"entity": "time", "role": "start"}'
    - 'my train gets in [friday]{"entity": "time", "role": "start"}'
    - 'the flight arrives [Sunday]{"entity": "time", "role": "start"}, fairly late'
    - 'my flight home is [Thursday]{"entity": "time", "role": "end"}'
    - 'till [Friday]{"entity": "time", "role": "end"}, from [Tuesday]{"entity": "time", "role": "start"}'
    - 'until [the 9th]{"entity": "time", "role": "end"}, from [the 6th]{"entity": "time", "role": "start"}'
    - 'I won''t be there till [Monday]{"entity": "time", "role": "start"}'
book_room asks check_out:
  inform:
    - 'we fly out [monday]{"entity": "time", "role": "end"}'
    - 'hang on, my flight only lands [Wednesday]{"entity": "time", "role": "start"}'
book_room:
  inform:
    - 'I won''t be there until [Saturday]{"entity": "time", "role": "start"}'
    - 'oh wait, we don''t get there till [the 11th]{"entity": "time", "role": "start"}'
    - 'I can''t be there before [Tuesday]{"entity": "time", "role": "start"}'
    - 'I''m not in town until [Thursday]{"entity": "time", "role": "start"}'
    - 'don''t need it till [the 4th]{"entity": "time", "role": "start"} actually'
    - 'I''ll be there until [Sunday]{"entity": "time", "role": "end"}'
    - 'I won''t be leaving until [the 19th]{"entity": "time", "role": "end"}'
    - 'we''re in town till [Wednesday]{"entity": "time", "role": "end"} though'
    - 'sorry, my flight lands [Friday]{"entity": "time", "role": "start"}'
change_order:
  inform:
    - 'no, I won''t be there until [the 12th]{"entity": "time", "role": "start"}'
    - 'no, I''ll be there until [the 15th]{"entity": "time", "role": "end"}'
    - 'we aren''t coming till [Monday]{"entity": "time", "role": "start"}'
    - 'we aren''t going home till [Friday]{"entity": "time", "role": "end"}'
after book_room:
  change_order:
    - 'can I tack on [one more night]{"entity": "length", "role": "longer"}'
    - 'oh no, I won''t be there until [Thursday]{"entity": "time", "role": "start"}'
    - 'just realised my flight lands [the 8th]{"entity": "time", "role": "start"}'
    - 'just realised I fly out of there on [the 13th]{"entity": "time", "role": "end"}'
after get_order:
  change_order:
    - 'that''s wrong, I''m there until [the 12th]{"entity": "time", "role": "end"}'
    - 'hm no, we''re there till [Sunday]{"entity": "time", "role": "end"}'
    - 'that''s wrong, I''m not there until [the 10th]{"entity": "time", "role": "start"}'
    - 'but I don''t get in till [Saturday]{"entity": "time", "role": "start"}'
after change_order:
  change_order:
    - 'sorry, one more thing, I''m leaving on [Monday]{"entity": "time", "role": "end"}'
    - 'oh and I''m off home on [Thursday]{"entity": "time", "role": "end"}'
    - 'also I won''t get there until [Tuesday]{"entity": "time", "role": "start"}'
after quote_change:
  inform:
    - 'what about coming on [the 4th]{"entity": "time", "role": "start"}'
    - 'and coming [Wednesday]{"entity": "time", "role": "start"}?'
    - 'how about if we came on [the 9th]{"entity": "time", "role": "start"}'
    - 'what about going home on [the 14th]{"entity": "time", "role": "end"}'
    - 'and if I don''t turn up until [Friday]{"entity": "time", "role": "start"}?'
