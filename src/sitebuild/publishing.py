"""Where the site will be published. Downloaded notebooks need the full address."""

import re
import subprocess

from sitebuild.paths import ROOT

LOCAL = "http://127.0.0.1:8000/"


def default_url() -> str:
    """The GitHub Pages address of the `origin` remote, or else that of `mkdocs serve`."""
    try:
        command = ["git", "config", "--get", "remote.origin.url"]
        remote = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    except FileNotFoundError:
        return LOCAL
    return pages_url(remote.stdout.strip()) or LOCAL


def pages_url(remote: str) -> str | None:
    found = re.search(r"github\.com[:/]([^/]+)/([^/]+?)(?:\.git)?/?$", remote)
    if not found:
        return None
    host = f"{found[1].lower()}.github.io"
    return f"https://{host}/" if found[2].lower() == host else f"https://{host}/{found[2]}/"
