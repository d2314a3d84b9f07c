"""Every question, every step of the GM's and every text says what happens with no GM."""

import ast
import inspect
import textwrap
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

from bot.play_menu.sections import entries
from rules.campaign.core import Question, Variant, without_gm
from rules.campaign.core.campaigns import load_games
from rules.campaign.core.requests import STEPS
from rules.campaign.play_menu.situation import Now
from tests.support.without_gm import pointers

ROOT = Path(__file__).parents[3]

WITHDRAWN = {
    "myth.replace": "only a GM uploads a myth",
    "myth.remove": "only a GM removes a myth",
    "myth.approach": "it waits for a GM only where a GM leads, and runs every hero",
    "myth.verdicts": "a guided quest asks each player instead",
    "saga.season_end": "with no GM it is the players' to answer",
    "will.spent": "a hero stays their player's",
    "will.tests": "the players roll, and only a GM starts such a station",
}
"""The questions that Godtime just withdraws in a GM's place, and why nothing is lost by that."""

NEVER_WITHOUT_A_GM = {
    "bot/cards/rehearsal.py": ("",),
    "bot/cards/myths.py": ("Next: /myth show", "/myth export to make"),
    "bot/cards/quest.py": ("Next: /", ". /quest "),
    "rules/campaign/core/old_offers.py": ("",),
    "rules/campaign/history/chronicle.py": ("with the GM's secrets",),
    "rules/campaign/myths/quest_start.py": ("Only the GM can lead a quest",),
    "rules/campaign/quest/harm.py": ("still to be worded",),
    "rules/campaign/challenges/*": ("/opponent set", "/contest step changes", "/opponent remove"),
    "rules/campaign/challenges/overcome.py": ("The GM to say whether", "the GM strikes it out"),
    "rules/campaign/characters/editing.py": ("is made, for the GM to run",),
    "rules/campaign/core/*": ("The GM has a choice to make", "Only the GM can do that"),
    "rules/campaign/cults/judging.py": ("The GM X X", "The GM allows"),
    "rules/campaign/cults/petitions.py": (
        "petition",
        "declines",
        "consents",
        "Sent to",
        "is asked",
    ),
    "rules/campaign/cults/*": ("waits for your consent",),
    "rules/campaign/cults/schedule.py": ("waits for the GM",),
    "rules/campaign/cults/turns.py": ("No cult is in play", "can't be rolled without you"),
    "rules/campaign/history/undoing.py": ("The GM has undone",),
    "rules/campaign/play_menu/*": ("You are the GM", "One of the GM's own"),
    "rules/campaign/myths/*": ("/myth remove", "/myth show", "is improvised", "/opponent list"),
    "rules/campaign/myths/outcomes.py": ("The GM says what this station leaves",),
    "rules/campaign/myths/change_picks.py": ("The GM picks",),
    "rules/campaign/myths/ways_on.py": ("The GM chooses the next scene",),
    "rules/campaign/timers/availability.py": ("GM's own part", "the GM's part"),
    "rules/campaign/quest/party.py": ("the GM holds", "Use /quest end"),
    "rules/campaign/sheets/grants.py": ("The GM declines",),
    "rules/campaign/will/*": ("/force contact", "/ledger nature", "adds foes", "a task"),
    "rules/campaign/will/stations.py": ("",),
    "rules/campaign/myth_editor/*": ("",),
    "rules/cults/*": ("the GM's decision", "the GM has set no", "the GM has barred"),
    "rules/herowars/*": ("and has allowed", "Each side needs somebody"),
    "rules/will/tiers.py": ("/will tier",),
}
"""Words of the texts that come only of what a GM does, by their files."""

ABOUT_HAVING_A_GM = {
    "bot/cards/help.py": ("",),
    "rules/campaign/export_and_privacy/*": ("/campaign resume", "/campaign export", "export it"),
    "rules/campaign/play_menu/overview.py": ("Whoever starts one is its GM",),
    "rules/campaign/setup/starting.py": ("",),
    "rules/campaign/without_gm/access.py": ("This campaign has a GM",),
    "rules/campaign/without_gm/return_of_gm.py": ("",),
    "rules/errors.py": ("Whoever will be the GM",),
}
"""The same, of those that tell of starting a campaign, or of who its GM is."""


