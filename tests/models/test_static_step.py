"""What lets a GPU run a training step without waiting for the host, shown on a CPU."""

import copy
import functools

import pytest
import torch
from mmengine.hooks import Hook
from torch._dynamo.testing import CompileCounterWithBackend
from torch.utils._python_dispatch import TorchDispatchMode

from fcos_ext.kernels import compilation, winograd
from fcos_ext.runs.launch import build_runner
from fcos_ext.runs.train_config import TrainRequest, resolve_config
from tests.helpers import (
    BASELINE,
    NARROW_R50,
    build_model,
    create_random_boxes,
    create_sample,
    randomize_weights,
)

SYNCHRONIZING = "_local_scalar_dense nonzero _unique2 unique_dim masked_select bincount equal"
NO_DOWNLOAD = {
    BASELINE: {"model.backbone.init_cfg": None},
    "fcos_small": {"model.backbone.pretrained": False, "backbone_stride": 32},
    "fcos_large": {"model.backbone.pretrained": False},
}
# The same graphs with fewer channels, so that 200 steps are quick.
NARROW_HEAD = dict(
    model__neck__out_channels=16,
    model__bbox_head__in_channels=16,
    model__bbox_head__feat_channels=8,
    model__bbox_head__norm_cfg__num_groups=2,
    model__bbox_head__num_classes=3,
)


class OperationRecorder(TorchDispatchMode):
    def __init__(self):
        super().__init__()
        self.operation_count, self.synchronizations = 0, []

    def __torch_dispatch__(self, function, types, args=(), kwargs=None):
        name = function.__name__.split(".")[0]
        self.operation_count += not function.is_view
        indices = args[1] if name.startswith("index") and isinstance(args[1], list) else []
        has_mask = any(index is not None and index.dtype == torch.bool for index in indices)
        if has_mask or name in SYNCHRONIZING.split():
            self.synchronizations.append(name)
        return function(*args, **kwargs or {})


class StepRecorderHook(Hook):
    """Records from the end of the first step to the end of the second, hooks included."""

    priority = 100

    def after_train_iter(self, runner, **kwargs):
        if runner.iter == 0:
            self.recorder = OperationRecorder().__enter__()
        else:
            self.recorder.__exit__(None, None, None)
            raise InterruptedError


@pytest.mark.parametrize("config", NO_DOWNLOAD)
def test_runner_step_never_synchronizes(config, shapes, monkeypatch):
    monkeypatch.setattr(winograd, "is_faster", lambda *args: False)  # only a CPU uses it
    options = {**NO_DOWNLOAD[config], "image_size": 96, "train_dataloader.num_workers": 1}
    request = TrainRequest(config, str(shapes), "run", batch_size=4, options=options, device="cpu")
    runner = build_runner(resolve_config(request)[0])
    runner.model.bbox_head.skips_levels = False
    runner.register_hook(hook := StepRecorderHook())
    with pytest.raises(InterruptedError):
        runner.train()
    assert hook.recorder.synchronizations == []
    assert 500 < hook.recorder.operation_count < (1200 if config == "fcos_small" else 1700)


@pytest.mark.parametrize(
    ("config", "options"),
    [
        (BASELINE, NARROW_R50),
        ("fcos_small", dict(model__backbone__name="test_resnet")),
        ("fcos_large", dict(model__backbone__name="test_vit", model__backbone__frozen_stages=3)),
    ],
)
def test_compiled_step_equals_eager_and_compiles_few_times(config, options, monkeypatch):
    counter = CompileCounterWithBackend("eager")
    compile_function = functools.partial(torch.compile, backend=counter)
    monkeypatch.setattr(torch, "compile", compile_function)
    compilation._compile_function.cache_clear()
    torch._dynamo.reset()
    monkeypatch.setattr(torch._logging._internal.trace_log, "handlers", [])  # pytest's slow it
    torch.manual_seed(0)
    options = dict(options, **NARROW_HEAD, model__precision="fp32", model__compile=True)
    compiled = randomize_weights(build_model(config, **options)).train()
    eager = copy.deepcopy(compiled)
    eager.is_compiled = eager.bbox_head.is_compiled = False

    for step in range(200):
        size = (32 * torch.randint(5, 9, (2,))).tolist()
        counts = torch.randint(90, (2,)).tolist()
        images = torch.randn(2, 3, *size)
        samples = [create_sample(create_random_boxes(count, *size), *size) for count in counts]
        samples[0].set_metainfo(dict(flip=True))
        results = []
        for model in (compiled, eager) if step % 100 == 99 else (compiled,):
            torch.manual_seed(step)
            results.append(model(images, samples, mode="loss"))
            if step % 100 == 99:
                parameters = [p for p in model.parameters() if p.requires_grad]
                results.append(torch.autograd.grad(sum(results[-1].values()), parameters))
        if len(results) > 1:
            torch.testing.assert_close(results[:2], results[2:], rtol=1e-3, atol=1e-4)
    assert 2 <= counter.frame_count <= 8
    compilation._compile_function.cache_clear()
