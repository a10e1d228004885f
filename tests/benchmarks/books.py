"""Whether each main character of a novel is one entity from first chapter to last, and no other's."""

import bisect
import json
import re
from collections import Counter

from resolving import NOVELS, Document, Resolver, make_parser, print_table

# Each character's usual name, and the gender of their pronouns.
CASTS = {
    "collodi-pinocchio": "Pinocchio/m Geppetto/m Fata/f Volpe/f Gatto/m Lucignolo/m Mangiafoco/m",
    "deledda-canne-al-vento": "Efix/m Noemi/f Giacinto/m Predu/m Ester/f Grixenda/f Ruth/f",
    "pirandello-il-fu-mattia-pascal": "Adriana/f Papiano/m Pomino/m Romilda/f Malagna/m Mattia/m",
    "svevo-la-coscienza-di-zeno": "Guido/m Ada/f Augusta/f Carla/f Carmen/f Alberta/f Zeno/m",
}
HEADING = re.compile(r"^(§.*|\d+\.?|[IVX]+)$", re.MULTILINE)


def entities_of(name: str, document: Document) -> list[tuple[int, int | None]]:
    """Where the text has the name, with the entity of the shortest name around it, if any."""
    mentions = [
        (mention["end"] - mention["start"], mention["start"], entity["id"])
        for entity in document["entities"]
        for mention in entity["mentions"]
        if mention["kind"] == "name" and name in mention["text"]
    ]
    owners = {
        offset: entity
        for size, start, entity in sorted(mentions, reverse=True)
        for offset in range(start, start + size)
    }
    return [
        (use.start(), owners.get(use.start()))
        for use in re.finditer(rf"\b{name}\b", document["text"])
    ]


def describe_cast(cast: dict[str, str], document: Document) -> list[list[str]]:
    headings = [heading.start() for heading in HEADING.finditer(document["text"])]
    uses = {name: entities_of(name, document) for name in cast}
    mentions = {entity["id"]: entity["mentions"] for entity in document["entities"]}
    rows = []
    for name, gender in cast.items():
        counts = Counter(entity for _, entity in uses[name] if entity is not None)
        own, held = counts.most_common(1)[0] if counts else (-1, 0)
        chapters = {bisect.bisect(headings, place) for place, _ in uses[name]}
        covered = {bisect.bisect(headings, place) for place, entity in uses[name] if entity == own}
        strangers = sum(
            entity == own for other in cast if other != name for _, entity in uses[other]
        )
        genders = Counter(
            mention["gender"][0]
            for mention in mentions.get(own, [])
            if mention["kind"] in ("pronoun", "zero") and mention["gender"] != "unknown"
        )
        rows.append(
            [
                name,
                str(len(uses[name])),
                f"{held / len(uses[name]):.0%}",
                f"{len(covered)} of {len(chapters)}",
                str(strangers),
                f"{genders.total() - genders[gender]} of {genders.total()}",
            ]
        )
    return rows


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("novels", nargs="*", default=list(CASTS), metavar="NOVEL")
    options = parser.parse_args()
    resolver = Resolver(options.program, options.pipeline, options.set)
    for novel in options.novels:
        cast = dict(entry.split("/") for entry in CASTS[novel].split())
        document = json.loads(resolver.run(NOVELS / f"{novel}.txt", "--to", "json"))
        head = [
            novel,
            "Uses of the name",
            "In its largest entity",
            "Chapters",
            "Others' names in it",
            "Pronouns of the other gender",
        ]
        print_table(head, describe_cast(cast, document))


if __name__ == "__main__":
    main()
