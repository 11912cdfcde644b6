# English words, in lower case. "a|b" are spellings of one meaning; what follows is the facts they carry.

numerals: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
  eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
  nineteen: 19, twenty: 20, thirty: 30, forty: 40, fourty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80,
  ninety: 90, hundred: 100, thousand: 1000, million: 1000000}
ordinals: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, nineth: 9,
  tenth: 10, eleventh: 11, twelfth: 12, twelth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15, sixteenth: 16,
  seventeenth: 17, eighteenth: 18, nineteenth: 19, twentieth: 20, thirtieth: 30}

# The grammar may need these to recognise a time, but they are left out of its mention.
lead_ins: at|on|from|by|around|about|circa|approximately|before|after|until|till|@

words:
  TO: to|until|till|til|untill|through|thru|through to|up to|-|--|~|->|→
  JOIN: and|,|, and|&|/
  AT: at|@|at around|at about|at approximately|at like
  ROUGHLY: around|circa  # "around 20" alone may be a price
  MORE: more|extra|additional|further|full|whole|consecutive|straight|fewer|less|business|working
  KIND: hotel|separate|size|bed
  ROOM_TYPE: king|queen|twin|double|single|standard|deluxe|family
  ONE: {a|an|a single: {count: 1}}
  COUPLE: {a couple of|a couple|couple of: {count: 2}}
  TWICE: {twice: {count: 2}}
  OTHER: {other|second: {count: 2}}
  AND_A_HALF: {and a half|and half: {half: true}}
  FRACTION:
    half|half a|half an|a half: {half: true}
    quarter of an|a quarter of an|quarter|a quarter: {count: 0.25}
    three quarters of an: {count: 0.75}
  NIGHT: {night|nights|nite|nites|nigth|nigths|nts: {days: 1}}
  MEASURE:
    minute|minutes|min|mins: {minutes: 1}
    hour|hours|hr|hrs|h: {minutes: 60}
    day|days: {days: 1}
    week|weeks|wk|wks: {days: 7}
    fortnight|fortnights: {days: 14}
    month|months: {months: 1}
    year|years|yr|yrs: {months: 12}
  FIXED_LENGTH: {overnight: {days: 1}}
  SHORT_MINUTES: {m: {minutes: 1}}
  WEEK_MEASURE: {week|weeks: {days: 7}, fortnight: {days: 14}}
  UNIT:
    room|rooms: {unit: room}
    person|persons|people|ppl|adult|adults|guest|guests|pax|of us|travellers|travelers: {unit: person}
    child|children|kid|kids|grown-ups|grownups: {unit: person}
  TYPED_ROOM: {suite|suites|kings|twins|doubles: {unit: room}}
  SIGN:
    ¥|rmb|cny|cn¥: {currency: CNY}
    $|us$|usd: {currency: USD}
    £|gbp: {currency: GBP}
    €|eur: {currency: EUR}
    hk$|hkd: {currency: HKD}
    jpy: {currency: JPY}
  CURRENCY:
    yuan|rmb|cny|kuai|renminbi|¥: {currency: CNY}
    dollar|dollars|us dollars|buck|bucks|usd|$: {currency: USD}
    pound|pounds|quid|gbp|£: {currency: GBP}
    euro|euros|eur|€: {currency: EUR}
    hkd|hong kong dollars: {currency: HKD}
    yen|jpy: {currency: JPY}

  MONTH:
    january|jan|janurary|janaury: {month: 1}
    february|feb|febuary|feburary: {month: 2}
    march|mar: {month: 3}
    april|apr: {month: 4}
    may: {month: 5}
    june|jun: {month: 6}
    july|jul: {month: 7}
    august|aug|agust: {month: 8}
    september|sep|sept|septmber: {month: 9}
    october|oct|octobre|ocotber: {month: 10}
    november|nov|novemeber|novmber|novermber: {month: 11}
    december|dec|decemeber|decmber: {month: 12}
  WEEKDAY:
    monday|mon|mon.|munday|mondy: {weekday: 0}
    tuesday|tue|tues|tue.|tues.|teusday|tusday|tuseday: {weekday: 1}
    wednesday|wed|wed.|weds|wensday|wendsday|wednsday|wedensday|wendesday: {weekday: 2}
    thursday|thu|thu.|thurs.|thur|thurs|thrusday|thurday|thusday: {weekday: 3}
    friday|fri|fri.|firday|fridy: {weekday: 4}
    saturday|sat|sat.|saterday|satuday|staurday: {weekday: 5}
    sunday|sun|sun.|sundy: {weekday: 6}
  PLURAL_WEEKDAY: {mondays: {weekday: 0}, tuesdays: {weekday: 1}, wednesdays: {weekday: 2}, thursdays: {weekday: 3},
    fridays: {weekday: 4}, saturdays: {weekday: 5}, sundays: {weekday: 6}}
  RELATIVE_DAY:
    today|the rest of the day|later today|earlier today|tday|2day|todays: {day_step: 0}
    tomorrow|tmrw|tmr|tmw|tmrow|tomorow|tommorow|tommorrow|tomorro|tomoro|tomrrow|2moro|2morrow|tomorrows: {day_step: 1}
    overmorrow: {day_step: 2}
    yesterday|yday|yesturday: {day_step: -1}
  DAY_PART:
    tonight|tonite|2nite|later tonight: {day_step: 0, part: evening}
    last night: {day_step: -1, part: evening}
  NOW: {now|right now|at present|at the moment|at this moment|this minute: {minutes: 0}}
  REST_OF:
    rest of the week|the rest of the week|the rest of this week|the remainder of the week: {rest: true, period: week}
    rest of the month|the rest of the month|the rest of this month: {rest: true, month_step: 0, period: month}
  FEW_DAYS:
    the next few days|next few days|the coming days|coming days|the days ahead: {window: 1, days: 3}
  THIS: {this|later this: {day_step: 0}}
  STEP:
    this|current|the current|later this: {step: 0}
    next|nxt|the next: {step: 1}
    last|previous|the previous: {step: -1}
  NEAREST:
    coming|this coming|the coming|upcoming|this upcoming|the upcoming: {nearest: 1}
    past|this past: {nearest: -1}
  NAMED_WEEK:
    the week after next|week after next|the week after next week: {week_step: 2, period: week}
    the coming week|this coming week|coming week: {week_step: 1, period: week}
    the weekend after next|weekend after next: {week_step: 2, period: weekend}
    the week before last: {week_step: -2, period: week}
  FOLLOWING:
    the following week|following week|the week after|the week after that: {week_step: 1, period: week, offset_days: 7}
    the following weekend|the weekend after|the weekend after that: {week_step: 1, period: weekend, offset_days: 7}
  WEEK: {week|wk: {period: week}}
  WEEKEND: {weekend|week-end|wknd: {period: weekend}}
  MONTH_UNIT: {month: {period: month}}
  QUARTER: {quarter: {period: quarter}}
  YEAR_UNIT: {year: {period: year}}
  THE_MONTH: {the month|month: {month_step: 0, period: month}}
  MONTH_EDGE:
    end of: {day: -1, roughly: true}
    last day of: {day: -1}
    start of|beginning of: {day: 1}
  YEAR_END: {end of the year|end of year|end of this year|year end|year-end: {month: 12, day: 31}}
  SECTION: {early: {third: 0}, mid|middle of: {third: 1}, late: {third: 2}}
  WINDOW: {next|coming|upcoming: {window: 1}, last|past|previous: {window: -1}}
  LAST: {last|final: {nth: -1}}
  CENTURY: {nineteen: {year: 1900}, twenty: {year: 2000}}
  THE_DAY: {the day|day: {days: 1}, the week: {days: 7}}
  DIRECTION: {after: {sign: 1}, before|prior to: {sign: -1}}
  FROM_NOW: {from now|hence: {sign: 1}, ago: {sign: -1}}
  OFFSET:
    the day after|the day after that|day after|the next day|next day|the following day|following day: {offset_days: 1}
    the day before|the day before that|day before|the previous day|the night before: {offset_days: -1}
    the same day|same day|that day|that same day|that date: {offset_days: 0}
  OFFSET_STEP: {the next|the following: {offset_days: 1}, that|that same|the same: {offset_days: 0}}

  MERIDIEM:
    am|a.m.|a.m|a m: {meridiem: a}
    pm|p.m.|p.m|p m: {meridiem: p}
  OCLOCK: o'clock|o"clock|oclock|o clock|ish|-ish|sharp
  NAMED_TIME:
    noon|midday|mid-day|noonish|high noon: {hour: 12, part: noon}
    midnight|mid-night|mid night: {hour: 12, part: evening}
  END_OF_DAY: {end of day|end of the day|the end of the day|eod: {hour: 23, minute: 59}}
  END_OF_TODAY: {end of day|end of the day|the end of the day|eod: {day_step: 0, hour: 23, minute: 59}}
  END_OF: {end of|end of the|the end of: {hour: 23, minute: 59}}
  PART:
    morning|mornings|mornin|early morning|late morning|forenoon: {part: morning}
    afternoon|afternoons|early afternoon|late afternoon|arvo: {part: afternoon}
    evening|evenings|early evening|late evening: {part: evening}
    lunchtime|lunch time: {part: noon}
  FIRST_THING: {first thing|first thing in the morning: {part: morning}}
  LUNCH_BREAK:
    lunchtime|lunch time|over lunch|during lunch: {from: {hour: 12, part: noon}, to: {hour: 13}}
  BOUND: {after|not before|no earlier than: {bound: after}, before|not after: {bound: before}}
  ONWARDS: {onwards|onward|or later: {bound: after}}
  NAMED_BOUND:
    before work: {hour: 9, meridiem: a, bound: before}
    before lunch|before lunchtime: {hour: 12, meridiem: p, bound: before}
    after lunch|after lunchtime: {hour: 13, bound: after}
    after work: {hour: 18, bound: after}
    before dinner: {hour: 18, bound: before}
    after dinner: {hour: 19, bound: after}
  NIGHT_PART: {night|nite: {part: evening}}
  SOME_MINUTES: {five: {minute: 5}, ten: {minute: 10}, quarter|a quarter: {minute: 15}, twenty: {minute: 20},
    twenty five|twenty-five: {minute: 25}}
  SPOKEN_MINUTE: {fifteen: {minute: 15}, thirty: {minute: 30}, forty five|forty-five: {minute: 45}}
  HALF_PAST: {half past|half-past: {minute: 30}}
  HALF_PAST_SHORT: {half: {minute: 30}}
  SHORT_OF: {to|till|before: {short: true}}

  EVERY: every|each
  FREQUENCY:
    day|days: {frequency: DAILY}
    week|weeks: {frequency: WEEKLY}
    month|months: {frequency: MONTHLY}
    year|years: {frequency: YEARLY}
  WORKDAYS: {weekday|workday|work day|working day|business day: {weekdays: [0, 1, 2, 3, 4]}}
  REPEAT:
    daily|everyday|once a day: {frequency: DAILY}
    weekly|once a week: {frequency: WEEKLY}
    biweekly|bi-weekly|fortnightly|every fortnight: {frequency: WEEKLY, count: 2}
    monthly|once a month: {frequency: MONTHLY}
    quarterly|every quarter: {frequency: MONTHLY, count: 3}
    yearly|annually|once a year: {frequency: YEARLY}
    weekdays: {weekdays: [0, 1, 2, 3, 4]}
    weekends: {weekdays: [5, 6]}

  HOLIDAY:
    new year's day|new years day|new year day|new year's|new years|new year: {month: 1, day: 1}
    martin luther king day|mlk day: {month: 1, weekday: 0, nth: 3}
    valentine's day|valentines day|valentine's|valentines: {month: 2, day: 14}
    presidents day|presidents' day|president's day: {month: 2, weekday: 0, nth: 3}
    women's day|international women's day: {month: 3, day: 8}
    st patrick|saint patrick|st patrick's|saint patrick's|st patrick's day|st. patrick's day|saint patrick's day|st patricks day: {month: 3, day: 17}
    april fools|april fools day|april fools' day|april fool's day: {month: 4, day: 1}
    earth day: {month: 4, day: 22}
    may day|labour day|workers' day|international workers' day: {month: 5, day: 1}
    mother's day|mothers day: {month: 5, weekday: 6, nth: 2}
    memorial day: {month: 5, weekday: 0, nth: -1}
    children's day: {month: 6, day: 1}
    father's day|fathers day: {month: 6, weekday: 6, nth: 3}
    juneteenth: {month: 6, day: 19}
    independence day: {month: 7, day: 4}
    labor day: {month: 9, weekday: 0, nth: 1}
    national day: {month: 10, day: 1}
    columbus day: {month: 10, weekday: 0, nth: 2}
    halloween: {month: 10, day: 31}
    veterans day|singles day|singles' day: {month: 11, day: 11}
    thanksgiving|thanksgiving day: {month: 11, weekday: 3, nth: 4}
    black friday: {month: 11, weekday: 3, nth: 4, plus: 1}
    cyber monday: {month: 11, weekday: 3, nth: 4, plus: 4}
    christmas eve|xmas eve: {month: 12, day: 24}
    christmas|christmas day|xmas|xmas day: {month: 12, day: 25}
    boxing day: {month: 12, day: 26}
    new year's eve|new years eve|new year eve|nye: {month: 12, day: 31}
    easter|easter sunday|easter day: {feast: easter}
    good friday: {feast: easter, plus: -2}
    easter monday: {feast: easter, plus: 1}
    qingming|qingming festival|tomb sweeping day|tomb-sweeping day: {feast: qingming}
    chinese new year|lunar new year|spring festival: {lunar: true, month: 1, day: 1}
    chinese new year's eve|lunar new year's eve: {lunar: true, month: 1, day: 1, plus: -1}
    lantern festival: {lunar: true, month: 1, day: 15}
    dragon boat festival: {lunar: true, month: 5, day: 5}
    mid-autumn festival|mid autumn festival|mid-autumn|moon festival: {lunar: true, month: 8, day: 15}

  ZONE:
    utc|gmt: {zone: UTC}
    est|edt|et|eastern time|eastern standard time: {zone: America/New_York}
    cdt|ct|central time: {zone: America/Chicago}
    mst|mdt|mountain time: {zone: America/Denver}
    pst|pdt|pt|pacific time|pacific standard time: {zone: America/Los_Angeles}
    bst: {zone: Europe/London}
    cet|cest|central european time: {zone: Europe/Paris}
    china standard time: {zone: Asia/Shanghai}
    hkt: {zone: Asia/Hong_Kong}
    sgt: {zone: Asia/Singapore}
    jst: {zone: Asia/Tokyo}
    kst: {zone: Asia/Seoul}
    aest|aedt: {zone: Australia/Sydney}
  CITY:
    beijing|shanghai|shenzhen|guangzhou|hangzhou|china: {zone: Asia/Shanghai}
    hong kong|hk: {zone: Asia/Hong_Kong}
    taipei: {zone: Asia/Taipei}
    singapore: {zone: Asia/Singapore}
    tokyo|japan: {zone: Asia/Tokyo}
    seoul|korea: {zone: Asia/Seoul}
    bangkok: {zone: Asia/Bangkok}
    india|delhi|mumbai|bangalore: {zone: Asia/Kolkata}
    dubai: {zone: Asia/Dubai}
    moscow: {zone: Europe/Moscow}
    berlin|germany|german|munich|frankfurt: {zone: Europe/Berlin}
    paris|france: {zone: Europe/Paris}
    amsterdam: {zone: Europe/Amsterdam}
    madrid: {zone: Europe/Madrid}
    rome: {zone: Europe/Rome}
    zurich: {zone: Europe/Zurich}
    london|uk|british: {zone: Europe/London}
    dublin: {zone: Europe/Dublin}
    new york|nyc|ny|boston|east coast: {zone: America/New_York}
    toronto: {zone: America/Toronto}
    chicago: {zone: America/Chicago}
    denver: {zone: America/Denver}
    los angeles|la|san francisco|sf|seattle|california|west coast: {zone: America/Los_Angeles}
    vancouver: {zone: America/Vancouver}
    sao paulo: {zone: America/Sao_Paulo}
    sydney: {zone: Australia/Sydney}
    melbourne: {zone: Australia/Melbourne}
    auckland: {zone: Pacific/Auckland}

