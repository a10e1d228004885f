"""UDPipe 1 as a yardstick: `train MODEL TREEBANK...` or `time MODEL TEXT`."""

import gzip
import sys
import time
from pathlib import Path

from ufal import udpipe  # type: ignore[import-not-found, import-untyped, unused-ignore]

# Training is one pass over every nth sentence, to take minutes rather than hours. The networks keep
# their default sizes. The tagger gets more, as it is slower on words that its dictionary lacks.
TAGGER_STRIDE = 2
PARSER_STRIDE = 16


def check(error: udpipe.ProcessingError) -> None:
    if error.occurred():
        sys.exit(f"UDPipe failed: {error.message}")


def read_sample(treebanks: list[Path], stride: int) -> udpipe.Sentences:
    text = "".join(gzip.decompress(treebank.read_bytes()).decode() for treebank in treebanks)
    reader = udpipe.InputFormat.newConlluInputFormat()
    reader.setText("\n\n".join(text.split("\n\n")[::stride]) + "\n\n")
    error = udpipe.ProcessingError()
    sentences = udpipe.Sentences()
    while reader.nextSentence(sentence := udpipe.Sentence(), error):
        sentences.append(sentence)
    check(error)
    return sentences


def fit(sentences: udpipe.Sentences, tokenizer: str, tagger: str, parser: str) -> bytes:
    error = udpipe.ProcessingError()
    weights: bytes = udpipe.Trainer.train(
        "morphodita_parsito", sentences, udpipe.Sentences(), tokenizer, tagger, parser, error
    )
    check(error)
    return weights


def train(model: Path, treebanks: list[Path]) -> None:
    part = model.with_suffix(".part")
    part.write_bytes(fit(read_sample(treebanks, TAGGER_STRIDE), "epochs=1", "iterations=1", "none"))
    borrowed = f"from_model=file:{part}"
    part.write_bytes(fit(read_sample(treebanks, PARSER_STRIDE), borrowed, borrowed, "iterations=1"))
    part.rename(model)


def processor_seconds(model_file: Path, text_file: Path) -> float:
    """To tokenise, tag and parse. Python's start and the model's loading are left out."""
    model = udpipe.Model.load(str(model_file))
    if model is None:
        sys.exit(f"{model_file} is not a UDPipe model; delete it to train another")
    default = udpipe.Pipeline.DEFAULT
    pipeline = udpipe.Pipeline(model, "tokenize", default, default, "conllu")
    text = text_file.read_text(encoding="utf-8")
    error = udpipe.ProcessingError()
    start = time.process_time()
    pipeline.process(text, error)
    seconds = time.process_time() - start
    check(error)
    return seconds


def main() -> None:
    match sys.argv[1:]:
        case ["train", model, *treebanks]:
            train(Path(model), [Path(treebank) for treebank in treebanks])
        case ["time", model, text]:
            print(processor_seconds(Path(model), Path(text)))
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
