"""From a file's bytes to its text."""

import math
import re
from enum import StrEnum

from charset_normalizer import CharsetMatch, from_bytes

from rules.errors import Refusal

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be"]
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]|\A[^\x00-\x7f]+\Z")
"""Almost any bytes can pass for UTF-16, but then they have no digit, space or line end."""
_ACCENTED = re.compile(r"[\w¡-ÿ]{0,20}[¡-¬®-ÖØ-öø-ÿŠšŒœŽžŸ][\w¡-ÿ]{0,20}")


class CodePage(StrEnum):
    """Windows's. Nothing in a sheet with one accented name tells them apart, so a person does."""

    CP1252 = "Western European"
    CP1250 = "Central European"
    CP1251 = "Cyrillic"
    CP1253 = "Greek"
    CP1254 = "Turkish"
    CP1255 = "Hebrew"
    CP1256 = "Arabic"
    CP1257 = "Baltic"
    CP1258 = "Vietnamese"


def decode(data: bytes, page: CodePage | None = None) -> str:
    """UTF-8, UTF-16 or a code page, with or without a byte-order mark. Lines end in `\\n`."""
    return re.sub(r"\r\n?", "\n", str(_match(data, page or CodePage.CP1252)))


def doubt(data: bytes) -> str:
    """What to tell someone who named no code page, if their letters depend on it."""
    match = _match(data, CodePage.CP1252)
    if match.encoding in _UNICODE or not (word := _ACCENTED.search(str(match))):
        return ""
    return (
        f"The file is not in UTF-8, so I read it as Western European: “{word[0]}”. "
        "If those letters are wrong, /undo, and save it as UTF-8."
    )


def _match(data: bytes, page: CodePage) -> CharsetMatch:
    encodings = [*_UNICODE, page.name.lower()]
    found = from_bytes(data, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False)
    texts = [each for each in found if not _BINARY.search(str(each))]
    if not texts:
        raise Refusal("That file is not text that I can read. Save it as plain text, in UTF-8.")
    # The library would rather garble sound UTF-8 than believe in an unusual character.
    return min(texts, key=lambda each: each.encoding != "utf_8")
