import pytest

from steward.devtools.checks import findings_in
from tests.support import PROJECT

CODE, EN, ZH = "skills/lunch/__init__.py", "data/lunch/wording/en.yml", "data/lunch/wording/zh.yml"
NLU, VALUES = "data/lunch/nlu/en.yml", "data/lunch/values.yml"
MORE_TOOLS = '''
from steward.sdk import BusinessError, Send, Undelivered

Cut = Annotated[str, Param("How", entity="cut")]


@skill.write
def swap_lunch(ctx: Context, size: Size, dish: Annotated[str, Param("What", entity="dish")], language: Cut) -> Preview:
    """Swap it."""
    if dish == "soup":
        raise BusinessError("no_soup" if size else "too_late", left=0)
    return Preview([Send("kitchen", ctx.user, "swap", {})])


def deliver():
    raise Undelivered("kitchen_shut")
'''
OWN_RULES = """\
rules:
  - rule: tell a joke
    steps: [{intent: joke}, {action: utter_jokes}, {action: action_laugh}]
  - rule: sing
    steps: [{intent: sing}, {action: utter_joke}]
nlu:
  - intent: joke
    examples: |
      - tell me a joke
"""
EDITS = [
    (CODE, None, MORE_TOOLS),
    (CODE, "    size = Column", "    note = Column(String)\n    size = Column"),
    (NLU, None, "  - intent: order_lnuch\n    examples: |\n      - food\n"),
    (NLU, None, "  - intent: swap_lunch\n    examples: |\n      - Order  Lunch\n      - swap it for [rice](dsh)\n"),
    ("data/lunch/replies/en.yml", None, "buy_lunch: {afirm: [ok]}\n"),
    (VALUES, None, "cup: {names: {tall: [大份]}}\ncode: {pattern: 'L-\\d+'}\nticket: {pattern: '('}\n"),
    ("data/more/values.yml", None, "size: {names: {small: [tiny]}}\ncut: {names: {diced: []}}\n"),
    (EN, "  done:", "  finished:"),
    (ZH, "  done:", "  finished:"),
    (ZH, "  title: 查看", "  heading: 查看"),
    (EN, None, "too_late: '{{ hour | clock }}'\nbroken: '{% if x %}'\nodd: \"{{ x | monney }}{% include 'term' %}\"\n"),
    (EN, None, "declined: Gone.\nrun_plan: {title: mine}\n"),
    ("data/lunch/wording/more_en.yml", None, "order_lunch: {title: again}\n"),
    ("data/lunch/wording/english.yml", None, "a: b\n"),
    ("data/own.yml", None, OWN_RULES),
    ("domain.yml", "\nintents:\n", "\nresponses: {utter_joke: [{text: Ha}]}\nintents:\n  - joke\n  - dance\n"),
    ("domain.yml", "\nactions:\n", "\nactions:\n  - action_laugh\n"),
    ("config.yml", "- name: steward.runtime.nlu.VectorRecognizer", "- name: DIETClassifier"),
    ("config.yml", "- name: RulePolicy", "- name: TEDPolicy"),
    ("endpoints.yml", "steward.runtime.trackers.SnapshotTrackerStore", "SQL"),
    ("credentials.yml", "steward.runtime.channel.StewardChannel", "rest"),
]
FAULTS = [
    (CODE, "error", "swap_lunch takes `language`, which is one of Steward's own slots"),
    (CODE, "error", "Nothing finds the entity dish (did you mean dsh?) for swap_lunch's `dish`"),
    (CODE, "error", "The reason `no_soup` has no wording for swap_lunch"),
    (CODE, "error", "The reason `unknown_size` has no wording for swap_lunch."),
    (CODE, "error", "No courier is called kitchen"),
    (CODE, "error", "Add `delivery.reason.kitchen_shut`"),
    ("skills/lunch/migrations", "error", "add lunch_orders.note. Run `steward migration lunch`"),
    ("data/lunch/nlu/zh.yml", "error", "swap_lunch has no Chinese examples"),
    (NLU, "advice", "swap_lunch has only 2 English examples"),
    (NLU, "error", "order_lnuch (did you mean order_lunch?) is no tool"),
    (NLU, "error", "“order lunch” is an example of swap_lunch, and of order_lunch in data/lunch/nlu/en.yml:"),
    (NLU, "error", "No parameter of lunch takes the entity dsh (did you mean dish?)"),
    ("data/lunch/replies/en.yml", "error", "There is no tool buy_lunch"),
    ("data/lunch/replies/en.yml", "error", "afirm (did you mean affirm?) is no kind of reply"),
    (VALUES, "error", "“大份” means the cup tall here, and the size large"),
    (VALUES, "error", "Write it in lower case"),
    (VALUES, "error", "This is no regular expression"),
    ("data/more/values.yml", "error", "`size.names.small` replaces the one in data/lunch/values.yml"),
    ("data/lunch/wording", "error", "`order_lunch.done` to en.yml and zh.yml"),
    ("data/lunch/wording", "error", "`swap_lunch.title`"),
    ("data/lunch/wording", "error", "`swap_lunch.propose`"),
    ("data/lunch/wording", "error", "`swap_lunch.ask.dish`"),
    (EN, "error", "`list_lunch.title` is in one language only. Add it to zh.yml"),
    (EN, "error", "`too_late` shows `hour`, which skills/lunch/__init__.py:"),
    (EN, "error", "`broken` is not valid Jinja"),
    (EN, "error", "the filter monney (did you mean money?)"),
    (EN, "error", "includes `term` (did you mean terms?)"),
    (EN, "advice", "`declined` replaces the line in data/core/wording/en.yml"),
    (EN, "error", "`run_plan.title` is a line of the plans skill's tool"),
    ("data/lunch/wording/more_en.yml", "error", "`order_lunch.title` replaces the line in data/lunch/wording/en.yml"),
    ("data/lunch/wording/english.yml", "error", "never read"),
    ("data/own.yml:3", "error", "no utter_jokes (did you mean utter_joke?). Add it to `responses`"),
    ("data/own.yml:5", "error", "The domain has no sing"),
    ("domain.yml", "error", "No rule or story answers the intent dance"),
    ("domain.yml", "advice", "The intent dance has no examples"),
    ("domain.yml", "error", "No action in actions/ is called action_laugh"),
    ("config.yml", "error", "none of Steward's recognisers"),
    ("config.yml", "error", "RulePolicy"),
    ("endpoints.yml", "error", "`tracker_store` is not Steward's"),
    ("credentials.yml", "error", "StewardChannel"),
    ("credentials.yml", "error", "the same addresses as `rest`"),
    ("data/lunch/nlu", "advice", "another skill's cut is found only if they mark that too"),
    ("actions", "error", "No module here loads Steward's actions"),
]
MALFORMED = {
    "data/a/wording/en.yml": ("a: b\nline: {{ x }} y\n", ":2: error: This is not valid YAML"),
    "data/b/wording/en.yml": ("a: b\na: c\n", ":2: error: `a` stands twice"),
    "data/c/wording/en.yml": ("a:\n  b: [one]\n", ":2: error: `a.b` must be text"),
    "data/d/wording/en.yml": ("a: {{ x }}\n", ":1: error: This is not valid YAML"),
    "data/a/values.yml": ("size: [small]\n", ":1: error: `size` must be a mapping with `names`"),
    "data/a/replies/en.yml": ("order: [ok]\n", ":1: error: `order` must be a mapping of intents"),
    "data/a/nlu/en.yml": (
        "nlu:\n- intent: a\n  examples:\n  - hi\n",
        ":3: error: `nlu.examples` must be `examples: |`",
    ),
    "data/a/nlu/zh.yml": ("nlu: 你好".encode("gbk"), ": error: This is not UTF-8"),
    "data/a/stories.yml": ("stories:\n- story: a\n", ":2: error: This item must be a mapping with `steps`"),
}


