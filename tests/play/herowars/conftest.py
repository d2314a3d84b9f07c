import pytest


@pytest.fixture
def hero(table):
    """Makes a character with ratings, each as `"5w"` or `("5w", "trait")`."""

    async def make(player, name, hero_points=0, **ratings):
        await player("character create", name=name, gm_run=player is table.gm)
        for ability, given in ratings.items():
            rating, kind = (given, "mundane ability") if isinstance(given, str) else given
            await player("herowars set", name=ability, rating=rating, kind=kind, character=name)
        if hero_points:
            await table.gm("herowars award", points=hero_points, character=name)

    return make


@pytest.fixture
def points(table):
    """Everybody's AP in the newest extended contest."""
    return lambda: {e["name"]: e["ap"] for e in table.records("contest")[-1]["contestants"]}
