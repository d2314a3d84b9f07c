"""Random play of every game at once, through the bot: any command, and any button in sight."""

from random import Random

from tests.support import tree

_ENDS_THE_GAME = ("campaign", "privacy", "undo")
_DRAWS = (
    "odds",
    "forecast",
    "history",
    "map",
    "Map",
    "Chronicle",
    "Forecast",
    "History",
    "GM: what",
)


class Wanderer:
    """The GM and the saga's two players, doing whatever they are offered."""

    def __init__(self, table, saga, seed):
        self.table, self.saga, self.rng = table, saga, Random(seed)
        table.rng.seed(seed)
        self.commands = [
            each
            for each in tree.commands(table)
            if not each.qualified_name.startswith(_ENDS_THE_GAME) and each.name not in _DRAWS
        ]

    async def pick_command(self, person=None):
        """Who, which command, and its options: any that the bot suggests to them."""
        table, rng = self.table, self.rng
        command = rng.choice([c for c in self.commands if not (person and tree.for_the_gm(c))])
        person = person or (
            table.gm if tree.for_the_gm(command) else rng.choice([table.ann, table.bob])
        )
        options = {}
        for option in sorted(command.parameters, key=lambda each: each.display_name != "character"):
            name = option.display_name
            if option.required or rng.random() < 0.15:
                offered = option.autocomplete and await person.suggestions(
                    command.qualified_name, name, **options
                )
                options[name] = rng.choice(offered) if offered else tree.any_value(option, table)
        return person, command.qualified_name, options

    async def command(self):
        person, name, options = await self.pick_command()
        await person(name, refused=..., **options)

    async def click(self):
        live = [card for card in tree.cards(self.table.gm)[-60:] if card.posted.components]
        card = self.rng.choice(live).frozen()
        label = self.rng.choice(card.buttons + card.options or card.all_buttons)
        if not label.startswith(_DRAWS) and (card.buttons + card.options).count(label) == 1:
            await self.table.gm.click(card, label, refused=...)

    async def undo(self):
        """By number, so that later actions may stand."""
        entry = max(1, self.table.last_entry() - self.rng.randrange(6))
        await self.table.gm("undo", entry=entry, refused=...)

    async def wander(self, steps):
        for _ in range(steps):
            await self.rng.choices([self.command, self.click, self.undo], [5, 3, 2])[0]()
