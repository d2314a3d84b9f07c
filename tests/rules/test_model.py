import pytest

from rules.calendar import Date


def test_a_copy_refuses_an_unknown_field():
    assert Date(day=1).but(day=2) == Date(day=2)
    with pytest.raises(TypeError, match="Date has no field 'dya'"):
        Date(day=1).but(dya=2)
