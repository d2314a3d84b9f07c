"""What a deletion may change in a database, value by value."""

import json
import re
from itertools import chain

from rules.model import Record
from rules.sheets.character import Character, SheetPart, Status

_FORGOTTEN = "Something that a former player did"
_STAND_IN = "Forgotten hero ("
_CARDS_WORDS = ("title", "implied", "story", "rounds", "offers")
_OWN_KINDS = ("player", "member")
_BOTS_OWN = ("text", "detail", "title", "implied", "label", "menu", "hint", "working", "name")


def rows(table):
    """Every stored document, under its entry (0 for the present), its kind, its id and its side."""
    found = {}
    for kind, id_, body in table.sql("SELECT kind, id, body FROM records"):
        found[0, kind, id_, "now"] = json.loads(body)
    for number, actor, body in table.sql("SELECT number, actor, body FROM journal"):
        found[number, "entry", 0, "now"] = json.loads(body) | {"owner": actor}
    for entry, kind, id_, *bodies in table.sql(
        "SELECT entry, kind, id, before, after FROM changes"
    ):
        for side, body in zip(("before", "after"), bodies, strict=True):
            found |= {(entry, kind, id_, side): json.loads(body)} if body else {}
    return found


def check(before, after, user, heroes, names, kept):
    """`names` are what the user's `heroes` were called, and `kept` are others' that hold those."""
    assert after.keys() <= before.keys()
    pattern = re.compile(rf"\b(?:{'|'.join((*kept, *names))})\b")
    wiped = {
        key[0] for key, row in after.items() if row.get("heading", {}).get("text") == _FORGOTTEN
    }
    made = {key[2] for key in before if key[0] in wiped and (*key[:3], "before") not in before}
    phrases = {p for row in before.values() if row.get("owner") == user for p in _typed(row)}
    # A phrase stays if it names something that the group goes on using, such as a building.
    things = (row for key, row in after.items() if key[1] not in ("entry", "card"))
    allowed = _Allowed(user, pattern, names, phrases - set(_texts(list(things))))
    for key, was in before.items():
        entry, kind, id_, _ = key
        model = Record.kinds.get(kind, object)
        if kind == "character" and id_ in heroes:
            _check_hero(was, after[key], key, user)
        elif issubclass(model, SheetPart) and model.portable and id_ in heroes:
            erased = after[0, "character", id_, "now"]["name"].startswith(_STAND_IN)
            assert after.get(key) == (None if erased else was), key
        elif kind in _OWN_KINDS and was["owner"] == user:
            assert key not in after, key
        elif kind == "entry" and entry in wiped:
            assert was["owner"] == user, key
            changed = [each for each in before if each[0] == entry and each != key]
            assert all(
                k in (*_OWN_KINDS, "card", "prompt") or i in heroes for _, k, i, _ in changed
            )
            assert not _others_words(was, user), key
            assert not any(after[key].get(each) for each in ("owner", "events", "dice", "typed"))
        elif kind == "card" and id_ in made:
            now = after[key]
            assert _others_words(now, user) == _others_words(was, user), key
            assert now["title"] == _FORGOTTEN, key
            assert len(now.get("story", ())) == len(_others_words(was, user)), key
            assert not any(now.get(each) for each in ("implied", "rounds", "offers")), key
            _compare(_without(was, _CARDS_WORDS), _without(now, _CARDS_WORDS), key, allowed)
        else:
            _compare(was, after[key], key, allowed)


def _check_hero(was, now, key, user):
    """A hero becomes a blank stand-in, or goes back unchanged to whoever made them."""
    assert now.get("owner") != user, key
    if now["name"].startswith(_STAND_IN):
        blank = Character(id=key[2], name=now["name"], status=now.get("status", Status.ACTIVE))
        assert Character.model_validate(now) == blank, key
    else:
        assert _without(now, ("owner",)) == _without(was, ("owner",)), key


def _without(row, fields):
    return {field: value for field, value in row.items() if field not in fields}


def _typed(row):
    return row.get("typed", ())


def _texts(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)


def _author(event):
    return (event.get("author") or {}).get("owner") if isinstance(event, dict) else None


def _others_words(row, user):
    events = [*row.get("events", ()), *chain(*row.get("rounds", ())), *row.get("story", ())]
    return [each["text"] for each in events if _author(each) not in (None, user)]


class _Allowed:
    def __init__(self, user, pattern, names, phrases):
        self.user, self.pattern, self.names, self.phrases = user, pattern, names, phrases

    def text(self, was, now):
        """Whether a text differs only by the heroes' names, and by the user's own phrases."""
        renamed = self.pattern.sub(lambda found: self.names.get(found[0], found[0]), was)
        return now in (renamed, *(renamed.replace(each, "(erased)") for each in self.phrases))


def _compare(was, now, path, allowed):
    if isinstance(was, dict):
        if was.get("topic") in ("said", "tale", "scene") and _author(was) != allowed.user:
            assert now["text"] == was["text"], path
        assert not any(now[field] for field in now.keys() - was.keys()), path
        if was.get("owner") == allowed.user:
            assert not set(_typed(now)) & allowed.phrases, path
        for field in was.keys() - ({"typed"} if was.get("owner") == allowed.user else set()):
            gone = [] if isinstance(was[field], list) else None
            _compare(was[field], now.get(field, gone), (*path, field), allowed)
    elif isinstance(was, list):
        others = [each for each in was if _author(each) != allowed.user]
        for old, new in zip(others, now, strict=True):
            _compare(old, new, path, allowed)
    elif isinstance(was, str) and was != now:
        assert path[-1] in (*_BOTS_OWN, "args", "details"), (path, was, now)
        assert allowed.text(was, now), (path, was, now)
    else:
        assert now == (None if was == allowed.user else was), path
