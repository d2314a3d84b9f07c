"""The keys of the myth format, read from its models, for whatever must handle every one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BeforeValidator, TypeAdapter
from pydantic.fields import FieldInfo

from rules.myths.value_types import Place, WithDice, Written


class Holds(Enum):
    """Whether a key holds one value, a list or a mapping."""

    ONE = auto()
    LIST = auto()
    MAPPING = auto()


@dataclass(frozen=True)
class Key:
    """One key of a part. `kind` is the type of what it holds, or of each thing that it holds."""

    name: str
    field: FieldInfo
    holds: Holds
    kind: Any
    most: int | None
    """The most characters, or items, that the key can hold."""
    has_sentences: bool = False
    """Whether it holds several sentences, in which a colon or a semicolon is just text."""

    @classmethod
    def of(cls, name: str, field: FieldInfo) -> "Key":
        kind, marks = _bare(field.rebuild_annotation())
        most = next(filter(None, (getattr(each, "max_length", None) for each in marks)), None)
        origin: Any = get_origin(kind)
        holds = {tuple: Holds.LIST, dict: Holds.MAPPING}.get(origin, Holds.ONE)
        # No colon can belong to a name that is one of a few fixed words.
        by_words = holds is Holds.MAPPING and issubclass(_bare(get_args(kind)[0])[0], Enum)
        if holds is not Holds.ONE:
            kind, marks = _bare(get_args(kind)[holds is Holds.MAPPING])
        has_sentences = by_words or (holds is not Holds.ONE and WithDice in marks)
        return cls(name, field, holds, kind, most, has_sentences)

    @cached_property
    def has_parts(self) -> bool:
        return isinstance(self.kind, type) and issubclass(self.kind, Written)

    @cached_property
    def default(self) -> Any:
        return (
            None if self.field.is_required() else self.field.get_default(call_default_factory=True)
        )

    @cached_property
    def read(self) -> Callable[[Any], Any]:
        """Give the function that validates and converts the key's value as it is written."""
        return TypeAdapter(self.field.rebuild_annotation()).validate_python

    def in_full(self, given: Any) -> Any:
        """Spell out a short form, such as one opponent in the place of a list."""
        for mark in self.field.metadata:
            if isinstance(mark, BeforeValidator):
                given = mark.func(given)  # type: ignore[call-arg]
        return given

    def each(self, value: Any) -> list[tuple[Place, Any]]:
        """List the items in a value of this key, each with its place."""
        if self.holds is Holds.ONE:
            return [] if value is None else [((self.name,), value)]
        items = value.items() if self.holds is Holds.MAPPING else enumerate(value)
        return [((self.name, at), item) for at, item in items]


def _bare(annotation: Any) -> tuple[Any, list[Any]]:
    """Take the constraints, and any `| None`, off a type."""
    marks: list[Any] = []
    while (origin := get_origin(annotation)) in (Annotated, Union, UnionType):
        annotation, *rest = (each for each in get_args(annotation) if each is not NoneType)
        marks += rest if origin is Annotated else []
    return annotation, marks


@cache
def keys_of(model: type[Written]) -> dict[str, Key]:
    return {name: Key.of(name, field) for name, field in model.model_fields.items()}


@cache
def part_keys(model: type[Written]) -> list[Key]:
    """List the keys that hold parts with keys of their own."""
    return [key for key in keys_of(model).values() if key.has_parts]


def parts_of(part: Written, place: Place = ()) -> Iterator[tuple[Place, Written]]:
    """List a part and all those within it, each with its place."""
    yield place, part
    for key in part_keys(type(part)):
        if value := getattr(part, key.name):
            for within, inner in key.each(value):
                yield from parts_of(inner, (*place, *within))
