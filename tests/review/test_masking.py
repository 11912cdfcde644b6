import pytest

from steward.devtools.review.masking import Masker
from steward.understanding.vocabulary import Vocabulary

ORDERS = Vocabulary({"order_id": {"pattern": "t-[0-9]{6,12}"}})


def mask(text):
    return Masker(ORDERS)(text)


@pytest.mark.parametrize(
    ("before", "private", "after"),
    [
        ("我的手机", "13912345678", "谢谢"),
        ("打 +86 ", "139 1234 5678", " 明天"),
        ("0086-", "139-1234-5678", ""),
        ("电话", "１３９１２３４５６７８", "元旦前联系"),
        ("TEL", "13912345678", ""),
        ("座机", "010-87654321", "转8"),
        ("(", "0755) 8765 4321", ""),
        ("call (", "415) 867-5309", " at 10:30"),
        ("+1 ", "415.867.5309", "."),
        ("it is ", "4158675309", ""),
        ("+44 ", "20 7946 0958", " 2027-03-10"),
        ("+44 (0)", "7911 123456", " for 3 nights"),
        ("+33 ", "6 12 34 56 78", ""),
        ("＋８５２ ", "９１２３ ４５６７", ""),
        ("+49 ", "30 1234 5678", ""),
        ("+91 ", "98765 43210", ""),
        ("", "020 7946 0958", ""),
        ("", "06 12 34 56 78", ""),
        ("phone me on ", "867-5309", ""),
        ("发给", "zhang.san@qq.com", "然后取消"),
        ("", "13912345678@163.com", "。"),
        ("邮箱：", "ｌｉ＠ｑｑ．ｃｏｍ", "，谢谢"),
        ("<", "José.O'Neil+x@mail.corp-one.co.uk", ">."),
        ("给", "li@qq。com", "。好"),
        ("：", "张三@公司.cn", ""),
    ],
)
def test_it_replaces_the_private_part_and_nothing_around_it(before, private, after):
    masked = mask(before + private + after)
    assert masked.startswith(before) and masked.endswith(after)
    stand_in = masked[len(before) : len(masked) - len(after)]
    if "@" in stand_in:
        assert stand_in.startswith("user") and stand_in.endswith("@example.com")
    else:
        assert stand_in[-5:] != private[-5:] and [*map(str.isdigit, stand_in)] == [*map(str.isdigit, private)]


@pytest.mark.parametrize(
    "text",
    [
        "2027-03-10 to 2027-03-12, or 03/10/2027, 10.03.2027 or 20270310",
        "2027-03-10T09:00:00+08:00 and 2027-03-10 0900",
        "call at 0900-1030 on 2027-03-10, or call 1400-1500",
        "2027年3月10日 14:30-15:30，住2晚，预算1200-1500元",
        "between 800-1000, ¥1,210, ¥2500000000, $300 450 1200, 13000000000元",
        "DEMO-B, BK-123456, ORD-13912345678, t-4158675309, 2027031001",
        "order 4158675309, 订单号：13912345678, 202703101234567890",
        "trace 2c4ded19cb0640450191",
        "meet @ 3.30, lunch@noon, 开会@3点",
    ],
)
def test_dates_times_prices_and_ids_survive(text):
    assert mask(text) == text


def test_an_original_has_one_stand_in_however_it_is_written():
    plain = mask("13912345678")
    assert mask("+86 139-1234-5678").replace("-", "") == f"+86 {plain}" and plain.startswith("1380013")
    assert mask("Bo@Corp.com") == mask("bo@corp.com") != mask("al@corp.com")


def test_two_originals_never_share_a_stand_in_and_none_is_masked_again():
    masker = Masker(ORDERS)
    stand_ins = [masker(f"415-867-53{last}") for last in range(10, 50)]
    assert len(set(stand_ins)) == 40 and all(one.startswith("202-555-01") for one in stand_ins)
    assert [masker(one) for one in stand_ins] == stand_ins
