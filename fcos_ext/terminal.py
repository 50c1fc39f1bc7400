"""What commands print. Markup is off throughout, so class and file names stay text."""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    TaskProgressColumn,
    TextColumn,
    TimeRemainingColumn,
)
from rich.table import Table

console = Console(markup=False, highlight=False, emoji=False)

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def escape_unprintable(text: str) -> str:
    """Escape the control characters in `text`, and those that the terminal's encoding lacks."""
    text = _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)
    return text.encode(console.encoding, "backslashreplace").decode(console.encoding)


def is_main_process() -> bool:
    """Return whether this is rank 0, without importing torch."""
    return os.environ.get("RANK", "0") == "0"


def print_message(text: str = "") -> None:
    """Print `text` to stdout, on the main rank."""
    if is_main_process():
        console.print(escape_unprintable(text), soft_wrap=True)


@contextmanager
def suppress_output() -> Iterator[None]:
    """In this context, messages and tables are not printed."""
    console.quiet = True
    try:
        yield
    finally:
        console.quiet = False


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print `rows` under `header`, on the main rank."""
    cells = [[escape_unprintable(str(cell)) for cell in row] for row in rows]
    table = Table(box=box.SIMPLE_HEAD, collapse_padding=True)
    short_names = all(len(row[0]) <= 26 for row in cells)  # then numbers wrap before names do
    table.add_column(escape_unprintable(header[0]), overflow="fold", no_wrap=short_names)
    for title in header[1:]:
        table.add_column(escape_unprintable(title), justify="right", overflow="fold")
    for row in cells:
        table.add_row(*row)
    if is_main_process():
        console.print(table)


def create_progress_bar(*, as_percentage: bool = False) -> Progress:
    """Return a bar that clears itself, and stays out of pipes and log files."""
    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(bar_width=20),
        TaskProgressColumn() if as_percentage else MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=console,
        transient=True,
        refresh_per_second=2,
        speed_estimate_period=300,
        disable=not (console.is_terminal and is_main_process()),
    )


def print_warning(text: str) -> None:
    """Print `text` to stderr, on any rank."""
    print(escape_unprintable(text), file=sys.stderr, flush=True)
