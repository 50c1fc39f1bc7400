"""Run under torchrun by test_distributed.py: gradients, then a whole run and a test."""

import sys

import fcos_ext.plugin  # noqa: F401

import torch
from mmengine.model import MMDistributedDataParallel
from mmengine.registry import init_default_scope

from fcos_ext.cli.main import main
from tests.helpers import TINY, TRAINED, build_model, create_random_boxes, create_sample


def compute_gradients(counts, rank=None):
    torch.manual_seed(0)
    model = build_model(TINY, model__backbone__norm_eval=True, model__precision="fp32").train()
    images = torch.randn(4, 3, 64, 96)
    samples = [create_sample(create_random_boxes(count, 64, 96, 12), 64, 96) for count in counts]
    part = slice(None) if rank is None else slice(2 * rank, 2 * rank + 2)
    wrapped = model if rank is None else MMDistributedDataParallel(model)
    sum(wrapped(images[part], samples[part], mode="loss").values()).backward()
    return {name: parameter.grad for name, parameter in model.named_parameters()}


BOX_COUNTS = [(3, 1, 6, 2), (4, 2, 0, 0)]

if __name__ == "__main__":
    init_default_scope("mmdet")
    torch.distributed.init_process_group("gloo")
    process_rank = torch.distributed.get_rank()
    torch.save(
        [compute_gradients(counts, process_rank) for counts in BOX_COUNTS],
        f"gradients-{process_rank}.pth",
    )
    data = ["--data", sys.argv[1], "--device", "cpu"]
    assert main(["train", str(TINY), *data, "--batch-size", "2"]) == 0
    assert main(["test", str(TRAINED), *data, "--split", "val", "--work-dir", "two"]) == 0
