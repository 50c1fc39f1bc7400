"""Output directories, downloads and atomic writes."""

import hashlib
import itertools
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO
from urllib.parse import urlsplit

from fcos_ext.errors import UserError

OUTPUT_DIRECTORY = "work_dirs"


def get_config_directory() -> Path:
    """Return the shipped configs' directory: in the package of a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    in_wheel = package / ".mim" / "configs"
    return in_wheel if in_wheel.is_dir() else package.parent / "configs"


def get_cache_directory() -> Path:
    """Return the user's cache directory for this package."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "fcos_ext"


def get_output_root(dataset: Path | None = None) -> Path:
    """Return `work_dirs` in the current directory or, if that is within `dataset`, beside it."""
    if dataset is not None and Path.cwd().is_relative_to(dataset.resolve()):
        return dataset.resolve().parent / OUTPUT_DIRECTORY
    return Path(OUTPUT_DIRECTORY)


def create_numbered_directory(name: str, dataset: Path | None = None) -> Path:
    """Create `NAME-N` in the output root for `dataset`, with N above any that exists for `name`."""
    root = get_output_root(dataset)
    root.mkdir(parents=True, exist_ok=True)
    for number in itertools.count(max(list_numbered_directories(name, dataset), default=0) + 1):
        directory = root / f"{name}-{number}"
        try:
            directory.mkdir()
        except FileExistsError:  # another run took the number first
            continue
        return directory
    raise AssertionError


def list_numbered_directories(name: str, dataset: Path | None = None) -> dict[int, Path]:
    """Return, by N, what `create_numbered_directory` has made for `name` and `dataset`."""
    parts = ((path, *path.name.rpartition("-")) for path in get_output_root(dataset).glob("*-*"))
    return {int(end): path for path, start, _, end in parts if start == name and end.isdecimal()}


@contextmanager
def open_atomic(path: Path) -> Iterator[BinaryIO]:
    """Open a file that replaces `path` only once all of it is on disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_json(path: Path, value: object, *, indent: int | None = None) -> None:
    """Write `value` to `path` atomically, with `json.dumps`'s `indent`."""
    with open_atomic(path) as stream:
        stream.write(json.dumps(value, indent=indent).encode())


def fetch_file(source: str | Path) -> Path:
    """Return the file `source` or, for a URL, its download, cached until the server's changes."""
    if urlsplit(str(source)).scheme not in ("http", "https"):
        path = Path(source).expanduser()
        if not path.is_file():
            raise UserError(f"There is no file {source}.")
        return path
    path = (
        get_cache_directory() / "downloads" / hashlib.sha256(str(source).encode()).hexdigest()[:32]
    )
    _download_file(str(source), path)
    return path


def _download_file(url: str, path: Path) -> None:
    import http.client
    import urllib.error
    import urllib.request

    stamp = path.with_suffix(".modified")
    headers = {"If-Modified-Since": stamp.read_text()} if path.exists() and stamp.exists() else {}
    try:
        request = urllib.request.Request(url, headers=headers)
        with urllib.request.urlopen(request, timeout=60) as response, open_atomic(path) as stream:
            stamp.unlink(missing_ok=True)
            while block := response.read(2**20):
                stream.write(block)
            if response.length:
                raise OSError("the connection closed before the end of the file")
        if modified := response.headers["Last-Modified"]:
            stamp.write_text(modified)
    except (OSError, http.client.HTTPException) as error:
        is_offline = type(error) is urllib.error.URLError
        if not path.exists() or not (is_offline or getattr(error, "code", None) == 304):
            raise UserError(
                f"Could not download {url}: {getattr(error, 'reason', error)}"
            ) from None
