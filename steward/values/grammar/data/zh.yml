# Chinese words, in simplified characters. See en.yml for the format.

numerals: {零: 0, 〇: 0, 一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10, 廿: 20, 卅: 30,
  百: 100, 千: 1000, 万: 10000, 壹: 1, 贰: 2, 叁: 3, 肆: 4, 伍: 5, 陆: 6, 柒: 7, 捌: 8, 玖: 9, 拾: 10, 佰: 100, 仟: 1000}

words:
  TO: 到|至|一直到|直到|住到|起到|起至
  JOIN: 和|、|与|及|跟|零|又
  COUPLE: {俩: {count: 2}, 仨: {count: 3}}
  HALF: {半: {half: true}}
  NIGHT: {晚|夜|宿: {days: 1}}
  COUNTED_NIGHT: {晚上: {days: 1}}
  MEASURE:
    分钟: {minutes: 1}
    刻钟: {minutes: 15}
    小时|钟头: {minutes: 60}
    天|整天: {days: 1}
    周|星期|礼拜: {days: 7}
    年: {months: 12}
  COUNTED_MEASURE:
    小时|钟头|钟: {minutes: 60}
    工作日: {days: 1}
    星期|礼拜|周: {days: 7}
    月: {months: 1}
  FIXED_LENGTH: {半年: {months: 6}, 一年半: {months: 18}, 一小时半: {minutes: 90}, 半天: {minutes: 240}}
  UNIT:
    间|间房|间房间|间客房: {unit: room}
    人|位|名|口人|成人|大人|位客人|位成人|名成人: {unit: person}
  COUNTED_UNIT:
    房间|房|客房: {unit: room}
    客人|成年人|小孩|孩子|儿童: {unit: person}
  TYPED_ROOM: {标间|单间|套房|套间|标准间|大床房|双床房|单人间|双人间|家庭房: {unit: room}}
  TENTHS: 毛|角
  SIGN: {人民币: {currency: CNY}}
  CURRENCY:
    元|块|块钱|圆|元钱|人民币|元人民币: {currency: CNY}
    美元|美金|刀: {currency: USD}
    英镑|镑: {currency: GBP}
    欧元|欧: {currency: EUR}
    港币|港元: {currency: HKD}
    日元: {currency: JPY}

  WEEKDAY:
    周一|星期一|礼拜一|周1|星期1|礼拜1: {weekday: 0}
    周二|星期二|礼拜二|周2|星期2|礼拜2: {weekday: 1}
    周三|星期三|礼拜三|周3|星期3|礼拜3: {weekday: 2}
    周四|星期四|礼拜四|周4|星期4|礼拜4: {weekday: 3}
    周五|星期五|礼拜五|周5|星期5|礼拜5: {weekday: 4}
    周六|星期六|礼拜六|周6|星期6|礼拜6: {weekday: 5}
    周日|周天|星期日|星期天|礼拜日|礼拜天|周7|星期7|周七|星期七: {weekday: 6}
  WEEKDAY_DIGIT: {一: {weekday: 0}, 二: {weekday: 1}, 三: {weekday: 2}, 四: {weekday: 3}, 五: {weekday: 4},
    六: {weekday: 5}, 日: {weekday: 6}}
  RELATIVE_DAY:
    今天|今日|今儿|今儿个|本日|今天晚些时候|今天晚点|今天稍后: {day_step: 0}
    明天|明日|明儿|明儿个: {day_step: 1}
    后天|后日: {day_step: 2}
    大后天: {day_step: 3}
    大大后天: {day_step: 4}
    昨天|昨日|昨儿: {day_step: -1}
    前天|前日: {day_step: -2}
    大前天: {day_step: -3}
  DAY_PART:
    今早|今晨|今早上: {day_step: 0, part: morning}
    今晚|今夜|今晚上: {day_step: 0, part: evening}
    明早|明晨|明早上: {day_step: 1, part: morning}
    明晚|明夜|明晚上: {day_step: 1, part: evening}
    昨晚|昨夜|昨晚上: {day_step: -1, part: evening}
    前晚: {day_step: -2, part: evening}
  NOW: {现在|此刻|此时此刻: {minutes: 0}}
  STEP:
    这|这个|这一|本: {step: 0}
    下|下个|下一|下一个: {step: 1}
    下下|下下个: {step: 2}
    下下下|下下下个: {step: 3}
    上|上个|上一|上一个: {step: -1}
    上上|上上个: {step: -2}
  WEEK: {周|星期|礼拜: {period: week}}
  WEEKEND: {周末: {period: weekend}}
  MONTH_UNIT: {月: {period: month}}
  QUARTER: {季度: {period: quarter}}
  FOLLOWING:
    再下一周|再下周|再下个星期|后面那周|后面一周: {week_step: 1, period: week, offset_days: 7}
    再下个周末|再下一个周末|后一个周末: {week_step: 1, period: weekend, offset_days: 7}
  NAMED_YEAR: {今年: {year_step: 0, period: year}, 明年|来年: {year_step: 1, period: year},
    后年: {year_step: 2, period: year}, 去年: {year_step: -1, period: year}, 前年: {year_step: -2, period: year}}
  YEAR_MARK: {年: {period: year}}
  MONTH_END: {底|末|月底|月末: {day: -1, roughly: true}, 最后一天: {day: -1}}
  THIS_MONTH_END: {月底|月末: {month_step: 0, day: -1, roughly: true}, 年底|年末: {month: 12, day: 31}}
  SECTION: {初|月初|上旬: {third: 0}, 中|月中|中旬: {third: 1}, 下旬: {third: 2}}
  WINDOW: {未来|接下来|今后: {window: 1}, 过去|最近: {window: -1}}
  FEW_DAYS:
    这几天|最近几天|近几天|未来几天|接下来几天|接下来的几天: {window: 1, days: 3}
    这两天|今明两天: {window: 1, days: 2}
  LAST: {最后一: {nth: -1}}
  LUNAR: {农历|阴历|旧历: {lunar: true}}
  CHU: {初: {lunar: true}}
  LUNAR_MONTH: {正月|大年: {lunar: true, month: 1}, 冬月: {lunar: true, month: 11}, 腊月: {lunar: true, month: 12}}
  LATER: {后|以后|之后: {sign: 1}, 前|以前|之前: {sign: -1}}
  OFFSET:
    第二天|第2天|次日|翌日|隔天|转天|后一天: {offset_days: 1}
    第三天|第3天: {offset_days: 2}
    前一天|头一天|前一晚: {offset_days: -1}
    同一天|当天|那天|那一天|当日: {offset_days: 0}
    当晚|那晚: {offset_days: 0, part: evening}

  PART:
    上午|早上|早晨|清晨|一早|清早|一大早: {part: morning}
    凌晨: {part: small_hours}
    中午|正午|午间|晌午: {part: noon}
    下午|午后: {part: afternoon}
    晚上|傍晚|晚间|夜里|夜间|夜晚|深夜|半夜|午夜: {part: evening}
  SHORT_PART: {早: {part: morning}, 晚: {part: evening}}
  LUNCH_BREAK:
    午休|午休时间|午饭时间|午餐时间: {from: {hour: 12, part: noon}, to: {hour: 13}}
  SIDE: {后|以后|之后|过后|往后: {bound: after}, 前|以前|之前: {bound: before}}
  NAMED_BOUND:
    上班前|上班之前|上班以前: {hour: 9, meridiem: a, bound: before}
    午饭前|午饭之前|午饭以前|午餐前|中午前|中午之前|中午以前: {hour: 12, meridiem: p, bound: before}
    中午以后|中午之后|中午过后: {hour: 12, meridiem: p, bound: after}
    午饭后|午饭之后|午饭以后|午餐后|吃完午饭|午休后|午休之后: {hour: 13, bound: after}
    下班前|下班之前|下班以前|晚饭前|晚饭之前: {hour: 18, bound: before}
    下班后|下班之后|下班以后: {hour: 18, bound: after}
    晚饭后|晚饭之后|晚饭以后|吃完晚饭: {hour: 19, bound: after}
  PAST_HOUR: {半: {minute: 30}, 一刻|1刻: {minute: 15}, 三刻|3刻: {minute: 45}}
  SHORT_OF: {差: {short: true}}

  EVERY: 每|每个|每逢|每一个|每隔
  EVERY_PART: {每晚: {frequency: DAILY, part: evening}, 每早: {frequency: DAILY, part: morning}}
  EVERY_OTHER: {隔|每隔一|每隔1: {count: 2}}
  FREQUENCY:
    天|日: {frequency: DAILY}
    周|星期|礼拜: {frequency: WEEKLY}
    月: {frequency: MONTHLY}
    年: {frequency: YEARLY}
  WORKDAYS: {工作日: {weekdays: [0, 1, 2, 3, 4]}}
  REPEAT: {天天: {frequency: DAILY}, 每季度|每个季度: {frequency: MONTHLY, count: 3}}

  HOLIDAY:
    元旦|元旦节: {month: 1, day: 1}
    情人节: {month: 2, day: 14}
    妇女节|三八节|三八妇女节: {month: 3, day: 8}
    植树节: {month: 3, day: 12}
    愚人节: {month: 4, day: 1}
    劳动节|五一|五一节|五一劳动节: {month: 5, day: 1}
    青年节|五四青年节: {month: 5, day: 4}
    母亲节: {month: 5, weekday: 6, nth: 2}
    儿童节|六一|六一儿童节: {month: 6, day: 1}
    父亲节: {month: 6, weekday: 6, nth: 3}
    建军节: {month: 8, day: 1}
    教师节: {month: 9, day: 10}
    国庆|国庆节|十一国庆|十一假期|十一期间|十一那天|十一放假|十一长假|十一黄金周: {month: 10, day: 1}
    万圣节|万圣夜: {month: 10, day: 31}
    双十一|双11|光棍节: {month: 11, day: 11}
    感恩节: {month: 11, weekday: 3, nth: 4}
    黑色星期五: {month: 11, weekday: 3, nth: 4, plus: 1}
    双十二|双12: {month: 12, day: 12}
    平安夜|圣诞夜: {month: 12, day: 24}
    圣诞|圣诞节: {month: 12, day: 25}
    跨年|跨年夜: {month: 12, day: 31}
    复活节: {feast: easter}
    清明|清明节: {feast: qingming}
    除夕|除夕夜|大年三十|年三十: {lunar: true, month: 1, day: 1, plus: -1}
    春节|过年|农历新年: {lunar: true, month: 1, day: 1}
    元宵节|元宵: {lunar: true, month: 1, day: 15}
    端午|端午节: {lunar: true, month: 5, day: 5}
    七夕|七夕节: {lunar: true, month: 7, day: 7}
    中元节: {lunar: true, month: 7, day: 15}
    中秋|中秋节: {lunar: true, month: 8, day: 15}
    重阳|重阳节: {lunar: true, month: 9, day: 9}
    腊八|腊八节: {lunar: true, month: 12, day: 8}

  CITY:
    北京|上海|中国|国内: {zone: Asia/Shanghai}
    香港: {zone: Asia/Hong_Kong}
    台北: {zone: Asia/Taipei}
    新加坡: {zone: Asia/Singapore}
    东京|日本: {zone: Asia/Tokyo}
    首尔|韩国: {zone: Asia/Seoul}
    曼谷|泰国: {zone: Asia/Bangkok}
    印度: {zone: Asia/Kolkata}
    迪拜: {zone: Asia/Dubai}
    莫斯科: {zone: Europe/Moscow}
    柏林|德国: {zone: Europe/Berlin}
    巴黎|法国|中欧: {zone: Europe/Paris}
    伦敦|英国: {zone: Europe/London}
    格林尼治|格林威治: {zone: UTC}
    纽约|美东|美国东部: {zone: America/New_York}
    多伦多: {zone: America/Toronto}
    芝加哥: {zone: America/Chicago}
    洛杉矶|旧金山|西雅图|美西|美国西部|太平洋: {zone: America/Los_Angeles}
    温哥华: {zone: America/Vancouver}
    悉尼: {zone: Australia/Sydney}

