"""What the build makes of a lesson, and of an ordinary notebook."""

import base64
import inspect
import io
import json

import nbformat
import pytest
from lxml import html
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from PIL import Image
from support import Checkout

from lessons.tree import gini

pytestmark = pytest.mark.xdist_group("pages")

LESSON = r"""# Leksjon

```python
import builtins, pathlib
k = 5
builtins.leaked = pathlib.Path("data/karusell.csv").write_text("ødelagt")
print("<b>rå</b>")
```

```python
#| hidden
k = 10
secret = 0.787
```

Skjult: {{ k }}, {{ secret:.1% }} og $x = {{ secret:.2f }}$, men `$HOME` koster 5 kr.

```python
print("leseren har", k)
k = 5
```

Vist: {{ k }}.

<!-- secret {{ ukjent }}

```python
assert False
```
-->

## Selv {.fra-bunnen}

```source
lessons.tree.gini
```

### Under

!!! note "Merk"
    Se [notatboken](mine/egen.ipynb#forste-del).

## Felles

```python
#| hidden
#| alt: Linje til {{ k }}
plt.plot(np.array([0, 0.5]), color=BLUE)
plt.title("15.04.1912")
plt.tight_layout()
```
"""
ISOLATED = """# Alene

```python
import builtins, pandas as pd
assert not hasattr(builtins, "leaked") and "k" not in globals()
len(pd.read_csv("data/karusell.csv"))
```
"""


def teachers_notebook():
    picture = io.BytesIO()
    Image.new("RGB", (4, 4)).save(picture, "png")
    attached = {"a.png": {"image/png": base64.b64encode(picture.getvalue()).decode()}}
    old = new_output("stream", text="gammelt resultat")
    cells = [
        new_markdown_cell(
            "```python\n# kommentar\n```\n## Første del\nListe:\n- $a_1 + b_2$\n- {{ urørt }}"
        ),
        new_markdown_cell("![](attachment:a.png) [Opp](#Første-del)", attachments=attached),
        new_code_cell("%matplotlib inline\nimport pandas as pd\npd.read_csv('tall.csv')"),
        new_code_cell("%time x = 1\nprint('nytt resultat')", outputs=[old]),
        new_code_cell(
            "import matplotlib.pyplot as plt\nplt.title('Den 17.05')\ndisplay(plt.gcf())"
        ),
        new_code_cell("plt.imshow([[1, 2]])\nplt.colorbar()\nplt.tight_layout();"),
        new_code_cell("from IPython.display import Math\nMath(r'\\sqrt{2}')"),
        new_code_cell("from joblib import effective_n_jobs\nassert effective_n_jobs(2) == 1"),
        new_code_cell("1 / 0", metadata={"tags": ["raises-exception"]}),
    ]
    return nbformat.writes(new_notebook(cells=cells))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    pages = {"leksjon.md": LESSON, "z.md": ISOLATED, "mine/egen.ipynb": teachers_notebook()}
    checkout = Checkout(tmp_path_factory.mktemp("pages") / "kurs", pages)
    checkout.write("mine/.ipynb_checkpoints/egen-checkpoint.ipynb", "{")
    checkout.write("mine/tall.csv", "tall\n4711\n")
    checkout.mkdocs(SITE_URL="https://example.org/kurs")
    return checkout


def article(built, address):
    return html.fromstring(built.read(address)).find(".//article")


def test_prose_gets_the_latest_value_and_the_reader_never_a_hidden_one(built):
    text = article(built, "leksjon").text_content()
    assert "Skjult: 10, 78,7\u00a0% og x=0,79, men $HOME" in text
    assert "leseren har 5" in text
    assert "Vist: 5." in text
    assert "secret" not in text


def test_printed_text_stays_text(built):
    assert article(built, "leksjon").cssselect(".output")[0].text_content() == "<b>rå</b>"


def test_pages_are_isolated(built):
    assert article(built, "z").cssselect(".output")[0].text_content() == "221"
    assert (built.root / "data/karusell.csv").read_text().startswith("weight_kg")


def test_a_track_holds_its_subsections_and_the_real_source(built):
    (track,) = article(built, "leksjon").cssselect(".track--fra-bunnen")
    assert [h.get("id") for h in track.cssselect("h2, h3")] == ["selv", "under"]
    assert track.cssselect(".source code")[0].text_content() == inspect.getsource(gini).rstrip()


def test_a_figure_is_a_file_with_decimal_commas(built):
    (image,) = article(built, "leksjon").iter("img")
    assert image.get("alt") == "Linje til 5"
    svg = (built.site / "leksjon" / image.get("src")).read_text()
    assert ">0,5<" in svg
    assert ">15.04.1912<" in svg


def test_the_download_is_plain_jupyter(built):
    notebook = json.loads((built.site / "leksjon/leksjon.ipynb").read_text())
    text = "\n".join("".join(cell["source"]) for cell in notebook["cells"])
    assert "https://example.org/kurs/assets/lessons-" in text
    assert "$x = 0{,}79$" in text
    assert "## Selv («Fra bunnen»)" in text
    assert "> Se [notatboken](https://example.org/kurs/mine/egen/#forste-del)." in text
    assert "secret" not in text


def test_an_ordinary_notebook_is_run_and_published(built):
    page = article(built, "mine/egen")
    outputs = " ".join(output.text_content() for output in page.cssselect(".output"))
    assert all(part in outputs for part in ("4711", "nytt resultat", "ZeroDivisionError"))
    assert "gammelt" not in outputs
    assert "<Figure" not in outputs
    assert "{{ urørt }}" in page.text_content()
    assert page.find(".//h1").text == "egen"
    assert page.cssselect("li math msub")
    assert page.cssselect(".output math msqrt")
    assert page.cssselect("a[href='#forste-del']")
    assert not page.cssselect("style, script")
    assert len(built.read("mine/egen")) < 30_000
    assert 'href="mine/egen/"' in built.read("")


def test_a_notebooks_figures_get_a_title_or_a_plain_label(built):
    images = list(article(built, "mine/egen").iter("img"))
    assert [i.get("alt") for i in images] == ["Bilde", "Den 17.05", "Figur laget av koden over"]
    assert all((built.site / "mine/egen" / image.get("src")).is_file() for image in images)
    assert ">Den 17.05<" in (built.site / "mine/egen" / images[1].get("src")).read_text()
