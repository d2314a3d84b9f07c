"""The normal actions, which every cult has. Missions have a module of their own."""

from rules.calendar import Date
from rules.cults import grudges, tables
from rules.cults.cult import MAX_MYTHS, Cult
from rules.cults.holdings import MAX_BUILDINGS, MAX_ITEMS, Building, Item, labour
from rules.cults.ledger import Stock, season_of
from rules.cults.orders import Order, OrderKind
from rules.cults.tables import ACTIONS, THOUSAND, Action
from rules.cults.turn_state import Position, Skipped, Turn
from rules.heroquest.support import RESEARCH_PER_WEEK
from rules.names import fold
from rules.words import listed, signed


def recruit(turn: Turn, cult: Position, order: Order) -> None:
    bonus = buy_bonus(cult, Action.RECRUIT, order.spend)
    joined = cult.test(Action.RECRUIT, bought=bonus)
    told = "Recruit" if joined > 0 else "Recruit: nobody joins"
    cult.post(told, members=max(0, joined), funds=-bonus * THOUSAND)


def buy_bonus(cult: Position, action: Action, spend: int) -> int:
    """Work out the bonus that money buys, and skip the order if the cult can't pay."""
    bonus = tables.bought_bonus(cult.modifiers[action], spend)
    cult.require(funds=bonus * THOUSAND)
    return bonus


def roll_thousands(cult: Position, action: Action, wealth: int = 100) -> int:
    """Roll an action's dice of money, and note for the ledger how they become pennies."""
    rolled = cult.roll(*ACTIONS[action].dice)
    cult.note("× {}", THOUSAND)
    if wealth != 100:
        cult.note("× {}%", wealth)
    if modifier := cult.modifiers[action]:
        cult.note("− {}" if modifier < 0 else "+ {}", abs(modifier) * THOUSAND)
    return rolled


def gather_funds(turn: Turn, cult: Position, order: Order) -> None:
    rolled, modifier = roll_thousands(cult, order.action, cult.wealth), cult.modifiers[order.action]
    cult.post("Gather Funds", funds=tables.gathered(rolled, cult.wealth, modifier))


def make_item(turn: Turn, cult: Position, order: Order) -> None:
    if len(cult.items) >= MAX_ITEMS:
        raise Skipped(f"a cult can keep {MAX_ITEMS:,} items")
    power = cult.test(Action.MAKE_ITEMS)
    if power > 0:
        cult.items.append(Item(name=order.target or "Magic item", power=power))
    cult.post(f"Make Magic Items: {cult.items[-1] if power > 0 else 'nothing comes of it'}")


def build(turn: Turn, cult: Position, order: Order) -> None:
    if not order.priced:
        raise Skipped("the GM has set no price")
    if len(cult.buildings) >= MAX_BUILDINGS:
        raise Skipped(f"a cult can keep {MAX_BUILDINGS} buildings")
    if any(fold(each.name) == fold(order.target) for each in cult.buildings):
        raise Skipped("the cult has a building of that name")
    cult.buildings.append(Building.begun(order.target, order.price, order.temple))
    cult.post(f"Work begins on {cult.buildings[-1]}")


def build_further(turn: Turn, cult: Position, order: Order) -> None:
    for place, before in enumerate(cult.buildings):
        if before.seasons and fold(before.name) == fold(order.target):
            after = before.hastened()
            if order.kind is OrderKind.CHEAPEN:
                after = before.cheapened(labour(cult.modifiers[Action.MAKE_BUILDINGS]))
                cult.cheapened.add(place)
            cult.buildings[place] = after
            cult.post(f"Further work on {after}")
            return
    raise Skipped("no such building is going up")


def _learns(cult: Position, order: Order, guard: int = 0) -> bool:
    learned = cult.test(Action.GATHER_KNOWLEDGE) >= order.row.difficulty + guard
    cult.note("against {}", order.row.difficulty + guard)
    if not learned:
        cult.post("Gather Knowledge: nothing is learned")
    return learned