# Patterns for words that only look like values. If a pattern has groups, only what they capture counts, so an
# alternative without a group is an exception.

# These are never any part of a value.
never:
  - '(?<![\d/])24/7(?![\d/])'
  - '\bgood (?:morning|afternoon|evening|night)\b'
  - '\bhappy (?:new year|easter|halloween|thanksgiving)\b|\bmerry (?:christmas|xmas)\b'
  - '(?:\d|th|st|nd|rd|of|in) may\b|\b(may) (?:i|we|you|be|not|have|need|want)\b|\b(?:i|we|you|it|they) (may)\b'
  - '\b(?:wait|just|hold on|hang on|give me|got) (a minute|one minute)\b'
  - '(?:\d\d|hundred|yuan|rmb|dollars?|bucks|pounds|euros?|much|cost|twice|times) (an? (?:night|day|week|month))\b'
  - '(?:\dx|\b(?:days|hours|sessions?|runs|rides|workouts|lessons|classes|blocks|slots|mornings|afternoons|evenings|nights)) (a week)\b(?! (?:later|earlier|from|after|before|back|ahead))'
  - '\b(?:for|stay|staying|book) \w{1,9} (?:days?|weeks?) (from) (?!now)'
  - '\bcheck(?:ing)?[ -]?(in) \w{1,9} days? (?:earl|late|before|after|sooner)'
  - '\b(?:that|this|which|the|each|every|another|other|first|second|third|last) (one)\b(?! (?:night|day|week|hour))'
  - '\bthe (?:\w{1,20} ){1,2}(one)(?= to (?:the\b|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))'
  - '\b(?:first|second|third|1st|2nd|3rd|the last|my last|our last) night\b'
  - '\b\w{1,9}[ -]stars?\b|\b\w{1,9}[ -]years?[ -]old\b|\bone[ -]on[ -]one\b'
  - '(?<![\w.+-])[a-z0-9._+-]{1,64}@[a-z][a-z0-9.-]{1,64}|https?://[!-~]{1,500}'
  - '\b(?:at|@) (?=\d\d? (?:\w{1,15} ){1,2}(?:street|st|road|rd|avenue|ave)\b)'
  - '\bparents''? (evening|night)\b|\b(?:date|game|movie|quiz) (night)\b|\bthe (first thing)\b|\b(first thing) (?:is|i|on my)\b'
  - '(?:\d|[ap]m|noon) (?:pt|ct)\b|\b(pt|ct) (?:at|on|today|tomorrow)\b'

