"""Gives the libraries that a wheel bundles names of their own: isolate.py PREFIX.

A process loads one library of each name. Without this, importing NumPy or ssl first would leave
Rimando with the system's libstdc++ or OpenSSL, which may be older than it needs.
"""

import io
import sys
from pathlib import Path

from elftools.elf.elffile import ELFFile

SYMBOL_INFO_OFFSET = 4
GLOBAL = 1
UNIQUE = 10


def private(name: str) -> str:
    """Of the same length, so that nothing in a binary has to move."""
    return "rm_" + name.removeprefix("lib")


def section(image: bytearray, name: str) -> tuple[int, int, int]:
    """Its start, its end, and the size of its entries."""
    found = ELFFile(io.BytesIO(image)).get_section_by_name(name)
    return found["sh_offset"], found["sh_offset"] + found["sh_size"], found["sh_entsize"]


def rename_libraries(image: bytearray, names: list[str]) -> None:
    start, end, _ = section(image, ".dynstr")
    for name in names:
        old, new = (f"\0{text}\0".encode() for text in (name, private(name)))
        image[start:end] = image[start:end].replace(old, new)


def unshare_symbols(image: bytearray) -> None:
    """Unique symbols are merged across a process, and two libstdc++ would mix up their locales."""
    start, end, size = section(image, ".dynsym")
    for info in range(start + SYMBOL_INFO_OFFSET, end, size):
        if image[info] >> 4 == UNIQUE:
            image[info] = GLOBAL << 4 | image[info] & 0xF


def main(prefix: Path) -> None:
    bundled = sorted(prefix.glob("lib/rimando/bundled/lib*"))
    for file in [*prefix.glob("bin/*"), *prefix.rglob("*.so"), *bundled]:
        image = bytearray(file.read_bytes())
        rename_libraries(image, [library.name for library in bundled])
        if file in bundled:
            unshare_symbols(image)
        file.write_bytes(image)
    for library in bundled:
        library.rename(library.with_name(private(library.name)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
