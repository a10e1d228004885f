"""What the tokenizers library makes of some texts.

Usage: subwords.py TOKENIZER... < TEXTS

A tokenizer is a tokenizer.json, or a vocab.txt beside its tokenizer_config.json. The texts are a
JSON list. For each tokenizer and each text, a line lists the pieces as id:begin:end, in bytes.
"""

import importlib
import itertools
import json
import sys
from pathlib import Path
from typing import Any

tokenizers: Any = importlib.import_module("tokenizers")


def load(file: Path) -> Any:
    if file.name == "vocab.txt":
        transformers: Any = importlib.import_module("transformers")
        tokenizer = transformers.BertTokenizer.from_pretrained(file.parent).backend_tokenizer
    else:
        content = json.loads(file.read_text(encoding="utf-8"))
        # Unigram would find "</s>" among its own pieces, where Rimando keeps it as text.
        if isinstance(content["model"]["vocab"], list):
            for token in content["added_tokens"]:
                if token["special"] and token["id"] < len(content["model"]["vocab"]):
                    content["model"]["vocab"][token["id"]][0] = f"\U0010fffd{token['id']}"
            content["added_tokens"] = [t for t in content["added_tokens"] if not t["special"]]
        # It would trim spaces off the offsets.
        content["post_processor"] = None
        tokenizer = tokenizers.Tokenizer.from_str(json.dumps(content))
    tokenizer.no_truncation()
    tokenizer.no_padding()
    tokenizer.encode_special_tokens = True
    return tokenizer


def main() -> None:
    texts: list[str] = json.load(sys.stdin)
    places = [[0, *itertools.accumulate(len(c.encode()) for c in text)] for text in texts]
    for name in sys.argv[1:]:
        tokenizer = load(Path(name))
        for text, place in zip(texts, places, strict=True):
            found = tokenizer.encode(text, add_special_tokens=False)
            pieces = zip(found.ids, found.offsets, strict=True)
            print(" ".join(f"{id_}:{place[begin]}:{place[end]}" for id_, (begin, end) in pieces))


if __name__ == "__main__":
    main()
