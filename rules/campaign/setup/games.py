"""Which of the optional games a campaign plays."""

from enum import StrEnum
from sqlite3 import Connection

from rules.campaign.core import Act, action
from rules.model import Record
from rules.store import campaigns
from rules.store.records import Records


class OptionalGame(StrEnum):
    """A game that is off until the GM turns it on. Its rules are in the package of its name."""

    HEROWARS = "Hero Wars"
    WILL = "Will and force"


class Games(Record, stored_as="games"):
    """The optional games that are on."""

    on: tuple[OptionalGame, ...] = ()


def plays(records: Records, game: OptionalGame) -> bool:
    return game in records.single(Games).on


@action("setup.games")
def choose(act: Act, game: OptionalGame, enabled: bool) -> None:
    act.require_keeper()
    on = (each for each in OptionalGame if (enabled if each is game else plays(act, each)))
    act.save(Games(on=tuple(on)))
    act.start_card(game)
    if enabled:
        act.say(f"{game} is on, with the house rules that join it to the other games.")
    else:
        act.say(f"{game} is off. All that it has stored is kept.")


def settle_for_import(records: Records) -> None:
    """Turn on the games that an export has records of, if it is too old to say which it plays."""
    if not records.ids(Games):
        kinds = (kind for kind in Record.family() if records.ids(kind))
        packages = {kind.__module__.split(".")[1] for kind in kinds}
        records.save(
            Games(on=tuple(each for each in OptionalGame if each.name.lower() in packages))
        )


def on_server(connection: Connection, server: int) -> set[OptionalGame]:
    """List the games that any of a server's campaigns plays."""
    played = campaigns.of_server(connection, server)
    return {game for each in played for game in Records(connection, each).single(Games).on}
