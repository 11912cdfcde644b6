# Model-written messages whose meaning depends on the situation.
create_event:
  affirm:
    - '可以，正好那天我没事'
    - '行，那会儿我刚好有空'
    - '好，反正我也闲着'
    - '好的，省得我又忘了'
    - '嗯加上吧，免得到时候忘'
    - '对，记上我就放心了'
    - '行，不记下来我准忘'
    - '可以，他应该也有空'
    - '好，她肯定没问题'
    - '行，这个点大家都方便'
    - '可以可以，时间正合适'
    - '好啊，早就想去了'
    - '那还用说'
    - '那当然了'
    - '这还用问，加'
    - '当然啦，好不容易约上的'
    - '嗯行那就这么定了吧'
    - '好，早点弄完早省心'
  inform:
    - '哎不对，我[四点]{"entity": "time", "role": "aside"}要[接孩子]{"entity": "title", "role": "aside"}，五点吧'
    - '不行，[上午]{"entity": "time", "role": "aside"}得[去银行]{"entity": "title", "role": "aside"}，下午两点吧'
    - '等下，[周三]{"entity": "time", "role": "aside"}我要[值班]{"entity": "title", "role": "aside"}，放周四'
    - '哦我忘了[七点]{"entity": "time", "role": "aside"}有[课]{"entity": "title", "role": "aside"}，改八点半'
    - '行，再把[小苏]{"entity": "person", "role": "added"}叫上'
    - '好，顺便喊上[老魏]{"entity": "person", "role": "added"}，他熟'
    - '可以，[姚婷]{"entity": "person", "role": "added"}也得来'
  hesitate:
    - '可以是可以，就怕他没空'
    - '好像那天我有事，我想想'
    - '行吧……等我先问下她'
  deny:
    - '算了，等他回我再说'
    - '先别加了，还没说定呢'
update_event:
  affirm:
    - '好，挪吧，也只能这样了'
    - '行吧，没别的办法了，改'
    - '改吧，谁让人家是客户呢'
    - '可以，这样就不撞了'
    - '好，晚点总比不去强'
    - '嗯，换吧，这样不用赶'
    - '对，这个时间大家都能到'
    - '行，正好我能多睡会儿'
    - '成，挪过去吧'
  deny:
    - '还是别动了，大家都通知过了'
    - '别改了，改来改去太麻烦'
    - '算了不挪了，我克服一下'
    - '还是照旧吧，人家票都买了'
    - '不用换了，他又说能来了'
    - '先不动了，会议室不好订'
delete_event:
  affirm:
    - '是的不要了'
    - '对，不要了'
    - '嗯，用不着了'
    - '对的，不开了'
    - '是啊，不去了，太远'
    - '没错，不用留了'
    - '对，人都不来了还开啥'
    - '嗯删吧，留着也没用'
  deny:
    - '不，不要删'
    - '别取消了，他又说能来'
answer_invitation:
  affirm:
    - '好，发过去吧'
    - '行，回吧'
    - '可以，发给他吧'
    - '嗯，就这么答复，别让人等'
    - '对，[拒了]{"entity": "rsvp", "group": "decline"}吧，真去不了'
    - '嗯，[推了]{"entity": "rsvp", "group": "decline"}吧'
    - '是的，[接受]{"entity": "rsvp", "group": "accept"}，我挺想去的'
shift_events:
  affirm:
    - '行，挪吧，也没别的招了'
    - '好，这样就赶得上了'
    - '可以，正好错开'
create_event asks start:
  inform:
    - '她说她[上午]{"entity": "time", "role": "excluded"}不在，那就三点'
    - '他[周一]{"entity": "time", "role": "excluded"}回不来，那周二十点吧'
    - '[中午]{"entity": "time", "role": "excluded"}人家休息，两点半吧'
    - '我[早上]{"entity": "time", "role": "aside"}要[送娃]{"entity": "title", "role": "aside"}，十点好了'
    - '[随便]{"entity": "find_time", "group": "yes"}，你看着排'
    - '[哪天都行]{"entity": "find_time", "group": "yes"}，我不挑'
create_event asks picked:
  inform:
    - '[第三个](position)吧，[早上]{"entity": "time", "role": "aside"}我起不来'
    - '就[第一个](position)，[下午]{"entity": "time", "role": "aside"}容易犯困'
    - '选[最后一个](position)，[中午]{"entity": "time", "role": "aside"}想歇会儿'
