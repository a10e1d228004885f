"""`score` and `experiment`. Each runs the package's own program, which Ctrl-C stops at once."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from . import _native
from .document import Document

PathLike = str | os.PathLike[str]
PROGRAM = Path(_native.__file__).parent / "bin" / "rimando"


def assignments(settings: Mapping[str, Any]) -> list[str]:
    return [
        f"{key}={json.dumps(value, ensure_ascii=False, default=os.fspath)}"
        for key, value in settings.items()
    ]


def run(
    command: str, operands: list[PathLike], flags: list[str], settings: Mapping[str, Any]
) -> dict[str, Any]:
    """Passes the program's log on to `sys.stderr`, and raises its error."""
    flags += [f"--set={assignment}" for assignment in assignments(settings)]
    failure = ""
    with (
        tempfile.TemporaryFile() as output,
        subprocess.Popen(
            [PROGRAM, command, "--json", *flags, "--", *operands],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        ) as child,
    ):
        try:
            for line in child.stderr or ():
                if failure or line.startswith("error: "):
                    failure += line.removeprefix("error: ")
                else:
                    sys.stderr.write(line)
            status = child.wait()
        except BaseException:
            child.kill()
            raise
        if status != 0:
            kind = _native.ConfigError if status == 2 else _native.Error
            raise kind(failure.strip() or f"rimando {command} ended with status {status}")
        output.seek(0)
        results: dict[str, Any] = json.load(output)
        return results


def score(
    key: PathLike | Document | Iterable[Document],
    response: PathLike | Document | Iterable[Document],
    scorer: str = "conll",
    **options: Any,
) -> dict[str, Any]:
    """As `rimando score --json`, of files or resolved documents: `match="head"`."""
    with tempfile.TemporaryDirectory() as folder:
        files: list[PathLike] = []
        for name, side in (("key", key), ("response", response)):
            if isinstance(side, str | os.PathLike):
                files.append(side)
                continue
            file = Path(folder, name)
            with file.open("w", encoding="utf-8") as lines:
                lines.writelines(
                    one.json for one in ([side] if isinstance(side, Document) else side)
                )
            files.append(file)
        return run("score", files, [f"--scorer={scorer}"], options)


def experiment(
    config: PathLike,
    out: PathLike | None = None,
    *,
    pipeline: PathLike | None = None,
    settings: Mapping[str, Any] | None = None,
    threads: int | None = None,
) -> dict[str, Any]:
    """As `rimando experiment --json`. `load(out)` then opens what it trained."""
    chosen = {"out": out, "pipeline": pipeline, "threads": threads}
    flags = [f"--{flag}={value}" for flag, value in chosen.items() if value is not None]
    return run("experiment", [config], flags, settings or {})
