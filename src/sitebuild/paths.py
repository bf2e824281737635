"""Where things are."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
DATA = ROOT / "data"
LESSONS = ROOT / "src" / "lessons"
WEB = ROOT / "src" / "sitebuild" / "web"
CACHE = ROOT / ".cache"