def research(turn: Turn, cult: Position, order: Order) -> None:
    if order.quest not in cult.research and len(cult.research) >= MAX_MYTHS:
        raise Skipped(f"a cult can keep research for {MAX_MYTHS} myths")
    if _learns(cult, order):
        cult.research[order.quest] = cult.research.get(order.quest, 0) + 1
        quest = order.quest or "the cult's next quest"
        cult.post(f"Gather Knowledge: +{RESEARCH_PER_WEEK} research for {quest}")


def scout(turn: Turn, cult: Position, order: Order) -> None:
    target = turn.target(order)
    if _learns(cult, order):
        cult.scouted.add(target.id)
        cult.post(f"Gather Knowledge: {target.name} has difficulty {target.difficulty}")


def spy(turn: Turn, cult: Position, order: Order) -> None:
    rival = turn.rival(order)
    if _learns(cult, order, rival.guard):
        cult.dossiers[rival.id] = dossier(rival, turn.date)
        cult.headcounts[rival.id] = rival.members
        cult.post(f"Gather Knowledge: {cult.dossiers[rival.id]}")


def guard(turn: Turn, cult: Position, order: Order) -> None:
    if cult.guard:
        raise Skipped("the cult is on its guard already")
    if _learns(cult, order):
        cult.guard = order.row.amount
        cult.post(f"Gather Knowledge: the cult is on its guard, at +{cult.guard}")


def unmask(turn: Turn, cult: Position, order: Order) -> None:
    """Find out who attacked the cult in the last year, and name them in public."""
    cult.grudges = grudges.recent(cult.grudges, turn.date)
    if not (unknown := [each for each in cult.grudges if not each.known]):
        raise Skipped("no unknown enemy has attacked in the last year")
    if not _learns(cult, order):
        return
    cult.grudges = [each.but(known=True) for each in cult.grudges]
    for grudge in unknown:
        found = turn.cults.get(grudge.attacker)
        attacker = found.name if found else "a cult that is no more"
        cult.post(f"Gather Knowledge: {attacker} was behind {grudge.harm}")
        turn.tell(f"{cult.name} unmasks its enemy: {attacker} was behind {grudge.harm}.")
        turn.scenes.append(f"{cult.name} now knows what {attacker} did, and may want a reckoning.")


def dossier(rival: Cult | Position, date: Date) -> str:
    """Write a rival's statistics, as a spy reports them."""
    stock = Stock(members=rival.members, funds=rival.funds, mythic=rival.mythic)
    modifiers = listed(f"{name} {signed(by)}" for name, by in rival.modifiers.items() if by)
    specials = listed(each for each in tables.SPECIALS if each in rival.specials)
    return (
        f"In {season_of(date)}, {rival.name} had {stock}, Size {rival.size}. "
        f"Modifiers: {modifiers or 'none'}. Special actions: {specials or 'none'}."
    )


def heroquest(turn: Turn, cult: Position, order: Order) -> None:
    cult.post("HeroQuest", mythic=max(0, cult.test(Action.HEROQUEST)))


def attack(turn: Turn, cult: Position, order: Order) -> None:
    """Attack a rival's Mythic. The rival learns that it was attacked, but not by whom."""
    rival = turn.once(cult, order, turn.rival(order))
    ours, theirs = cult.test(Action.HEROQUEST), rival.test(Action.HEROQUEST, guard=rival.guard)
    turn.wrong(rival, cult, OrderKind.ATTACK)
    cult.note("against {}", theirs)
    rival.note("against {}", ours)
    taken = max(0, ours - theirs)
    result = f"it loses {taken} Mythic" if taken else "it holds"
    cult.post(f"HeroQuest against {rival.name}: {result}", mythic=-1 if ours < theirs else 0)
    rival.post("An unknown rival attacks on the Hero Plane", mythic=-taken)


def sponsor(turn: Turn, cult: Position, order: Order) -> None:
    if len(cult.sponsorships) >= MAX_MYTHS:
        raise Skipped(f"a cult can have {MAX_MYTHS} sponsorships waiting")
    cult.sponsorships.append(order.quest)
    cult.post(f"HeroQuest: the cult sponsors {order.quest}")
    turn.tell(f"{cult.name} calls for heroes to walk {order.quest}.")
