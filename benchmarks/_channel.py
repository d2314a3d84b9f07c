"""One channel's messages, kept up to date by the real campaign layer, with no Discord."""

import re
import sqlite3
from collections.abc import Iterable
from random import Random
from typing import Any

from bot import cards
from bot.cards.message import compose
from rules.campaign.core import Act, Caller, Form, Offer, Request, View, live_cards
from rules.campaign.core.campaigns import commit, load_games
from rules.campaign.core.live_cards import Edit
from rules.campaign.core.views import CardView, Moved
from rules.dice import Dice
from rules.model import ABSENT
from rules.store import schema
from rules.store.database import transaction
from rules.store.posts import Post

_NOW = 10**9
"""Earlier than any message's id says, so that no card seems old."""


class Channel:
    """Holds a campaign in memory, and the views that its one channel shows, oldest first."""

    def __init__(self, rng: Random) -> None:
        load_games()
        cards.load()
        self.rng, self.shown = rng, dict[int, View]()
        self.db = sqlite3.connect(":memory:", isolation_level=None)
        schema.migrate(self.db)

    def act(self, user: int) -> Act:
        return Act(self.db, Caller(user, ABSENT, ABSENT, (ABSENT,), at=_NOW), Dice(self.rng))

    def perform(self, user: int, request: Request[Any], clicked: int = 0) -> Form | None:
        """Perform a request, and post and edit as the bot would. Return a form that it opens."""
        with transaction(self.db, write=True):
            act = self.act(user)
            outcome = commit(act, request.run(act))
            for view in outcome.replies:
                if isinstance(view, Form):
                    return view
                message = clicked if view.in_place and clicked else ABSENT + len(self.shown)
                self.shown[message] = view
                if isinstance(view, CardView) and view.card and not view.private:
                    post = Post(message=message, channel=ABSENT, card=view.card)
                    self._edit(user, live_cards.landed(self.act(user), post, view))
            self._edit(user, outcome.edits)
        return None

    def _edit(self, user: int, edits: Iterable[Edit]) -> None:
        for _, post, view in edits:
            if self.shown[post.message] != view:
                self.shown[post.message] = view
                self._edit(user, live_cards.landed(self.act(user), post, view))

    def texts(self) -> dict[int, str]:
        """Draw every message as it stands, without its controls."""
        left = {at: view for at, view in self.shown.items() if not _is_removed(view)}
        return {at: _text(view) for at, view in left.items()}


def _is_removed(view: View) -> bool:
    return isinstance(view, Moved) and view.removed


def offers(view: View) -> list[Offer]:
    """List a view's buttons and menu entries, as they are drawn."""
    return [each.drawn() for each in view.offers]


def _text(view: View) -> str:
    layout = cards.draw(view)
    layout.offers = ()
    embed = compose(layout).embed
    fields = (f"{each.name}\n{each.value}" for each in embed.fields)
    raw = "\n".join(filter(None, (embed.title, embed.description, *fields, embed.footer.text)))
    return re.sub(r"\\(.)|[*`]|<[@#t][^>]*>|\(https://\S+\)", lambda found: found[1] or "", raw)
