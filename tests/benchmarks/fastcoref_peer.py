"""fastcoref's FCoref as a yardstick, with random weights of its published size: it keeps a fixed
share of the spans, so its time does not depend on them.

make FOLDER                  writes the model
time FOLDER TEXT THREADS     prints the seconds from raw text to clusters
"""

import logging
import sys
import time
from pathlib import Path

import datasets  # type: ignore[import-not-found, import-untyped, unused-ignore]
import fastcoref  # type: ignore[import-not-found, import-untyped, unused-ignore]
import spacy  # type: ignore[import-not-found, unused-ignore]
import torch  # type: ignore[import-not-found, unused-ignore]
import transformers  # type: ignore[import-not-found, unused-ignore]

BASE = "FacebookAI/roberta-base"
HEAD = {
    "max_span_length": 30,
    "top_lambda": 0.25,
    "ffnn_size": 1024,
    "dropout_prob": 0.3,
    "max_segment_len": 512,
}
# Its time a word grows with the document, and it was made for documents of about this length.
WORDS_A_DOCUMENT = 500


def make(folder: str) -> None:
    torch.manual_seed(1)
    config = transformers.AutoConfig.from_pretrained(BASE, num_hidden_layers=6)
    config.coref_head = HEAD
    fastcoref.modeling.FCorefModel(config).save_pretrained(folder)
    transformers.AutoTokenizer.from_pretrained(BASE).save_pretrained(folder)


def time_prediction(folder: str, text: str, threads: str) -> None:
    torch.set_num_threads(int(threads))
    model = fastcoref.FCoref(folder, "cpu", spacy.blank("it"), enable_progress_bar=False)
    words = Path(text).read_text(encoding="utf-8").split()
    documents = [
        " ".join(words[start : start + WORDS_A_DOCUMENT])
        for start in range(0, len(words), WORDS_A_DOCUMENT)
    ]
    model.predict(documents[:1])
    start = time.perf_counter()
    model.predict(documents)
    print(time.perf_counter() - start)


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    datasets.disable_progress_bars()
    match sys.argv[1:]:
        case ["make", *arguments]:
            make(*arguments)
        case ["time", *arguments]:
            time_prediction(*arguments)
        case _:
            sys.exit(__doc__)
