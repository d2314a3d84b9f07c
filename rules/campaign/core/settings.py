"""The records that every campaign has one of."""

from enum import StrEnum

from pydantic import Field

from rules.calendar import Date
from rules.d100.levels import Style
from rules.model import Record

MAX_HOURS = 24 * 30


class Pace(StrEnum):
    """Whether the group plays at one sitting, or over days."""

    LIVE = "live"
    BY_POST = "by post"


class Settings(Record, stored_as="settings"):
    """Who the GM is, and how the group plays. The owner is whoever started the campaign."""

    owner: int | None = None
    gm_role: int | None = None
    style: Style = Style.HEROQUEST
    pace: Pace = Pace.LIVE
    reminder_hours: int | None = Field(default=None, ge=0, le=MAX_HOURS)
    """The time between two reminders: 0 for none, and None for the pace's usual."""
    deadline_hours: int = Field(default=0, ge=0, le=MAX_HOURS)
    """How long a player has to answer before the bot does; 0 for ever."""
    players_start_quests: bool = False
    """Whether any player may start a guided quest."""
    no_gm: bool = False

    @property
    def by_post(self) -> bool:
        return self.pace is Pace.BY_POST

    @property
    def hours_between_reminders(self) -> int:
        return 24 * self.by_post if self.reminder_hours is None else self.reminder_hours


class Clock(Record, stored_as="clock"):
    """The record of the game's date."""

    date: Date = Field(default_factory=Date)
