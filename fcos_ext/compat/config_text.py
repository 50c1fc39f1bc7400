"""mmengine's config writer doesn't keep text as text.

On reading, mmengine substitutes `{{...}}` even within strings, such as class names. Its writer also
leaves keys unescaped, and runs yapf, which costs a Runner seconds at start-up.
"""

import keyword
import math
from collections.abc import Mapping
from pathlib import PurePath
from typing import Any

from mmengine.config import Config

_WIDTH = 100


class PlainConfig(Config):
    """A config whose text reads back as the same values."""

    @property
    def pretty_text(self) -> str:
        values = to_plain_data(self.to_dict())
        return "".join(f"{key} = {_format_source(values[key], '')}\n" for key in sorted(values))


def to_plain_data(value: Any) -> Any:
    """Return `value` in built-in types only. A class becomes its dotted name."""
    if isinstance(value, Mapping):
        return {to_plain_data(key): to_plain_data(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return tuple(to_plain_data(item) for item in value)
    if isinstance(value, list | range):
        return [to_plain_data(item) for item in value]
    if isinstance(value, PurePath):
        return str(value)
    if isinstance(value, type):
        return f"{value.__module__}.{value.__qualname__}"
    if hasattr(value, "tolist"):
        return value.tolist()
    return value if isinstance(value, str | int | float | None) else repr(value)


def _format_source(value: Any, indent: str) -> str:
    inner = indent + "    "
    if isinstance(value, dict) and all(map(_is_keyword_argument, value)):
        start, end = "dict(", ")"
        items = [f"{key}={_format_source(item, inner)}" for key, item in value.items()]
    elif isinstance(value, dict):
        start, end = "dict({", "})"
        items = [
            f"{_format_source(key, inner)}: {_format_source(item, inner)}"
            for key, item in value.items()
        ]
    elif isinstance(value, list | tuple):
        start, end = "[]" if isinstance(value, list) else ("(", ",)" if len(value) == 1 else ")")
        items = [_format_source(item, inner) for item in value]
    elif isinstance(value, float) and not math.isfinite(value):
        return f"float('{value}')"
    else:
        return repr(value).replace("{", r"\x7b")
    line = start + ", ".join(items) + end
    if "\n" not in line and len(inner + line) < _WIDTH - 20:
        return line
    return start + "".join(f"\n{inner}{item}," for item in items) + f"\n{indent}{end.lstrip(',')}"


def _is_keyword_argument(key: object) -> bool:
    return (
        isinstance(key, str) and key.isascii() and key.isidentifier() and not keyword.iskeyword(key)
    )
