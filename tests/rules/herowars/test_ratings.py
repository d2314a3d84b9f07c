import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.d100.check import Term
from rules.errors import Refusal
from rules.herowars import ratings
from rules.herowars.ratings import Ability, RatingKind
from rules.herowars.sheet import Ratings
from rules.sheets.sheet import Sheet


@pytest.mark.parametrize(
    ("rating", "text"),
    [(1, "1"), (20, "20"), (21, "1w"), (25, "5w"), (40, "20w"), (57, "17w2"), (90, "10w4")],
)
def test_a_rating_is_a_target_and_masteries(rating, text):
    assert ratings.written(rating) == text
    assert ratings.parse(text).rating == rating


@pytest.mark.parametrize(
    ("text", "name", "rating", "edge"),
    [
        ("5W1", "", 25, 0),
        ("5M", "", 25, 0),
        ("5m2", "", 45, 0),
        (" 5 w2 ", "", 45, 0),
        ("17Ш2", "", 57, 0),
        ("57", "", 57, 0),
        ("85%", "", 17, 0),
        ("83 %", "", 17, 0),
        ("82%", "", 16, 0),
        ("1%", "", 1, 0),
        ("5w^3", "", 25, 3),
        ("5w ^-3", "", 25, -3),
        ("17^−3", "", 17, -3),
        ("Dark Troll 5w^3", "Dark Troll", 25, 3),
        ("Troll 2: 14", "Troll 2", 14, 0),
        ("14 wall", "wall", 14, 0),
        ("5w muddy slope", "muddy slope", 25, 0),
    ],
)
def test_every_spelling(text, name, rating, edge):
    assert ratings.parse(text) == Ability(name=name, rating=rating, edge=edge)


@pytest.mark.parametrize(
    "text",
    ["", "0", "-3", "0w", "25w", "5w999", "5ww", "5x2", "1.5", "17w2+3", "Troll 5q", "Troll"],
)
def test_what_is_no_rating_is_refused(text):
    with pytest.raises(Refusal):
        ratings.parse(text)


@given(st.text("0123456789wmW%^-− aé:", max_size=12))
def test_any_text_is_a_rating_a_name_or_a_refusal(text):
    try:
        found = ratings.read(text)
    except Refusal:
        return
    assert found is None or ratings.parse(str(found)).rating == found.rating


def test_modifiers_change_the_rating_across_a_mastery_but_not_below_1():
    sword = Term(label="Sword", value=22)
    assert ratings.working([sword, Term(label="improvising", value=-3)]) == (
        "Sword 2w − 3 improvising = 19"
    )
    assert ratings.total([sword, Term(label="dark", value=-40)]) == 1


SHEET = Sheet(runes={"Air": 85}, skills={"Ride": 60, "Sword": 50}, passions={"Love (Kin)": 70})
PART = Ratings(abilities=(Ability(name="Sword", rating=25, kind=RatingKind.MUNDANE),))


@pytest.mark.parametrize(
    ("typed", "found", "kind"),
    [
        ("sword", "Sword 5w", RatingKind.MUNDANE),
        ("sw", "Sword 5w", RatingKind.MUNDANE),
        ("storm", "Air 17", RatingKind.MAGIC),
        ("ri", "Ride 12", RatingKind.MUNDANE),
        ("love", "Love (Kin) 14", RatingKind.RELATIONSHIP),
        ("STR", "STR 10", RatingKind.MUNDANE),
        ("Swim", "Swim 6", RatingKind.MUNDANE),
        ("3w", "3w", None),
    ],
)
def test_a_sheet_gives_its_rating_then_its_percentage_then_6(typed, found, kind):
    ability = PART.find(typed, SHEET)
    assert (str(ability), ability.kind) == (found, kind)


def test_a_near_miss_is_not_taken_for_a_lacking_ability():
    with pytest.raises(Refusal, match="Did you mean Sword"):
        PART.find("Swrod", Sheet())
