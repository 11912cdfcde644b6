# Model-written. Wishes to hear or watch something, and tastes, which are no preference of Steward's.
version: "3.1"
nlu:
  - intent: out_of_scope
    examples: |
      - 我想听英国的广播
      - 我要听中央台的新闻
      - 想听点中文歌
      - 给我放英语电台
      - 我想听美国乡村音乐
      - 来一段中国古典音乐
      - 我想看英国电视剧
      - 我要听交通广播
      - 小助手我想听音乐之声
      - 播放中国民歌
      - 我喜欢听摇滚，你记着点
      - 我爱听相声你要知道
      - 想听听国际频道
      - 我想听英文有声书
