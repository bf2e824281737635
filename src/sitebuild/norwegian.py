"""Norwegian numbers, spaces, addresses and alphabetical order."""

import math
import re
import unicodedata
from numbers import Integral, Real

NBSP = "\u00a0"
_UNBREAKABLE = re.compile(
    r"(?<=\d) (?=%|(?:cm|kg|år|\d{3})\b)| (?=±)|(?<=±) |(?<=\bk) (?==)|(?<=\bk =) "
)
_ASCII = str.maketrans({"æ": "ae", "ø": "o", "å": "a"})
_AFTER_Z = str.maketrans("æøå", "{|}")


def no(value: object, spec: str = "") -> str:
    """A value as Norwegian prose prints it. `spec` is an f-string's format."""
    if isinstance(value, str):
        return format(value, spec)
    if isinstance(value, bool) or not isinstance(value, Real) or not math.isfinite(value):
        raise TypeError(f"only texts and finite numbers can stand in prose, not {value!r}")
    if not spec and not isinstance(value, Integral):
        raise TypeError(f"{value} needs a format, such as .1f or .1%")
    text = format(value, spec)
    if not re.search("[1-9]", text):
        text = text.lstrip("+-")
    text = re.sub(r"(?<![.\d])\d{5,}", lambda run: f"{int(run[0]):_}".replace("_", NBSP), text)
    return text.replace(".", ",").replace("-", "−").replace("%", f"{NBSP}%")


def bind_spaces(text: str) -> str:
    """Keeps «10 000», «75 %», «160 cm», «8 ± 1» and «k = 5» on one line."""
    return _UNBREAKABLE.sub(NBSP, text)


def slug(text: str) -> str:
    """A heading as part of an address, spelled like the pages' own paths."""
    plain = unicodedata.normalize("NFKD", text.lower().translate(_ASCII))
    return "-".join(re.findall(r"\w+", "".join(c for c in plain if not unicodedata.combining(c))))


def alphabetical(text: str) -> str:
    """A sort key that puts æ, ø and å last, in that order."""
    return text.lower().translate(_AFTER_Z)
