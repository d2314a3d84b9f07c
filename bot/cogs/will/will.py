"""Defines `/will`."""

from typing import Annotated

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs import gm_options
from bot.cogs.will.options import Depth, Plane, Rune, Stance
from bot.options import Ability, Anyone, AnyoneOrNumber, Dice, Mine, Modifier, Name, OneOf, Small
from bot.play import play
from rules.campaign.will import campaign_options, glory, ledgers, places, tasks
from rules.will.options import Elements, ForceRate, LimitMethod, OptionChanges, Worship
from rules.will.scales import Scale
from rules.will.tasks import MAX_DIFFICULTY, MAX_GOAL
from rules.will.tiers import Prize, QuestType, Tier


@app_commands.allowed_contexts(guilds=True, dms=True)
class WillCommands(commands.GroupCog, name="will"):
    """Will and force: tasks, Will and quest tiers."""

    @gm_options("hidden")
    @app_commands.command()
    async def task(
        self,
        interaction: Interaction,
        skill: Ability,
        difficulty: Range[int, 0, MAX_DIFFICULTY],
        goal: Range[int, 1, MAX_GOAL] | None = None,
        title: Name | None = None,
        character: Mine | None = None,
        tools: Modifier = 0,
        tool_dice: Dice | None = None,
        modifier: Modifier = 0,
        hazards: Range[int, 0, MAX_DIFFICULTY] = 0,
        opposing: Small = 0,
        armour: Small = 0,
        upkeep: Small = 0,
        stance: Stance = Stance.FLAT,
        plane: Plane | None = None,
        depth: Depth | None = None,
        rune: Rune | None = None,
        push: Small = 0,
        scale: Annotated[Scale, OneOf(Scale)] | None = None,
        hidden: bool = False,
    ) -> None:
        """In Will and force, roll a task for effect: once, or round by round to a goal.

        Args:
            skill: A number, or an ability of the sheet
            difficulty: Usually 0, 10, 20, 50 or 100; on the point scale, a level
            goal: The effect points that finish it
            title: What is being done
            character: Who, if not your own
            tools: What cumulative tools add to the skill
            tool_dice: What a weapon or poison adds to a positive effect
            modifier: Anything else, such as an overcoming rune's advantage
            hazards: Added to the difficulty
            opposing: The skill that works against it
            armour: Taken off each round's effect
            upkeep: Progress that is lost each round
            stance: Berserk rolls one die, normal two and cautious three
            plane: The scene's plane by default, or else the mundane one
            depth: What the plane adds to the difficulty, if not the usual
            rune: The rune that limits the skill, if the sheet names none
            push: Added to the total, if the campaign lets tasks be pushed
            scale: Percent or points, if not the campaign's
            hidden: keep the numbers behind the GM button
        """
        request = tasks.start(
            skill,
            difficulty,
            character,
            title=title,
            goal=goal,
            upkeep=upkeep,
            plane=plane,
            depth=depth,
            scale=scale,
            rune=rune,
            circumstances=tasks.Circumstances(
                tools=tools,
                tool=tool_dice,
                modifier=modifier,
                hazards=hazards,
                opposing=opposing,
                armour=armour,
                stance=stance,
                push=push,
                hidden=hidden,
            ),
        )
        await play(interaction, request)

    @app_commands.command()
    async def show(self, interaction: Interaction, character: Anyone | None = None) -> None:
        """In Will and force, show the ledger of a character's Will, with Spirit and glory.

        Args:
            character: Whose, if not your own
        """
        await play(interaction, ledgers.show(character))

    @gm_options("cost")
    @app_commands.command()
    async def contest(
        self,
        interaction: Interaction,
        against: AnyoneOrNumber,
        character: Mine | None = None,
        cost: Small = 0,
    ) -> None:
        """In Will and force, roll Will against Will.

        Args:
            against: A number, or a character
            character: Who, if not your own
            cost: the Will that the contest costs
        """
        await play(interaction, glory.contest(against, character, cost))

    @app_commands.command()
    async def tier(
        self,
        interaction: Interaction,
        tier: Annotated[Tier, OneOf(Tier)],
        kind: Annotated[QuestType, OneOf(QuestType)] | None = None,
        eased: bool | None = None,
    ) -> None:
        """GM: in Will and force, set the tier and the type of this channel's quest.

        Args:
            tier: It adds 0, 100, 200 or 300 to each difficulty
            kind: What the quest sets out to do
            eased: 25 off; by default, if the myth was walked before at a lower tier
        """
        await play(interaction, places.set_tier(tier, kind, eased))

    @app_commands.command()
    async def plane(
        self, interaction: Interaction, plane: Plane, depth: Depth | None = None
    ) -> None:
        """GM: in Will and force, put the present scene on a plane.

        Args:
            plane: Where its tasks and fights are
            depth: What it adds to each difficulty, if not the tier's or the plane's usual
        """
        await play(interaction, places.set_plane(plane, depth))

    @app_commands.command()
    async def prize(
        self,
        interaction: Interaction,
        character: Anyone,
        prize: Annotated[Prize, OneOf(Prize)],
        name: Name | None = None,
    ) -> None:
        """GM: in Will and force, award a quest's prize. A lasting one costs 1 Will.

        Args:
            character: Who wins it
            prize: What kind; for a power, use /force buy
            name: What it is
        """
        await play(interaction, glory.give_prize(character, prize, name))

    @app_commands.command()
    async def hide(
        self,
        interaction: Interaction,
        character: Anyone,
        runes: bool | None = None,
        traits: bool | None = None,
    ) -> None:
        """GM: in Will and force, hide potentials and factors, or traits, from their owner.

        Args:
            character: Whose
            runes: True hides potentials and factors; False shows them
            traits: True hides traits; False shows them
        """
        await play(interaction, campaign_options.hide(character, runes, traits))

    @app_commands.command()
    async def options(
        self,
        interaction: Interaction,
        elements: Annotated[Elements, OneOf(Elements)] | None = None,
        limit_method: Annotated[LimitMethod, OneOf(LimitMethod)] | None = None,
        low_limits: bool | None = None,
        gray_sum_plus: bool | None = None,
        scale: Annotated[Scale, OneOf(Scale)] | None = None,
        single_die: bool | None = None,
        listed_dice: bool | None = None,
        setbacks: bool | None = None,
        fumbles: bool | None = None,
        weak_will: bool | None = None,
        capped_push: bool | None = None,
        pushed_tasks: bool | None = None,
        worship: Annotated[Worship, OneOf(Worship)] | None = None,
        rate: Annotated[ForceRate, OneOf(ForceRate)] | None = None,
        player_points: bool | None = None,
    ) -> None:
        """In Will and force, show the optional rules. The GM can change them.

        Args:
            elements: How the elemental runes oppose each other
            limit_method: Which potentials a skill limit rests on
            low_limits: Limit skills to 5 times potential, not 10
            gray_sum_plus: Let sum-plus reach the Gray Zone
            scale: Count in percent, or in points of 5%
            single_die: Roll one die, however great the difficulty
            listed_dice: Caution rolls 3D12 and 3D30, not 3D16 and 3D33
            setbacks: A negative total costs progress
            fumbles: Flag a very low roll with a negative total
            weak_will: A point of Will adds 1% to skill, not 5%
            capped_push: Nobody pushes by more than their skill
            pushed_tasks: Any task may be pushed, not just combat
            worship: How quickly worshippers give Will
            rate: The force that one Will buys
            player_points: Player points must pay for force too
        """
        chosen = OptionChanges(
            elements=elements,
            limit_method=limit_method,
            low_limits=low_limits,
            gray_sum_plus=gray_sum_plus,
            scale=scale,
            single_die=single_die,
            listed_dice=listed_dice,
            setbacks=setbacks,
            fumbles=fumbles,
            weak_will=weak_will,
            capped_push=capped_push,
            pushed_tasks=pushed_tasks,
            worship=worship,
            rate=rate,
            player_points=player_points,
        )
        await play(interaction, campaign_options.options(chosen))
