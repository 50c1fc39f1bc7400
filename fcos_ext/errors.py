"""The error for mistakes that the user can fix."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher


class UserError(ValueError):
    """Says what is wrong and what to change. Commands print it without a traceback."""


def format_list(items: Sequence[object], max_count: int = 20) -> str:
    """Return the first `max_count` of `items` for a message, and a count of the rest."""
    shown = ", ".join(str(item) for item in items[:max_count])
    return shown if len(items) <= max_count else f"{shown} and {len(items) - max_count} more"


def format_suggestion(key: str, candidates: Iterable[str]) -> str:
    """Return a sentence that names the dotted key among `candidates` that is nearest to `key`."""

    def compute_similarity(candidate: str) -> float:
        suffix = ".".join(candidate.split(".")[-key.count(".") - 1 :])
        return SequenceMatcher(None, key, suffix).ratio() - len(candidate) / 1000

    return f" The nearest valid key is {max(sorted(candidates), key=compute_similarity)}."
