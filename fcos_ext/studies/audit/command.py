"""Running an audit: predict, rank, and write the report."""

import itertools
import os
from pathlib import Path

from fcos_ext.deploy.detector import Detector
from fcos_ext.errors import UserError, format_list
from fcos_ext.files import create_numbered_directory, open_atomic
from fcos_ext.formats.classes import find_class_indices
from fcos_ext.formats.dataset import open_dataset
from fcos_ext.formats.records import Record
from fcos_ext.studies.audit.calibration import collect_evidence
from fcos_ext.studies.audit.predictions import MIN_SCORE, predict_records
from fcos_ext.studies.audit.ranking import LabelError, rank_label_errors
from fcos_ext.studies.audit.report import (
    CSV_HEADER,
    build_error_page,
    format_error_csv,
    tabulate_error_counts,
)
from fcos_ext.terminal import print_message, print_table

CSV_NAME, PAGE_NAME = "label_errors.csv", "label_errors.html"
_TITLE = "Likely label errors"


def audit_dataset(
    model_path: str,
    data_path: str,
    *,
    split: str | None = None,
    work_dir: Path | None = None,
    config: str | None = None,
    device: str | None = None,
) -> Path:
    """Rank the likely label errors of a dataset, which is only read.

    Args:
        model_path: a checkpoint or an export, with some of the dataset's classes.
        data_path: a COCO, VOC or YOLO dataset.
        split: "train", "val" or "test". None audits them all.
        work_dir: where the CSV and the page go. None makes a new directory in `work_dirs`.
        config: for a checkpoint whose model has modules of your own.
        device: by default a GPU, if there is one.

    Returns:
        The directory of the CSV and the page.
    """
    if work_dir is not None:
        _validate_output_directory(work_dir)
    data = open_dataset(data_path)
    splits = [data.get_split(name) for name in ([split] if split else data.split_names)]
    detector = Detector(model_path, MIN_SCORE, device=device, config=config)
    data.get_model_classes(detector.classes, training=False)  # some must be shared
    is_unknown = find_class_indices(data.classes, detector.classes) < 0
    if unknown := list(itertools.compress(data.classes, is_unknown)):
        print_message(f"Not audited, because the model lacks them: {format_list(unknown)}.")

    records: list[Record] = []
    errors: list[LabelError] = []
    label_count = detected_count = 0
    for part in splits:  # each is calibrated apart: the model has partly memorized train
        audited_paths = {record.path for record in records}  # val may repeat train's files
        split_records = [
            record._replace(
                name=os.path.relpath(record.path, data.directory),
                crowd=record.crowd | is_unknown[record.labels],
            )
            for record in part
            if record.path not in audited_paths
        ]
        detections = predict_records(detector, split_records, data.classes)
        images = list(map(collect_evidence, split_records, detections, strict=True))
        label_count += sum(len(image.is_detected) for image in images)
        detected_count += sum(int(image.is_detected.sum()) for image in images)
        errors += [
            error._replace(image_index=len(records) + error.image_index)
            for error in rank_label_errors(images, len(data.classes))
        ]
        records += split_records
    errors.sort(key=lambda error: -error.confidence)

    summary = (
        f"Audited {len(records):,} images. The model detects {detected_count:,} of their "
        f"{label_count:,} labeled objects; it can't judge a class or size that it mostly misses."
    )
    title = f"{_TITLE} in {data.directory.name}"
    page = build_error_page(
        title, summary, errors, records, data.classes, detector.metadata.pixel_mapping
    )
    work_dir = work_dir or create_numbered_directory("audit", Path(data_path))
    with open_atomic(work_dir / CSV_NAME) as stream:
        stream.write(format_error_csv(errors, records, data.classes).encode(errors="replace"))
    with open_atomic(work_dir / PAGE_NAME) as stream:
        stream.write(page.render_html())
    print_message(summary)
    header, *rows = tabulate_error_counts(errors)
    print_table(list(map(str, header)), rows)
    return work_dir


def _validate_output_directory(directory: Path) -> None:
    """An earlier audit's files may be replaced; any other file of those names may not."""
    for name, signature in ((CSV_NAME, ",".join(CSV_HEADER)), (PAGE_NAME, f"<title>{_TITLE}")):
        if (path := directory / name).exists():
            with path.open("rb") as stream:
                if signature.encode() not in stream.read(1000):
                    raise UserError(f"{path} is not an audit's output. Give another --work-dir.")
