"""Which of the optional games a campaign plays."""

from enum import StrEnum
from sqlite3 import Connection

from rules.campaign.core import Act, View, action
from rules.campaign.core.views import confirm
from rules.model import Record
from rules.store import campaigns
from rules.store.records import Records


class OptionalGame(StrEnum):
    """A game that is off until the GM turns it on."""

    HEROWARS = "Hero Wars"
    WILL = "Will and force"

    @property
    def stored_as(self) -> tuple[str, ...]:
        """How the names that its records are stored under begin."""
        return {self.HEROWARS: ("herowars.", "contest"), self.WILL: ("will.",)}[self]


class Games(Record, stored_as="games"):
    """The optional games that are on."""

    on: tuple[OptionalGame, ...] = ()


def plays(records: Records, game: OptionalGame) -> bool:
    return game in records.single(Games).on


@action("setup.games", outward=True)
def choose(act: Act, game: OptionalGame, enabled: bool, sure: bool = False) -> View | None:
    act.require_keeper()
    if not (enabled or sure) and _played_in(act, game) == [act.campaign.id]:
        warning = (
            "Its commands leave this server, and Discord then deletes any permissions that admins "
            "have set for them under Integrations. All that the game has stored is kept."
        )
        return confirm(f"Turn off {game}?", [warning], "Turn it off", choose(game, False, True))
    on = (each for each in OptionalGame if (enabled if each is game else plays(act, each)))
    act.save(Games(on=tuple(on)))
    act.start_card(game)
    if enabled:
        act.say(f"{game} is on, with the house rules that join it to the other games.")
    else:
        act.say(f"{game} is off. All that it has stored is kept.")
    return None


def _played_in(act: Act, game: OptionalGame) -> list[int]:
    """List the ids of the server's campaigns that play a game."""
    played = campaigns.of_server(act.connection, act.campaign.server)
    return [each.id for each in played if plays(Records(act.connection, each), game)]


def settle_for_import(records: Records) -> None:
    """Turn on the games that an export has records of, if it is too old to say which it plays."""
    if not records.ids(Games):
        kinds = [kind.stored_as for kind in Record.family() if records.ids(kind)]
        on = (game for game in OptionalGame if any(k.startswith(game.stored_as) for k in kinds))
        records.save(Games(on=tuple(on)))


def on_server(connection: Connection, server: int) -> set[OptionalGame]:
    """List the games that any of a server's campaigns plays."""
    played = campaigns.of_server(connection, server)
    return {game for each in played for game in Records(connection, each).single(Games).on}
