"""Preaching is a mission of difficulty 10, which wins 25 converts."""

import pytest

from rules.cults.orders import Order, OrderKind
from tests.support.cults import after, quiet


@pytest.mark.parametrize(
    ("face", "members"),
    [
        # Of five preachers, four come back from a bare success, and three from a near miss.
        (10, 100 - 5 + 4 + 25),
        (9, 100 - 5 + 3),
    ],
)
def test_only_a_success_wins_converts(face, members):
    preachers = quiet(Order(kind=OrderKind.PREACH, members=5))
    assert after(preachers, dice=[face]).members == members
