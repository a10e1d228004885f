"""Writes checkpoints with random weights, and what `transformers` computes with them.

    hidden_states.py small OUT          every architecture and file layout, with gradients
    hidden_states.py paper OUT          the paper's two models, at their full size
    hidden_states.py stored OUT DIR...  the models in those folders

Each model gets a folder in OUT. Its `expected.safetensors` holds "ids.S" and "states.S.L" for each
segment S and layer L, and "gradient.NAME" for the sum of the last states' cosines.
"""

import json
import struct
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import safetensors.torch  # type: ignore[import-not-found, unused-ignore]
import torch  # type: ignore[import-not-found, unused-ignore]
import transformers  # type: ignore[import-not-found, unused-ignore]

SMALL = {
    "vocab_size": 90,
    "hidden_size": 24,
    "num_hidden_layers": 3,
    "num_attention_heads": 3,
    "max_position_embeddings": 42,
}
PAPER = {"vocab_size": 32102, "hidden_size": 768, "num_attention_heads": 12}
ROBERTA = {"type_vocab_size": 1, "layer_norm_eps": 1e-3}


@dataclass
class Case:
    """A class of `transformers`, and how its checkpoint is written."""

    model: str
    config: dict[str, Any] = field(default_factory=dict)
    # safetensors, unaligned, zip or legacy
    layout: str = "safetensors"
    dtype: str = "float32"
    # As converted from TensorFlow: gamma and beta, and matrices that are stored transposed.
    converted: bool = False
    dropped_keys: tuple[str, ...] = ()


SMALL_CASES = {
    "bert-bare": Case("BertModel"),
    "bert-unaligned": Case("BertForMaskedLM", {"hidden_act": "gelu_new"}, "unaligned"),
    "bert-zip": Case("BertForMaskedLM", layout="zip"),
    "bert-legacy": Case(
        "BertForPreTraining",
        layout="legacy",
        converted=True,
        dropped_keys=("model_type", "architectures", "layer_norm_eps"),
    ),
    "bert-float16": Case("BertModel", {"hidden_act": "relu"}, dtype="float16"),
    "bert-bfloat16": Case("BertModel", {"hidden_act": "silu"}, "zip", "bfloat16"),
    "electra-zip": Case("ElectraForPreTraining", {"embedding_size": 24}, "zip"),
    "electra-legacy": Case("ElectraForPreTraining", {"embedding_size": 24}, "legacy"),
    "electra-narrow": Case("ElectraForPreTraining", {"embedding_size": 10}),
    "roberta": Case("RobertaForMaskedLM", ROBERTA, dropped_keys=("model_type", "pad_token_id")),
    "xlm-roberta": Case("XLMRobertaForMaskedLM", ROBERTA),
    "camembert": Case("CamembertModel", ROBERTA | {"pad_token_id": 0}),
    "distilbert": Case("DistilBertForMaskedLM"),
}
PAPER_CASES = {
    "electra": Case("ElectraForPreTraining", {"embedding_size": 768}, "zip"),
    "bert": Case("BertForMaskedLM", layout="legacy", converted=True),
}


def make_model(case: Case, small: bool) -> Any:
    """Every tensor is random, and large enough that attention is far from even."""
    model_class = getattr(transformers, case.model)
    inner = "hidden_dim" if case.model.startswith("Distil") else "intermediate_size"
    sizes = SMALL | {inner: 40} if small else PAPER | {inner: 3072}
    model = model_class(model_class.config_class(**sizes, **case.config)).eval()
    with torch.no_grad():
        for name, tensor in model.named_parameters():
            is_scale = tensor.dim() == 1 and name.endswith("weight")
            tensor.normal_(int(is_scale), 0.1 if tensor.dim() == 1 else tensor.shape[1] ** -0.5)
            tensor.copy_(tensor.to(getattr(torch, case.dtype)))
    return model


def write_weights(model: Any, case: Case, folder: Path) -> None:
    state = model.state_dict()
    for name in list(state):
        tensor = state.pop(name).to(getattr(torch, case.dtype))
        if case.converted and tensor.dim() == 2:
            tensor = tensor.t().contiguous().t()
        stored_name = name
        if case.converted:
            stored_name = name.replace("Norm.weight", "Norm.gamma").replace(
                "Norm.bias", "Norm.beta"
            )
        state[stored_name] = tensor
    if case.layout in ("zip", "legacy"):
        zipped = case.layout == "zip"
        torch.save(state, folder / "pytorch_model.bin", _use_new_zipfile_serialization=zipped)
        return
    data = safetensors.torch.save({name: tensor.clone() for name, tensor in state.items()})
    if case.layout == "unaligned":
        (size,) = struct.unpack("<Q", data[:8])
        data = struct.pack("<Q", size + 1) + data[8 : 8 + size] + b" " + data[8 + size :]
    (folder / "model.safetensors").write_bytes(data)


def write_checkpoint(model: Any, case: Case, folder: Path) -> None:
    write_weights(model, case, folder)
    config = model.config.to_dict() | {"architectures": [case.model]}
    kept = {key: value for key, value in config.items() if key not in case.dropped_keys}
    (folder / "config.json").write_text(json.dumps(kept))
    # Like the paper's models, it has fewer pieces than its table has rows.
    count = model.config.vocab_size - min(1000, model.config.vocab_size // 2)
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"] + [f"w{n}" for n in range(5, count)]
    (folder / "vocab.txt").write_text("\n".join(pieces) + "\n")


def write_expected(model: Any, folder: Path, gradients: bool) -> None:
    expected = {}
    for segment, length in enumerate((17, 40, 3)):
        ids = torch.randint(5, model.config.vocab_size, (1, length))
        with torch.set_grad_enabled(gradients):
            states = model(ids, output_hidden_states=True).hidden_states
        if gradients:
            states[-1].cos().sum().backward()
        expected[f"ids.{segment}"] = ids[0].float()
        for layer, values in enumerate(states):
            expected[f"states.{segment}.{layer}"] = values[0].detach().clone()
    for name, tensor in model.named_parameters():
        if tensor.grad is not None:
            expected[f"gradient.{name}"] = tensor.grad
    safetensors.torch.save_file(expected, folder / "expected.safetensors")


def main() -> None:
    mode, out, *stored = sys.argv[1:]
    torch.manual_seed(1)
    for name, case in {"small": SMALL_CASES, "paper": PAPER_CASES}.get(mode, {}).items():
        folder = Path(out, name)
        folder.mkdir()
        model = make_model(case, mode == "small")
        write_checkpoint(model, case, folder)
        write_expected(model.base_model, folder, mode == "small")
    for index, source in enumerate(stored):
        folder = Path(out, str(index))
        folder.mkdir()
        write_expected(transformers.AutoModel.from_pretrained(source).eval(), folder, False)


if __name__ == "__main__":
    main()
