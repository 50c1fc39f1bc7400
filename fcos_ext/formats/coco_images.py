"""Locating the images that a COCO file names. The format doesn't specify their directory."""

import os
import posixpath
from collections import Counter
from collections.abc import Sequence
from urllib.parse import unquote

from fcos_ext.errors import UserError
from fcos_ext.formats.tree import (
    IMAGE_WORDS,
    FileTree,
    count_common_prefix,
    count_common_suffix,
    get_stem,
    normalize_name,
    split_words,
)

_SAMPLE_SIZE = 200


def find_images(
    names: Sequence[str], file: str, split: str | None, tree: FileTree, recorded_root: object
) -> tuple[str, list[str]]:
    """Return the image directory and each image's path, which doesn't exist if it is missing.

    Args:
        names: the `file_name` values.
        file: the COCO file.
        split: the file's split, if its path names one.
        tree: the dataset's files.
        recorded_root: the `info.image_root` that `--to-coco` writes, if any.
    """
    names = [name.replace("\\", "/") for name in names]
    if isinstance(recorded_root, str) and os.path.isdir(recorded_root):  # written by `--to-coco`
        return recorded_root, [posixpath.join(recorded_root, name) for name in names]
    names = [
        unquote(name) if "%" in name and not _find_best_matches(name, tree)[0] else name
        for name in names
    ]
    root = _infer_image_root(names[:: max(len(names) // _SAMPLE_SIZE, 1)], file, split, tree)
    paths, existing = [posixpath.join(root, name) for name in names], set(tree.images)
    if existing.issuperset(paths):
        return root, paths

    # A directory that repeats the file names of the image directories holds different images.
    image_directories = {posixpath.dirname(path) for path in paths if path in existing}
    conflicting_directories: set[str] = set()
    for duplicates in tree.images_by_name.values():
        directories = {posixpath.dirname(path) for path in duplicates}
        conflicting_directories |= directories if directories & image_directories else set()
    name_counts = Counter(normalize_name(posixpath.basename(name)) for name in names)

    def locate_image(name: str, literal_path: str) -> str:
        """Also match another letter case, another machine's path, or an omitted subdirectory."""
        if literal_path in existing or os.path.isfile(literal_path):
            return posixpath.normpath(literal_path)
        image_directory = posixpath.dirname(literal_path)
        candidates, suffix_length = _find_best_matches(name, tree)
        if same_directory := [
            path
            for path in candidates
            if normalize_name(posixpath.dirname(path)) == normalize_name(image_directory)
        ]:
            return same_directory[0]
        is_ambiguous = (
            suffix_length == 1 and name_counts[normalize_name(posixpath.basename(name))] > 1
        )
        if is_ambiguous or ("/" in name and image_directory in image_directories):
            return literal_path
        below_root = [path for path in candidates if path.startswith(f"{root}/")]
        candidates = below_root or [
            path for path in candidates if tree.infer_split(path) in (split, None)
        ]
        candidates = [
            path for path in candidates if posixpath.dirname(path) not in conflicting_directories
        ]
        if len(candidates) > 1:
            raise UserError(
                f"{file}: the image {name!r} could be {candidates[0]} or {candidates[1]}."
            )
        return candidates[0] if candidates else literal_path

    return root, list(map(locate_image, names, paths, strict=True))


def _find_best_matches(name: str, tree: FileTree) -> tuple[list[str], int]:
    """Return the images with the longest path suffix in common with `name`, and its length."""
    parts = normalize_name(name).split("/")
    candidates = tree.images_by_tail.get("/".join(parts[-2:])) if len(parts) > 1 else None
    if candidates is None:
        return tree.images_by_name.get(parts[-1], []), 1
    suffix_lengths = [
        count_common_suffix(normalize_name(path).split("/"), parts) for path in candidates
    ]
    longest = max(suffix_lengths)
    return [
        path
        for path, suffix_length in zip(candidates, suffix_lengths, strict=True)
        if suffix_length == longest
    ], longest


def _infer_image_root(sample: Sequence[str], file: str, split: str | None, tree: FileTree) -> str:
    """Return the directory that has most of `sample`. Splits repeat names, so `split` wins."""
    votes: Counter[str] = Counter()
    split_scores: dict[str, int] = {}
    for name in sample:
        candidates, suffix_length = _find_best_matches(name, tree)
        for path in candidates:
            root = path.rsplit("/", suffix_length)[0]
            votes[root] += 1
            directory_split = tree.infer_split(path)
            split_scores[root] = 2 if directory_split == split else int(directory_split is None)
    if not votes:
        return posixpath.dirname(file)

    def compute_match_score(root: str) -> tuple[int, ...]:
        has_majority = 2 * votes[root] >= len(sample)
        common_depth = count_common_prefix(root.split("/"), file.split("/"))
        matches_file_name = normalize_name(get_stem(file)).endswith(
            normalize_name(posixpath.basename(root))
        )
        has_image_word = bool(IMAGE_WORDS.intersection(split_words(tree.get_relative_path(root))))
        return (
            split_scores[root],
            has_majority,
            common_depth,
            matches_file_name,
            has_image_word,
            -root.count("/"),
        )

    best, *others = sorted(
        votes, key=lambda root: (compute_match_score(root), votes[root]), reverse=True
    )
    if (
        others
        and compute_match_score(others[0]) == compute_match_score(best)
        and votes[best] + votes[others[0]] > len(sample)
    ):
        raise UserError(f"{file}: its images are in both {best} and {others[0]}. Remove one.")
    return best
