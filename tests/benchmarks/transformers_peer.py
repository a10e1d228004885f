"""`transformers` as a yardstick. It has a process of its own, since a child's peak memory starts at
its parent's.

make FOLDER TEXT LAYERS WIDTH      writes a BERT with random weights and a vocabulary for TEXT
cut MODEL TEXT PIECES              prints so many pieces of TEXT, repeated if need be
time MODEL TEXT DEVICE THREADS TYPE SEGMENT
                                   prints the seconds of a forward pass; nothing if DEVICE is absent
train MODEL BATCH SEGMENT THREADS  prints the seconds of a step of masked language modelling
"""

import statistics
import sys
import time
from pathlib import Path

import tokenizers  # type: ignore[import-not-found, import-untyped, unused-ignore]
import torch  # type: ignore[import-not-found, unused-ignore]
import transformers  # type: ignore[import-not-found, unused-ignore]

# With the sample corpus this makes about as many pieces a word as a multilingual model does.
VOCABULARY = 4000


def make(folder: str, text: str, layers: str, width: str) -> None:
    torch.manual_seed(1)
    tokenizer = tokenizers.BertWordPieceTokenizer(lowercase=False)
    tokenizer.train([text], vocab_size=VOCABULARY, show_progress=False)
    config = transformers.BertConfig(
        vocab_size=tokenizer.get_vocab_size(),
        num_hidden_layers=int(layers),
        hidden_size=int(width),
        num_attention_heads=max(int(width) // 64, 1),
        intermediate_size=4 * int(width),
    )
    transformers.BertModel(config).save_pretrained(folder)
    tokenizer.save_model(folder)
    Path(folder, "tokenizer_config.json").write_text('{"do_lower_case": false}')


def cut(model: str, text: str, pieces: str) -> None:
    tokenizer = transformers.AutoTokenizer.from_pretrained(model)
    whole = Path(text).read_text(encoding="utf-8") + "\n\n"
    whole *= int(pieces) // len(tokenizer.tokenize(whole)) + 1
    offsets = tokenizer(whole, add_special_tokens=False, return_offsets_mapping=True).offset_mapping
    sys.stdout.buffer.write(whole[: offsets[int(pieces) - 1][1]].encode())


def batches_of(model: str, text: str, segment: int, size: int) -> list[torch.Tensor]:
    """Each piece once. The short last segment goes alone, so that no time is spent on padding."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(model)
    ids = tokenizer(Path(text).read_text(encoding="utf-8"), add_special_tokens=False).input_ids
    *full, last = (
        [tokenizer.cls_token_id, *ids[start : start + segment - 2], tokenizer.sep_token_id]
        for start in range(0, len(ids), segment - 2)
    )
    return [*(torch.tensor(full).split(size) if full else []), torch.tensor([last])]


def time_forward(
    model: str, text: str, device: str, threads: str, number_type: str, segment: str
) -> None:
    on_gpu = device.startswith("cuda")
    if on_gpu and not torch.cuda.is_available():
        return
    torch.set_num_threads(int(threads))
    network = transformers.AutoModel.from_pretrained(model)
    network = network.to(device, getattr(torch, number_type)).eval()
    batches = batches_of(model, text, int(segment), (16384 if on_gpu else 1024) // int(segment))

    with torch.inference_mode():
        # A GPU picks its kernels once for each shape, which is not to be timed.
        for batch in batches if on_gpu else batches[-1:]:
            network(batch.to(device)).last_hidden_state.sum().item()
        start = time.perf_counter()
        for batch in batches:
            states = network(batch.to(device)).last_hidden_state
        # Waits for the GPU.
        states.sum().item()
        print(time.perf_counter() - start)


def time_training(model: str, batch: str, segment: str, threads: str) -> None:
    torch.set_num_threads(int(threads))
    network = transformers.ElectraForMaskedLM.from_pretrained(model).train()
    optimiser = torch.optim.AdamW(network.parameters(), lr=2e-4, fused=True)
    seconds = []
    for _ in range(7):
        start = time.perf_counter()
        ids = torch.randint(5, network.config.vocab_size, (int(batch), int(segment)))
        chosen = torch.rand(ids.shape) < 0.15
        # As in Rimando, the head sees only the chosen pieces; the model's own loss would be slower.
        states = network.electra(ids).last_hidden_state[chosen]
        scores = network.generator_lm_head(network.generator_predictions(states))
        torch.nn.functional.cross_entropy(scores, ids[chosen]).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()
        optimiser.zero_grad()
        seconds.append(time.perf_counter() - start)
    print(statistics.mean(seconds[1:]))


if __name__ == "__main__":
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    match sys.argv[1:]:
        case ["make", *arguments]:
            make(*arguments)
        case ["cut", *arguments]:
            cut(*arguments)
        case ["time", *arguments]:
            time_forward(*arguments)
        case ["train", *arguments]:
            time_training(*arguments)
        case _:
            sys.exit(__doc__)
