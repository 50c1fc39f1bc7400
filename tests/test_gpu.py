"""What only a GPU can show. With one, most other tests that train or predict use it too."""

import copy
import os
import subprocess
import sys

import pytest
import torch

from tests.helpers import (
    BASELINE,
    ROOT,
    TINY,
    build_model,
    create_random_boxes,
    create_sample,
    load_checkpoint,
    randomize_weights,
    run_torchrun,
)

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU")


def compute_losses_and_gradient(model, images, samples, device):
    model = copy.deepcopy(model).to(device)
    losses = model(images.to(device), [one.to(device) for one in samples], mode="loss")
    sum(losses.values()).backward()
    gradient = torch.cat([p.grad.flatten() for p in model.parameters() if p.requires_grad])
    return torch.stack(list(losses.values())).cpu(), gradient.cpu()


@pytest.mark.parametrize(("precision", "tolerance"), [("fp32", 2e-3), ("bf16", 0.2)])
@pytest.mark.parametrize(
    ("config", "options"),
    [(BASELINE, {}), (BASELINE, {"model__bbox_head__dcn_on_last_conv": True}), ("fcos_small", {})],
)
def test_losses_and_gradients_match_cpu(config, options, precision, tolerance):
    torch.manual_seed(0)
    model = randomize_weights(build_model(config, model__precision="fp32", **options)).train()
    images = torch.randn(3, 3, 160, 224)
    samples = [
        create_sample(create_random_boxes(count, 160, 224), 160, 224) for count in (9, 0, 30)
    ]
    expected = compute_losses_and_gradient(model, images, samples, "cpu")
    model.precision = precision
    for actual, reference in zip(
        compute_losses_and_gradient(model, images, samples, "cuda"), expected, strict=True
    ):
        assert (actual - reference).norm() < tolerance * reference.norm()


def test_fp16_trains_with_a_scaled_loss_and_resumes(fcos, shapes, monkeypatch):
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda device=None: (7, 5))
    common = "--data", shapes, "--work-dir", "run"
    assert "fp16" in fcos("train", TINY, *common)
    first = load_checkpoint("run/last.pth")
    assert first["optimizer"]["guard"]["loss_scaler"]["scale"] > 1
    assert first["optimizer"]["guard"]["skipped"] < first["meta"]["iter"]
    fcos("train", *common, "--resume", "--epochs", 3)
    key = "bbox_head.conv_cls.weight"
    weight = load_checkpoint("run/last.pth")["state_dict"][key]
    assert weight.isfinite().all() and not torch.equal(weight, first["state_dict"][key])


@pytest.mark.parametrize(("first", "second"), [("cuda", "cpu"), ("cpu", "cuda")])
def test_a_run_moves_between_devices(first, second, fcos, shapes):
    common = "--data", shapes, "--work-dir", "run"
    fcos("train", TINY, *common, "--device", first)
    assert second in fcos("train", *common, "--resume", "--epochs", 3, "--device", second)
    assert load_checkpoint("run/last.pth")["meta"]["iter"] == 9


def test_gpu_checkpoint_loads_without_gpu(fcos, shapes):
    fcos("train", TINY, "--data", shapes, "--work-dir", "run")
    code = "import torch; torch.load('run/last.pth'), torch.load('run/best.pth')"
    environment = {**os.environ, "CUDA_VISIBLE_DEVICES": ""}
    subprocess.run([sys.executable, "-c", code], env=environment, check=True)


def test_one_rank_under_nccl(shapes):
    train = ROOT / "tools/train.py", TINY, "--launcher", "pytorch"
    printed = run_torchrun(1, *train, "--data", shapes, "--work-dir", "run", timeout=200)
    assert "val AP" in printed and load_checkpoint("run/last.pth")["meta"]["iter"] == 6


@pytest.mark.parametrize(
    ("config", "options"),
    [
        (BASELINE, {}),
        ("fcos_small", dict(model__bbox_head__flip_aware=True)),
        ("fcos_small", dict(model__backbone__name="vit_tiny_patch16_224")),
        (TINY, dict(model__bbox_head__quality=None)),
    ],
)
def test_cuda_graphs_give_the_eager_gradients_across_shapes(config, options):
    torch.manual_seed(0)
    graphed = build_model(config, model__precision="fp32", model__cuda_graphs=True, **options)
    graphed = randomize_weights(graphed).cuda().train()
    eager = copy.deepcopy(graphed)
    eager.graph_cache = None
    for step, size in enumerate([(96, 128), (160, 96)] * 3):
        images = torch.randn(2, 3, *size, device="cuda")
        samples = [create_sample(create_random_boxes(n, *size), *size).cuda() for n in (step, 20)]
        samples[step % 2].set_metainfo(dict(flip=True))
        for model in (graphed, eager):  # gradients accumulate over the steps
            sum(model(images, samples, mode="loss").values()).backward()
    assert len(graphed.graph_cache) == 2
    for ours, expected in zip(graphed.parameters(), eager.parameters(), strict=True):
        if expected.grad is not None:
            assert (ours.grad - expected.grad).norm() <= 1e-2 * expected.grad.norm() + 1e-6
    torch.testing.assert_close(graphed.state_dict(), eager.state_dict(), rtol=1e-3, atol=1e-3)


def test_gradient_checkpointing_runs_without_cuda_graphs():
    model = build_model(TINY, model__cuda_graphs=True, model__backbone__with_cp=True)
    model.cuda().train()
    for _ in range(3):
        samples = [create_sample(create_random_boxes(5, 96, 128), 96, 128).cuda()] * 2
        losses = model(torch.randn(2, 3, 96, 128, device="cuda"), samples, mode="loss")
        sum(losses.values()).backward()
    assert not len(model.graph_cache) and model.backbone.layer2[0].conv1.weight.grad is not None
