"""Finding the images and videos among a user's files."""

import os
from pathlib import Path
from typing import Literal, NamedTuple

from fcos_ext.deploy.inputs import logger
from fcos_ext.errors import UserError, format_list
from fcos_ext.formats.tree import FileTree
from fcos_ext.images import video
from fcos_ext.images.decode import SUFFIXES, UnreadableImageError, count_pages

MediaType = Literal["image", "video"]

# Labels and notes, which need no probing, and camera raw files, which would decode as thumbnails.
_NON_MEDIA_SUFFIXES = frozenset(
    {".txt", ".json", ".jsonl", ".xml", ".csv", ".yaml", ".yml", ".md"}
    | {".arw", ".cr2", ".cr3", ".dng", ".nef", ".orf", ".pef", ".raf", ".rw2"}
)


class MediaFile(NamedTuple):
    path: str
    name: Path  # relative to the directory that was listed
    media_type: MediaType


def list_media_files(
    source: str | os.PathLike[str], exclude: Path | None = None
) -> list[MediaFile]:
    """List the file or directory `source`, and log the names of the files that are not media.

    Args:
        source: a directory is searched recursively. A single file is always listed, so that
            reading it reports what is wrong.
        exclude: a subdirectory of `source` to leave out.
    """
    source = Path(source)
    if not source.is_dir():
        return [MediaFile(str(source), Path(source.name), _detect_type(str(source)) or "image")]
    tree = FileTree(source)
    paths = tree.list_files()
    if exclude is not None and source.resolve() in exclude.resolve().parents:
        prefix = f"{tree.root}/{exclude.resolve().relative_to(source.resolve())}/"
        paths = [path for path in paths if not path.startswith(prefix)]
    files, ignored = [], []
    for path in paths:
        name = tree.get_relative_path(path)
        if media_type := _detect_type(path):
            files.append(MediaFile(path, Path(name), media_type))
        else:
            ignored.append(name)
    if ignored:
        # Rare suffixes first: a directory's label files must not hide one unreadable photo.
        ignored.sort(key=lambda name: name.endswith((".txt", ".json", ".xml")))
        names = format_list([repr(name) for name in ignored])
        logger.warning("Ignored in %r, as not images or videos: %s", str(source), names)
    if not files:
        raise UserError(f"{source} contains no images or videos.")
    return files


def _detect_type(path: str) -> MediaType | None:
    suffix = os.path.splitext(path)[1].lower()
    if suffix in SUFFIXES:
        return "image"
    if suffix in video.SUFFIXES:
        return "video"
    if suffix in _NON_MEDIA_SUFFIXES or not os.path.isfile(path):
        return None
    container_format = video.probe_format(path)
    if container_format is None:
        return None
    if container_format.endswith(("_pipe", "image2")):  # a still image
        try:
            count_pages(path)
        except UnreadableImageError:
            return "video"  # only FFmpeg decodes it
        return "image"
    return "video"
