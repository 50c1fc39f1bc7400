"""The page that `fcos analyze` writes."""

from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch
from matplotlib import colormaps
from matplotlib.figure import Figure
from mmdet.registry import MODELS
from mmengine.config import ConfigDict
from PIL import Image, ImageDraw

from fcos_ext.checkpoints.stored_config import unwrap_dataset_config
from fcos_ext.config.loading import BASELINE_CONFIG
from fcos_ext.deploy.checkpoint_backend import CheckpointBackend
from fcos_ext.errors import UserError
from fcos_ext.evaluation.comparison import draw_comparison_grid
from fcos_ext.evaluation.scoring import Evaluation
from fcos_ext.files import open_atomic
from fcos_ext.formats.dataset import Dataset, cache_datasets, open_dataset
from fcos_ext.formats.records import Split
from fcos_ext.images.decode import read_image
from fcos_ext.images.draw import draw_boxes, get_class_color
from fcos_ext.images.pixels import PixelMapping
from fcos_ext.images.resize import resize_image
from fcos_ext.models import FCOSAssigner, ImprovedFCOSHead
from fcos_ext.ops.locations import generate_points
from fcos_ext.runs.train_config import TrainRequest, resolve_config
from fcos_ext.studies import model_analysis
from fcos_ext.studies.label_analysis import (
    AS_CONFIGURED,
    AssignmentRule,
    AssignmentStats,
    compare_rules,
)
from fcos_ext.studies.page import Page
from fcos_ext.terminal import print_message, print_table, suppress_output

_MAX_LISTED_BOXES = 20


@cache_datasets()
def write_analysis(
    data_path: str,
    out: Path,
    *,
    checkpoint: str | None,
    config: str | None,
    split: str,
    device: str | None,
) -> None:
    """Write the paper's analyses as one HTML page.

    Args:
        data_path: the dataset.
        out: the file to write.
        checkpoint: a model to analyze as well, or None for the labels alone.
        config: gives the assigner and image size. By default the checkpoint's, or the paper's.
        split: the split that the checkpoint runs on.
        device: the device that the checkpoint runs on; None selects one.
    """
    data = open_dataset(data_path)
    if checkpoint is None:
        with suppress_output():
            cfg, _ = resolve_config(TrainRequest(config or BASELINE_CONFIG, data_path))
        backend, model = None, MODELS.build(ConfigDict(cfg.model, _scope_="mmdet"))
        pipeline = unwrap_dataset_config(cfg.val_dataloader.dataset).pipeline
        scale = next(transform.scale for transform in pipeline if "scale" in transform)
        tile_size = cfg.get("tile_size")
        pixel_mapping = PixelMapping(**cfg.get("pixel_mapping") or {})
    else:
        backend = CheckpointBackend(checkpoint, config, device)
        model, scale = backend.model, backend.metadata.scale
        tile_size, pixel_mapping = backend.metadata.tile_size, backend.metadata.pixel_mapping
        data.get_model_classes(backend.metadata.classes, training=False)  # some must be shared
    head = getattr(model, "bbox_head", None)
    if not isinstance(head, ImprovedFCOSHead):
        raise UserError(
            f"fcos analyze needs an ImprovedFCOSHead, but the head of {config or checkpoint} is "
            f"{type(head).__name__}."
        )

    page = Page(f"FCOS on {data.directory.name}")
    assigner = head.assigner
    if not isinstance(assigner, FCOSAssigner):
        notice = (
            "The model's assigner is not an FCOSAssigner, which the label analysis is defined for. "
            "\"As configured\" shows the paper's assigner on the model's levels and image size."
        )
        print_message(notice)
        page.add_paragraph(notice)
        assigner = FCOSAssigner()
    rule = AssignmentRule(assigner, head.strides, scale, tile_size)
    _add_label_sections(page, data, rule, pixel_mapping)
    if backend is not None:
        analysis = model_analysis.analyze_model(backend, data, split)
        _add_model_sections(page, analysis, split, backend.metadata.score_thr, pixel_mapping)
    with open_atomic(out) as stream:
        stream.write(page.render_html())


