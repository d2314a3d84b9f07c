"""Every tag: the indexed labels that records are found under. Their texts are stored."""

from typing import NewType

from rules.names import fold

Tag = NewType("Tag", str)

RUNNING = Tag("running")
"""Marks a quest that has not ended."""
WEARY = Tag("weary")
"""Marks a character who is short of MP or DP."""
REPLENISHING = Tag("replenishing")
"""Marks a hero whose worshippers can bring Hero Points back."""
DRAINED = Tag("drained")
"""Marks crystals that are not full."""
SPIRITS_USED = Tag("spirits used")
"""Marks a Hero Wars sheet whose spirits have been called on today."""
ACTIVE = Tag("active")
"""Marks a cult that has not dissolved."""
AWAITS_A_QUEST = Tag("awaits a quest")
"""Marks a cult that holds research or a sponsorship for a quest that is yet to start."""
EXPERIENCE = Tag("experience")
"""Marks the prompt that waits for experience rolls."""
TROUBLED = Tag("troubled")
"""Marks a community that has a trouble, or a clan that has yet to recover from one."""
ORDERS = Tag("orders")
"""Marks the prompt that waits for the cults' orders."""


class _ById:
    """Makes the tags that tie a record to one other thing, such as `quest:12`."""

    def __init__(self, word: str) -> None:
        self.prefix = f"{word}:"

    def __call__(self, id_: int | None) -> Tag:
        return Tag(f"{self.prefix}{id_}")


owner = _ById("owner")
channel = _ById("channel")
quest = _ById("quest")
card = _ById("card")
character = _ById("character")
community = _ById("community")
cult = _ById("cult")
sponsors = _ById("sponsors")
"""Tags a cult that stands behind that quest."""
roller = _ById("roller")
"""Tags a prompt that lapses when that character next rolls."""
giver = _ById("giver")
"""Tags the Hero Wars augments that that character gave."""


def turn(cult_id: int, number: int) -> Tag:
    return Tag(f"{cult(cult_id)}:{number}")


def checked(character_id: int, ability: str) -> Tag:
    """Tag a character's experience by each of its checks, so that a roll need not load it."""
    return Tag(f"checked:{character_id}:{ability}")


def myth(name: str) -> Tag:
    return Tag(f"myth:{fold(name)}")


def done(myth_name: str) -> Tag:
    """Tag a quest that has ended, by its myth."""
    return Tag(f"done:{fold(myth_name)}")
