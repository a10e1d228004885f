"""What `transformers` makes of the folders that pre-training writes.

    pretraining.py write OUT   small checkpoints with heads, to start from
    pretraining.py read        answers a JSON list of requests on standard input

A request has a folder and a masked batch. Losses, gradients and hidden states go to
`expected/model.safetensors` in that folder, and the rest to standard output.
"""

import json
import sys
from pathlib import Path
from typing import Any

import safetensors.torch  # type: ignore[import-not-found, unused-ignore]
import torch  # type: ignore[import-not-found, unused-ignore]
import transformers  # type: ignore[import-not-found, unused-ignore]
from hidden_states import ROBERTA, Case, make_model, write_checkpoint

STARTS = {
    "bert": Case("BertForMaskedLM", {"hidden_act": "relu"}),
    "bert-legacy": Case("BertForPreTraining", layout="legacy", converted=True),
    "roberta": Case("RobertaForMaskedLM", ROBERTA | {"hidden_act": "relu"}),
    "xlm-roberta": Case("XLMRobertaForMaskedLM", ROBERTA),
    "distilbert": Case("DistilBertForMaskedLM", {"activation": "relu"}),
    "electra": Case("ElectraForPreTraining", {"embedding_size": 10, "hidden_act": "relu"}),
    "generator": Case("ElectraForMaskedLM", {"embedding_size": 10, "hidden_act": "relu"}),
}
DISCRIMINATOR_WEIGHT = 50


def write(out: Path) -> None:
    torch.manual_seed(1)
    models = {name: make_model(case, small=True) for name, case in STARTS.items()}
    for table in ("word_embeddings", "position_embeddings", "token_type_embeddings"):
        values = getattr(models["electra"].electra.embeddings, table).state_dict()
        getattr(models["generator"].electra.embeddings, table).load_state_dict(values)
    for name, model in models.items():
        (out / name).mkdir()
        write_checkpoint(model, STARTS[name], out / name)


def load(folder: Path, missing: list[str]) -> Any:
    """As the class that its config names."""
    (name,) = transformers.AutoConfig.from_pretrained(folder).architectures
    auto = {
        "ForMaskedLM": transformers.AutoModelForMaskedLM,
        "ForPreTraining": transformers.AutoModelForPreTraining,
        "Model": transformers.AutoModel,
    }
    loader = next(loader for ending, loader in auto.items() if name.endswith(ending))
    model, report = loader.from_pretrained(folder, output_loading_info=True)
    assert type(model).__name__ == name
    # A pooler is kept only where the first checkpoint had one, which RoBERTa's here has not.
    optional = "pooler." if name == "RobertaModel" else ()
    missing.extend(key for key in report["missing_keys"] if not key.startswith(optional))
    return model.eval()


def share_embeddings(discriminator: Any, generator: Any) -> int:
    """Makes one tensor of any two that are equal, and counts them."""
    own = dict(discriminator.base_model.embeddings.named_parameters())
    embeddings = generator.base_model.embeddings
    shared = 0
    for name, tensor in list(embeddings.named_parameters()):
        if name in own and torch.equal(own[name], tensor):
            module, _, field = name.rpartition(".")
            setattr(embeddings.get_submodule(module), field, own[name])
            shared += 1
    generator.get_output_embeddings().weight = embeddings.word_embeddings.weight
    return shared


def discriminate(model: Any, folder: Path, ids: Any, labels: Any) -> Any:
    """Gives a model of another family ELECTRA's head."""
    if isinstance(model, transformers.ElectraForPreTraining):
        return model(ids, labels=labels).loss
    head = transformers.models.electra.modeling_electra.ElectraDiscriminatorPredictions
    model.discriminator_predictions = head(model.config)
    stored = safetensors.torch.load_file(folder / "model.safetensors")
    model.load_state_dict({key: stored[key] for key in stored if "discrim" in key}, strict=False)
    logits = model.discriminator_predictions(model(ids).last_hidden_state)
    return torch.nn.functional.binary_cross_entropy_with_logits(logits, labels.float())


def gradients(role: str, model: Any) -> dict[str, Any]:
    return {
        f"{role}.{name.removeprefix(model.base_model_prefix + '.')}": tensor.grad.clone()
        for name, tensor in model.named_parameters(remove_duplicate=False)
        if tensor.grad is not None
    }


def answer(request: dict[str, Any]) -> dict[str, Any]:
    folder = Path(request["folder"])
    result: dict[str, Any] = {"missing": [], "changed": [], "shared": 0}
    model = filler = load(folder, result["missing"])
    if request["start"]:
        first = type(model).from_pretrained(request["start"]).state_dict()
        now = model.state_dict()
        result["changed"] = [name for name in first if not torch.equal(first[name], now[name])]
    if (folder / "generator").exists():
        filler = load(folder / "generator", result["missing"])
        result["shared"] = share_embeddings(model, filler)

    shown = torch.tensor(request["shown"])
    chosen, answers = torch.tensor(request["chosen"]), torch.tensor(request["answers"])
    filled = filler(shown, labels=torch.full_like(shown, -100).put(chosen, answers))
    expected = {"masked": filled.loss, "loss": filled.loss}
    if filler is not model:
        sums = filled.logits.flatten(0, 1)[chosen].double().softmax(1).cumsum(1)
        corrupted = shown.put(chosen, (sums <= torch.tensor(request["draws"])[:, None]).sum(1))
        labels = (corrupted != shown.put(chosen, answers)).long()
        expected["corrupted"] = corrupted.flatten().float()
        expected["replaced"] = discriminate(model, folder, corrupted, labels)
        expected["loss"] = filled.loss + DISCRIMINATOR_WEIGHT * expected["replaced"]
    expected["loss"].backward()
    expected |= gradients("network", model) | gradients("generator", filler)
    bare = transformers.AutoModel.from_pretrained(folder).eval()
    expected["states"] = bare(shown[:1]).last_hidden_state[0]
    (folder / "expected").mkdir()
    safetensors.torch.save_file(
        {name: tensor.detach().contiguous().clone() for name, tensor in expected.items()},
        folder / "expected" / "model.safetensors",
    )

    if request["text"]:
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        result["ids"] = tokenizer(request["text"], add_special_tokens=False).input_ids
        result["mask"] = tokenizer.mask_token_id
    return result


def main() -> None:
    if sys.argv[1] == "write":
        write(Path(sys.argv[2]))
    else:
        json.dump([answer(request) for request in json.load(sys.stdin)], sys.stdout)


if __name__ == "__main__":
    main()
