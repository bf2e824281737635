"""Each kind of fault fails the build, and names its page and line."""

import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from support import Checkout

pytestmark = pytest.mark.xdist_group("faults")

PLOT = "import matplotlib.pyplot as plt\nplt.plot([1, 2])"
# Each text follows a title and a blank line, so its first line is line 3.
FAULTS = {
    "raises": ("```python\nx = 1\nx / 0\n```", 5, "ZeroDivisionError"),
    "options": ("```python\n#| hidden\n\nassert 1 > 2, 'claim'\n```", 6, "AssertionError: claim"),
    "syntax": ("```python\nx = 1\nx = = 2\n```", 5, "SyntaxError"),
    "warns": ("```python\nimport numpy as np\nnp.exp(1000)\n```", 5, "RuntimeWarning"),
    "hangs": ("```python\nwhile True: pass\n```", 4, "still running"),
    "dies": ("```python\nimport os; os._exit(0)\n```", 4, "ended its own process"),
    "asks": ("```python\ninput()\n```", 4, "EOFError"),
    "does-not-raise": ("```python\n#| raises: KeyError\n1\n```", 5, "meant to raise"),
    "raises-another": ("```python\n#| raises: KeyError\n1 / 0\n```", 5, "ZeroDivisionError"),
    "does-not-warn": ("```python\n#| warns: UserWarning\n1\n```", 5, "meant to warn"),
    "peeks": ("```python\n#| hidden\nx = 1\n```\n```python\nx\n```", 8, "NameError"),
    "attributes": ('```python title="a"\n1\n```', 3, "write options as"),
    "unclosed": ("```py\n1\n\n```python\nassert False\n```", 3, "not closed"),
    "option": ("```python\n#| hiden\n```", 4, "unknown option"),
    "include": ("```python\n#| include: nope.py\n```", 4, "no file nope.py"),
    "expression": ("Tekst\nog {{ ukjent }}", 4, "NameError"),
    "unformatted": ("{{ 1 / 3 }}", 3, "needs a format"),
    "unspaced": ("Tekst\nog {{svar}}", 4, "spaces"),
    "embed": ("```source\nlessons.tree.gini\nlessons.tree.gin\n```", 5, "does not exist"),
    "formula": ("Tekst\n\n$\\fraq{1}{2}$", 5, "bad formula"),
    "alt": (f"```python\n{PLOT}\n```", 4, "no alt text"),
    "image": ("Tekst\n\n![](assets/logo.svg)", 5, "no alt text"),
    "link": ("Tekst\n\n[her](borte.md)", 5, "dead link"),
    "anchor": ("Tekst\n\n[her](index.md#borte)", 5, "no anchor"),
    "quiz": ("```quiz\nHva?\n\n- [x] Ja\n  Fordi.\n- [ ] Nei\n```", 8, "no explanation"),
    "exercise": ("```exercise\nfinnes-ikke\n```", 4, "finnes-ikke"),
}


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    pages = {f"{name}.md": f"# Tittel\n\n{text}\n" for name, (text, _, _) in FAULTS.items()}
    cells = [new_markdown_cell("# Tittel"), new_code_cell("x = 1\nx / 0")]
    pages["notebook.ipynb"] = nbformat.writes(new_notebook(cells=cells))
    pages["broken.ipynb"] = "{"
    pages["twin.md"], pages["twin.ipynb"] = "# En", nbformat.writes(new_notebook())
    checkout = Checkout(tmp_path_factory.mktemp("faults") / "kurs", pages)
    # Not even a quiet build without --strict may let them through.
    return checkout.mkdocs("build", "--quiet", succeeds=False, CELL_TIMEOUT="10")


@pytest.mark.parametrize("name", FAULTS)
def test_fault(output, name):
    _, line, message = FAULTS[name]
    report = re.search(
        rf"docs/{name}\.md:(\d+): (.*?)(?=docs/[\w-]+\.\w+[:,] ?\w|\Z)", output, re.S
    )
    assert report, output
    assert int(report[1]) == line
    assert message in report[2]


def test_faults_in_notebooks(output):
    assert "docs/notebook.ipynb, cell 2, line 2: ZeroDivisionError" in output
    assert "docs/broken.ipynb:1: the page cannot be read" in output
    assert re.search(r"docs/twin\.\w+ has the same address", output)