def _add_label_sections(
    page: Page, data: Dataset, rule: AssignmentRule, pixel_mapping: PixelMapping
) -> None:
    name = data.split_names[0]
    split = data.get_split(name)
    split = split.select(np.ones(len(split), bool), ~split.crowd)
    if not len(split.boxes):
        raise UserError(f"The {name} split of {data.path} has no boxes to analyze.")
    stats_by_rule = compare_rules(split, rule)
    configured_stats = stats_by_rule[AS_CONFIGURED]
    header = ["rule", "best possible recall", "ambiguous locations", "positives per box"]
    rows = [
        [
            title,
            f"{stats.recall:.2%}",
            f"{stats.ambiguity:.2%}",
            f"{stats.positives_per_box.mean():.1f}",
        ]
        for title, stats in stats_by_rule.items()
    ]
    print_table(header, rows)
    tiling = f" in tiles of {rule.tile_size} px" if rule.tile_size else ""
    page.add_section(
        "Recall and ambiguity",
        f"The {len(split.boxes):,} boxes of the {len(split):,} {name} images{tiling}, "
        f"resized to fit {max(rule.scale)} x {min(rule.scale)}. "
        "A box is recalled if any location trains on it. "
        "A positive location is ambiguous if it is a candidate for several boxes. On all of COCO, "
        "with FPN and the whole box, the paper has 98.40% and 7.14%.",
    )
    page.add_table([header, *rows])

    page.add_section("Positives", "As configured: how many locations each box and each level gets.")
    example_index = int(np.diff(split.starts).clip(max=12).argmax())
    caption = f"{split.names[example_index]}: a dot for each positive, larger on coarser levels"
    page.add_images(
        [
            (_plot_positive_counts(configured_stats, rule), ""),
            (_draw_positives(split, example_index, rule, data, pixel_mapping), caption),
        ]
    )

    unassigned = np.flatnonzero(configured_stats.positives_per_box == 0)
    page.add_section(
        "Boxes without a positive",
        f"{len(unassigned):,} boxes have no positive: they contain no location, "
        "or smaller boxes won every one.",
    )
    if len(unassigned):
        box_rows = [
            [split.names[split.image_indices[box]], data.classes[split.labels[box]]]
            + [
                round(value)
                for value in (*split.boxes[box, :2], *(split.boxes[box, 2:] - split.boxes[box, :2]))
            ]
            for box in unassigned[:_MAX_LISTED_BOXES]
        ]
        page.add_table([["image", "class", "x", "y", "width", "height"], *box_rows])
    counts = (
        np.bincount(labels, minlength=len(data.classes))
        for labels in (split.labels, split.labels[unassigned])
    )
    page.add_table(
        [["class", "boxes", "without a positive"], *zip(data.classes, *counts, strict=True)]
    )


def _plot_positive_counts(stats: AssignmentStats, rule: AssignmentRule) -> Figure:
    figure = Figure(figsize=(10, 3), layout="constrained")
    left, right = figure.subplots(1, 2)
    max_count = max(int(np.percentile(stats.positives_per_box, 99)), 1)
    left.bar(
        range(max_count + 1),
        np.bincount(stats.positives_per_box.clip(max=max_count), minlength=max_count + 1),
    )
    left.set(xlabel=f"positives of a box (the last bar is {max_count} or more)", ylabel="boxes")
    right.bar([f"P{stride.bit_length() - 1}" for stride in rule.strides], stats.positives_per_level)
    right.set(xlabel="level", ylabel="positives")
    return figure