# These are no value by themselves, but may be part of one.
not_alone:
  - '^\W{0,3}(?:sat|sun|wed)\W{0,3}$|\b(?:on|for|from|to|until|till|by|in|out|about|or|and|it|arrive|arriving|leave|leaving|mon,?|tues?,?|thu,?|fri,?) (?:sat|sun|wed)\b(?! down)|\b((?:sat|sun|wed)\b\.?)'
  - '^\W{0,3}[a-z]{3,6}\W{0,3}$|\b(?:in|for|during|of|until|through|by|meant?|make it|it to|should be|not) (?:jan|mar|march|april|may|june|august)\b|\b(jan|mar|march|april|may|june|august)\b'
  - '^\W{0,3}(?:(?:just|only|yes|ok|for|make it),? )?one(?:,? please| is fine| is enough)?\W{0,3}$|\b(one)\b'
  - '\b(?:the )?(?:1st|2nd|3rd|(?:twenty[ -]|thirty[ -])?(?:first|second|third|[a-z]{3,9}th))(?<!month)(?= (?!(?:the|we|a|available|free|ok|okay|fine|good|possible|sounds|looks|too|thanks|because|that|only|arriv\w*|leav\w*|stay\w*|to|until|till|through|for|at|and|or|in|on|if|is|please|instead|then|works|would|will|as|with|but|so|from|not|check\w*|i)\b)[a-z])'
  - '\b(?:the )?\w{1,9}(?:th|st|nd|rd)(?= (?:one|option|choice|floor|street|st|avenue|ave|time|times|place|birthday|anniversary|century|item|result|order|booking|room|hotel|night|row|slot)\b)'
  - '\b(?:the|twenty|thirty)[ -](?:first|second|third)\b|\b(first|second|third)\b'
  - '^\W{0,3}(?:right )?now\W{0,3}$|\b(?:start|starts|starting|meet|meeting|free|busy) (?:right )?now\b|\b((?:right )?now|at the moment)\b'
  - '\b(?:the|my|our) (daily|weekly|monthly|quarterly|yearly)\b|\b(daily|weekly|monthly) (?:rate|price|cost|report)'
  - '\ban? (?:daily|weekly)\b|\b(quarterly) business\b|\b(?<!bi-)(daily|weekly) (?!(?:on|at|in|to|for|from|with|until|till|through|start\w*|beginning|and|or|but|so|if|is|as|i|it|the|this|next|every|after|before|between|around|please|pls|instead|rather|not|now|then|too|thanks|works|would|will|going|repeat\w*|remind\w*|except|today|tomorrow|(?:mon|tues|wednes|thurs|fri|satur|sun)days?)\b)[a-z]'
  - '\b(morning|afternoon|evening|lunchtime) (?:run|jog|walk|swim|yoga|workout|routine|pages|class|classes|course|tea|briefing|standup|stand-up|huddle|sync|shift|prayers?)\b'
  - '^(morning|evening)[,!]'
  - '\btwice(?! (?:a|per|each|every) week| weekly)'
  - '\b(?:for|in|by) \d\d?m\b|\b(\d{1,9} ?m)\b'
  - '\b(?:the )?(?:next|last) (?:day|night)(?= of\b)'

