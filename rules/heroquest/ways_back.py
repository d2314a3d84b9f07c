"""A way back from death, which a myth can give, and the one death that it can't undo."""

from typing import Annotated, ClassVar

from pydantic import Field

from rules.model import Name
from rules.sheets.character import Character, SheetPart, Status

MAX_WAYS_BACK = 12


class WaysBack(SheetPart, stored_as="ways back"):
    """A hero's unused ways back, each by the name of the myth that gave it."""

    heading: ClassVar[str] = "A way back"
    needs_approval: ClassVar[bool] = True

    myths: Annotated[tuple[Name, ...], Field(max_length=MAX_WAYS_BACK)] = ()

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        return [f"From {each}: returns one hero from death, once" for each in self.myths]


class DestroyedSoul(SheetPart, stored_as="destroyed soul"):
    """The mark of a hero whose soul was destroyed in the God Time."""

    heading: ClassVar[str] = "Soul"

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        return ["Destroyed: no way back returns them"] if character.status is Status.DEAD else []
