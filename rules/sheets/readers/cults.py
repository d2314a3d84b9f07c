"""A cult and a rank in it, as in `Humakt - Initiate` or `Rune Priest of Ernalda`."""

import re

from rules.sheets.sheet import CultRank

_RANKS = {
    CultRank.LAY_MEMBER: "lay ?member",
    CultRank.INITIATE: "initiate",
    CultRank.GOD_TALKER: "god[ -]?talker|acolyte",
    CultRank.PRIEST: "(?:(?:rune|high|chief) ?)?priest(?:ess)?|storm voice",
    CultRank.RUNE_LORD: "rune ?l(?:ord|ady)|(?:wind|death) lord|light son|storm khan|sword(?= of)",
}
_RANK = rf"(?i:\b(?:{'|'.join(_RANKS.values())})\b)"
_INTRODUCED = re.compile(
    rf"(?:^|[.,(] ?|\b[Aa]n? (?=\w+ of [^.]+\.?$))({_RANK} of(?: [A-Z][\w’'-]+)+)"
)


def rank_in(text: str) -> CultRank | None:
    return next(
        (rank for rank, words in _RANKS.items() if re.search(rf"(?i)\b(?:{words})\b", text)), None
    )


def without_rank(text: str) -> str:
    plain = re.sub(rf"{_RANK}(?: of(?: the)?\b)?", "", text)
    return " ".join(re.sub(r"\(\s*\)", "", plain).split()).strip(" ,.:–—-")


def introduced_in(description: str) -> str | None:
    """Find the words with which a description's first line gives a rank and a cult."""
    found = _INTRODUCED.search(description.partition("\n")[0])
    return found[1] if found else None