# Choices among numbered options. <n> is a number and <nth> an ordinal; the empty groups say which end is meant.
positions:
  - '\b(?:the )?(?:second|2nd|next)[ -](?:to[ -])?last(?: one)?\b(?P<penultimate>)'
  - '\b(?:the )?(?P<place><nth>) (?:one|option|choice|item|result|order|booking|reservation|room|hotel|slot|meeting|event)\b'
  - '(?:(?<=\bmove )|(?<=\bpush )|(?<=\brename ))the (?P<place>(?=[a-z])(?:<nth>))(?= (?:to|by|back)\b)'
  - '(?<!\bon )(?<!until )(?<!one to )(?<!from )(?:\bthe (?P<place><nth>))(?=\W{0,3}$|[,.!?]| (?:please|pls|is|looks|sounds|works|then|instead|thanks|will|would|and|or)\b)'
  - '^\W{0,3}(?:(?:ok|okay|yes|just|choose|pick|take|select|go with|i''ll take|i choose),? )?(?P<place><nth>|<n>)(?=(?:,? (?:please|pls|thanks))?\W{0,3}$)'
  - '(?:\b(?:option|choice|number|item|no\.?) ?#?|#)(?P<place><n>)(?![a-z0-9]|[-/.:]\d)'
  - '\b(?:the )?(?:last|final|bottom) (?:one|option|choice|item|result|order|booking|reservation|slot|meeting|event)\b(?P<last>)'
  - '(?:\bthe latter\b|(?:\bthe |^)(?:last|latter)(?=(?:,? please)?\W{0,3}$))(?P<last>)'
  - '(?:\bthe (?:former|top one)\b|^former$)(?P<first>)'
# A pick does not count after these.
refusals: '(?:\bnot|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember)?|n''t (?:want|like|mean)|instead of|rather than|except) ?$'

# The pieces of a phrase that is known to point into a list.
places:
  from_end: '(?<=[a-z] )(?:to|from)(?: the)? (?:last|end|bottom)\b|-(?:to-)?last\b|(?<=(?:ond|2nd|ird|3rd|.th) )last\b'
  noun: '(?<=[a-z] )(?<!number )(?<!option )ones?\b(?!,| and| to| through)'
  top: '\b(?:first|1st|top|former)\b'
  bottom: '\b(?:last|final|bottom|latter)\b'
  through: '\b(?:to|through|thru)\b|[-–~]'
  pair: '\b(?:couple|pair)\b'
