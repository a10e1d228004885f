"""follow.py PAGE: does what a page's fenced blocks say, in one shell.

An `sh` block is run. A `yaml` block that opens with "# NAME.yaml" is saved under that name. A `text`
block right after an `sh` block must be part of what that prints.
"""

import re
import shlex
import subprocess
import sys
from pathlib import Path

# The steps that take minutes run on less. Their figures are measured apart.
SHORTER = {
    "experiment syntax.yaml": [
        "pipeline.preprocess.tagger.epochs=4",
        "pipeline.preprocess.parser.epochs=2",
    ],
    "experiment multilingual.yaml": ["data.test={use: golem-es/dev, only_fold: 1/4}"],
    "experiment neural.yaml": [
        "data={train: {use: golem-es/train, only_fold: 1/29}, test: null}",
        "pipeline.encoder.epochs=1",
    ],
    "experiment ancora.yaml": ["data.share=0.05"],
    "ablate languages.yaml": ["seeds=[1]", "data.share=0.3"],
}


def shortened(commands: str) -> str:
    for step, cuts in SHORTER.items():
        commands = commands.replace(step, f"{step} {shlex.join(f'--set={cut}' for cut in cuts)}")
    return commands


def script_of(page: str) -> str:
    lines = ["set -euo pipefail", "start=$PWD"]
    before = ""
    for language, block in re.findall(r"^```(\w*)\n(.*?)^```", page, re.MULTILINE | re.DOTALL):
        name = re.match(r"# (\S+\.yaml)\n", block)
        if language == "sh":
            lines += [
                'output=$(mktemp -p "$start")',
                f'{{\n{shortened(block)}}} >"$output"',
                'cat "$output"',
            ]
        elif language == "yaml" and name:
            lines.append(f"printf %s {shlex.quote(block)} >{name[1]}")
        elif language == "text" and before == "sh":
            wanted = shlex.quote(block.strip())
            lines.append(
                f'[[ $(<"$output") == *{wanted}* ]] || {{ echo lacks: {wanted}; exit 1; }}'
            )
        before = language
    if len(lines) == 2:
        sys.exit("the page has no commands")
    return "\n".join(lines)


if __name__ == "__main__":
    script = script_of(Path(sys.argv[1]).read_text(encoding="utf-8"))
    sys.exit(
        subprocess.run(["bash", "-c", script], stdin=subprocess.DEVNULL, check=False).returncode
    )
