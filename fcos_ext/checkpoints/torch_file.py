"""The reader for other projects' weight files: torch's zip and pre-1.6 formats, and safetensors.

`torch.load(weights_only=True)` refuses the pre-1.6 format, in which OpenMMLab publishes, and
allocates whatever sizes a file declares. This reader runs nothing from the file, and its memory is
bounded by a multiple of the file's size.
"""

import io
import mmap
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import safetensors.torch
import torch
from torch import Tensor

from fcos_ext.checkpoints.pickle_data import Global, parse_pickle
from fcos_ext.errors import UserError
from fcos_ext.files import fetch_file

# Tensor bytes per file byte. Compression, tied weights and expanded views take it over 1.
MAX_EXPANSION = 16
_MAX_DIMENSION_COUNT = 16

_STORAGE_DTYPES = {
    "DoubleStorage": torch.float64,
    "FloatStorage": torch.float32,
    "HalfStorage": torch.float16,
    "BFloat16Storage": torch.bfloat16,
    "LongStorage": torch.int64,
    "IntStorage": torch.int32,
    "ShortStorage": torch.int16,
    "CharStorage": torch.int8,
    "ByteStorage": torch.uint8,
    "BoolStorage": torch.bool,
}
_FORMAT_ERRORS = (
    ValueError,
    LookupError,
    TypeError,
    OverflowError,
    RuntimeError,
    EOFError,
    OSError,
    zlib.error,
    zipfile.BadZipFile,
    safetensors.SafetensorError,
)


@dataclass(frozen=True)
class TorchFile:
    """The parts of a weight file that we use.

    Attributes:
        state_dict: the model's tensors, on the CPU, without the `module.` prefix of DDP.
        classes: the class names in mmdet's `meta`, if any.
        config_text: the config in mmdet's `meta`, if any: Python source, never to be executed.
    """

    state_dict: dict[str, Tensor]
    classes: list[str] | None
    config_text: str | None


def read_state_dict(path: str | Path) -> dict[str, Tensor]:
    """Read the model's tensors from `path`, a file or a URL. See `read_torch_file`."""
    return read_torch_file(path).state_dict


def read_torch_file(path: str | Path) -> TorchFile:
    """Read a state dict that is bare, or under the key `state_dict` or `model`.

    Args:
        path: a file or an HTTP(S) URL. The format is told from the content.

    Raises:
        UserError: the file is damaged, in another format, or has no state dict.
    """
    local_path = fetch_file(path)
    max_bytes = MAX_EXPANSION * local_path.stat().st_size
    with local_path.open("rb") as stream:
        try:
            content = _read_content(stream, max_bytes)
        except _FORMAT_ERRORS as error:
            raise UserError(
                f"{path} is truncated, damaged, or not a torch or safetensors file "
                f"({type(error).__name__}: {error!s:.200})."
            ) from None

    state_dict = _get_item(content, "state_dict", dict) or _get_item(content, "model", dict)
    state_dict = state_dict or content
    if not (
        isinstance(state_dict, dict)
        and state_dict
        and all(isinstance(value, Tensor) for value in state_dict.values())
    ):
        raise UserError(f"{path} has no state dict. Save the model's state_dict(), not the model.")

    meta = _get_item(content, "meta", dict)
    classes = _get_item(_get_item(meta, "dataset_meta", dict), "classes", list | tuple)
    classes = classes or _get_item(meta, "CLASSES", list | tuple) or ()  # mmdet 2.x
    if not all(isinstance(name, str) for name in classes):
        classes = ()
    # Views and memo references cost the file a few bytes each, and a consumer their full size.
    tensor_bytes = sum(tensor.numel() * tensor.itemsize for tensor in state_dict.values())
    if tensor_bytes + sum(map(len, classes)) > max_bytes:
        raise UserError(f"{path} declares content of over {MAX_EXPANSION} times its own size.")
    return TorchFile(
        {key.removeprefix("module."): tensor for key, tensor in state_dict.items()},
        list(classes) or None,
        _get_item(meta, "cfg", str) or _get_item(meta, "config", str),
    )


def _get_item(container: Any, key: str, expected_type: Any) -> Any:
    value = container.get(key) if isinstance(container, dict) else None
    return value if isinstance(value, expected_type) else None


def _read_content(stream: io.BufferedReader, max_bytes: int) -> Any:
    header = stream.read(9)
    if header[8:] == b"{":  # after the 8-byte length of its JSON header
        return safetensors.torch.load_file(stream.name)
    if header.startswith(b"PK\x03\x04"):
        with zipfile.ZipFile(stream) as archive:
            return _read_zip_format(archive, _StorageTable(max_bytes))
    with mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as mapped:
        return _read_legacy_format(mapped, _StorageTable(max_bytes))


