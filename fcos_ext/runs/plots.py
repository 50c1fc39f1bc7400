"""The charts of a run."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from fcos_ext.evaluation.metric import get_primary_metric
from fcos_ext.evaluation.scoring import Evaluation

_MAX_CLASSES = 30  # more can't be told apart; the most frequent are shown


def escape_plot_text(name: str) -> str:
    """Escape each `$` in `name`, which matplotlib would read as the start of a formula."""
    return name.replace("$", r"\$")


def plot_training_curves(
    losses: Sequence[Mapping[str, float]], validations: Mapping[int, Mapping[str, Any]]
) -> Figure:
    """Plot each epoch's mean `losses`, and the AP of `validations` by their keys."""
    figure = Figure(figsize=(11, 4), layout="constrained")
    left, right = figure.subplots(1, 2)
    for key in dict.fromkeys(key for epoch in losses for key in epoch if key != "loss"):
        values = [epoch.get(key, np.nan) for epoch in losses]
        left.plot(range(1, len(losses) + 1), values, marker=".", label=key)
    has_centerness = any("loss_centerness" in epoch for epoch in losses)
    remark = " (loss_centerness levels off well above 0)" if has_centerness else ""
    left.set(title=f"Training losses{remark}", xlabel="epoch", ylim=0)
    right.plot(
        list(validations), [*map(get_primary_metric, validations.values())], marker="o", label="AP"
    )
    for key in ("AP50", "AP75"):
        values = [metrics.get(key, np.nan) for metrics in validations.values()]
        right.plot(list(validations), values, marker="o", label=key)
    right.set(title="Val", xlabel="epoch", ylim=(0, 1.02))
    for axes in (left, right):
        axes.grid(alpha=0.3)
        axes.legend()
    return figure


def plot_precision_recall(evaluation: Evaluation) -> Figure:
    """Plot the precision-recall curve of each class of `evaluation`, at IoU 0.5."""
    figure = Figure(figsize=(8, 5), layout="constrained")
    axes = figure.subplots()
    labels = [
        label for label in _select_frequent_labels(evaluation) if evaluation.object_counts[label]
    ]
    recall, curves = np.linspace(0, 1, 101), evaluation.precision[0, :, :, 0]
    lines = [
        axes.plot(recall, curves[:, label], linestyle=("-", "--", ":")[index // 10])[0]
        for index, label in enumerate(labels)
    ]
    # The score comes first, since matplotlib hides labels that start with an underscore.
    names = [
        f"{curves[:, k].mean():.2f}  {escape_plot_text(evaluation.classes[k])}" for k in labels
    ]
    figure.legend(lines, names, loc="outside right upper", title="AP50", fontsize="x-small")
    axes.set(title="Precision and recall at IoU 0.5", xlabel="recall", ylabel="precision")
    axes.set(xlim=(0, 1), ylim=(0, 1.02))
    axes.grid(alpha=0.3)
    return figure


def plot_confusion_matrix(evaluation: Evaluation) -> Figure:
    """Plot the confusion matrix of `evaluation`, shaded by the fraction of each row."""
    labels = _select_frequent_labels(evaluation)
    indices = [*labels, len(evaluation.classes)]
    counts = evaluation.compute_confusion_matrix()[np.ix_(indices, indices)]
    fractions = counts / counts.sum(1, keepdims=True).clip(min=1)
    side = 4 + 0.3 * len(indices)
    figure = Figure(figsize=(side, side), layout="constrained")
    axes = figure.subplots()
    axes.imshow(fractions, cmap="Blues", vmin=0, vmax=1)
    for row, column in zip(*counts.nonzero(), strict=True):
        color = "white" if fractions[row, column] > 0.5 else "black"
        axes.text(column, row, str(counts[row, column]), ha="center", va="center", color=color)
    names = [*(escape_plot_text(evaluation.classes[label]) for label in labels), "(background)"]
    axes.set_xticks(range(len(names)), names, rotation=45, ha="right")
    axes.set_yticks(range(len(names)), names)
    axes.set(
        title=f"At score {evaluation.score_thr:.2f} and IoU 0.5",
        xlabel="predicted",
        ylabel="ground truth",
    )
    return figure


def _select_frequent_labels(evaluation: Evaluation) -> list[int]:
    return sorted(np.argsort(-evaluation.object_counts, kind="stable")[:_MAX_CLASSES].tolist())
