"""Decoding each image once, to validate and summarize it. The cache is outside the dataset."""

import base64
import contextlib
import hashlib
import itertools
import json
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from fcos_ext.files import get_cache_directory, write_json
from fcos_ext.images.decode import ImageInfo, UnreadableImageError, count_pages, inspect_image

_THUMBNAIL_SIZE = 16
_BATCH_SIZE = 1024


class Probe(NamedTuple):
    width: int = 0  # upright
    height: int = 0
    orientation: int = 1
    digest: int = 0
    page_count: int = 1
    thumbnail: str = ""  # base64 of the gray pixels
    error: str | None = None

    @property
    def info(self) -> ImageInfo:
        return ImageInfo(self.width, self.height, self.orientation)


def probe_images(paths: Sequence[str], cache_key: str) -> list[Probe]:
    """Return a `Probe` for each of `paths`. `cache_key` identifies the set in the cache."""
    name = hashlib.sha256(os.fsencode(cache_key)).hexdigest()[:32]
    cache_file = get_cache_directory() / "image-checks-2" / f"{name}.json"
    try:
        cached = json.loads(cache_file.read_bytes())
    except OSError, ValueError:
        cached = {}

    signatures = {path: _get_file_signature(path) for path in paths}
    probes = {
        path: Probe(*cached[path][1:]) if signature else Probe(error=f"{path}: no such image")
        for path, signature in signatures.items()
        if not signature or (path in cached and cached[path][0] == signature)
    }
    if uncached := [path for path in paths if path not in probes]:
        with ThreadPoolExecutor(min(os.process_cpu_count() or 1, 16)) as pool:
            # In batches, so that an error or Ctrl-C doesn't wait for the whole queue.
            for batch in itertools.batched(uncached, _BATCH_SIZE, strict=False):
                probes.update(zip(batch, pool.map(_probe_image, batch), strict=True))
        entries = {
            path: [signatures[path], *probe] for path, probe in probes.items() if not probe.error
        }
        with contextlib.suppress(OSError):  # the cache directory may be read-only
            write_json(cache_file, entries)
    return [probes[path] for path in paths]


def stack_thumbnails(probes: Sequence[Probe]) -> np.ndarray:
    """Return the (N, 16, 16) uint8 thumbnails of `probes`; zeros for an image that wasn't read."""
    blank = bytes(_THUMBNAIL_SIZE**2)
    content = b"".join(base64.b64decode(probe.thumbnail) or blank for probe in probes)
    return np.frombuffer(content, np.uint8).reshape(-1, _THUMBNAIL_SIZE, _THUMBNAIL_SIZE)


def _get_file_signature(path: str) -> list[int] | None:
    try:
        status = os.stat(path)
    except OSError, ValueError:
        return None
    return [status.st_size, status.st_mtime_ns, status.st_ctime_ns]


def _probe_image(path: str) -> Probe:
    try:
        info, thumbnail = inspect_image(path, _THUMBNAIL_SIZE)
    except UnreadableImageError as error:
        return Probe(error=str(error))
    page_count = 1
    if not path.lower().endswith((".jpg", ".jpeg")):
        with contextlib.suppress(UnreadableImageError):  # only the first page must be valid
            page_count = count_pages(path)
    with open(path, "rb") as stream:
        digest = int.from_bytes(hashlib.file_digest(stream, "sha256").digest()[:7], "big")
    return Probe(*info, digest, page_count, base64.b64encode(thumbnail).decode())
