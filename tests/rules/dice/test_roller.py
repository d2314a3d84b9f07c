from random import Random

import pytest

from rules.dice import Dice
from rules.errors import Refusal


def test_no_stored_number_makes_an_action_roll_for_ever():
    with pytest.raises(Refusal, match="500,000 dice"):
        Dice(Random(0)).total(10**12, 6)
