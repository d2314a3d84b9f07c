import pytest

from rules.errors import NotFound
from rules.names import completions, pick

NAMES = {"Orla": 1, "Orlanth's Spear": 2, "Éowa the Bold": 3, "Vasana": 4}


@pytest.mark.parametrize(
    ("typed", "found"),
    [("orla", 1), ("ORLANTH’S  spear", 2), ("orlan", 2), (" eowa ", 3), ("v", 4)],
)
def test_any_spelling_or_unique_prefix(typed, found):
    assert pick(typed, NAMES, "character") == found


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("orl", "could be Orla or Orlanth's Spear"),
        ("Vasanna", "Did you mean Vasana"),
        ("bold", "Did you mean Éowa the Bold"),
        ("Harrek", "Choose Orla"),
    ],
)
def test_a_near_miss_gets_suggestions_and_never_a_guess(typed, advice):
    with pytest.raises(NotFound, match=advice):
        pick(typed, NAMES, "character")


def test_completions_put_prefixes_first():
    assert completions("s", ["Vasana", "Sorala", "Orla"]) == ["Sorala", "Vasana"]


@pytest.mark.parametrize("typed", ["Bjorn", "\u200eBjørn\u200f", "Bj\xadörn\u2060"])
def test_strokes_and_what_a_phone_pastes_unseen_make_no_difference(typed):
    assert pick(typed, {"Bjørn": 1, "Bjornar": 2}, "character") == 1
