"""CPU time and memory of very long and of degenerate texts, against those of prose."""

import itertools
import random
import re
import tempfile
from pathlib import Path

from measure import Cost, measure
from resolving import NOVELS, Resolver, make_parser, print_table


def cut(text: str, size: int) -> str:
    """Its first `size` bytes, over again if it has fewer."""
    once = text.encode()
    return (once * (size // len(once) + 1))[:size].decode(errors="ignore")


def degenerate_texts(prose: str, size: int) -> dict[str, str]:
    draws = random.Random(1)
    pronouns = [
        "lui",
        "lei",
        "lo",
        "la",
        "gli",
        "le",
        "io",
        "tu",
        "noi",
        "loro",
        "suo",
        "sua",
        "mi",
        "ti",
        "si",
    ]
    syllables = [first + second for first in "bcdfglmnprstv" for second in "aeiou"]
    names = ("".join(parts).title() for parts in itertools.product(syllables, repeat=4))
    return {
        "No full stop": re.sub(r"[.?!…;:\s]+", " ", prose),
        "No punctuation": re.sub(r"\W+", " ", prose),
        "No space": re.sub(r"\s", "", prose),
        "Letters alone": re.sub(r"\W", "", prose),
        "One name": "Anna ",
        "One name, with commas": "Anna, ",
        "One name a sentence": "Anna. ",
        "Ever new names": " ".join(f"{next(names)} Neri entrò." for _ in range(size // 20)),
        "Pronouns": " ".join(draws.choices(pronouns, k=size // 3)),
        "Dropped subjects": "Lo vide e le sorrise. ",
        "Quotations never closed": "«Vieni, disse (Anna ",
    }


def main(work: Path) -> None:
    parser = make_parser(__doc__)
    parser.add_argument("--bytes", type=int, default=1_000_000, help="of each degenerate text")
    parser.add_argument("--words", type=int, default=1_000_000, help="of the longest prose")
    parser.add_argument("--to", action="append", metavar="FORMAT", help="json by default")
    options = parser.parse_args()
    resolver = Resolver(options.program, options.pipeline, options.set)
    formats = options.to or ["json"]
    prose = "\n".join(file.read_text(encoding="utf-8") for file in sorted(NOVELS.glob("*.txt")))

    def run(text: str, to: str) -> Cost:
        file = work / "text.txt"
        file.write_text(text, encoding="utf-8")
        with tempfile.TemporaryDirectory(dir=work) as folder:
            return measure(resolver.command(file, "--to", to, "--output", f"{folder}/found"))

    start_up = run("Anna", "json")

    def pace(text: str, cost: Cost) -> float:
        """A text without spaces is credited with a word for every six bytes, as prose has."""
        words = sum(1 for _ in re.finditer(r"\w+", text))
        return (cost.processor - start_up.processor) / max(words, len(text.encode()) / 6)

    rows = []
    for share in (0.01, 0.1, 1) if options.words > 0 else ():
        words = int(options.words * share)
        text = cut(prose, words * len(prose.encode()) // len(prose.split()))
        cost = run(text, "json")
        seconds = cost.processor - start_up.processor
        rows.append([f"{words:,}", f"{seconds / words * 1e6:.0f}", f"{cost.megabytes:.0f}"])
    if rows:
        print_table(["Words", "µs a word", "Peak MB"], rows)

    plain = cut(prose, options.bytes)
    baselines = [pace(plain, run(plain, to)) for to in formats]
    rows = []
    for name, unit in degenerate_texts(prose, options.bytes).items():
        text = cut(unit, options.bytes)
        costs = [run(text, to) for to in formats]
        ratios = [pace(text, cost) / base for cost, base in zip(costs, baselines, strict=True)]
        peak = max(cost.megabytes for cost in costs)
        rows.append([name, *(f"{ratio:.1f}" for ratio in ratios), f"{peak:.0f}"])
    print_table(["Time a word, against prose", *formats, "Peak MB"], rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
