"""What is stored about a user, on every server: theirs to download, and to delete."""

import asyncio
import json
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from rules import tags
from rules.campaign.core import Act, Download, Emphasis, Notice, Offer, View, job, long_query, query
from rules.campaign.core.campaigns import Job, Outcome, load_games
from rules.campaign.core.cards import Card, Prompt
from rules.campaign.core.settings import Settings
from rules.campaign.export_and_privacy import campaign_deletion
from rules.campaign.export_and_privacy.user_deletion import Forgetting, RewriteItem
from rules.campaign.sheets.exports import owners_parts
from rules.cults.cult import Cult
from rules.cults.ledger import Ledger
from rules.files.archives import fitted
from rules.model import Record
from rules.sheets import portable
from rules.sheets.character import Character
from rules.store import erasures
from rules.store.database import transaction
from rules.store.rows import Rows, campaigns_naming
from rules.words import count, listed

_TASKS_AT_A_TIME = 25
_OF_RIVALS = "congregations"
"""A hero's worshippers in each cult would give away the size of other players' cults."""
_TOLD_OTHERWISE = (Character, Card, Prompt, Settings)


@query("custody.privacy.about", outward=True)
def about(act: Act) -> View:
    lines = [
        "Godtime stores your Discord id, your characters and cults, any time zone, quiet hours and "
        "absence that you give it, and a log of what you do in a campaign. "
        "It stores no username, and reads no messages.",
        f"A campaign is kept until its {act.if_gm('GM', 'founder')} deletes it, or for "
        f"{campaign_deletion.GRACE_DAYS} days after its server removes the bot.",
    ]
    offers = [Offer.of("Download my data", download()), Offer.of("Delete my data…", ask())]
    return Notice("Your data", lines, private=True, offers=offers)


@long_query("custody.privacy.download", outward=True)
def download(act: Act) -> View:
    held = []
    for campaign in campaigns_naming(act.connection, act.caller.user):
        act.enter(campaign)
        held.append(_held(act))
    document = {"format": "godtime-user", "version": 1, "user": act.caller.user, "campaigns": held}
    data = json.dumps(document, ensure_ascii=False, indent=1).encode()
    lines = [f"All that is stored about you, from {count(len(held), 'campaign')}."]
    return Download("Your data", fitted([("my-data.json", data)], "my-data"), lines, private=True)


def _held(act: Act) -> dict[str, Any]:
    """List a user's things as a player sees them. Another server can't tell if they are a GM."""
    user, rows = act.caller.user, Rows(act.connection, act.campaign.id)
    characters = act.all(Character, tags.owner(user))
    owned: Iterable[dict[str, Any]] = (
        {"kind": row.kind, "body": _as_known(json.loads(row.body))}
        for row in rows.records()
        if str(user) in row.body and not issubclass(Record.kinds[row.kind], _TOLD_OTHERWISE)
    )
    earlier = (
        {"until_entry": row.entry, "was": _replaced(old, json.loads(row.after or "{}"))}
        for row in rows.changes(Character.stored_as)
        if row.before and str(user) in row.before
        if (old := json.loads(row.before))["owner"] == user
    )
    return {
        "name": act.campaign.name,
        "server": act.campaign.server,
        "started_by_you": act.settings.owner == user,
        "characters": [
            portable.write(each, owners_parts(act, each)).model_dump(mode="json")
            for each in characters
        ],
        "earlier_values": list(earlier),
        "records": [each for each in owned if each["body"].get("owner") == user],
        "ledgers": [
            ledger.model_dump(mode="json")
            for cult in act.ids(Cult, tags.owner(user))
            for ledger in act.all(Ledger, tags.cult(cult))
        ],
        "journal": _entries(act),
    }


def _as_known(body: dict[str, Any]) -> dict[str, Any]:
    """Leave out of a cult the attackers whom it has yet to unmask."""
    known = [each for each in body.get("grudges", ()) if each["known"]]
    return body | {"grudges": known} if "grudges" in body else body


