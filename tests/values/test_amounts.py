import pytest

AMOUNTS = [
    ("length", {"days": 1}, ["one more night", "an extra night", "another night", "住一宿", "a day earlier", "晚一天"]),
    ("length", {"days": 1}, ["提前一天", "住一晚多少钱"]),
    ("length", {"days": 2}, ["another two days", "by two days", "两晚", "三天两晚", "推迟两天", "a couple of nights"]),
    ("length", {"days": 3}, ["3 nights", "a 3-night stay", "3 days later", "三个晚上", "住3晚上海"]),
    ("length", {"days": 7}, ["a week", "一个星期"]),
    ("length", {"minutes": 90}, ["an hour and a half", "1.5 hours", "1 hour 30 minutes", "1h30m", "一个半小时"]),
    ("length", {"minutes": 30}, ["half an hour", "30 mins", "半小时"]),
    ("money", {"amount": "30", "currency": "CNY"}, ["30元", "¥30", "￥３０", "三十块", "RMB 30", "30元一晚"]),
    ("money", {"amount": "30.5", "currency": "CNY"}, ["30.5元", "30块5", "三十块五毛"]),
    ("money", {"amount": "1200", "currency": "CNY"}, ["1,200 yuan", "一千二百元", "一千二块钱"]),
    ("money", {"amount": "40", "currency": "USD"}, ["$40", "forty dollars", "40美元", "$40 a night"]),
    ("money", {"amount": "9.99", "currency": "GBP"}, ["£9.99"]),
    ("money", {"amount": "15", "currency": "EUR"}, ["15€"]),
    ("quantity", {"amount": 2, "unit": "room"}, ["两间", "2 rooms", "two king rooms", "两个标间"]),
    ("quantity", {"amount": 3, "unit": "person"}, ["three adults", "三个人", "3位"]),
    ("number", {"amount": "3"}, ["3", "three", "三", "就三吧", "重复三次"]),
    ("number", {"amount": "20"}, ["the fee is around 20"]),
    ("number", {"amount": "1"}, ["one", "just one"]),
    ("number", {"amount": "500"}, ["under 500", "around 500", "不超过五百", "five hundred", "一晚不超过500"]),
    ("number", {"amount": "1000"}, ["1k", "a thousand"]),
    ("number", {"amount": "12050"}, ["一万二千零五十", "twelve thousand and fifty", "1.205万"]),
]


@pytest.mark.parametrize(
    ("text", "entity", "value"), [(text, entity, value) for entity, value, texts in AMOUNTS for text in texts]
)
def test_an_amount_is_read_however_it_is_written(read, text, entity, value):
    assert [(mention.entity, mention.value) for mention in read(text)] == [(entity, value)]
