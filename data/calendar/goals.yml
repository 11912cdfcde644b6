# The kinds of goal that plan_goal knows. Edits take effect at once.
# The training loads are model-written defaults for a beginner, not medical advice.
#
# words                  A goal takes the first template that has one of its words, or its key. The last takes any goal.
# name                   The goal's name in each language. Without it, the user's words are kept.
# weeks, per_week        Defaults. Without `weeks`, Steward asks for a deadline.
# fewest_weeks           A shorter plan gets a warning.
# most_per_week          Further sessions are dropped.
# hours                  Times of day to try in order, on a `working_day` and a `day_off`. `at_work` allows working hours.
# phases                 Each has a `name`, a `share` of the weeks, and `tasks`. The first task is the main one, and the
#                        last fills the week.
# minutes                A task's length in the first week and at the peak. A length that the user gives replaces both.
# growth                 The peak is at most the first length times this for each week, so a short plan peaks lower.
# easy_every, easy_load  How often a lighter week comes, and its load.
# taper                  A last phase of so many `days`, with weekly `loads` as fractions of the peak.
# rest_before            Days with no session before the deadline.
parts:
  hours:
    - &exercise
      working_day: [["19:00", "21:30"], ["06:30", "09:00"], ["06:00", "22:00"]]
      day_off: [["08:00", "12:00"], ["15:00", "21:00"], ["06:00", "22:00"]]
    - &leisure
      working_day: [["19:30", "22:30"], ["18:00", "22:30"], ["07:00", "22:30"]]
      day_off: [["10:00", "12:00"], ["14:00", "22:00"], ["08:00", "22:30"]]
  names:
    - &long {en: "{goal}: long run", zh: "{goal}：长距离跑"}
    - &easy {en: "{goal}: easy run", zh: "{goal}：轻松跑"}
    - &tempo {en: "{goal}: tempo run", zh: "{goal}：节奏跑"}
    - &intervals {en: "{goal}: intervals", zh: "{goal}：间歇跑"}
    - &base {en: Base, zh: 基础期}
    - &build {en: Build, zh: 提升期}
    - &peak {en: Peak, zh: 巅峰期}
    - &taper {en: Taper, zh: 减量期}
  race: &race {hours: *exercise, most_per_week: 6, growth: 1.1, easy_every: 4, easy_load: 0.75, rest_before: 1}

# The first that has one of the goal's words is taken.
goals:
  half_marathon:
    <<: *race
    name: {en: Half marathon, zh: 半程马拉松}
    words: [half marathon, halfmarathon, 21k, 21 km, 半马, 半程, 21公里]
    weeks: 12
    fewest_weeks: 8
    per_week: 4
    phases:
      - {name: *base, share: 4, tasks: [&half_long {name: *long, minutes: [50, 120]}, &half_easy {name: *easy, minutes: [30, 45]}]}
      - {name: *build, share: 4, tasks: [*half_long, {name: *tempo, minutes: [30, 50]}, *half_easy]}
      - {name: *peak, share: 2, tasks: [*half_long, {name: *intervals, minutes: [30, 50]}, *half_easy]}
    taper: {name: *taper, days: 14, loads: [0.7, 0.55, 0.4], tasks: [*half_long, *half_easy]}
  marathon:
    <<: *race
    name: {en: Marathon, zh: 马拉松}
    words: [marathon, 42k, 42 km, 马拉松, 全马, 42公里]
    weeks: 18
    fewest_weeks: 16
    per_week: 4
    phases:
      - {name: *base, share: 6, tasks: [&full_long {name: *long, minutes: [70, 180]}, &full_easy {name: *easy, minutes: [35, 60]}]}
      - {name: *build, share: 6, tasks: [*full_long, {name: *tempo, minutes: [35, 70]}, *full_easy]}
      - {name: *peak, share: 3, tasks: [*full_long, {name: *intervals, minutes: [35, 60]}, *full_easy]}
    taper: {name: *taper, days: 21, loads: [0.8, 0.7, 0.55, 0.4], tasks: [*full_long, *full_easy]}
  10k:
    <<: *race
    name: {en: 10K, zh: 10公里}
    words: [10k, 10 km, ten k, 10 kilometres, 10 kilometers, ten kilometres, ten kilometers, 10公里, 十公里, 万米]
    weeks: 10
    fewest_weeks: 6
    phases:
      - {name: *base, tasks: [&ten_long {name: *long, minutes: [35, 70]}, &ten_easy {name: *easy, minutes: [25, 40]}]}
      - {name: *build, tasks: [*ten_long, {name: *tempo, minutes: [25, 40]}, *ten_easy]}
    taper: {name: *taper, days: 7, loads: [0.7, 0.5], tasks: [*ten_long, *ten_easy]}
  5k:
    <<: *race
    name: {en: 5K, zh: 5公里}
    words: [5k, 5 km, five k, 5 kilometres, 5 kilometers, five kilometres, five kilometers, parkrun, 5公里, 五公里]
    weeks: 8
    fewest_weeks: 4
    phases:
      - {name: *base, tasks: [&five_long {name: *long, minutes: [25, 45]}, &five_easy {name: *easy, minutes: [20, 30]}]}
      - {name: *build, tasks: [*five_long, {name: *intervals, minutes: [20, 30]}, *five_easy]}
    taper: {name: *taper, days: 7, loads: [0.7, 0.5], tasks: [*five_long, *five_easy]}
  exam:
    words: [exam, examination, test, finals, midterm, certification, ielts, toefl, gre, gmat, cfa, jlpt, hsk,
            考, 测验, 雅思, 托福, 四级, 六级]
    hours: *leisure
    per_week: 4
    phases:
      - {name: {en: Learn, zh: 学习}, share: 2, tasks: [{name: {en: "{goal}: study", zh: "{goal}：学习"}}]}
      - {name: {en: Practise, zh: 练习}, tasks: [{name: {en: "{goal}: practice questions", zh: "{goal}：做题"}}]}
      - {name: {en: Revise, zh: 冲刺}, tasks: [{name: {en: "{goal}: revision", zh: "{goal}：总复习"}}]}
  exercise:
    words: [run, running, jog, swim, swimming, cycling, gym, fit, fitness, workout, strength, weight, yoga, triathlon,
            跑, 游泳, 骑行, 健身, 锻炼, 运动, 力量, 体能, 减肥, 瑜伽, 铁人三项]
    hours: *exercise
    weeks: 8
    growth: 1.1
    phases:
      - {name: *base, tasks: [&workout {name: {en: "{goal}", zh: "{goal}"}, minutes: [40, 60]}]}
      - {name: *build, tasks: [*workout]}
  work:
    words: [presentation, report, proposal, pitch, 汇报, 述职, 报告, 方案]
    hours: {at_work: true, working_day: [["10:00", "12:00"], ["14:00", "18:00"], ["09:00", "18:00"]], day_off: [["10:00", "18:00"]]}
    phases:
      - {name: {en: Prepare, zh: 准备}, share: 3, tasks: [{name: {en: "{goal}: preparation", zh: "{goal}：准备"}}]}
      - {name: {en: Polish, zh: 完善}, tasks: [{name: {en: "{goal}: final touches", zh: "{goal}：完善"}}]}
  other:
    hours: *leisure
    weeks: 12
    phases:
      - {name: {en: Getting started, zh: 起步}, tasks: [&session {name: {en: "{goal}", zh: "{goal}"}}]}
      - {name: {en: Steady work, zh: 推进}, share: 2, tasks: [*session]}
      - {name: {en: Consolidation, zh: 巩固}, tasks: [*session]}
