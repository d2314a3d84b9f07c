"""Names for the files that we hand out."""

import re
import unicodedata


def file_name(title: str, suffix: str) -> str:
    """`orlas-saga.json` for `Orla’s Saga`: safe on every system, and unchanged by Discord."""
    plain = unicodedata.normalize("NFKD", title.lower()).encode("ascii", "ignore").decode()
    words = re.findall(r"[a-z0-9]+", plain.replace("'", ""))
    return f"{'-'.join(words)[:60] or 'godtime'}.{suffix}"
