"""Show how a dataset is read, and what is wrong with it."""

import argparse
from pathlib import Path

from fcos_ext.errors import UserError, format_list

_MAX_PRINTED_LOCATIONS = 20
_MARKER = "Written by fcos check"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments to `parser`."""
    add = parser.add_argument
    add(
        "data",
        nargs="+",
        help="a COCO, VOC or YOLO dataset: its directory, its YAML or one annotation file; "
        "several are joined by class name",
    )
    add("--to-coco", type=Path, metavar="DIR", help="write the data as it was read, as COCO JSON")
    add("--work-dir", type=Path, metavar="DIR", help="default: a new directory in work_dirs")
    add("--font", metavar="FILE", help="for class names in scripts that the default font lacks")


def run_command(args: argparse.Namespace) -> None:
    """Run the command with the parsed `args`."""
    from fcos_ext.files import create_numbered_directory
    from fcos_ext.formats import report
    from fcos_ext.formats.dataset import Dataset
    from fcos_ext.formats.to_coco import reject_foreign_files, write_coco
    from fcos_ext.images.draw import find_unrenderable_names
    from fcos_ext.terminal import escape_unprintable, print_message, print_table

    dataset = Dataset(args.data)
    for target in filter(None, (args.to_coco, args.work_dir)):
        if dataset.contains_path(target):
            raise UserError(f"{target} is inside the dataset, which is never written to.")
    if args.work_dir is not None:
        reject_foreign_files([args.work_dir / "notes.txt", args.work_dir / "labels.jpg"], _MARKER)
    counts = report.build_counts_table(dataset)
    print_message(f"{format_list(dataset.paths)}: {dataset.format}, {len(dataset.classes)} classes")
    print_table(*counts)
    print_table(*report.build_classes_table(dataset))

    report.report_split_issues(dataset, dataset.split_names)
    unrenderable = find_unrenderable_names(dataset.classes, args.font)
    dataset.diagnostics.add("Class names that the font can't render; see --font", *unrenderable)
    all_lines = []
    for category, locations in dataset.diagnostics.locations.items():
        lines = [f"{category} ({len(locations)}):", *(f"  {location}" for location in locations)]
        all_lines += lines
        print_message("\n".join(lines[: _MAX_PRINTED_LOCATIONS + 1]))
        if len(locations) > _MAX_PRINTED_LOCATIONS:
            print_message(f"  and {len(locations) - _MAX_PRINTED_LOCATIONS} more, in notes.txt")
    if not all_lines:
        print_message("Nothing was repaired or dropped.")

    if args.to_coco is not None:
        print_message(f"Wrote {format_list(write_coco(dataset, args.to_coco))}")
    directory = args.work_dir or create_numbered_directory("check", dataset.directory)
    directory.mkdir(parents=True, exist_ok=True)
    text = "".join(f"{escape_unprintable(line)}\n" for line in [f"# {_MARKER}", *all_lines])
    (directory / "notes.txt").write_text(text, "utf-8")
    sheet = report.draw_sample_sheet(dataset, args.font)
    sheet.save(directory / "labels.jpg", quality=90, comment=_MARKER)
    print_message(f"Look at the labels: {directory / 'labels.jpg'}")
