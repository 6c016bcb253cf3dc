"""Layers, the training loop and the ONNX export that both shipped networks share."""

import argparse
import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

REPORT_EVERY_STEPS = 250


def block(inputs: int, outputs: int, stride: int = 1, size: int = 3) -> nn.Sequential:
    """A convolution with batch normalization, which the export folds away."""
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


def training_arguments(description: str | None, steps: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--checkpoint", type=Path, required=True, help="resumed from, if it exists")
    parser.add_argument("--output", type=Path, required=True, help="the ONNX file to write")
    parser.add_argument("--steps", type=int, default=steps)
    parser.add_argument("--threads", type=int, default=2)
    return parser


def fit(
    net: nn.Module, loss_at_step: Callable[[int], Tensor], steps: int, checkpoint: Path, rate: float = 4e-3
) -> None:
    """Trains with AdamW on a one-cycle schedule. A stopped run goes on from its checkpoint."""
    optimizer = torch.optim.AdamW(net.parameters(), weight_decay=0.03)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr=rate, total_steps=steps, pct_start=0.06)
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        net.load_state_dict(saved["net"])
        optimizer.load_state_dict(saved["optimizer"])
        schedule.load_state_dict(saved["schedule"])
    net.train()
    started, total = time.monotonic(), 0.0
    for step in range(schedule.last_epoch + 1, steps + 1):
        loss = loss_at_step(step)
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(net.parameters(), 5.0)
        optimizer.step()
        schedule.step()
        total += loss.item()
        if step % REPORT_EVERY_STEPS == 0 or step == steps:
            print(f"step {step} loss {total / REPORT_EVERY_STEPS:.3f} {time.monotonic() - started:.0f} s", flush=True)
            total = 0.0
            state = {"net": net.state_dict(), "optimizer": optimizer.state_dict(), "schedule": schedule.state_dict()}
            torch.save(state, partial := checkpoint.with_suffix(".partial"))
            partial.replace(checkpoint)


def export(net: nn.Module, example: Tensor, output: Path) -> None:
    """Writes opset 11, the newest that OpenCV 4.6 reads in full."""
    net.eval()
    torch.onnx.export(
        net, (example,), str(output), input_names=["input"], output_names=["output"], opset_version=11, dynamo=False
    )
