"""The notebooks, as a reader gets them: in a new environment, with the newest libraries."""

import os
import re
import subprocess
import sys
from collections import defaultdict

import nbformat
import pytest
from lxml import html
from support import LESSONS, PAGES, Checkout, serve

pytestmark = pytest.mark.xdist_group("downloads")

NOTEBOOKS = [*LESSONS, *(p for p in PAGES if re.search("arbeidsbok|losning|oppskrift|feilmeld", p))]
MATERIAL = re.compile(
    r"\{\{ |^ *(!!!|\?\?\?)|\{([.#:]|lang=)[a-z]|\[\^|\]\((?!http)|^```(quiz|source)", re.M
)


def download(site, address):
    (link,) = html.parse(site / address / "index.html").xpath(
        "//a[@download][contains(@href, 'ipynb')]"
    )
    return site / address / link.get("href")


@pytest.mark.parametrize("address", NOTEBOOKS)
def test_it_reads_well_in_jupyter(site, address):
    notebook = nbformat.read(download(site, address), as_version=4)
    nbformat.validate(notebook)
    home = re.search(r'"(http\S+)assets/lessons-', notebook.cells[0].source)[1]
    for cell in notebook.cells:
        assert not cell.source.startswith("#|")
        if cell.cell_type == "markdown":
            assert not MATERIAL.search(cell.source), cell.source
            for path in re.findall(rf"\]\({re.escape(home)}([^)#]*)", cell.source):
                assert (site / path).exists(), path


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    """A Python with Jupyter alone, and a site that knows its address on loopback."""
    folder = tmp_path_factory.mktemp("reader")
    python = folder / "venv" / ("Scripts" if os.name == "nt" else "bin") / "python"
    base = os.getenv("NOTEBOOK_PYTHON", sys.executable)
    subprocess.run([base, "-m", "venv", folder / "venv"], check=True)
    subprocess.run([python, "-m", "pip", "install", "-q", "nbclient", "ipykernel"], check=True)
    checkout = Checkout(folder / "kurs")
    with serve(checkout.site) as url:
        checkout.mkdocs(SITE_URL=url)
        yield python, checkout.site


def printed_on_the_site(site, address):
    """For the code of each cell that prints and does nothing else, what it printed each time."""
    printed = defaultdict(list)
    for cell in html.parse(site / address / "index.html").getroot().cssselect(".highlight.cell"):
        code, output = cell.text_content(), cell.getnext()
        if "print(" in code.split("\n")[-1] and output.get("class") == "output":
            printed[code].append(output.text_content())
    return printed


@pytest.mark.parametrize("address", NOTEBOOKS)
def test_it_runs_in_an_empty_folder(reader, address, tmp_path):
    python, site = reader
    file = tmp_path / "notatbok.ipynb"
    file.write_bytes(download(site, address).read_bytes())
    environment = os.environ | {"PYTHONPATH": "", "PYTHONWARNINGS": ""}
    environment["PATH"] = f"{python.parent}{os.pathsep}{environment['PATH']}"
    command = [python.with_name("jupyter-execute"), "--inplace", file]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr

    _setup, *cells = nbformat.read(file, as_version=4).cells
    # Exercises and excerpts share the lesson's names here, and must not change its results.
    expected = printed_on_the_site(site, address)
    for cell in cells:
        if expected.get(cell.source) and "NOTEBOOK_PYTHON" not in os.environ:
            printed = "".join(o.text for o in cell.outputs if o.get("name") == "stdout")
            assert printed.split() == expected[cell.source].pop(0).split(), cell.source
    for cell in cells:
        warnings = [o.text for o in cell.get("outputs", []) if o.get("name") == "stderr"]
        assert bool(warnings) == ("warns" in cell.metadata.get("tags", [])), (cell.source, warnings)
