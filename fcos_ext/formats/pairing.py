"""Matching an image with the label file of the same name."""

import posixpath
from collections.abc import Sequence
from urllib.parse import unquote

from fcos_ext.errors import UserError
from fcos_ext.formats.tree import (
    IMAGE_WORDS,
    FileTree,
    count_common_prefix,
    get_stem,
    get_user_directories,
    normalize_name,
    split_words,
)

_MASK_DIRECTORIES = ("/SegmentationClass", "/SegmentationObject", "/masks/")


def find_closest_image(
    label: str, images: Sequence[str], tree: FileTree, recorded_name: str = ""
) -> str | None:
    """Return the image in the label file's directory, or in the one that mirrors it.

    Args:
        label: the label file.
        images: the candidates, which have its stem.
        tree: the dataset's files.
        recorded_name: the image name in the label file, which distinguishes a.jpg from a.png.
    """
    split, directory, user_directories = (
        tree.infer_split(label),
        posixpath.dirname(label),
        get_user_directories(label),
    )
    images = [
        image
        for image in images
        if (split is None or tree.infer_split(image) in (split, None))
        and not any(part in tree.get_relative_path(image).join("//") for part in _MASK_DIRECTORIES)
    ]

    def compute_match_score(image: str) -> tuple[int, ...]:
        return (
            posixpath.dirname(image) == directory,
            tree.infer_split(image) == split,
            get_user_directories(image) == user_directories,
            count_common_prefix(image.split("/"), label.split("/")),
            get_user_directories(image)[-1:] == user_directories[-1:],
            bool(
                IMAGE_WORDS.intersection(
                    split_words(posixpath.dirname(tree.get_relative_path(image)))
                )
            ),
            normalize_name(posixpath.basename(image)) == normalize_name(recorded_name),
            get_stem(image) == get_stem(label),
        )

    if len(images) < 2:
        return images[0] if images else None
    best, second, *_ = sorted(images, key=compute_match_score, reverse=True)
    if compute_match_score(best) == compute_match_score(second):
        raise UserError(f"{label} could be the labels of {best} or of {second}. Rename one.")
    return best


def get_unpaired_image_path(label: str, tree: FileTree) -> str:
    """Return the path to report for the file `label`, which has no image in `tree`.

    That is a file of an unknown type with the label's name, such as a.dng, or else a missing JPEG.
    """
    candidates = tree.other_files_by_stem.get(normalize_name(get_stem(label)), [])
    return find_closest_image(label, candidates[:1], tree) or f"{posixpath.splitext(label)[0]}.jpg"


def pair_labels(
    labels: Sequence[str], tree: FileTree, recorded_names: dict[str, str]
) -> dict[str, str]:
    """Map each label file that has an image to that image, one to one.

    Args:
        labels: the label files.
        tree: the dataset's files.
        recorded_names: by label file, the image name that it records.
    """
    mirrored: dict[tuple[str, ...], list[str]] = {}
    for image in tree.images:  # extracted video frames repeat their names in each directory
        mirrored.setdefault(
            (*get_user_directories(image), normalize_name(get_stem(image))), []
        ).append(image)

    labels_by_image: dict[str, str] = {}

    def assign_image(label: str, images: Sequence[str]) -> None:
        image = find_closest_image(label, images, tree, recorded_names.get(label, ""))
        if image is not None and (other := labels_by_image.setdefault(image, label)) != label:
            raise UserError(f"{other} and {label} both label {image}. Remove one.")

    for label in labels:
        assign_image(
            label, mirrored.get((*get_user_directories(label), normalize_name(get_stem(label))), [])
        )

    mirrored_images, paired = set(labels_by_image), set(labels_by_image.values())
    image_directories: dict[str, set[str]] = {}  # by label directory
    for image, label in labels_by_image.items():
        image_directories.setdefault(posixpath.dirname(label), set()).add(posixpath.dirname(image))
    for label in labels:
        if label not in paired:
            recorded_name = recorded_names.get(label, "")
            candidates = (
                tree.images_by_stem.get(normalize_name(get_stem(label)))
                or tree.images_by_name.get(normalize_name(get_stem(label)))  # a.jpg.xml
                or tree.images_by_stem.get(normalize_name(unquote(get_stem(label))))
                or tree.images_by_name.get(normalize_name(recorded_name), [])
            )
            allowed_directories = image_directories.get(posixpath.dirname(label))
            unpaired = [image for image in candidates if image not in mirrored_images]
            assign_image(
                label,
                [
                    path
                    for path in unpaired
                    if allowed_directories is None or posixpath.dirname(path) in allowed_directories
                ],
            )
    return {label: image for image, label in labels_by_image.items()}
