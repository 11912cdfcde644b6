# When such an event usually starts, by the words of its title. It settles "at 7", and where a time is looked for.
- {from: "07:00", to: "09:30", words: [breakfast, 早饭, 早餐, 早茶]}
- {from: "11:30", to: "14:00", words: [lunch, luncheon, 午饭, 午餐, 中饭, 午宴]}
- {from: "18:00", to: "21:00", words: [dinner, supper, banquet, 晚饭, 晚餐, 晚宴, 聚餐, 饭局, 火锅, 年夜饭]}
- {from: "18:00", to: "23:00", words: [drinks, cocktails, night, party, concert, movie, cinema, theatre, theater, karaoke, 喝酒, 晚会, 派对, 演唱会, 音乐会, 电影, 唱歌, 夜宵, 宵夜]}
