"""The files that the pages share: styles, scripts, data, the wheel and the browser's Python."""

import re
from pathlib import Path

from sitebuild import cache, runtime, wheel
from sitebuild.paths import DATA, WEB


def files() -> dict[str, Path]:
    """Each file by its address on the site."""
    scripts = {
        f"assets/js/{f.relative_to(WEB / 'js').as_posix()}": f for f in cache.files_in(WEB / "js")
    }
    tables = {f"data/{f.relative_to(DATA).as_posix()}": f for f in DATA.rglob("*.csv")}
    return scripts | tables | runtime.files() | {f"assets/{wheel.NAME}": wheel.build()}


def stylesheet() -> str:
    """All our CSS as one request, without comments and indentation."""
    css = "\n".join(file.read_text(encoding="utf-8") for file in cache.files_in(WEB / "css"))
    return re.sub(r"\s*\n\s*", "\n", re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL))