def calls_of(name, tree):
    calls = (each for each in ast.walk(tree) if isinstance(each, ast.Call))
    return [each for each in calls if ast.unparse(each.func) == name]


def questions():
    load_games()
    return {name: kind for name, kind in Variant.variants.items() if issubclass(kind, Question)}


def waits_for_the_gm(choice):
    given = {each.arg: ast.unparse(each.value) for each in choice.keywords}
    who = ast.unparse(choice.args[2]) if choice.args[2:] else given.get("who", "()")
    return who == "()" and given.get("awaited") != "False"


def test_every_question_for_the_gm_has_a_usual_choice_or_a_way_to_lapse():
    unsaid = set()
    for name, kind in questions().items():
        source = textwrap.dedent(inspect.getsource(kind.choices))
        theirs = [each for each in calls_of("Choice", ast.parse(source)) if waits_for_the_gm(each)]
        has_usual = any("Emphasis.MAIN" in ast.unparse(each) for each in theirs)
        if theirs and not has_usual and kind.lapse is Question.lapse:
            unsaid.add(name)
    assert unsaid == WITHDRAWN.keys()


def test_every_step_of_the_gms_says_what_is_done_instead():
    load_games()
    theirs = [name for name, step in STEPS.items() if step.gm_only]
    assert [name for name in theirs if without_gm.job_of(name) is None] == []
    for job in without_gm.jobs():
        assert pointers(job.instead) == []
        assert any(without_gm.job_of(name) == job for name in theirs), job


def texts(node):
    """Each text under a node that a player could be shown in a campaign with no GM."""
    decorators = map(ast.unparse, getattr(node, "decorator_list", ()))
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    is_advice = isinstance(node, ast.keyword) and node.arg == "if_gm"
    if is_docstring or is_advice or any(each.startswith("gm_") for each in decorators):
        return
    children = ast.iter_child_nodes(node)
    if isinstance(node, ast.JoinedStr):
        yield "".join(each.value if isinstance(each, ast.Constant) else "X" for each in node.values)
        children = [each for each in node.values if not isinstance(each, ast.Constant)]
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith(".if_gm"):
        children = node.args[1:]
    for child in children:
        yield from texts(child)


def test_only_the_words_that_are_kept_for_a_gm_escape_the_search():
    source = """
act.say("Ask the GM." + act.if_gm("The GM knows.", "Try /time advance."))
raise Refusal("The GM said no.", if_gm="The GM can.", no_gm="Find a GM.")
"""
    found = pointers("\n".join(texts(ast.parse(source))))
    assert found == ["Ask the GM.", "Try /time advance.", "The GM said no.", "Find a GM."]


@pytest.fixture(scope="module")
def sources():
    paths = [*(ROOT / "rules").rglob("*.py"), *(ROOT / "bot/cards").rglob("*.py")]
    return [
        (str(path.relative_to(ROOT)), text)
        for path in sorted(paths)
        for text in texts(ast.parse(path.read_text("utf-8")))
    ]


def test_every_text_that_points_to_a_gm_has_another_wording(sources):
    left = []
    for path, text in sources:
        is_a_label = text in ("GM", "GM: ", "the GM", "the GM's")
        if not pointers(text) or is_a_label:
            continue
        excuses = (*NEVER_WITHOUT_A_GM.items(), *ABOUT_HAVING_A_GM.items())
        excused = any(fnmatchcase(path, at) and w in text for at, words in excuses for w in words)
        if not excused:
            left.append(f"{path}: {text}")
    assert not left, "\n".join(left)


def hints():
    return [e.offer(no_gm=True).hint for e in entries().values() if Now.GM not in e.needs]


def test_no_entry_that_a_player_is_offered_points_to_a_gm():
    assert pointers("\n".join(hints())) == []


def test_every_hint_for_no_gm_replaces_one_that_points_to_a_gm():
    replaced = [each for each in entries().values() if each.hint_without_gm]
    assert [each.command for each in replaced if not pointers(each.offer().hint)] == []
