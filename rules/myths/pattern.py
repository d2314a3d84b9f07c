"""The stations that most myths have, each with the questions that it should answer."""

from collections.abc import Iterator

from rules.myths.myth import END
from rules.myths.pieces import MythPiece

_STATIONS: dict[str, tuple[str, dict[str, str]]] = {
    "The Call": (
        "The call. Somebody notices that a thing is amiss. What is missing, broken or owed, and "
        "who sees it first? Show it in one picture, and rename the station. Who else is in the "
        "story? Add them as roles, under “The whole myth”.",
        {},
    ),
    "The Ally": (
        "The allies. Somebody knows the way to the magic. What do they ask in return? Give one "
        "role a cameo here: a moment in which its own nature is tested.",
        {},
    ),
    "The Threshold": (
        "The first conflict. Not every one is a fight: try rolls or a contest, and a foe who "
        "may bargain or flee. Make it as hard as the story says, whatever its size.",
        {},
    ),
    "The Guardian": (
        "The last conflict. Who keeps the magic, and why are they right to? Pick its challenge. "
        "If there is a power to take home, add it as a gift. Winning and losing part here.",
        {"won": "The Reward", "lost": "The Price"},
    ),
    "The Reward": (
        "The results of winning. What is different in the world ever since? Add an outcome for "
        "what each quester keeps.",
        {"next": END},
    ),
    "The Price": (
        "The results of losing. A loss can be a gain of another kind: what do they know now? "
        "Last of all, go back to the myth to settle its lore, who may go, and its entries.",
        {},
    ),
}


def stations(ids: Iterator[int]) -> tuple[MythPiece, ...]:
    """Make a new draft's stations: the call, the allies, the conflicts and the results."""
    return tuple(
        MythPiece(id=next(ids), key="stations", values={"name": name, **ways}, prompt=prompt)
        for name, (prompt, ways) in _STATIONS.items()
    )
