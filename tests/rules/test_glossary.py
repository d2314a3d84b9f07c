import importlib
import pkgutil
from enum import Enum

import pytest

from rules.glossary import terms, terms_in

GAMES = ("d100", "heroquest", "mundane", "cults", "world", "herowars", "will", "sheets")
NEVER_PRINTED = {"Share", "Might", "Wear", "Verdict", "Beat", "DefenceHabit"}
PROPER_NAMES = {"Style", "Game", "Tradition", "Rune", "Element", "Working", "Category"}
SETTINGS = {"Elements", "LimitMethod", "Worship", "ForceRate", "Scale"}
PLAIN_WORDS = {
    *("Work", "Recurrence", "Phase", "Effect", "Mode", "ChangeScale", "Period", "Side", "Aid"),
    *("Strength", "TaskEnding", "Hold", "QuestType", "Prize", "Whom", "Boding", "Status", "Use"),
    *("CollisionStage", "RatingKind", "Benefit", "Part", "HolyDay", "Shape", "Targeting"),
}
PLAIN_VALUES = {
    *("the GM's decision", "attack", "won", "lost", "questing", "gone home", "able to fight"),
    *("down, and can't act", "people", "flat", "normal", "simple", "full", "pass", "spell"),
}
PRINTED_AS = {
    "Length": "{} contest",
    "Rest": "{} rest",
    "Depth": "{} identification",
    "Temple": "{} temple",
    "Method": "{} augment",
    "PowerKind": "{} power",
}
A_TERM_OF_EACH_GAME = "DP, wager, Refute, skirmish, Funds, AP, Will, saga"


def printed_values():
    """Every value of every enum of the games, but for those that need no explaining."""
    left_out = NEVER_PRINTED | PROPER_NAMES | SETTINGS | PLAIN_WORDS
    for game in GAMES:
        package = importlib.import_module(f"rules.{game}")
        for found in pkgutil.iter_modules(package.__path__, f"rules.{game}."):
            for name, kind in vars(importlib.import_module(found.name)).items():
                is_enum = isinstance(kind, type) and issubclass(kind, Enum)
                if is_enum and kind.__module__ == found.name and name not in left_out:
                    for each in kind:
                        plain = each.name.lower().replace("_", " ")
                        value = each.value if isinstance(each.value, str) else plain
                        if value not in PLAIN_VALUES:
                            yield PRINTED_AS.get(name, "{}").format(value)


def named(text):
    return [term.name for term in terms_in(text)]


def test_every_term_of_the_games_enums_has_a_line():
    values, others = set(printed_values()), named(A_TERM_OF_EACH_GAME)
    assert {"Trade", "helpless", "Emergency Tithing", "complete victory", "Gray Zone"} <= values
    unexplained = {
        value
        for value in values
        if not named(value) and named(f"{A_TERM_OF_EACH_GAME}, {value}") == others
    }
    assert not unexplained


def test_every_spelling_finds_its_own_term():
    for term in terms():
        for spelling in term.spellings:
            found = terms_in(f"{spelling}, {A_TERM_OF_EACH_GAME}")
            assert found[0] == term, spelling


def test_every_line_is_short_and_whole():
    assert not [each.name for each in terms() if len(each.line) > 150 or each.line[-1] != "."]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Yrsa loses 4 DP. 7 DP left. Berenna is faceless.", ["DP", "faceless"]),
        ("Yrsa blocks, with 2 Hero Points. Trade?", ["block", "Hero Point", "trade"]),
        ("2 Rune points for a mythic combat", ["Rune point", "mythic combat"]),
        ("The HeroQuest gains 3 Mythic", ["HeroQuest action", "Mythic"]),
        ("She will go to the edge of the map, and is not hurt. Willing?", []),
        ("An edge of 3, and 12 AP", ["edge", "AP"]),
        ("", []),
    ],
)
def test_a_text_gives_its_terms_once_each_in_order(text, expected):
    assert named(text) == expected
