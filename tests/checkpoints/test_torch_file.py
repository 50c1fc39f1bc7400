import os
import pickle
import random
import struct
import tracemalloc
import zipfile
from collections import OrderedDict
from pathlib import Path

import numpy as np
import pytest
import safetensors.torch
import torch
from mmengine.config import ConfigDict
from mmengine.logging import HistoryBuffer

from fcos_ext.checkpoints import pickle_data
from fcos_ext.checkpoints.torch_file import read_state_dict, read_torch_file
from fcos_ext.errors import UserError

both_formats = pytest.mark.parametrize("is_zip", [True, False], ids=["zip", "legacy"])


class Call:
    """Pickles as function(*arguments)."""

    def __init__(self, function, *arguments):
        self.reduced = function, arguments

    def __reduce__(self):
        return self.reduced


def create_state_dict():
    matrix = torch.arange(24.0).reshape(4, 6)
    return OrderedDict(
        matrix=matrix,
        transposed=matrix.T,
        sliced=matrix[1:, ::2],
        expanded=torch.arange(3).expand(2, 3),
        channels_last=torch.arange(24.0).view(1, 2, 3, 4).to(memory_format=torch.channels_last),
        parameter=torch.nn.Parameter(torch.ones(2)),
        scalar=torch.tensor(7),
        empty=torch.empty(0, 3),
        **{
            str(dtype): torch.tensor([0, 1, 5]).to(dtype)
            for dtype in (torch.half, torch.bfloat16, torch.double, torch.uint8, torch.bool)
        },
    )


def save_file(content, is_zip, **options):
    torch.save(content, "weights.pth", _use_new_zipfile_serialization=is_zip, **options)
    return Path("weights.pth")


