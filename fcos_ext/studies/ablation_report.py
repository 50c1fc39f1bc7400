"""A study's tables and its plot."""

import math
from collections.abc import Mapping
from pathlib import Path
from statistics import fmean

from matplotlib.figure import Figure

from fcos_ext.errors import UserError
from fcos_ext.runs.plots import escape_plot_text
from fcos_ext.studies.ablate import SCORES_DIRECTORY, VariantResult
from fcos_ext.studies.statistics import Difference, compute_mean_and_std, compute_paired_difference
from fcos_ext.studies.text_formats import Rows, format_csv, format_latex, format_markdown
from fcos_ext.studies.variants import BASE
from fcos_ext.terminal import print_message, print_table

VariantResults = Mapping[str, VariantResult]

_HEADER = ["variant", "seeds", "AP", "difference", "95% interval", "verdict", "minutes"]
_CSV_HEADER = [
    "variant",
    "seeds",
    "AP",
    "spread",
    "difference",
    "low",
    "high",
    "verdict",
    "minutes",
]


def validate_report_directory(directory: Path) -> None:
    """Refuse a `directory` that has files named as the report's, but no earlier study."""
    paths = sorted(directory.glob("ablations*.*"))
    if paths and not (directory / SCORES_DIRECTORY).is_dir():
        raise UserError(f"{paths[0]} is not a study's output. Give another --work-dir.")


def write_report(results: VariantResults, directory: Path) -> None:
    """Print the table of `results`, and write it to `directory` in each format, with a plot."""
    differences = {
        name: compute_paired_difference(result.ap, results[BASE].ap)
        for name, result in results.items()
        if name != BASE
    }
    rows = [_format_rows(name, result, differences.get(name)) for name, result in results.items()]
    display_rows: Rows = [_HEADER, *(row for row, _ in rows)]
    csv_rows: Rows = [_CSV_HEADER, *(row for _, row in rows)]
    class_rows = _tabulate_class_ap(results)
    rounded = [[f"{100 * c:.1f}" if isinstance(c, float) else c for c in row] for row in class_rows]
    tables = [table for table in (display_rows, rounded) if len(table) > 1]
    files = {
        "ablations.md": "\n".join(map(format_markdown, tables)),
        "ablations.tex": "\n".join(map(format_latex, tables)),
        "ablations.csv": format_csv(csv_rows),
        "ablations_by_class.csv": format_csv(class_rows),
    }
    for name, text in files.items():
        (directory / name).write_text(text, "utf-8")
    _plot_differences(
        {name: difference for name, difference in differences.items() if difference}
    ).savefig(directory / "ablations.png", dpi=130)
    print_table(_HEADER, display_rows[1:])
    print_message(
        "AP is in points: mean ± standard deviation. Differences from the base are paired by seed."
    )
    print_message(f"In {directory}: {', '.join(files)}, ablations.png")


def _format_rows(
    name: str, result: VariantResult, difference: Difference | None
) -> tuple[list[object], list[object]]:
    """Return the display row, in points, and the CSV row, in unrounded fractions."""
    if not result.metrics:
        return [name, 0, "", "", "", "failed", ""], [name, 0, *[""] * 5, "failed", ""]
    mean, std = compute_mean_and_std(list(result.ap.values()))
    minutes = fmean(metrics["training_seconds"] for metrics in result.metrics.values()) / 60
    verdict = difference.verdict if difference else ""
    if result.failures:
        verdict = f"{verdict} ({len(result.failures)} failed)".strip()
    change, low, high = difference or (math.nan,) * 3
    display_cells = [
        f"{100 * mean:.1f}" + ("" if math.isnan(std) else f" ± {100 * std:.1f}"),
        "" if math.isnan(change) else f"{100 * change:+.1f}",
        "" if math.isnan(low) else f"{100 * low:+.1f} to {100 * high:+.1f}",
    ]
    csv_cells = ["" if math.isnan(value) else value for value in (mean, std, change, low, high)]
    leading_cells = name, len(result.metrics)
    return [*leading_cells, *display_cells, verdict, f"{minutes:.1f}"], [
        *leading_cells,
        *csv_cells,
        verdict,
        minutes,
    ]


def _tabulate_class_ap(results: VariantResults) -> Rows:
    scores: dict[str, dict[str, list[float]]] = {}
    for variant, result in results.items():
        for metrics in result.metrics.values():
            for name, row in metrics.get("per_class", {}).items():
                scores.setdefault(name, {}).setdefault(variant, []).append(row["AP"])
    rows = (
        [name, *(fmean(variant_scores[v]) if v in variant_scores else "" for v in results)]
        for name, variant_scores in scores.items()
    )
    return [["class", *results], *rows]


def _plot_differences(differences: Mapping[str, Difference]) -> Figure:
    figure = Figure(figsize=(7, 1.2 + 0.35 * len(differences)), layout="constrained")
    axes = figure.subplots()
    for row, difference in enumerate(differences.values()):
        color = {"better": "tab:green", "worse": "tab:red"}.get(difference.verdict, "tab:gray")
        axes.plot([100 * difference.low, 100 * difference.high], [row, row], color=color)
        axes.plot(100 * difference.mean, row, "o", color=color)
    axes.axvline(0, color="black", linewidth=0.8)
    axes.set_yticks(range(len(differences)), [escape_plot_text(name) for name in differences])
    axes.set(
        xlabel="AP against the base, in points, with its 95% interval",
        ylim=(len(differences) - 0.4, -0.6),
    )
    axes.grid(axis="x", alpha=0.3)
    return figure
