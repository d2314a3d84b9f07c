from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice import Dice, looks_like_dice, parse, parse_labelled
from rules.errors import Refusal
from tests.support.loaded_dice import loaded


@pytest.mark.parametrize(
    ("text", "faces", "sides", "total", "label"),
    [
        ("2D6+3", [4, 5], [6, 6], 12, ""),
        ("2d6", [4, 5], [6, 6], 9, ""),
        ("1d8+1D4", [7, 3], [8, 4], 10, ""),
        ("1D8+1+1D4 axe", [7, 3], [8, 4], 11, "axe"),
        (" 1d8  −  1 ", [7], [8], 6, ""),
        ("1d8–1", [7], [8], 6, ""),
        ("1d8 — 1d4", [7, 3], [8, 4], 4, ""),
        ("d%", [100], [100], 100, ""),
        ("D20", [11], [20], 11, ""),
        ("4d6kh3", [1, 6, 3, 4], [6] * 4, 13, ""),
        ("4D6KL1", [2, 6, 3, 4], [6] * 4, 2, ""),
        ("2d20kh", [2, 17], [20, 20], 17, ""),
        ("6D6x1000", [1, 2, 3, 4, 5, 6], [6] * 6, 21_000, ""),
        ("2d6 × 10", [1, 2], [6, 6], 30, ""),
        ("1D4/2", [1], [4], 1, ""),
        ("1D4/2", [3], [4], 2, ""),
        ("1D4/2", [4], [4], 2, ""),
        ("(1d6+1)*2", [3], [6], 8, ""),
        ("1d6+1*2", [3], [6], 5, ""),
        ("10-1d6-1", [3], [6], 6, ""),
        ("-1d4", [3], [4], -3, ""),
        ("1d6+-2", [3], [6], 1, ""),
        ("２ｄ６＋１", [1, 2], [6, 6], 4, ""),
        ("2d6 Xena's blow", [1, 2], [6, 6], 3, "Xena's blow"),
        ("1d8 2H axe", [1], [8], 1, "2H axe"),
        ("1d8 (axe)", [1], [8], 1, "(axe)"),
        ("1d8 round 2", [1], [8], 1, "round 2"),
        ("1d8 **boom** @everyone", [1], [8], 1, "**boom** @everyone"),
    ],
)
def test_reads_dice_as_people_type_them(text, faces, sides, total, label):
    dice = loaded(*faces)
    expression, read_label = parse_labelled(text)
    assert looks_like_dice(text)
    assert (expression.roll(dice).total, read_label) == (total, label)
    assert dice.rolled == list(zip(sides, faces, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        *("1d6 1d20", "1d20!", "1d20 !", "1d6²", "1d6axe", "2d6+", "2d6 +", "2d", "2d6 5", "4dF"),
        *("1d20 + STR", "1d20 kh1", "4d6 dl1", "1d6 fire + 2", "1d6 fire 1d4", "1d6 and d8"),
        *("10d0", "0d6", "1001d6", "600d6+600d6", "9999999999d9999999999", "1d1000001"),
        *("(1d6", "1d6)", "1d6/0", "1d6/(1d2-1)", "4d6kh5", "4d6kh0", "1d6>3", "1d6 > 3"),
        *("1d6*", "1d6 x", "1d6.5", "1d6+1.5", "6d6x1,000", "1d6**2", "1d6 (2)", "(" * 300 + "1d6"),
    ],
)
def test_what_looks_like_dice_is_never_rolled_in_part(text):
    assert looks_like_dice(text)
    with pytest.raises(Refusal):
        parse_labelled(text)


@pytest.mark.parametrize("text", ["65", "65%", "Dance", "1H Axe", "2H Spear", "65 dodge", "POW x3"])
def test_abilities_and_percentages_do_not_look_like_dice(text):
    assert not looks_like_dice(text)


def test_a_thousand_dice_keep_their_total_and_shorten_their_working():
    total, working = parse("1000d6").roll(loaded(*[2] * 1000))
    assert total == 2000
    assert len(working) < 150


def test_the_working_shows_which_dice_were_dropped():
    assert parse("4d6kh3+1").roll(loaded(1, 6, 3, 4)).working == "[(1), 6, 3, 4] + 1"


@pytest.mark.slow
@settings(max_examples=1500)
@given(st.text("0123456789dD%khlx*+-−/() a²", max_size=14) | st.text(max_size=20))
def test_any_text_gives_a_result_within_its_bounds_or_our_own_error(text):
    try:
        expression, _ = parse_labelled(text)
    except Refusal:
        return
    low, high = expression.bounds()
    assert low <= expression.roll(Dice(Random(1))).total <= high
    assert parse(str(expression)).bounds() == (low, high)