def write_zip(members, compression=zipfile.ZIP_STORED):
    with zipfile.ZipFile("weights.pth", "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return Path("weights.pth")


def read_zip(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def assert_same_tensors(actual, expected):
    assert list(actual) == list(expected)
    torch.testing.assert_close(actual, dict(expected), rtol=0, atol=0)


@both_formats
@pytest.mark.parametrize("protocol", [2, 4, 5])
def test_tensors_and_meta_are_read_among_other_objects(is_zip, protocol):
    expected = create_state_dict()
    content = dict(
        meta=dict(dataset_meta=dict(classes=("a", "ü")), cfg="x = 1", seed=2**70),
        state_dict=OrderedDict((f"module.{key}", value) for key, value in expected.items()),
        optimizer={0: dict(momentum=torch.ones(2))},
        other=[
            ConfigDict(a=1),
            HistoryBuffer([1.0], [1]),
            np.float64(1),
            {1},
            frozenset({2}),
            b"x",
            Path("a"),
        ],
    )
    torch_file = read_torch_file(save_file(content, is_zip, pickle_protocol=protocol))
    assert_same_tensors(torch_file.state_dict, expected)
    assert (torch_file.classes, torch_file.config_text) == (["a", "ü"], "x = 1")


def test_python2_ordered_dict_and_early_tensor_constructor():
    storage = torch.arange(6.0)._typed_storage()
    tensor = Call(torch._utils._rebuild_tensor, storage, 2, (2, 2), (2, 1))
    path = save_file(Call(OrderedDict, [["weight", tensor]]), is_zip=False)
    assert read_state_dict(path)["weight"].tolist() == [[2, 3], [4, 5]]


def test_safetensors_and_recompressed_zip():
    expected = {
        key: value.detach().clone().contiguous() for key, value in create_state_dict().items()
    }
    safetensors.torch.save_file(expected, "no_extension")
    torch.testing.assert_close(read_state_dict("no_extension"), expected)
    path = write_zip(read_zip(save_file(expected, is_zip=True)), zipfile.ZIP_DEFLATED)
    assert_same_tensors(read_state_dict(path), expected)


@both_formats
def test_pickled_call_is_not_run(is_zip):
    content = dict(state_dict=dict(weight=torch.ones(1)), extra=Call(os.mkdir, "created"))
    path = save_file(content, is_zip)
    assert list(read_state_dict(path)) == ["weight"]
    assert not Path("created").exists()
    torch.load(path, weights_only=False)  # the control: an unpickler does run it
    assert Path("created").is_dir()


@both_formats
def test_pickled_model_is_rejected(is_zip):
    with pytest.raises(UserError, match=r"weights.pth has no state dict"):
        read_state_dict(save_file(torch.nn.Linear(1, 1), is_zip))


@both_formats
@pytest.mark.parametrize(
    ("offset", "shape", "strides"),
    [(0, (2**18, 2**18), (0, 0)), (3, (2,), (1,)), (0, (2,), (9,)), (1, (2,), (-1,))],
)
def test_view_larger_than_its_storage_is_rejected(is_zip, offset, shape, strides):
    storage = torch.ones(4)._typed_storage()
    tensor = Call(torch._utils._rebuild_tensor_v2, storage, offset, shape, strides, False, {})
    with pytest.raises(UserError, match=r"weights.pth"):
        read_state_dict(save_file(dict(weight=tensor), is_zip))


def test_content_far_larger_than_the_file_is_rejected():
    repeated = dict.fromkeys(map(str, range(100)), torch.ones(10_000))
    with pytest.raises(UserError, match="times its own size"):
        read_state_dict(save_file(repeated, is_zip=True))
    members = read_zip(save_file(dict(weight=torch.zeros(1_000_000)), is_zip=True))
    with pytest.raises(UserError, match="times its own size"):
        read_state_dict(write_zip(members, zipfile.ZIP_DEFLATED))


@pytest.mark.parametrize(
    "opcodes",
    [
        pickle.NONE + pickle.LONG_BINPUT + struct.pack("<I", 2**26),
        pickle.BINBYTES8 + struct.pack("<Q", 2**30),
        # A key whose hash would visit 2**60 tuples.
        b"})" + b"q\x00h\x00\x86" * 60 + pickle.NONE + pickle.SETITEM,
    ],
    ids=["memo_index", "declared_length", "nested_key"],
)
def test_small_pickle_takes_little_memory(opcodes):
    path = write_zip({"archive/data.pkl": b"\x80\x04" + opcodes + pickle.STOP})
    tracemalloc.start()
    try:
        with pytest.raises(UserError):
            read_state_dict(path)
        assert tracemalloc.get_traced_memory()[1] < 2**20
    finally:
        tracemalloc.stop()


def test_opcode_limit(monkeypatch):
    monkeypatch.setattr(pickle_data, "MAX_OPCODE_COUNT", 100)
    with pytest.raises(UserError, match="over 100 opcodes"):
        read_state_dict(save_file(create_state_dict(), is_zip=True))


def mutate_bytes(content, rng):
    content = bytearray(content)
    for _ in range(rng.randint(1, 3)):
        start, other = rng.randrange(len(content) + 1), rng.randrange(len(content) + 1)
        replacement, length = rng.choice(
            [
                (rng.randbytes(1), 1),
                (b"\xff" * 4, 4),
                (content[other : other + rng.randint(1, 20)], 0),
                (b"", rng.choice([1, 2, 10, len(content)])),
            ]
        )
        content[start : start + length] = replacement
    return bytes(content)


@pytest.mark.parametrize("target", ["legacy", "zip", "pickle_in_zip", "safetensors"])
def test_mutated_file_gives_tensors_or_user_error(target):
    state_dict = dict(weight=torch.ones(8, 8), bias=torch.arange(4))
    content = dict(state_dict=state_dict, meta=dict(CLASSES=("a",)), x=Call(os.mkdir, "created"))
    path = save_file(content, is_zip=target != "legacy")
    if target == "safetensors":
        safetensors.torch.save_file(state_dict, path)
    original = path.read_bytes()
    members = read_zip(path) if target == "pickle_in_zip" else {}
    rng, accepted_count, trial_count = random.Random(0), 0, 500
    for _ in range(trial_count):
        if members:  # with a valid CRC, so that the mutation reaches the parser
            write_zip(
                members | {"weights/data.pkl": mutate_bytes(members["weights/data.pkl"], rng)}
            )
        else:
            path.write_bytes(mutate_bytes(original, rng))
        try:
            tensors = read_state_dict(path)
        except UserError as error:
            assert str(error).startswith("weights.pth ")
        else:
            accepted_count += 1
            assert all(type(tensor.clone()) is torch.Tensor for tensor in tensors.values())
    assert 0 < accepted_count < trial_count
    assert not Path("created").exists()
