"""One table as Markdown, CSV, LaTeX or HTML. Cells are escaped, so they stay text."""

import csv
import html
import io
import re
from collections.abc import Callable, Sequence

from tabulate import tabulate

Rows = Sequence[Sequence[object]]  # the first is the header

# tabulate's own LaTeX escapes lack the last four, and it has none for Markdown.
_LATEX_ESCAPES = {char: f"\\{char}" for char in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",  # this and * would be parsed as options of a preceding \\
    "*": "{*}",
    "±": r"$\pm$",
}


def format_markdown(rows: Rows) -> str:
    """Format `rows` as a GitHub-flavored Markdown table."""

    def escape_cell(text: str) -> str:
        return html.escape(re.sub(r"([\\`*_\[\]|~$])", r"\\\1", text), quote=False)

    return _format_table(rows, "pipe", escape_cell)


def format_latex(rows: Rows) -> str:
    """Format `rows` as a LaTeX `tabular`."""
    escapes = str.maketrans(_LATEX_ESCAPES)
    return _format_table(rows, "latex_raw", lambda text: text.translate(escapes))


def format_html(rows: Rows) -> str:
    """Format `rows` as an HTML `table`."""
    return _format_table(rows, "unsafehtml", html.escape)


def format_csv(rows: Rows) -> str:
    """Format `rows` as CSV, to be written as UTF-8. No cell is a formula to a spreadsheet."""

    def escape_cell(cell: object) -> object:
        is_formula = isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@"))
        return f"'{cell}" if is_formula else cell

    stream = io.StringIO()
    csv.writer(stream, lineterminator="\n").writerows(map(escape_cell, row) for row in rows)
    text = stream.getvalue()
    return text if text.isascii() else f"\ufeff{text}"  # Excel detects UTF-8 only by this mark


def _format_table(rows: Rows, table_format: str, escape_cell: Callable[[str], str]) -> str:
    header, *body = ([escape_cell(" ".join(str(cell).split())) for cell in row] for row in rows)
    alignments = ["left", *["right"] * (len(header) - 1)]
    return tabulate(body, header, table_format, disable_numparse=True, colalign=alignments) + "\n"