never:
  - '《[^》]{1,60}》'
  - '今日头条|下午茶|[上下]半年|[上下]半场|前台|后台|十分(?=感|满|好|抱|重|方|喜|不)|万一|千万(?=别|不|要|记)|[五六]一(?=路|广场|大道)'
  - '(?<![天日号末一二三四五六今明])(?:早上|上午|中午|下午|晚上)好(?![吗么不像了])'
  - '(?<![今明])[早晚]一点(?![钟半\d十二三四五])|一点(?=点|儿|也|都)|一(?=时间|时段)'
  - '(?<![今明昨前后期拜周])天[气津]'
  - '[今明昨后]天(天)|[之以]后(天)'
  - '[\d一两二三四五六七八九十今明]晚(上海)'
  - '从.{1,4}一起|[上下这本]周(一)(?=起(?!,?每)|共|直|定|般|样)|(?<=[上午晚])(一)(?=起|共|直|定)'
  - '(?:提|往|向|目)(前)|(?:推|延|往|向|然)(后)|最(后)(?!一)|住.{1,3}天(后)'
  - '(?<![周期拜统唯第初十])一(下)(?=下|周(?!的)|星期|礼拜|月)|(?:马|加|以|网|线|晚|早)(上)(?=周|星期|礼拜)|(?:日|成|版|基)(本)(?=周|月)'
  - '(?:\d{3}|[元块钱百千]|多少) ?(一(?:晚上?|天|夜|间))|(?<![住订定加续])(一(?:晚上?|天|夜))(?=多少|的?价|要多少|不超过|[^,。 ]{0,2}\d{3})'
  - '[路街道巷弄](?<!知道)([\d一二三四五六七八九十]{1,4}号)'
  - '[\d一二三四五六七八九十]{1,3}号(?=线|楼|门|会议室|演播|航站楼|院|馆|厅|口)'
  - '[\d一二三四五]星级?(?!期)|[7七]天(?=连锁|酒店)|周边|周围|周年|(?<=[周期拜])日(?=程|历|期)'
  - '(?<=[点半分\d])(?:前后|[前后](?=端|往|勤|续|厅|门|海|滩))|(?<=[点半把\d])午休|(?<=了)半天'
  - '(?<![今明昨每两])[早晚](?=餐|宴|饭(?!局|[之以]?[前后]))(?<!吃完晚)|(?<=[号日末二三四五六])这(?=两天)'

