"""A campaign's export, streamed from its rows: no record is loaded, and no piece is kept."""

import json
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, tee

from rules.campaign.core import Act, Download, View, long_query
from rules.campaign.export_and_privacy import export_format
from rules.campaign.export_and_privacy.export_format import (
    MAX_BYTES,
    MAX_FILES,
    VERSION,
    Header,
    PlayedIn,
)
from rules.campaign.export_and_privacy.withholding import Withholding
from rules.errors import Refusal
from rules.files.archives import fitted
from rules.files.naming import file_name
from rules.store.rows import Rows
from rules.words import count

_SECTIONS = ("records", "journal", "changes")
_TOO_LARGE = (
    "With its whole journal, this campaign is more than Discord can carry. "
    "Export it with journal set to False, or ask whoever hosts the bot for a backup."
)


@long_query("custody.export.export", outward=True)
def export(act: Act, journal: bool = True) -> View:
    act.require_gm()
    campaign, rows = act.campaign, Rows(act.connection, act.campaign.id)
    withholding = Withholding(act)
    header = Header(
        name=campaign.name,
        last_id=campaign.last_id,
        entries=act.journal.next_number() - 1 if journal else 0,
        channels=tuple(rows.held_channels()),
        people=tuple(rows.people()),
        played_in=tuple(PlayedIn(**each._asdict()) for each in sorted(act.access.known.values())),
    )
    items = chain(_records(rows, withholding), _history(rows, withholding) if journal else ())
    stem = file_name(campaign.name, "json").removesuffix(".json")
    files = fitted(_pieces(header, items, stem), stem)
    if len(files) > MAX_FILES:
        raise Refusal(_TOO_LARGE)
    them = "it" if len(files) == 1 else f"all {len(files)} parts"
    lines = [
        "This holds every secret of the campaign, so keep it from the players.",
        f"To open it on any server, give {them} to /campaign import.",
    ]
    if closed := len(withholding.closed):
        lines.append(
            f"It lacks what was said in {count(closed, 'channel')} that you can't open. "
            "To keep that too, have a GM who can open all of them export it."
        )
    return Download(campaign.name, files, lines, private=True)


def _records(rows: Rows, withholding: Withholding) -> Iterator[tuple[str, str]]:
    for kind, _, body in rows.records():
        yield "records", f'{{"kind":"{kind}","body":{withholding.body(kind, body)}}}'


def _history(rows: Rows, withholding: Withholding) -> Iterator[tuple[str, str]]:
    for row in rows.journal():
        (number, actor, channel, quest, state, _), account = row, withholding.account(row)
        who = f'"actor":{json.dumps(actor)},"channel":{channel},"quest":{json.dumps(quest)}'
        yield "journal", f'{{"number":{number},{who},"state":"{state}","account":{account}}}'
    for entry, kind, record, before, after in rows.changes():
        bodies = (
            f'"before":{withholding.body(kind, before)},"after":{withholding.body(kind, after)}'
        )
        yield "changes", f'{{"entry":{entry},"kind":"{kind}","id":{record},{bodies}}}'


def _pieces(
    header: Header, items: Iterable[tuple[str, str]], stem: str
) -> Iterator[tuple[str, bytes]]:
    """Give a small export as one document, and a large one as pieces that take less memory."""
    sections: dict[str, list[str]] = {name: [] for name in _SECTIONS}
    number, size, total, most = 1, 0, 0, export_format.PIECE_BYTES
    ahead, items = tee(items)
    if any(so_far > most for so_far in accumulate(len(item.encode()) for _, item in ahead)):
        most //= 3
    del ahead
    for section, item in items:
        if size > most:
            yield f"{stem}-{number:03}.json", _document(header, number, sections, last=False)
            sections, number, size = {name: [] for name in _SECTIONS}, number + 1, 0
        sections[section].append(item)
        length = len(item.encode()) + len(",\n")
        size, total = size + length, total + length
        # The rest is room for the headers.
        if total > 0.99 * MAX_BYTES:
            raise Refusal(_TOO_LARGE)
    name = f"{stem}.json" if number == 1 else f"{stem}-{number:03}.json"
    yield name, _document(header, number, sections, last=True)


def _document(header: Header, piece: int, sections: dict[str, list[str]], *, last: bool) -> bytes:
    """Write one piece of an export, with one record, entry or change to a line."""
    lines = [
        f'"format":"godtime-campaign","version":{VERSION}',
        f'"campaign":{header.model_dump_json()}',
        f'"piece":{piece},"last":{json.dumps(last)}',
        *(f'"{name}":[\n' + ",\n".join(items) + "\n]" for name, items in sections.items()),
    ]
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()
