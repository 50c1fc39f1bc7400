"""Reading files within size limits. The pixel limit is in `images.decode`."""

from pathlib import Path

from fcos_ext.errors import UserError

MAX_JSON_BYTES = 4 * 2**30  # LVIS train is 1.1 GB
MAX_TEXT_BYTES = 256 * 2**20
MAX_YAML_BYTES = 4 * 2**20
MAX_BOXES_PER_IMAGE = 100_000
MAX_FILES = 10_000_000


def read_bytes(path: str | Path, limit: int = MAX_TEXT_BYTES) -> bytes:
    """Return the content of the file `path`, which must have at most `limit` bytes."""
    try:
        with open(path, "rb") as stream:
            if stream.seek(0, 2) > limit:
                raise UserError(f"{path} is over the limit of {limit // 2**20} MB for such a file.")
            stream.seek(0)
            return stream.read()
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None


def read_head(path: str | Path) -> bytes:
    """Return the first megabyte of the file `path`, without the NUL bytes of UTF-16."""
    try:
        with open(path, "rb") as stream:
            return stream.read(2**20).replace(b"\0", b"")
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None


def read_lines(path: str | Path) -> list[str]:
    """Return the stripped lines of the UTF-8 file `path`, including blank ones."""
    try:
        return [line.strip() for line in read_bytes(path).decode("utf-8-sig").splitlines()]
    except UnicodeDecodeError:
        raise UserError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from None


def check_box_count(count: int, location: str) -> None:
    """Raise if `count`, the number of boxes of the image at `location`, is over the limit."""
    if count > MAX_BOXES_PER_IMAGE:
        raise UserError(
            f"{location} has {count:,} boxes; the limit is {MAX_BOXES_PER_IMAGE:,} an image. "
            "Split the image into tiles."
        )
