"""List FOLDER/ours.safetensors, and save one state dict into FOLDER in every layout.

Usage: weight_files.py FOLDER
"""

# mypy: disable-error-code="import-not-found"

import sys
import zipfile
from pathlib import Path
from typing import Any
from unittest import mock

import safetensors.torch
import torch


def listing(tensors: dict[str, Any]) -> str:
    """One line a tensor: name, type, shape, and the bytes of its elements in row order."""
    lines = []
    for name, tensor in sorted(tensors.items()):
        kind = "other" if tensor.dtype == torch.bool else str(tensor.dtype).removeprefix("torch.")
        shape = "".join(f"{size}," for size in tensor.shape)
        data = b"".join(
            bytes(element.reshape(1).view(torch.uint8).tolist())
            for element in tensor.detach().flatten()
        )
        lines.append(f"{name} {kind} {shape} {data.hex()}\n")
    return "".join(lines)


def state_dict() -> Any:
    torch.manual_seed(0)
    state = torch.nn.Linear(3, 2).state_dict()
    assert state._metadata
    shared = torch.randn(20, 15)
    state["tied"] = state["weight"]
    state["transposed"] = shared.T
    state["sliced"] = shared[18:, 3::4]
    state["expanded"] = torch.arange(4).expand(2, -1)
    state["parameter"] = torch.nn.Parameter(torch.randn(2, 1, 2))
    state["scalar"] = torch.tensor(-3)
    state["empty"] = torch.zeros(0, 3)
    state["mask"] = torch.tensor([True, False, True])
    for kind in ("float16", "bfloat16", "float64"):
        state[f"metà.{kind}"] = torch.randn(3).to(getattr(torch, kind))
    return state


def repack(source: Path, target: Path, compression: int) -> None:
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w", compression) as new:
        for name in old.namelist():
            new.writestr(name, old.read(name))


def main() -> None:
    folder = Path(sys.argv[1])
    print(listing(safetensors.torch.load_file(folder / "ours.safetensors")), end="")
    with safetensors.safe_open(folder / "ours.safetensors", "pt") as ours:
        for key, value in ours.metadata().items():
            print(key, value)

    state = state_dict()
    (folder / "expected.txt").write_text(listing(state), encoding="utf-8")
    separate = {name: tensor.detach().contiguous().clone() for name, tensor in state.items()}
    safetensors.torch.save_file(separate, folder / "model.safetensors")
    for layout in ("zip", "legacy"):
        for suffix, protocol in (("", 2), ("-protocol-4", 4)):
            torch.save(
                state,
                folder / f"{layout}{suffix}.bin",
                pickle_protocol=protocol,
                _use_new_zipfile_serialization=layout == "zip",
            )
    # Every size and offset then takes the form that it has beyond 4 GiB.
    with mock.patch("zipfile.ZIP64_LIMIT", 0):
        repack(folder / "zip.bin", folder / "zip64.bin", zipfile.ZIP_STORED)
    repack(folder / "zip.bin", folder / "compressed.bin", zipfile.ZIP_DEFLATED)
    torch.save(torch.nn.Linear(1, 1), folder / "module.bin")
    torch.save({"model": state, "epoch": 3}, folder / "nested.bin")


if __name__ == "__main__":
    main()