def _draw_positives(
    split: Split, index: int, rule: AssignmentRule, data: Dataset, pixel_mapping: PixelMapping
) -> Image.Image:
    (size,), boxes = rule.resize_boxes(split.select(np.arange(len(split)) == index))
    levels, record = rule.compute_levels(*size), split[index]
    (gt_indices,), _ = rule.assigner.assign_batch(torch.from_numpy(boxes)[None], levels)
    columns = *generate_points(levels, gt_indices.device), gt_indices
    points, strides, box_indices = (column[gt_indices >= 0] for column in columns)
    scale_factor = 900 / max(size)
    image = resize_image(read_image(record.path, pixel_mapping=pixel_mapping), tuple(size))
    annotated = draw_boxes(image, boxes, record.labels, data.classes, longest_side=900)
    canvas = ImageDraw.Draw(annotated)
    for point, stride, box in zip(
        (points * scale_factor).tolist(), strides[:, 0].tolist(), box_indices, strict=True
    ):
        canvas.circle(
            point, np.log2(stride), fill=get_class_color(record.labels[box]), outline="black"
        )
    return annotated


def _add_model_sections(
    page: Page,
    analysis: model_analysis.ModelAnalysis,
    split: str,
    threshold: float,
    pixel_mapping: PixelMapping,
) -> None:
    evaluation = analysis.evaluation
    caption = (
        f"Candidates on {split}, before NMS. Those far under the diagonal are confident but badly "
        "localized."
    )
    if model_analysis.PRODUCT_SCORE in analysis.candidates:
        caption += (
            " Multiplying by centerness moves them left, where NMS removes them. The reported "
            "score is this product or its square root, which ranks the same."
        )
    page.add_section("Score against IoU", caption)
    page.add_images([(_plot_score_against_iou(analysis), "")])
    if analysis.heatmaps:
        page.add_section(
            "Centerness",
            "Or the predicted IoU, from 0 (dark) to 1 (yellow), where a class is likely.",
        )
        page.add_images(
            [(_overlay_heatmap(*pair), "") for pair in analysis.heatmaps], layout="grid"
        )

    filtered = [result.select(result.scores >= threshold) for result in evaluation.image_results]
    confident, metrics = (
        Evaluation(filtered, evaluation.classes, evaluation.max_detections),
        evaluation.compute_metrics(),
    )
    page.add_section(
        "Errors by type",
        f"AP {metrics['AP']:.3f} and AP50 {metrics['AP50']:.3f} on {split}. Counts are at the "
        f"model's threshold, {threshold:.2f}.",
    )
    page.add_table(model_analysis.tabulate_error_types(evaluation, confident))
    page.add_section(
        "The worst images", "Ground truth is on the left. `fcos audit` finds label errors."
    )
    worst_images = model_analysis.find_worst_images(confident, 6)
    page.add_images(
        [
            (
                draw_comparison_grid(
                    [result], evaluation.classes, threshold, asdict(pixel_mapping)
                ),
                f"{result.ground_truth['name']}: {false_positive_count} false positives, "
                f"{false_negative_count} false negatives",
            )
            for result, false_positive_count, false_negative_count in worst_images
        ]
    )


def _plot_score_against_iou(analysis: model_analysis.ModelAnalysis) -> Figure:
    panels = analysis.candidates
    figure = Figure(figsize=(5 * len(panels), 4.8), layout="constrained")
    for index, (title, points) in enumerate(panels.items(), start=1):
        axes = figure.add_subplot(1, len(panels), index)
        sample = points[np.random.default_rng(0).permutation(len(points))[:6000]]
        axes.scatter(sample[:, 0], sample[:, 1], s=3, alpha=0.3, linewidths=0)
        axes.plot([0, 1], [0, 1], color="tab:red", linewidth=1)
        axes.set(
            title=title,
            xlabel="score",
            ylabel="IoU with the ground truth",
            xlim=(0, 1),
            ylim=(0, 1),
        )
    return figure


def _overlay_heatmap(image: np.ndarray, heatmap: np.ndarray) -> Image.Image:
    colors = colormaps["inferno"](heatmap, bytes=True)[..., :3]
    return Image.blend(Image.fromarray(image), Image.fromarray(colors), 0.6)
