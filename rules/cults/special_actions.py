"""The special actions, which a cult has to buy and keep up."""

from itertools import chain, combinations

from rules.cults import tables
from rules.cults.normal_actions import buy_bonus, roll_thousands
from rules.cults.orders import Order, OrderKind
from rules.cults.tables import ACTIONS, THOUSAND, UNTRAINED, Action
from rules.cults.turn_state import Position, Skipped, Turn
from rules.names import fold
from rules.rounding import divided_up

LARGEST_FEUD = 10
"""The most Arkati cults in one feud. More in a region fight in several of about one size."""


def _require(cult: Position, action: Action) -> None:
    if action not in cult.specials:
        raise Skipped(f"the cult no longer has {action}")


def assassinate(turn: Turn, cult: Position, order: Order) -> None:
    _require(cult, Action.ASSASSINATION)
    victim, bonus = turn.target(order), buy_bonus(cult, Action.ASSASSINATION, order.spend)
    killed = cult.test(Action.ASSASSINATION, bought=bonus) >= victim.difficulty
    result = "is killed" if killed else "survives"
    cult.post(f"Assassination: {victim.name} {result}", funds=-bonus * THOUSAND)
    if killed:
        turn.targets[fold(victim.name)] = victim.but(dead=True)
        turn.tell(f"{victim.name} has been assassinated.")
    escape = cult.escape + victim.escape
    if cult.test(Action.ASSASSINATION, bought=bonus, escape=escape) >= victim.difficulty:
        cult.post("The assassin gets away unseen")
    else:
        cult.post("The assassin is caught, and talks", members=-min(1, cult.members))
        turn.scenes.append(f"The friends of {victim.name} hold an assassin of {cult.name}.")
        turn.tell(f"An assassin sent against {victim.name} is caught, and names {cult.name}.")


def tithe(turn: Turn, cult: Position, order: Order) -> None:
    _require(cult, Action.TITHING)
    raised = tables.tithed(roll_thousands(cult, Action.TITHING), cult.modifiers[Action.TITHING])
    cult.post("Emergency Tithing", funds=raised)
    leaving = face = cult.roll(1, 20)
    while face == 20:
        cult.note("+")
        leaving += (face := cult.roll(1, 20))
    cult.post("Members leave over the tithe", members=-min(leaving, cult.members))


def war(turn: Turn, cult: Position, order: Order) -> None:
    _require(cult, Action.WARFARE)
    cult.require(order.members)
    rival = turn.once(cult, order, turn.rival(order))
    ours = _battle_roll(cult, order.members)
    theirs = _battle_roll(rival, rival.members, rival.guard)
    cult.note("against {}", theirs)
    rival.note("against {}", ours)
    margin = ours - theirs
    loot = tables.plunder(rival.funds, margin)
    fallen = min(order.members, tables.war_losses(rival.members, -margin))
    result = "wins" if margin > 0 else "is beaten" if margin < 0 else "neither side wins"
    report = f"{cult.name} makes war on {rival.name}, and {result}"
    cult.post(report, members=-tables.war_losses(order.members, margin), funds=loot)
    rival.post(report, members=-fallen, funds=-loot)
    turn.tell(f"{report}.")
    turn.scenes.append(f"The day after the battle of {cult.name} and {rival.name}.")
    turn.wrong(rival, cult, OrderKind.WAR)
    cult.last_war = turn.date.day


def _battle_roll(cult: Position, committed: int, guard: int = 0) -> int:
    untrained = 0 if Action.WARFARE in cult.specials else UNTRAINED
    numbers = tables.war_bonus(committed)
    return cult.test(Action.WARFARE, numbers=numbers, untrained=untrained, guard=guard)


def infighting(turn: Turn) -> None:
    """Play the feuds between each pair of Arkati cults in a region, in order of name."""
    regions: dict[str, list[Position]] = {}
    for cult in turn.cults.values():
        if cult.region and Action.INFIGHTING in cult.specials and not cult.ended:
            regions.setdefault(fold(cult.region), []).append(cult)
    for arkati in regions.values():
        feuds = divided_up(len(arkati), LARGEST_FEUD)
        for one, other in chain.from_iterable(
            combinations(arkati[at::feuds], 2) for at in range(feuds)
        ):
            if not (one.ended or other.ended):
                _feud(one, other)
                turn.dissolve_if_collapsed(one)
                turn.dissolve_if_collapsed(other)


def _feud(one: Position, other: Position) -> None:
    first, second = _feud_roll(one), _feud_roll(other)
    modifiers = one.modifiers[Action.INFIGHTING] + other.modifiers[Action.INFIGHTING]
    loser = other if first > second else one
    moved = min(loser.members, max(0, abs(first - second) + modifiers)) if first != second else 0
    for cult, rival, against in ((one, other, second), (other, one, first)):
        cult.note(
            "against {}; both modifiers {}" if modifiers else "against {}", against, modifiers
        )
        cult.post(f"Arkati Infighting with {rival.name}", -moved if cult is loser else moved)


def _feud_roll(cult: Position) -> int:
    count, sides = ACTIONS[Action.INFIGHTING].dice
    face, fate = cult.roll(count, sides), cult.fate(sides)
    if fate:
        cult.note("− {} bad fate", -fate)
    return face + fate
