from fractions import Fraction

import pytest

from rules.errors import Refusal
from rules.words import percent, whole_number


@pytest.mark.parametrize(
    ("typed", "value"), [(" 12 ", 12), ("+5", 5), ("−20", -20), ("65%", 65), ("10,000", 10_000)]
)
def test_whole_numbers_as_people_type_them(typed, value):
    assert whole_number(typed, -100, 10_000) == value


@pytest.mark.parametrize("typed", ["", "ten", "1.5", "1,5", "1 2", "²", "10001", "9" * 5000])
def test_anything_else_is_refused(typed):
    with pytest.raises(Refusal):
        whole_number(typed, -100, 10_000)


def test_a_percentage_rounds_halves_up():
    assert (percent(Fraction(1, 3)), percent(Fraction(1, 800))) == ("33.33%", "0.13%")
