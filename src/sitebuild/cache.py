"""Derived files under .cache/, made once for each set of inputs."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from sitebuild.paths import CACHE

MANIFEST = ".manifest.json"


def files_in(path: Path) -> list[Path]:
    """The file itself or the files below a folder, without hidden files and bytecode."""
    if path.is_file():
        return [path]
    return sorted(
        file
        for file in path.rglob("*")
        if file.is_file()
        and not any(part.startswith((".", "__pycache__")) for part in file.relative_to(path).parts)
    )


def digest(*inputs: Path | str | bytes) -> str:
    """A short hash of texts, and of the names and contents of files and folders."""
    total = hashlib.sha256()
    for item in inputs:
        if isinstance(item, Path):
            parts = [
                part
                for file in files_in(item)
                for part in (file.relative_to(item).as_posix().encode(), file.read_bytes())
            ]
        else:
            parts = [item.encode() if isinstance(item, str) else item]
        for part in parts:
            total.update(hashlib.sha256(part).digest())
    return total.hexdigest()[:16]


def folder(name: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills for this key. Folders for other keys are removed.

    It appears whole or not at all, and is made again if a file in it is lost or cut short.
    """
    target = CACHE / name / key
    if not _intact(target):
        shutil.rmtree(target, ignore_errors=True)
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE, prefix="making-") as scratch:
            made = Path(scratch, key)
            made.mkdir()
            make(made)
            sizes = {f.relative_to(made).as_posix(): f.stat().st_size for f in files_in(made)}
            (made / MANIFEST).write_text(json.dumps(sizes), encoding="utf-8")
            if not target.exists():  # A second build may have been quicker.
                made.rename(target)
        for old in set(target.parent.iterdir()) - {target}:
            shutil.rmtree(old, ignore_errors=True)
    return target


def _intact(target: Path) -> bool:
    try:
        sizes = json.loads((target / MANIFEST).read_bytes())
        return all((target / name).stat().st_size == size for name, size in sizes.items())
    except (OSError, ValueError):
        return False
