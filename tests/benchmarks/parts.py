"""CoNLL on the longest GOLEMcoref training stories, held out, whole against cut into parts."""

import argparse
import gzip
import re
import tempfile
from pathlib import Path

from measure import PROGRAM, output
from resolving import STORIES, Resolver, print_table

LONGEST = 5
FOLDS = 3
PART_WORDS = 2000

# The sentences of each document, as CoNLL-2012's lines.
Corpus = dict[str, list[str]]


def read(conll: str) -> Corpus:
    documents = re.findall(
        r"#begin document \((.*?)\); part \d+\n(.*?)#end document", conll, re.DOTALL
    )
    return {name: body.strip("\n").split("\n\n") for name, body in documents}


def write(file: Path, corpus: Corpus) -> Path:
    with file.open("w", encoding="utf-8") as conll:
        for name, sentences in corpus.items():
            body = re.sub(r"(?m)^\S+", name, "\n\n".join(sentences))
            conll.write(f"#begin document ({name}); part 0\n{body}\n\n#end document\n")
    return file


def count_words(sentences: list[str]) -> int:
    return sum(sentence.count("\n") + 1 for sentence in sentences)


def cut(corpus: Corpus) -> Corpus:
    parts: Corpus = {}
    for name, sentences in corpus.items():
        total, words = count_words(sentences), 0
        for sentence in sentences:
            part = words * round(total / PART_WORDS) // total
            parts.setdefault(f"{name}+{part}", []).append(sentence)
            words += count_words([sentence])
    return parts


def join(parts: Corpus) -> Corpus:
    """The entities of different parts stay different."""
    corpus: Corpus = {}
    for number, (name, sentences) in enumerate(parts.items()):
        own = [
            re.sub(r"\d+(?=\S*$)", rf"\g<0>{number:03}", each, flags=re.MULTILINE)
            for each in sentences
        ]
        corpus.setdefault(name.rpartition("+")[0], []).extend(own)
    return corpus


def train(program: Path, config: Path, fold: int, runs: Path, work: Path) -> str:
    """The pipeline that has not seen a fold."""
    run = runs / f"fold{fold}"
    if not (run / "results.json").exists():
        text = config.read_text(encoding="utf-8").replace(f"1/{FOLDS}", f"{fold}/{FOLDS}")
        text = re.sub(r"(?<=extends: )|(?=\.\./)", f"{config.resolve().parent}/", text)
        (work / config.name).write_text(text, encoding="utf-8")
        output([program, "experiment", work / config.name, "--out", run])
    return str(run)


def main(work: Path) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("config", type=Path, help="one that holds out fold 1/3")
    parser.add_argument("runs", type=Path, help="keeps a trained pipeline for each fold")
    parser.add_argument("--program", default=PROGRAM, help="the rimando to run")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    options = parser.parse_args()

    stories = read(gzip.decompress(STORIES.read_bytes()).decode())
    longest = sorted(stories, key=lambda name: -count_words(stories[name]))[:LONGEST]
    key = {name: stories[name] for name in longest}
    whole: Corpus = {}
    parts: Corpus = {}
    for name, sentences in key.items():
        fold = sorted(stories).index(name) % FOLDS + 1
        pipeline = train(options.program, options.config, fold, options.runs, work)
        resolver = Resolver(options.program, pipeline, ["scheme=golem", *options.set])
        story = {name: sentences}
        for found, given in ((whole, story), (parts, cut(story))):
            found |= read(resolver.run(write(work / "given.conll", given), "--to", "conll"))

    def score(truth: Corpus, found: Corpus) -> str:
        files = write(work / "key.conll", truth), write(work / "found.conll", found)
        return f"{resolver.conll_score(*files):.1f}"

    print_table(
        [f"{LONGEST} stories, {len(parts)} parts", "Resolved whole", "Resolved in parts"],
        [
            ["Scored whole", score(key, whole), score(key, join(parts))],
            ["Scored part by part", score(cut(key), cut(whole)), score(cut(key), parts)],
        ],
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
