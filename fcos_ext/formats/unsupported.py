"""Naming a label format that isn't read, with the way to convert it."""

import re

from fcos_ext.errors import UserError
from fcos_ext.formats.limits import read_head
from fcos_ext.formats.tree import FileTree, get_stem, normalize_name

_DATUMARO = "Convert it with Datumaro: datum convert -if {} -i DATA -f coco_instances -o OUTPUT."
_BY_SCRIPT = "Convert it to COCO JSON, or import it into CVAT or FiftyOne and export COCO."

# By suffix: a pattern in the file's head, the format's name, and the fix.
_SIGNATURES = {
    ".json": [
        (rb'"shapes"\s*:\s*\[', "LabelMe JSON", "Convert it with labelme2coco DATA."),
        (
            rb'"(rectanglelabels|polygonlabels|completed_by)"\s*:',
            "Label Studio JSON",
            "Export the project again, as COCO or YOLO.",
        ),
        (rb'"coordinates"\s*:\s*\{', "Create ML JSON", _BY_SCRIPT),
        (rb'"shape_attributes"\s*:', "VGG Image Annotator JSON", "Export it from VIA as COCO."),
        (rb'"classTitle"\s*:', "Supervisely JSON", "Export the project again, as COCO."),
        (rb'"label_id"\s*:', "Datumaro JSON", _DATUMARO.format("datumaro")),
    ],
    ".xml": [(rb"<annotations>", "CVAT XML", "Export it from CVAT again, as COCO 1.0.")],
    ".csv": [(rb"(?i)x_?min|bbox|x1|region_shape", "CSV", _BY_SCRIPT)],
    ".txt": [
        (rb"\A[A-Za-z_]+( +-?[\d.]+){14}", "KITTI", _DATUMARO.format("kitti_detection")),
        (rb"(?m)^(-?[\d.]+ ){8}[A-Za-z]", "DOTA", _DATUMARO.format("dota")),
        (rb"\A(-?[\d.]+,){5}", "comma-separated text (MOT, VisDrone)", _BY_SCRIPT),
    ],
    ".tfrecord": [(rb"", "TFRecord", _BY_SCRIPT)],
    ".parquet": [(rb"", "Parquet", _BY_SCRIPT)],
    **{suffix: [(rb"", "archive", "Extract it first.")] for suffix in (".zip", ".tar", ".gz")},
}
_MAX_FILES_PER_SUFFIX = 50


def describe_unsupported_file(path: str) -> str | None:
    """Return a message that names the format of the file `path` and the fix, if it is known."""
    if signatures := _SIGNATURES.get("." + path.rpartition(".")[2].lower()):
        head = read_head(path)
        for pattern, name, fix in signatures:
            if re.search(pattern, head):
                return f"{path} is in {name} format, which isn't read. {fix}"
    return None


def build_no_labels_error(path: str, tree: FileTree | None) -> UserError:
    """Return the error for the file or directory `path`, in which no reader found labels.

    `tree` is the directory's content, or None for a file.
    """
    files = [path]
    if tree is not None:
        files = [
            f for suffix in _SIGNATURES for f in tree.list_files(suffix)[:_MAX_FILES_PER_SUFFIX]
        ]
        labels = tree.list_files(".txt", ".json", ".xml")
        labels = [file for file in labels if normalize_name(get_stem(file)) in tree.images_by_stem]
        if labels and not describe_unsupported_file(labels[0]):
            fix = (
                "If it is YOLO text, add a classes.txt with one class name on each line."
                if labels[0].lower().endswith(".txt")
                else f"It is neither COCO nor Pascal VOC. {_BY_SCRIPT}"
            )
            return UserError(f"{labels[0]} looks like an image's labels, but can't be read. {fix}")
    return UserError(
        next(filter(None, map(describe_unsupported_file, files)), None)
        or f"Found no labels in {path}. The data is a directory, its YAML or one annotation file, "
        "in one of: COCO JSON; Pascal VOC XML; YOLO text, with a data.yaml or classes.txt that "
        "names the classes."
    )
