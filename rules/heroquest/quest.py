"""A quest, and each character's place in it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import ClassVar

from pydantic import Field, NonNegativeInt

from rules import tags
from rules.d100.levels import Level
from rules.model import Frozen, Name, Record
from rules.sheets.character import Character, Headcount, SheetPart
from rules.tags import Tag

MAX_POWER = 50
MAX_PARTY = 20


class QuestKind(StrEnum):
    """Where a quest is walked."""

    OTHER_WORLD = "Other World"
    THIS_WORLD = "This World"
    SEQUENTIAL = "sequential"
    CULT_CEREMONY = "cult ceremony"


class Phase(StrEnum):
    """How far a quest has come."""

    PREPARATION = "preparing"
    CEREMONY = "at the ceremony"
    UNDER_WAY = "under way"
    ENDED = "ended"


class Venue(StrEnum):
    """Where the ceremony is held."""

    MINOR_TEMPLE = "minor temple"
    MAJOR_TEMPLE = "major temple"
    GREAT_TEMPLE = "great temple"
    SANCTIFIED = "sanctified ground"
    UNSANCTIFIED = "unsanctified ground"


class Site(StrEnum):
    """What is special about the place itself."""

    SACRED_SITE = "sacred site"
    MAGICAL_ROAD = "magical road"


class Game(StrEnum):
    """The dice that a scene is played with."""

    D100 = "d100"
    HERO_WARS = "Hero Wars"
    WILL = "Will and force"


class Pricing(StrEnum):
    """What a quest's prize is measured in."""

    GIFT = "gift power"
    FORCE = "force"


class Scene(Frozen):
    """The God Time's unit of time. Number 0 is the time before the first scene."""

    number: int = 0
    title: str = ""
    game: Game = Game.D100
    modifier: int = 0
    """The modifier to every D100 roll of the party's."""
    modifier_reason: str = "scene"
    waived: bool = False
    """Whether the GM lets any ability be rolled."""
    won: bool | None = None
    gift_declined: bool = False
    """Whether its station's gift was on offer, and nobody wagered on it."""


class SharedScene(Frozen):
    """A meeting with another quest's party, as the span of the journal's entries that it took."""

    other: int
    since: int
    until: int | None = None


class Quest(Record, stored_as="quest"):
    """One run of a myth. A channel holds one at a time."""

    myth: Name
    power: int = Field(ge=1, le=MAX_POWER)
    kind: QuestKind = QuestKind.OTHER_WORLD
    channel: int
    phase: Phase = Phase.PREPARATION
    leg: int = 1
    scene: Scene = Field(default_factory=Scene)
    party: tuple[int, ...] = ()
    """Everyone who joined, in order."""

    research: Level | None = None
    research_bonus: int = 0
    """What the research roll starts with, such as a cult's findings."""
    communities: tuple[int, ...] = ()
    """The communities that the quest is made for."""
    against: Name | None = None
    """The trouble that it was started against, which is one of its first community's."""
    canvassed: tuple[int, ...] = ()
    """The communities whose support has been rolled for."""
    supporters: Headcount = 0
    supporters_carried: bool = False
    """Whether the supporters are the last leg's, who are counted anew on another support roll."""
    venue: Venue | None = None
    site: Site | None = None
    """The sacred site, if any, of the last ceremony. With the venue, it gives the entry point."""
    to_cross: tuple[int, ...] = ()
    """The questers who have yet to roll at the ceremony."""
    pool_points: NonNegativeInt = 0
    pool_mp: NonNegativeInt = 0
    priced_as: Pricing | None = None
    guided: bool = False
    """Whether the bot does the GM's part."""
    has_companions: bool = False
    shared: tuple[SharedScene, ...] = ()
    rival_of: int | None = None
    """The quest that this one exists only to meet, if it is a GM's party with no channel."""

    def if_gm(self, words: str, otherwise: str = "") -> str:
        """Choose words that point to a GM, or the others if the bot leads the quest."""
        return otherwise if self.guided else words

    @property
    def meeting(self) -> int | None:
        """The quest whose party this one's is meeting now."""
        return next((each.other for each in self.shared[-1:] if each.until is None), None)

    def saw(self, quest: int | None, entry: int) -> bool:
        """Whether an entry of the journal, filed under a quest, is a part of this one's story."""
        spans = (each for each in self.shared if each.other == quest)
        return quest == self.id or any(s.since <= entry < (s.until or entry + 1) for s in spans)

    @property
    def in_god_time(self) -> bool:
        walks_this_world = self.kind in (QuestKind.THIS_WORLD, QuestKind.CULT_CEREMONY)
        return self.phase is Phase.UNDER_WAY and not walks_this_world

    def tags(self) -> Iterable[Tag]:
        if self.rival_of:
            return ()
        if self.phase is Phase.ENDED:
            return (tags.done(self.myth),) if self.scene.number else ()
        return (tags.RUNNING, tags.channel(self.channel))

    def unique_name(self) -> str | None:
        return None if self.phase is Phase.ENDED or self.rival_of else str(self.channel)


class Standing(StrEnum):
    """Whether a quester can still act."""

    ACTIVE = "questing"
    FALTERING = "at zero, with a roll to make"
    ASIDE = "set aside, with a roll at zero to make"
    HELPLESS = "helpless"
    AIMLESS = "faceless and aimless"
    EJECTED = "ejected"
    LEFT = "gone home"
    GONE = "gone for ever"

    @property
    def present(self) -> bool:
        """Whether they are still inside the myth."""
        return self not in (Standing.EJECTED, Standing.LEFT, Standing.GONE)


class Payment(Frozen):
    """Hero Points, by where they are or came from."""

    temporary: NonNegativeInt = 0
    shared: NonNegativeInt = 0
    lasting: NonNegativeInt = 0

    @property
    def total(self) -> int:
        return self.temporary + self.shared + self.lasting

    @property
    def personal(self) -> int:
        return self.temporary + self.lasting

    def __add__(self, other: "Payment") -> "Payment":
        return Payment(**{source: points + getattr(other, source) for source, points in self})

    def __str__(self) -> str:
        return ", ".join(f"{points} {name}" for name, points in self if points) or "none"


class Quester(SheetPart, stored_as="quester"):
    """A character while on a quest. All of it vanishes when the quest ends."""

    heading: ClassVar[str] = "On a quest"
    portable: ClassVar[bool] = False

    quest: int
    standing: Standing = Standing.ACTIVE
    passion: Name | None = None
    """The Passion that drives them, or None for their highest."""
    temporary_points: NonNegativeInt = 0
    temporary_mp: NonNegativeInt = 0
    mp_below_zero: NonNegativeInt = 0
    """What becomes hit point damage if they are ejected."""
    pledge: Payment = Field(default_factory=Payment)
    """Hero Points already paid for the next roll."""
    sacrificed_in: int | None = None
    """The last scene in which they gave up POW."""
    artefacts: NonNegativeInt = 0
    costume: int = Field(default=0, ge=0, le=20)
    mask: Name | None = None
    """The figure whose mask or costume they wear at the ceremony."""
    ceremonial_identification: bool = False
    brought: tuple[Name, ...] = ()
    """The skills that an identification lets them roll in the God Time."""
    turns: NonNegativeInt = 0
    """How often they have acted, in a guided quest."""

    def tags(self) -> Iterable[Tag]:
        return (tags.quest(self.quest),)

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        return [
            f"{self.standing.capitalize()}; temporary Hero Points {self.temporary_points}, "
            f"temporary MP {self.temporary_mp}"
        ]
