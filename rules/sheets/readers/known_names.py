"""Judging a name against what the game knows: its Runes, Passions, skills and weapons."""

import re

from rules.names import fold
from rules.sheets import spoken, weapons
from rules.sheets.abilities import RUNES, Kind, standard_name, usual_kind
from rules.sheets.readers.labels import meant_by
from rules.sheets.skills import category_of

_BRACKETS = re.compile(r"\([^()]*\)")
_NOT_IN_A_NAME = re.compile(r"[%=<>{}\[\]():!?+]|[0-9][dD][0-9]|\w{3}\. |\b[0-9]+\b(?!-[hH]and)")
_PROSE = re.compile(
    r"\b(?:i|he|she|it|they|we|you|his|her|their|is|are|was|were|has|have|had|gets?|gives?|adds?"
    r"|can|will|if|when|while|only|but|also|plus|at|by|for|per|all|each|than|that|who|chance)\b"
    r"|^(?:I|He|She|It|They|We|You|His|Her|Their)\b"
)
_LOOSE_END = re.compile(r"^(?:in|on|to|with|or|of|vs)\b|\b(?:in|on|to|with|or|of|and)$")
_BESIDE_A_RUNE = re.compile(
    r"\W*(?:.|runes?|icon|image|element(?:al)?|power|form|condition)?\W*", re.IGNORECASE
)
_WITH_SPECIALITY = spoken.words(
    "lore craft speak ride drive customs insight read write play worship"
)
_WORDS_IN_A_NAME = 6


def is_a_name(name: str) -> bool:
    """Whether a text has the shape of a name, and not that of a sentence or a sum."""
    outside = _BRACKETS.sub("", name).strip()
    return bool(
        0 < len(outside.split()) <= _WORDS_IN_A_NAME
        and any(map(str.isalpha, outside))
        and not (_NOT_IN_A_NAME.search(outside) or _LOOSE_END.search(outside))
        and not _PROSE.search(outside)
    )


def masked(text: str) -> str:
    """Mask whatever stands in brackets in a text, so that no pattern finds it."""
    return _BRACKETS.sub(lambda found: f"({'x' * (len(found[0]) - 2)})", text)


def is_prose(text: str) -> bool:
    return len(_PROSE.findall(_BRACKETS.sub("", text))) > 1


def is_known(name: str) -> bool:
    """Whether the rules name such an ability, with any speciality."""
    name = " ".join(name.split())
    known = usual_kind(name) is not Kind.SKILL or category_of(name) is not None
    return known and is_a_name(name) and not runs_together(name)


def runs_together(name: str) -> bool:
    """Whether a name is two that have lost what stood between them, as `Scan Listen` has."""
    words = _BRACKETS.sub("", name).split()
    if _is_whole(" ".join(words)):
        return False
    halves = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words)))
    return any((_is_whole(one) or meant_by(one)) and _is_whole(other) for one, other in halves)


def _is_whole(name: str) -> bool:
    """Whether a name is a known one with no word to spare."""
    if standard_name(name) or fold(name) in ("honor", "honour"):
        return True
    if weapons.is_weapon(name):
        row = weapons.row_for(name)
        return bool(row and spoken.alike(name, [row]))
    return category_of(name) is not None and not spoken.words(name) <= _WITH_SPECIALITY


def rune_in(name: str, *, among_runes: bool) -> str | None:
    """Find the Rune in a name. Its sign is pasted as its name again, or as a stray letter."""
    found = set()
    for word in re.split(r"[\s()]+", name):
        spellings = [word, word[: len(word) // 2] if word[: len(word) // 2] * 2 == word else ""]
        if word[1:2].isupper() and (among_runes or not word[:1].isupper()):
            spellings.append(word[1:])
        if among_runes:
            spellings += [word[:-1], *word.split("/")[:1] * (fold(word) == "sky/fire")]
        if rune := next((e for e in map(standard_name, spellings) if e in RUNES), None):
            found.add(rune)
        elif not _BESIDE_A_RUNE.fullmatch(word):
            return None
    return found.pop() if len(found) == 1 else None


def is_inverted(head: str, tail: str) -> bool:
    """Whether `head, tail` is one name, as `Shield, Large` is, and not two entries of a list."""
    if weapons.is_weapon(head):
        row = weapons.row_for(f"{tail} {head}")
        return not is_known(tail) or bool(row and spoken.alike(f"{tail} {head}", [row]))
    general = bool(spoken.words(head) & _WITH_SPECIALITY) and len(head.split()) == 1
    return general and (category_of(tail) is None or fold(tail) == "tradetalk")


def with_speciality(name: str) -> str:
    """Write `Loyalty: Clan` or `Craft - Pottery` with brackets, as the rules do."""
    found = re.fullmatch(r"([^()]+?)(?: ?: ?| [-–—] )([^():]+)", name)
    general = found and (
        spoken.words(found[1]) & _WITH_SPECIALITY or usual_kind(found[1]) is Kind.PASSION
    )
    return f"{found[1]} ({found[2]})" if found and general else name
