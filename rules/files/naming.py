"""Names for the files that we hand out."""

import re
import unicodedata


def file_name(title: str, suffix: str) -> str:
    """Make a safe file name, such as `orlas-saga.json` for `Orla’s Saga`."""
    plain = unicodedata.normalize("NFKD", title.lower()).encode("ascii", "ignore").decode()
    words = re.findall(r"[a-z0-9]+", plain.replace("'", ""))
    return f"{'-'.join(words)[:60] or 'godtime'}.{suffix}"