def _read_zip_format(archive: zipfile.ZipFile, table: _StorageTable) -> Any:
    """ROOT/data.pkl is the pickle, and ROOT/data/KEY has each storage's bytes."""
    root = archive.infolist()[0].filename.partition("/")[0]

    def read_member(name: str) -> bytes:
        member = archive.getinfo(f"{root}/{name}")
        # zipfile bounds the output of no other decompressor.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError(f"{name} has compression method {member.compress_type}")
        table.reserve_bytes(member.file_size)
        with archive.open(member) as stream:
            return stream.read(member.file_size)

    if f"{root}/byteorder" in archive.namelist() and read_member("byteorder") != b"little":
        raise ValueError("its byte order is not little-endian")
    content = table.parse_object(io.BytesIO(read_member("data.pkl")))
    for key in table.storages:
        table.fill_storage(key, read_member(f"data/{key}"))
    return content


def _read_legacy_format(stream: mmap.mmap, table: _StorageTable) -> Any:
    """Five pickles, then each storage as an 8-byte element count and its bytes."""
    magic_number = table.parse_object(stream) if stream[:1] == b"\x80" else None
    if not isinstance(magic_number, int) or magic_number != torch.serialization.MAGIC_NUMBER:
        raise ValueError("its magic number is unknown")
    _version, _system_info, content, keys = (table.parse_object(stream) for _ in range(4))
    has_string_keys = isinstance(keys, list) and all(isinstance(key, str) for key in keys)
    if not has_string_keys or len(keys) != len(table.storages) or set(keys) != set(table.storages):
        raise ValueError("its list of storages does not match its tensors")
    for key in keys:
        element_count = int.from_bytes(stream.read(8), "little")
        table.fill_storage(key, stream.read(element_count * table.storages[key].itemsize))
    return content


class _StorageTable:
    """The storages that a pickle refers to. Its tensors are views of them, filled afterward."""

    def __init__(self, max_bytes: int) -> None:
        self.storages: dict[str, Tensor] = {}
        self._remaining_bytes = max_bytes

    def reserve_bytes(self, byte_count: int) -> None:
        if not 0 <= byte_count <= self._remaining_bytes:
            raise ValueError(f"it declares content of over {MAX_EXPANSION} times its own size")
        self._remaining_bytes -= byte_count

    def parse_object(self, stream: io.BytesIO | mmap.mmap) -> Any:
        constructors: dict[Global, Any] = {
            Global("torch._utils", "_rebuild_tensor"): _create_view,
            Global("torch._utils", "_rebuild_tensor_v2"): _create_view,
            Global("torch._utils", "_rebuild_parameter"): lambda data, *_: data,
            Global("torch._utils", "_rebuild_parameter_with_state"): lambda data, *_: data,
        }
        return parse_pickle(stream, constructors, self._allocate_storage)

    def fill_storage(self, key: str, content: bytes) -> None:
        storage = self.storages[key]
        if len(content) != storage.nbytes:
            raise ValueError(f"storage {key} has {len(content)} bytes, not {storage.nbytes}")
        if content:
            memoryview(storage.view(torch.uint8).numpy().data)[:] = content

    def _allocate_storage(self, persistent_id: Any) -> Tensor | None:
        match persistent_id:
            case ("module", *_):  # the class of a pickled nn.Module
                return None
            case ("storage", Global(name=name), str(key), _, int(element_count), *_):
                if name not in _STORAGE_DTYPES:
                    raise ValueError(f"it has a tensor of the unsupported type {name:.50}")
            case _:
                raise ValueError("it has a malformed storage reference")
        if key not in self.storages:
            self.reserve_bytes(element_count * _STORAGE_DTYPES[name].itemsize)
            self.storages[key] = torch.empty(element_count, dtype=_STORAGE_DTYPES[name])
        match persistent_id[5:6]:
            case ((_, int(offset), int(length)),):  # a storage view, before torch 1.0
                return self.storages[key].narrow(0, offset, length)
        return self.storages[key]


def _create_view(storage: Any, offset: Any, shape: Any, strides: Any, *_: Any) -> Tensor:
    is_valid = isinstance(storage, Tensor) and all(
        isinstance(values, tuple)
        and len(values) <= _MAX_DIMENSION_COUNT
        and all(isinstance(value, int) and 0 <= value < 2**40 for value in values)
        for values in (shape, strides, (offset,))
    )
    if not is_valid:
        raise ValueError("it has a tensor with a malformed shape")
    # as_strided checks that the view lies within the storage.
    return storage.as_strided(shape, strides, storage.storage_offset() + offset)
