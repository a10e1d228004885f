"""Use a cache that Rimando has filled, then add to it from the hub at $HF_ENDPOINT.

Usage: hub_cache.py MODEL CACHED_FILE CACHED_ABSENT_FILE NEW_FILE NEW_ABSENT_FILE
Prints the path of the cached file.
"""

# mypy: disable-error-code="import-not-found"

import contextlib
import sys

import huggingface_hub as hub


def main() -> None:
    model, cached, cached_absent, new, new_absent = sys.argv[1:]
    print(hub.hf_hub_download(model, cached, local_files_only=True))
    assert hub.try_to_load_from_cache(model, cached_absent) is hub._CACHED_NO_EXIST
    scan = hub.scan_cache_dir()
    assert not scan.warnings, scan.warnings
    assert [repository.repo_id for repository in scan.repos] == [model]

    hub.hf_hub_download(model, new)
    with contextlib.suppress(hub.errors.EntryNotFoundError):
        hub.hf_hub_download(model, new_absent)


if __name__ == "__main__":
    main()
