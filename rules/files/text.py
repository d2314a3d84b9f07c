"""From a file's bytes to its text."""

import re

from charset_normalizer import from_bytes

from rules.errors import Refusal

# Among all the encodings that exist, a short file with one accent is guessed wrong.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. Lines end in `\\n`."""
    found = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False
    ).best()
    if found is None or _BINARY.search(text := str(found)):
        raise Refusal("That file is not text that I can read. Save it as plain text, in UTF-8.")
    return re.sub(r"\r\n?", "\n", text)
