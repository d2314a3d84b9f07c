"""The chronicle: what the journal holds that is worth retelling, by quest and by date."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rules import names
from rules.calendar import Date
from rules.campaign.core import Act, Download, View, long_query, query
from rules.errors import Refusal
from rules.events import Event, Tone, Topic
from rules.files.archives import fitted
from rules.files.chronicle import Chapter, Chronicle, markdown, page
from rules.files.naming import file_name
from rules.heroquest.quest import Phase, Quest
from rules.sheets.character import Character
from rules.store.journal import JournalEntry, State
from rules.words import listed

_CONSEQUENCES = (Topic.SPEND, Topic.GAIN, Topic.LOSS)


@long_query("chronicle.tell")
def tell(act: Act, quest: str | int | None = None, secrets: bool = False) -> View:
    """Write the chronicle. Without `secrets`, it holds only what the whole table saw."""
    if secrets:
        act.require_gm()
    quest_id = names.pick(quest, _quests(act), "quest") if isinstance(quest, str) else quest
    chapters = _chapters(act, act.journal.forwards(quest_id), secrets=secrets)
    if not chapters:
        raise Refusal("There is nothing to tell yet. Scenes, gifts, wounds and cult news go here.")
    marked = ", with the GM's secrets" if secrets else ""
    if quest_id is None:
        chronicle = Chronicle(act.campaign.name, f"A chronicle, to {act.date}{marked}", chapters)
    else:
        title, chapters[0].title = chapters[0].title, ""
        chronicle = Chronicle(title, f"From the chronicle of {act.campaign.name}{marked}", chapters)
    files: dict[str, bytes] = {}
    for suffix, writer in {"md": markdown, "html": page}.items():
        name = file_name(chronicle.title, suffix)
        files |= fitted([(name, writer.write(chronicle).encode())], name)
    lines = [f"{chronicle.subtitle}.", "Open the .html file in a browser, to read, print or share."]
    return Download(chronicle.title, files, lines, private=secrets)


@query("chronicle.quest_names")
def quest_names(act: Act) -> list[str]:
    return list(reversed(_quests(act)))


def _quests(act: Act) -> dict[str, int]:
    """Name the quests by their myths, numbering a myth that was run more than once."""
    quests = act.all(Quest)
    runs, seen = Counter(names.fold(each.myth) for each in quests), Counter[str]()
    found = {}
    for quest in quests:
        seen[key := names.fold(quest.myth)] += 1
        found[quest.myth if runs[key] == 1 else f"{quest.myth} (run {seen[key]})"] = quest.id
    return found


def _chapters(act: Act, entries: Iterable[JournalEntry], *, secrets: bool) -> list[Chapter]:
    """Divide the story into chapters. A quest is told whole where it began."""
    chapters: list[Chapter] = []
    of_quest: dict[int | None, Chapter] = {}
    today = None
    for entry in entries:
        # Format 1 dated a cult turn by the day that it moved on to, and no event by itself.
        dated = any(event.day is not None for event in entry.account.events)
        news_day = entry.account.day if dated or today is None else today
        today = entry.account.day if entry.state is not State.UNDONE else today
        for event in _retold(entry, secrets=secrets):
            undated = news_day if event.topic is Topic.NEWS or event.secret else entry.account.day
            day = undated if event.day is None else event.day
            quest = act.find(Quest, entry.quest) if entry.quest else None
            key = quest.id if quest else None
            if key not in of_quest:
                of_quest.pop(None, None)
                date = Date(day=day)
                between = Chapter(f"In the world, {date.season} {date.year}")
                of_quest[key] = _opening(act, quest) if quest else between
                chapters.append(of_quest[key])
            of_quest[key].tell(event, day)
    return chapters


def _opening(act: Act, quest: Quest) -> Chapter:
    party = listed(found.name for each in quest.party if (found := act.find(Character, each)))
    facts = [f"{quest.kind[0].upper()}{quest.kind[1:]} quest of power {quest.power}"]
    facts += [f"walked by {party}"] if party else []
    facts += ["not yet ended"] if quest.phase is not Phase.ENDED else []
    return Chapter(quest.myth, f"{', '.join(facts)}.")


def _retold(entry: JournalEntry, *, secrets: bool) -> Iterator[Event]:
    """Pick the events to retell. A roll must be a triumph or a disaster, or lead to something."""
    account = entry.account
    if entry.state in (State.UNDONE, State.UNDO) or (account.heading.secret and not secrets):
        return
    events = [each for each in account.events if secrets or not each.secret]
    mattered = any(each.topic in _CONSEQUENCES for each in events)
    for event in events:
        turning = mattered or event.tone in (Tone.TRIUMPH, Tone.DISASTER)
        if event.topic is Topic.ROLL and not turning:
            continue
        if event.topic or (event.secret and not account.heading.secret):
            yield event
