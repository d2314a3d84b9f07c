"""The records that every campaign has one of."""

from pydantic import Field

from rules.calendar import Date
from rules.d100.levels import Style
from rules.model import Record


class Settings(Record, stored_as="settings"):
    """Who the GM is, and how D100 is rolled. The owner is whoever started the campaign."""

    owner: int | None = None
    gm_role: int | None = None
    style: Style = Style.HEROQUEST


class Clock(Record, stored_as="clock"):
    """The record of the game's date."""

    date: Date = Field(default_factory=Date)