not_alone:
  - '([一两]个(?:周|星期|礼拜))(?=[一二三四五六日天末](?![次回天]|个?小时))'
  - '每[周日月](?=例会|会议|站会|同步|复盘|总结)|[午晚]间(?=瑜伽|复盘|新闻|例会)|(?:双1[12]|跨年|[\u4e00-\u9fff]{2}节)(?=晚[餐宴会]|聚会|备[战货]|大促)'
  - '(?<![每\d一二三四五六七八九十])(一(?:周|个?星期|个?礼拜))(?=[^,。 \d一二两三四五六七后内]{0,3} ?[\d一二两三四五六七]{1,2} ?(?:[次回天]|个?小时))'
  - '每?个?(?:周|星期|礼拜)[1-7一二三四五六](?:[到至][1-7二三四五六七])?(?=次(?![日数卧]))|(?<=[加,])一次'
  - '(?:每个?|(?<=[一两])个?)(?:周|星期|礼拜)[1-7一二三四五六](?:[到至][1-7二三四五六七])?(?=回(?:$|[,。吧就 ]))'
  - '(?<=点)半[天周年]|(?<=[周期拜])[一二三四五六]整天'
  - '(?:^|到|在|是|成|为)一点|(一点)'
  - '第[\d一二两三四五六七八九十]{1,3}[晚夜间位名周]|第[1一]天|最后一[天晚间位]|同一间|[这那哪每]一[天间位晚年]'
  - '每天(?=多少|的?价|\d{3})|[\d一二两三四五]点(?=建议|要求|意见|原因|\d星|[\d一二三四五六七八九]分以上)'
  - '[一两]块(?=儿|去|住|吃)|天天(?!都|早|晚|上|下)'
  - '^(?:就|从)?现在[吧。!]?$|现在开[始会]|(现在)'
  - '(?<=有)一天|(?:圣诞节?|春节|元旦|中秋节?|国庆节?)(?=快乐)'

