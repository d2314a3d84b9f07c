"""The bases of all game state: frozen values, and the records that a campaign keeps."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from rules.tags import Tag

NAME_LIMIT = 80
TEXT_LIMIT = 500
ABSENT = 2**22
"""Discord has no id below this. Such an id stands for a user or a channel that is not here."""
BOT = 0
"""The user id of the actor when no person acts."""
COMPANIONS = range(ABSENT - 100, ABSENT)
"""The ids that own the characters whom the bot plays."""

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=NAME_LIMIT)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=TEXT_LIMIT)]


def stored_field(name: str) -> Any:
    """Annotate a field with the name that it is stored under, if the code now uses another."""
    return Field(alias=name)


class Frozen(BaseModel):
    """A value that never changes in place."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,
        serialize_by_alias=True,
        validate_by_name=True,
    )

    def but(self, **changes: Any) -> Self:
        """Copy it with some fields changed. The values are validated when stored, not here."""
        if unknown := changes.keys() - self.__dict__.keys():
            raise TypeError(f"{type(self).__name__} has no field {min(unknown)!r}")
        # `model_copy` does the same at four times the cost, and every action makes dozens.
        new, put = object.__new__(type(self)), object.__setattr__
        put(new, "__dict__", self.__dict__ | changes)
        put(new, "__pydantic_fields_set__", self.__pydantic_fields_set__ | changes.keys())
        put(new, "__pydantic_extra__", None)
        put(new, "__pydantic_private__", None)
        return new


class Record(Frozen):
    """Something that a campaign keeps, journals, undoes and exports.

    A subclass names the kind that it is stored under: `class Quest(Record, stored_as="quest")`.
    A Discord user's id goes in a field called `owner` and a channel's in one called `channel`,
    so that an import can reassign them and a user can be forgotten.
    """

    kinds: ClassVar[dict[str, type["Record"]]] = {}
    stored_as: ClassVar[str]

    id: int = 0

    def __init_subclass__(cls, stored_as: str | None = None, **options: Any) -> None:
        super().__init_subclass__(**options)
        if stored_as:
            if Record.kinds.setdefault(stored_as, cls) is not cls:
                raise TypeError(f"two records are stored as {stored_as!r}")
            cls.stored_as = stored_as

    @classmethod
    def family(cls) -> list[type[Self]]:
        """List every stored kind that is this class or a subclass, in a fixed order."""
        return [kind for _, kind in sorted(Record.kinds.items()) if issubclass(kind, cls)]

    def unique_name(self) -> str | None:
        """Give the name that the record is looked up by, which no other of its kind may share."""
        return None

    def name_scope(self) -> str:
        """Name the group within which the record's name is unique. Only "" is public."""
        return ""

    @classmethod
    def named_alike(cls) -> Iterable[type["Record"]]:
        """List the kinds that can't share a name with this one, itself included."""
        return (cls,)

    def tags(self) -> Iterable[Tag]:
        """List the indexed labels that the record can be found under, such as `quest:12`."""
        return ()


class Given(Frozen):
    """Values that a person may give or leave out. Each field is None when it is left out."""

    def given(self) -> dict[str, Any]:
        return {name: value for name, value in self if value is not None}