def _replaced(old: Any, new: Any) -> Any:
    """Pick out the values of `old` that `new` no longer has."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return old
    changed = (key for key, was in old.items() if was != new.get(key) and key != _OF_RIVALS)
    return {key: _replaced(old[key], new.get(key)) for key in changed}


def _entries(act: Act) -> list[dict[str, Any]]:
    """List a user's own actions, and whatever was told to them alone."""
    user, found = act.caller.user, []
    for entry in act.journal.forwards():
        heading, mine = entry.account.heading, entry.actor == user
        # An action may have told things in another party's channel too.
        seen = (e for e in entry.account.events if entry.channel in (e.channels or [entry.channel]))
        events = [e for e in seen if e.owner == user or (mine and not e.secret)]
        if mine or events:
            found.append(
                {
                    "number": entry.number,
                    "at": entry.account.at,
                    "channel": entry.channel,
                    "by_you": mine,
                    "heading": heading.text if heading.visible_to(user, gm=False) else None,
                    "events": [{"text": each.text, "detail": each.detail} for each in events],
                }
            )
    return found


@long_query("custody.privacy.ask", outward=True)
def ask(act: Act) -> View:
    going, staying = [], []
    for campaign in campaigns_naming(act.connection, act.caller.user):
        act.enter(campaign)
        forgetting = Forgetting(campaign, act.caller.user)
        forgetting.find_characters(act.connection)
        going += [name for each, name in forgetting.erased.items() if act.find(Character, each)]
        staying += [
            found.name for each in forgetting.returned if (found := act.find(Character, each))
        ]
    act.enter(None)
    lines = [
        f"On every server, your characters are erased: {listed(going) or 'you have none'}.",
        *([f"Somebody else made {listed(staying)}, and gets them back."] if staying else []),
        "Your id, your characters' names, and what you said, whispered or narrated are taken out "
        "of the logs. What happened in shared scenes stays, told of “a forgotten hero”. Your "
        "cults and myths stay with the group.",
        f"A campaign that you started goes on, {act.if_gm('run by its GM', 'looked after by its')} "
        "role and the server's managers. To remove one too, use /campaign delete first.",
        "This can't be undone.",
    ]
    offers = [
        Offer.of("Delete it all for good", delete(), Emphasis.DANGER),
        Offer.of("Download it first", download()),
        Offer.of("Keep it", campaign_deletion.keep()),
    ]
    return Notice("Delete all your data?", lines, private=True, offers=offers)


@job("custody.privacy.delete", outward=True)
async def delete(work: Job) -> Outcome[View]:
    database, edits = work.campaigns.database, []
    surveys = (await work.perform(survey())).result
    for forgetting, tasks in surveys:
        for start in range(0, len(tasks), _TASKS_AT_A_TIME):
            some = tasks[start : start + _TASKS_AT_A_TIME]
            edits += await database.write(partial(forgetting.apply, some))
        edits += await database.write(forgetting.finish)
    # Even if nothing was found: a backup may still have a campaign that has since been deleted.
    salt = await asyncio.to_thread(erasures.add, database.path, work.caller.user)
    await database.write(partial(erasures.mark_obeyed, salt=salt))
    await database.forget_history()
    lines = [
        f"You are taken out of {count(len(surveys), 'campaign')}. "
        "Cards that were posted in Discord stay there until someone deletes them."
    ]
    done = Notice("Your data is deleted", lines, private=True, in_place=True)
    return Outcome(done, [done], edits, next_due=work.caller.at)


@long_query("custody.privacy.survey", outward=True)
def survey(act: Act) -> list[tuple[Forgetting, list[RewriteItem]]]:
    return _surveys(act.connection, act.caller.user)


def _surveys(db: Connection, user: int) -> list[tuple[Forgetting, list[RewriteItem]]]:
    each = (Forgetting(campaign, user) for campaign in campaigns_naming(db, user))
    return [(forgetting, forgetting.survey(db)) for forgetting in each]


def erase_again(database: Path, backup: Connection) -> int:
    """Take out of a backup the users who have been erased since it was taken, and count them."""
    load_games()
    with transaction(backup, write=True):
        outstanding = list(erasures.outstanding(database, backup))
        users = {user for _, user in outstanding if user}
        for user in users:
            for forgetting, tasks in _surveys(backup, user):
                forgetting.apply(tasks, backup)
                forgetting.forget_timers(backup)
        for salt, _ in outstanding:
            erasures.mark_obeyed(backup, salt)
    return len(users)