answer_invitation asks answer:
  inform:
    - '[去]{"entity": "rsvp", "group": "accept"}吧，闲着也是闲着'
    - '[去]{"entity": "rsvp", "group": "accept"}啊，好久没见他们了'
    - '[参加]{"entity": "rsvp", "group": "accept"}，领导都去我能不去吗'
    - '[去不了]{"entity": "rsvp", "group": "decline"}，[那天]{"entity": "time", "role": "aside"}要看孩子'
    - '[去不了]{"entity": "rsvp", "group": "decline"}啊，我人在外地'
    - '[不去]{"entity": "rsvp", "group": "decline"}了，[那天]{"entity": "time", "role": "aside"}家里来客人'
    - '[说不好]{"entity": "rsvp", "group": "maybe"}，得看[那天]{"entity": "time", "role": "aside"}加不加班'
after create_event:
  update_event:
    - '他刚回我说[两点]{"entity": "time", "role": "old"}不行，改三点'
    - '她说[周三]{"entity": "time", "role": "old"}来不了，换周四吧'
    - '人家刚来电话，[上午]{"entity": "time", "role": "old"}没空，改下午四点'
    - '刚问了一下，[七点]{"entity": "time", "role": "old"}没位子了，八点吧'
    - '客户又说[明天]{"entity": "time", "role": "old"}不方便，挪后天'
    - '在[瑞幸](place)，刚才忘说了'
    - '哦对是在[二号楼](place)，漏了'
    - '地方是[老街茶馆](place)，忘了告诉你'
    - '忘说了，在[他们公司](place)'
    - '去[万达](place)那家，刚没讲'
    - '提前[二十分钟]{"entity": "length", "role": "notice"}提醒我，路上堵'
    - '提前[一小时]{"entity": "length", "role": "notice"}叫我，那地方远'
    - '提前[十分钟]{"entity": "length", "role": "notice"}提醒一下，我怕忙忘了'
  thanks:
    - '太好了，这下不会忘了'
    - '好嘞，这下踏实了，谢啦'
    - '有你记着我就放心了'
    - '真省事，多亏你'
after update_event:
  update_event:
    - '唉她又变卦了，再推[一天]{"entity": "length", "role": "later"}'
    - '服了，又说不行，再往后挪[两天]{"entity": "length", "role": "later"}'
    - '还是赶不上，再推[半小时]{"entity": "length", "role": "later"}'
    - '对方又改主意了，再提前[一天]{"entity": "length", "role": "earlier"}'
    - '不好意思啊还得再延[一周]{"entity": "length", "role": "later"}'
    - '他又来消息了，改周五吧'
  thanks:
    - '太好了，这下不撞了'
    - '呼，总算排开了，谢谢'
after query_calendar:
  update_event:
    - '[四点]{"entity": "time", "role": "old"}那个挪到后天，[今天]{"entity": "time", "role": "aside"}没精神'
    - '[第二个](position)改周五吧，[明天]{"entity": "time", "role": "aside"}事太多了'
    - '[上午]{"entity": "time", "role": "old"}那个放到下周一，[这周]{"entity": "time", "role": "aside"}忙不过来'
  remark:
    - '还好，不算忙'
    - '我的天，排这么满'
    - '还行，比我想的少'
    - '得，又闲不着了'
after find_free_time:
  create_event:
    - '那就三点吧，跟[陆涛](person)聊[报价](title)'
    - '十点挺好，约[沈悦](person)过[需求](title)'
    - '就周四那个，和[老白](person)[吃饭](title)'
after answer_invitation:
  answer_invitation:
    - '哎呀我临时有事，改成[不去]{"entity": "rsvp", "group": "decline"}'
    - '坏了，跟[体检]{"entity": "title", "role": "aside"}撞了，改成[拒绝]{"entity": "rsvp", "group": "decline"}吧'
    - '出差取消了，改成[参加]{"entity": "rsvp", "group": "accept"}'
    - '刚想起来可能要加班，换成[待定]{"entity": "rsvp", "group": "maybe"}'
    - '家里临时有事，[去不了]{"entity": "rsvp", "group": "decline"}了，重新回一下'
