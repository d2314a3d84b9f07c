"""The values that the rules work out from a sheet's characteristics."""

from rules.rounding import divided_up

_DAMAGE = ((12, "1D3"), (24, "1D6"), (32, "1D6+1"), (40, "1D6+3"), (56, "2D6+3"))


def damage(total: int) -> str:
    """Spirit damage for POW + CHA, or social damage for INT + CHA."""
    for ceiling, formula in _DAMAGE:
        if total <= ceiling:
            return formula
    further = divided_up(total - _DAMAGE[-1][0], 16)
    return f"{2 + further}D6+{3 + further}"
