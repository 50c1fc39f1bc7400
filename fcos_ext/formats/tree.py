"""A dataset's files, listed once, and the conventions of their names."""

import os
import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

from fcos_ext.errors import UserError
from fcos_ext.files import OUTPUT_DIRECTORY
from fcos_ext.formats.limits import MAX_FILES
from fcos_ext.images.decode import SUFFIXES

SPLIT_WORDS = {
    **dict.fromkeys(["train", "training", "trainval"], "train"),
    **dict.fromkeys(["val", "valid", "validation", "validate", "eval"], "val"),
    **dict.fromkeys(["test", "testing"], "test"),
}
IMAGE_WORDS = frozenset(["images", "image", "imgs", "img", "jpegimages", "pngimages"])
LABEL_WORDS = frozenset(["annotations", "annotation", "anns", "labels", "label", "xml", "xmls"])
_FILLER_WORDS = (
    IMAGE_WORDS | LABEL_WORDS | {"set", "data", "dataset", "obj", "split", "dev", "coco"}
)
_SKIPPED_DIRECTORIES = frozenset([OUTPUT_DIRECTORY, "__MACOSX", "__pycache__", "site-packages"])


def normalize_name(text: str) -> str:
    """Return `text` in a form that ignores case, surrounding space and Unicode composition."""
    text = text.strip()
    return text.lower() if text.isascii() else unicodedata.normalize("NFC", text.casefold())


def split_words(name: str) -> list[str]:
    """Return the lowercase runs of letters in `name`."""
    return re.findall(r"[^\W\d_]+", name.lower())


def get_stem(path: str) -> str:
    """Return the file name of `path` without its suffix."""
    return posixpath.splitext(posixpath.basename(path))[0]


def parse_split_name(name: str) -> str | None:
    """Return the split that `name` denotes, as `val2017` does and `train station` doesn't."""
    words = [word for word in split_words(name) if word not in _FILLER_WORDS]
    return SPLIT_WORDS.get(words[0].removesuffix("set")) if len(words) == 1 else None


@lru_cache(maxsize=4096)
def is_container(name: str) -> bool:
    """Whether the directory `name` belongs to a format's layout, as `images` and `valid` do."""
    is_numbered = re.search(r"\d", re.sub(r"20\d\d", "", name))  # set1 and set2 are the user's
    has_only_filler = bool(split_words(name)) and {*split_words(name)} <= _FILLER_WORDS
    return parse_split_name(name) is not None or (has_only_filler and not is_numbered)


def get_user_directories(path: str) -> list[str]:
    """Return the directories in `path`, except those of a format's layout."""
    return [part for part in path.split("/")[:-1] if not is_container(part)]


def count_common_prefix(first: Sequence[str], second: Sequence[str]) -> int:
    """Count the leading items that `first` and `second` have in common."""
    pairs = enumerate(zip(first, second, strict=False))
    return next(
        (index for index, (left, right) in pairs if left != right), min(len(first), len(second))
    )


def count_common_suffix(first: Sequence[str], second: Sequence[str]) -> int:
    """Count the trailing items that `first` and `second` have in common."""
    return count_common_prefix(first[::-1], second[::-1])


class FileTree:
    """The files below `directory`, as sorted absolute paths with forward slashes."""

    def __init__(self, directory: Path) -> None:
        self.root = Path(os.path.abspath(directory)).as_posix()
        self._by_suffix: dict[str, list[str]] = defaultdict(list)
        count, pending = 0, [(self.root, [os.path.realpath(self.root)])]
        while pending:
            current, ancestors = pending.pop()
            for entry in _scan_directory(current):
                path = f"{current.rstrip('/')}/{entry.name}"
                if not entry.is_dir():
                    self._by_suffix[posixpath.splitext(entry.name)[1].lower()].append(path)
                    count += 1
                elif (real := os.path.realpath(path)) not in ancestors:  # a link may loop
                    pending.append((path, [*ancestors, real]))
            if count > MAX_FILES:
                raise UserError(f"{directory} holds over {MAX_FILES:,} files, which is the limit.")

    def list_files(self, *suffixes: str) -> list[str]:
        """Return the files with one of the lowercase `suffixes`, or all files if none is given."""
        suffixes = suffixes or tuple(self._by_suffix)
        return sorted(path for suffix in suffixes for path in self._by_suffix.get(suffix, ()))

    @cached_property
    def images(self) -> list[str]:
        return self.list_files(*SUFFIXES)

    @cached_property
    def images_by_name(self) -> dict[str, list[str]]:
        return group_by_normalized_name((path.rpartition("/")[2], path) for path in self.images)

    @cached_property
    def images_by_tail(self) -> dict[str, list[str]]:
        """The images by parent directory name and file name."""
        return group_by_normalized_name(
            ("/".join(path.rsplit("/", 2)[1:]), path) for path in self.images
        )

    @cached_property
    def images_by_stem(self) -> dict[str, list[str]]:
        return group_by_normalized_name((get_stem(path), path) for path in self.images)

    @cached_property
    def other_files_by_stem(self) -> dict[str, list[str]]:
        """The files that are neither labels nor images of a known suffix."""
        suffixes = self._by_suffix.keys() - SUFFIXES - {".txt", ".xml", ".json", ".npy", ".bak"}
        paths = self.list_files(*suffixes) if suffixes else []
        return group_by_normalized_name((get_stem(path), path) for path in paths)

    def get_relative_path(self, path: str) -> str:
        """Return `path` relative to the root."""
        return path.removeprefix(self.root).lstrip("/")

    def infer_split(self, path: str) -> str | None:
        """Return the split that the deepest directory of `path` below the root denotes, if any."""
        return _infer_directory_split(self.get_relative_path(path).rpartition("/")[0])


def group_by_normalized_name(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    """Group the values of the (name, value) `pairs` by normalized name."""
    groups: dict[str, list[str]] = {}
    for key, value in pairs:
        groups.setdefault(normalize_name(key), []).append(value)
    return groups


def list_directory(directory: str) -> dict[str, list[str]]:
    """Return the paths in `directory` by normalized name; none if it doesn't exist."""
    names = os.listdir(directory) if os.path.isdir(directory) else []
    return group_by_normalized_name((name, f"{directory}/{name}") for name in names)


@lru_cache(maxsize=4096)
def _infer_directory_split(directory: str) -> str | None:
    return next(filter(None, map(parse_split_name, reversed(directory.split("/")))), None)


def _scan_directory(directory: str) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(directory) as entries:
            return [
                entry
                for entry in entries
                if not entry.name.startswith(".") and entry.name not in _SKIPPED_DIRECTORIES
            ]
    except OSError as error:
        if posixpath.basename(directory) in ("lost+found", "System Volume Information"):
            return []
        raise UserError(f"{directory}: {error.strerror}") from None
