"""Where things are."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
DATA = ROOT / "data"
LESSONS = ROOT / "src" / "lessons"
SITEBUILD = ROOT / "src" / "sitebuild"
WEB = SITEBUILD / "web"
CACHE = ROOT / ".cache"
