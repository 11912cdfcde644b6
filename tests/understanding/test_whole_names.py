from steward.understanding.marking import with_whole_names
from steward.values.mention import Mention

TEXT = "skip Mara Voss, Ida"
MARA, VOSS, IDA, KNOWN = (
    Mention(entity, words, TEXT.index(words), TEXT.index(words) + len(words), words)
    for entity, words in (("left_out", "Mara"), ("person", "Voss"), ("person", "Ida"), ("person", "Mara Voss"))
)


def test_a_known_name_is_not_two_people():
    marks = with_whole_names([MARA, VOSS, IDA], [KNOWN])
    assert [(one.entity, one.value) for one in marks] == [("left_out", "Mara Voss"), ("person", "Ida")]


def test_marks_stay_apart_if_no_name_is_known():
    assert with_whole_names([MARA, VOSS], []) == [MARA, VOSS]