# A lone character such as 三 is a number only between these words; elsewhere it is part of a word, as in 三亚.
lone_numeral:
  after: 是|要|就|选|过|于|算|成|到|为|有|订|多|少|共|们
  before: 吧|啊|呀|呢|了|的|就|个|以|左|之|或|到
  counters: 次|节  # before these, it is one whatever precedes it

positions:
  - '倒数第[二2](?:个|项|条)?(?P<penultimate>)'
  - '(?<!倒数)第 ?(?P<place><n>)(?: ?(?:个(?!月|星期|礼拜|周|小时|晚上)|项|条|间|家|种|单|笔|位|款|场|封)|(?=\W{0,3}$|[吧啊,。]))'
  - '(?:选择?|选项|方案|序号|编号) ?(?P<place><n>)(?![\d一二三四五六七八九十月日点晚天间个下些]|[-/.:]\d)'
  - '^\W{0,3}(?:就|要|就要|我要)?(?P<place><n>)(?=(?:吧|啊|号吧?)?\W{0,3}$)(?!号)'
  - '(?:最后(?:一|那一?|的那?)(?:个(?!月|星期|礼拜|周)|项|条|间|家|单|种|场)|[后下](?:面|边)的?那一?[个间条家]|后一个|后者|倒数第[一1]个?|^后面的$)(?P<last>)'
  - '(?:[前上](?:面|边)的?那一?[个间条家]|前一个|前者|头一个|^前面的$)(?P<first>)'
refusals: '(?:不要|不是|不选|别选|除了) ?$'

places: {backwards: 倒数第, top: 前|头|上面|上边|开头, bottom: 后|下面|下边|底下|末|倒数(?!第), through: 到|至, pair: 俩}
