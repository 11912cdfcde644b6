# Model-written hassil templates for the rules recogniser. search_en.yml explains them.
language: zh
lists:
  x: {wildcard: true}

expansion_rules:
  搜: "[<我要>|<能否>] (找|找找|查|查查|查找|查询|搜|搜索|列出|看看|显示|有没有) [<一下>|出]"
  名单: "{x} [, <名单>]"
  线索: "(线索|潜在客户|客户名单|联系人|总监|经理|总裁|创始人|负责人|工程师|主管|ceo|cto|cfo|供应商|经销商|厂商|公司|企业)"
  帖子: "(帖子|贴子|贴文|推文|动态)"
  # For marks.
  职位: "[市场|销售|产品|技术|人事|财务|采购|运营|生产|客户|项目|研发|it|hr|总|副总|副] (总监|经理|总裁|创始人|负责人|工程师|主管|ceo|cto|cfo)"
  行业: "(医疗[器械]|软件|广告|物流|电商|金融[科技]|制造[业]|零售|教育|建筑|汽车|保险|能源|出版|餐饮|互联网|房地产|医药)"
  大城市: "(北京|上海|广州|深圳|杭州|成都|重庆|天津|南京|武汉|西安|苏州|长沙|青岛|厦门|宁波|无锡|东莞|沈阳|香港|台北|东京|伦敦|纽约|新加坡)"
  搜完: "(, [请|麻烦] [<我要>|<能否>|可以|能] (查找|查询|搜索|列出|看看|显示|有没有|找找|查查|(找|查|搜) (<一下>|出)))"

intents:
  search_leads:
    data:
      - sentences:
          - "<搜> [<名单>] <线索> [有哪些|有谁|<吗>]|<搜> <名单> 的 [所有|全部] (人|客户)"
          - "<名单> 的 [{x}] <线索> [有哪些|有谁|是谁]"
          - "<名单> ([都]有谁|有哪些 (人|<线索>)|认识[谁|哪些人])|<我> 有哪些 <线索>"
  more_leads:
    data:
      - sentences:
          - "[显示|加载|看|看看] 更多 [结果|线索]|[看|看看|翻到] 下一(页|批)|翻页|还有谁|剩下的呢"
  export_leads:
    data:
      - sentences:
          - "导出 [这些|我的] [结果|线索|名单] [(到|成|为) {x}]|把 {x} 导出 [(到|成|为) {x}]"
  search_posts:
    data:
      - sentences:
          - "[<搜>] [<名单>] <帖子> [<吗>|有哪些]|(<搜>|在) <帖子> {x}|(谁|有人) 发帖 {x}"
        metadata: {priority: 1}
  inform:
    data:
      - sentences:
          - "(只要|只看|仅限) ({x} 的人|[{x}] <线索>)"
        metadata: {priority: 1}

marks:
  - {entity: topic, words: <一段>, after: "关于|提到|讲|聊|讨论|说", before: "[方面] 的 [那些|那种] <帖子>", intents: [search_posts]}
  - {entity: topic, words: <一段>, after: ", [<搜>|在] <帖子> [里] (,|搜 [,])", before: <停>, intents: [search_posts]}
  - {entity: topic, words: <一段>, after: "(谁|有人) [在] 发[过]", before: "的 <帖子>", intents: [search_posts]}
  - {entity: quantity, value: none, words: "谁|有人", intents: [search_posts]}
  - {entity: topic, words: <一段>, after: "有关|有没有", before: "[方面|相关] 的 <帖子>", intents: [search_posts]}
  - {entity: author, words: "{x}", after: "(<搜完>|, (找|查|搜))", before: &posted "[#time] ((发|发布|写) 的 <帖子>|(发|写)过)", intents: [search_posts]}
  - {entity: author, words: "{x}", after: ",", before: *posted, intents: [search_posts]}
  - {entity: topic, words: "{x}", after: <搜完>, before: "(方面|相关) 的 <帖子>", intents: [search_posts]}

  - {entity: within, value: narrow, words: "只要|只看|仅限", intents: &leads [search_leads, search_leads inform, more_leads inform]}
  - {entity: excluded, words: "{x}", after: "不要|不在|除了", before: "(的|<停>)", intents: *leads}
  - {entity: location, words: <大城市>, intents: *leads}
  - {entity: quantity, value: none, words: "<我>|谁|名单上|线索里|所有|全部|需要|谁是|看一下|列一下|有没有", intents: *leads}
  - {entity: quantity, value: none, words: "工作|公司|行业", after: "(<行业>|在 {x})", before: 的, intents: *leads}
  - {entity: job, words: "[{x}] <职位>", after: 的, intents: *leads}
  - {entity: job, words: <职位>, intents: *leads}
  - {entity: industry, words: <行业>, after: "(,|<大城市>|的|从事|做|或|<搜>)", before: "(行业|公司|企业|的|或)", intents: *leads}
  # What is left before 的 is a company: first after the longest words for "find", then after any.
  - {entity: company, words: "{x}", after: "((<搜完>|<我>) 在|谁是|看一下|和|跟|只要|只看|仅限)", before: &firm "(的|工作的|和|跟|在 <大城市>|认识|[都] 有 (谁|哪些))", intents: *leads}
  - {entity: company, words: "{x}", after: <搜完>, before: *firm, intents: *leads}
  - {entity: company, words: "{x}", after: ", [请|麻烦] [<我要>|<能否>|可以|能] (找|查|搜)", before: *firm, intents: *leads}
  - {entity: company, words: "{x}", after: ",", before: *firm, intents: *leads}