def test_the_checkout_has_no_error():
    assert [one.worded(PROJECT) for one in findings_in(PROJECT) if not one.is_advice] == []


def test_a_new_skill_passes_however_its_files_are_saved(lunch):
    for file in (*lunch.folder.glob("data/lunch/*/*.yml"), lunch.folder / CODE):
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert lunch.run("check", "--strict") == (0, f"No errors in {lunch.folder}.\n")
    assert not lunch.database.exists()


def test_each_mismatch_is_named_on_a_line_with_its_file(lunch):
    for edit in EDITS:
        lunch.edit(*edit)
    (lunch.folder / "actions/__init__.py").write_text("")
    assert lunch.run("sync")[0] == 0
    status, output = lunch.run("check")
    lines = output.splitlines()

    def is_named(file, kind, text):
        return any(line.startswith(f"{file}:") and f" {kind}: " in line and text in line for line in lines)

    assert [fault for fault in FAULTS if not is_named(*fault)] == [], output
    assert status == 1 and "joke." not in output


def test_a_file_that_cannot_be_read_is_named_with_its_line_and_alone(lunch):
    for name, (text, _) in MALFORMED.items():
        (lunch.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (lunch.folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    status, output = lunch.run("check")
    assert [name for name, (_, said) in MALFORMED.items() if name + said not in output] == [], output
    assert (status, len(output.splitlines())) == (1, len(MALFORMED) + 1)


def test_advice_alone_exits_0_unless_it_is_strict(lunch):
    lunch.edit(CODE, '"""List the user', "# List the user")
    (status, output), (strict, _) = lunch.run("check"), lunch.run("check", "--strict")
    assert (status, strict) == (0, 1) and "1 piece of advice" in output


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (("data/lunch/rules.yml", "order_lunch_form", "x"), "rules.yml: error: It is out of step with the tools"),
        ((CODE, None, "oops\n"), "NameError"),
        ((NLU, None, '      - a [b]{"entity" 1}\n'), "A mark cannot be read"),
        (("skills/lunch/migrations/lunch_1.py", "op.create_table", "op.make"), "fails at skills/lunch/migrations/"),
    ],
    ids=["sync", "import", "mark", "migration"],
)
def test_one_cause_gives_one_line(lunch, edit, said):
    lunch.edit(*edit)
    status, output = lunch.run("check")
    assert status == 1 and said in output and len(output.splitlines()) == 2, output
