"""Detect objects in images, directories and videos."""

import argparse
from pathlib import Path

from fcos_ext.cli.arguments import add_config, add_device
from fcos_ext.errors import format_list

_DETECTOR_OPTIONS = (
    *("score_thr", "precision", "device", "config", "tile_size", "image_size"),
    *("nms_iou", "max_detections", "classes", "batch_size"),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments to `parser`."""
    add = parser.add_argument
    add("model", help="a checkpoint, an .onnx file or an OpenVINO .xml")
    add("sources", nargs="+", metavar="source", help="an image, a video or a directory of them")
    add("--out", type=Path, metavar="DIR", help="default: a new directory in work_dirs")
    add("--to-dataset", choices=["coco", "yolo", "voc"], help="write the detections as labels")
    add("--no-draw", action="store_true", help="write no annotated copies")
    add("--score-thr", type=float, metavar="X", help="default: the model's best-F1 threshold")
    add("--tile-size", type=int, metavar="N", help="detect in tiles of N source pixels; 0 for none")
    add("--image-size", type=int, metavar="N", help="the long side that the network sees")
    add("--nms-iou", type=float, metavar="X", help="default: the model's")
    add("--max-detections", type=int, metavar="N", help="per image (default: no limit)")
    add("--classes", nargs="+", action="extend", metavar="NAME", help="return only these classes")
    add("--batch-size", type=int, metavar="N", help="default: by device and image size")
    add("--font", metavar="FILE", help="for class names in scripts that the default font lacks")
    add("--precision", choices=["auto", "fp32"], default="auto")
    add_device(parser)
    add_config(parser)


def run_command(args: argparse.Namespace) -> int:
    """Run the command with the parsed `args`, and return its exit code."""
    from fcos_ext.deploy.detector import Detector
    from fcos_ext.deploy.media_files import list_media_files
    from fcos_ext.deploy.predict import predict_files
    from fcos_ext.files import create_numbered_directory
    from fcos_ext.images.draw import find_unrenderable_names
    from fcos_ext.kernels.malloc import configure_malloc
    from fcos_ext.terminal import print_message

    configure_malloc()
    files = [file for source in args.sources for file in list_media_files(source, args.out)]
    detector = Detector(args.model, **{name: getattr(args, name) for name in _DETECTOR_OPTIONS})
    draw = not (args.no_draw or args.to_dataset)
    if draw and (names := find_unrenderable_names(detector.classes, args.font)):
        print_message(f"The font can't draw {format_list(names)}. Choose another with --font FILE.")
    directory = args.out or create_numbered_directory("predict")
    summary = predict_files(
        detector, files, directory, dataset_format=args.to_dataset, draw=draw, font=args.font
    )
    print_message(
        f"{summary.detection_count} detections with a score of {detector.score_thr:.2f} or more, "
        f"in {len(files) - summary.skipped_count} of {len(files)} files. Results are in {directory}"
    )
    return 1 if summary.skipped_count else 0
