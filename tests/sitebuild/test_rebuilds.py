"""What is run again after an edit, in a build and under the server."""

import re
import signal
from urllib.request import urlopen

import pytest
from support import Checkout, eventually, free_address

from sitebuild import cache

PAGE = "# {0}\n\nTekst om {{{{ x }}}}.\n\n```python\nprint('{0}')\n```\n"
CELL = "```python\nx = 41\n```\n"


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path / "kurs", {f"{name}.md": CELL + PAGE.format(name) for name in "ab"})


def ran(output):
    return sorted(re.findall(r"Ran \d+/\d+: (\S+)", output))


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def test_only_what_changed_is_run(checkout, tmp_path):
    root, both = checkout.root, ["a.md", "b.md"]
    assert ran(checkout.mkdocs()) == both

    edit(root / "docs/a.md", "Tekst om", "Et nytt avsnitt.\n\nMer om")
    assert ran(checkout.mkdocs()) == []
    assert "Mer om 41." in checkout.read("a")

    edit(root / "docs/a.md", "41", "42")
    assert ran(checkout.mkdocs()) == ["a.md"]
    assert "Mer om 42." in checkout.read("a")

    edit(root / "src/lessons/knn.py", "import numpy", "# Endret.\nimport numpy")
    assert ran(checkout.mkdocs()) == both
    edit(root / "data/karusell.csv", "35.0", "36.0")
    assert ran(checkout.mkdocs()) == both

    library = tmp_path / "libraries/nytt-1.0.dist-info"
    library.mkdir(parents=True)
    (library / "METADATA").write_text("Name: nytt\nVersion: 1.0\n")
    (root / "docs/b.md").unlink()
    assert ran(checkout.mkdocs(PYTHONPATH=str(library.parent))) == ["a.md"]
    assert [file.name for file in (root / ".cache/pages").iterdir()] == ["a.md.entry"]


def test_an_interrupted_build_and_a_damaged_cache_do_no_harm(checkout, tmp_path):
    checkout.mkdocs()
    before = cache.digest(checkout.site)

    started = tmp_path / "started"
    checkout.write("c.md", f"```python\nopen({str(started)!r}, 'w')\nwhile True: pass\n```")
    build = checkout.start("build")
    assert eventually(started.exists)
    build.send_signal(signal.SIGINT)
    build.communicate(timeout=60)  # Ends only when the page's process has let go of the pipe too.
    (checkout.root / "docs/c.md").unlink()

    for kind in ("pages", "articles", "wheel"):
        for file in cache.files_in(checkout.root / ".cache" / kind):
            file.write_bytes(file.read_bytes()[:40])
    assert ran(checkout.mkdocs()) == ["a.md", "b.md"]
    assert cache.digest(checkout.site) == before


def test_the_server_shows_a_fault_and_lives_on(checkout):
    address = free_address()

    def shows(text, path="a/"):
        with urlopen(f"http://{address}/{path}") as response:
            return text in response.read().decode()

    page = checkout.root / "docs/a.md"
    edit(page, "41", "1 / 0")
    server = checkout.start("serve", "--dev-addr", address)
    try:
        assert eventually(lambda: shows("docs/a.md:2: ZeroDivisionError"))
        assert shows("Tekst om 41.", "b/")
        edit(page, "1 / 0", "43")
        assert eventually(lambda: shows("Tekst om 43."))
        assert shows("Tekst om 43.", "assets/search.json")
    finally:
        server.send_signal(signal.SIGINT)
        server.communicate(timeout=60)
