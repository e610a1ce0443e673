"""Results that take minutes, kept in `data/results` with what they were computed from."""

import gzip
import hashlib
import json
from pathlib import Path
from typing import Any

from analysis.plumbing import folders
from analysis.plumbing.errors import InputError
from analysis.words import distinct

FOLDER = folders.bundled("data") / "results"


def stored(kind: str, **given: Any) -> Any:
    """Return the stored result of this `kind` for exactly the lists and conditions `given`.

    docs/saved-files.md lists the kinds, and `make results` computes them.

    >>> stored("openers", answers=["cat"], guesses=["cat"], hard=False)  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    analysis.plumbing.errors.InputError: No 'openers' result is stored for these lists and ...
    """
    if not (path := path_of(kind, given)).exists():
        raise InputError(
            f"No {kind!r} result is stored for these lists and conditions. Compute it instead."
        )
    return json.loads(gzip.decompress(path.read_bytes()))["result"]


def store(kind: str, given: dict[str, Any], result: object) -> None:
    text = json.dumps({"given": _described(given), "result": result}, ensure_ascii=False)
    folders.replace_file(path_of(kind, given), gzip.compress(text.encode(), mtime=0))


def path_of(kind: str, given: dict[str, Any]) -> Path:
    return FOLDER / f"{kind}-{_hash(json.dumps(_described(given), sort_keys=True))[:16]}.json.gz"


def _described(given: dict[str, Any]) -> dict[str, object]:
    def describe(value: Any) -> object:
        if isinstance(value, int | float | str):
            return value
        if isinstance(value, dict):  # Weights.
            value = [f"{word} {weight:.4g}" for word, weight in value.items()]
        words = sorted(distinct(value))
        return {"words": len(words), "sha256": _hash("\n".join(words))}

    return {name: describe(value) for name, value in given.items()}


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
