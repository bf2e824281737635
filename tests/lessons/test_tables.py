import csv

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pandas.testing import assert_frame_equal

from lessons.data import DATA_DIR, read_table


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("tables") / "tabell.csv"

    def read(content, **options):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(path, **options)

    return read


def excel(table, **options):
    return table.to_csv(index=False, sep=";", decimal=",", lineterminator="\r\n", **options)


def padding(table):
    return ";" * (table.shape[1] - 1) + "\r\n"


WAYS_TO_SAVE = {
    "plain": lambda t: t.to_csv(index=False),
    "tabs": lambda t: t.to_csv(index=False, sep="\t"),
    "quoted decimal comma": lambda t: t.to_csv(index=False, decimal=","),
    "all quoted": lambda t: excel(t, quoting=csv.QUOTE_ALL),
    "byte-order mark": lambda t: excel(t).encode("utf-8-sig"),
    "windows-1252": lambda t: excel(t).encode("cp1252"),
    "spaced headers": lambda t: excel(t.rename(columns=" {} ".format)),
    "empty rows": lambda t: "\n" + excel(t[:9]) + padding(t) + excel(t[9:], header=False) + "\n",
    "empty last column": lambda t: excel(t).replace("\r\n", ";\r\n"),
    "title": lambda t: "Målinger, våren 2024\n\n" + t.to_csv(index=False),
    "padded title": lambda t: "Målinger" + padding(t) + padding(t) + excel(t),
    "two-cell title": lambda t: "Dato;1. mai\n\n" + excel(t),
    "separator hint": lambda t: "sep=;\n" + excel(t),
}


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
@pytest.mark.parametrize("name", ["karusell.csv", "titanic/train.csv", "titanic/test.csv"])
def test_our_own_files_however_they_are_saved(read, name, way):
    clean = pd.read_csv(DATA_DIR / name).rename(columns={"age": "år", "Age": "Alder i år"})
    expected = clean.map(lambda cell: cell.strip() if isinstance(cell, str) else cell)
    assert_frame_equal(read(WAYS_TO_SAVE[way](clean)), expected, check_exact=True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a;b\n10 000;1\xa0234,5\n−3;1e-3", {"a": [10000, -3], "b": [1234.5, 0.001]}),
        ("vekt\n35,5\n24,8", {"vekt": [35.5, 24.8]}),
        ("Vekt, kg;Høyde, cm\n35,5;137,6", {"Vekt, kg": [35.5], "Høyde, cm": [137.6]}),
        ("Tittel\na,b\n1,2", {"a": [1], "b": [2]}),
        ("id,ord\n1,x;y\n2,z;w", {"id": [1, 2], "ord": ["x;y", "z;w"]}),
        ("a;b\n1,234;0,5", {"a": [1.234], "b": [0.5]}),
        ("a,b\n1.234,2", {"a": [1.234], "b": [2]}),
        ("a;b\nNA;True\n1;False", {"a": [np.nan, 1], "b": [True, False]}),
        ("post;dato\n0150;01.02.2024", {"post": ["0150"], "dato": ["01.02.2024"]}),
        ("sted;2023;2024\nÅs;1;2", {"sted": ["Ås"], "2023": [1], "2024": [2]}),
        ('a;b\n"to\nlinjer; her";1', {"a": ["to\nlinjer; her"], "b": [1]}),
    ],
)
def test_small_tables(read, text, expected):
    assert_frame_equal(read(text), pd.DataFrame(expected))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "tom"),
        ("a;b\n;\n", "ingen rader"),
        ("a;b\n1,234;2", "«1,234» i kolonnen «a» på linje 2 kan leses på to måter"),
        ("a;b\n1.234;2,5", "to måter"),
        ('a,b\n"1,234",2.5', "to måter"),
        ("a;b\n1,5;1\n2.5;1", "«2.5» i kolonnen «a» på linje 3"),
        ("a;b\n1,5;1\n1.234;1", "«1.234»"),
        ("a,b\n1,5,2,5\n3,5,4,5", "linje 2 er 4"),
        ("a;b;c\n1;2;3\n4;5", "linje 3 er 2"),
        ("Tittel\n\nvekt\n35,5\n24,8", "tittel eller et kolonnenavn"),
        ("a;b\nkg;cm\n1;2\n3;4\n5;6", "linje 2 står det «kg»"),
        ("a;a \n1;2", "To kolonner heter «a»"),
        ("a;;c\n1;2;3", "Kolonne 2 mangler navn"),
        ("Ola;35,5\nKari;24,8", "skulle hatt kolonnenavn"),
        ('a;b\n1;"åpen\n2;x', "Linje 2 har et anførselstegn"),
        ("a;b\n" + "1;2\n" * 20 + "3;ukjent", "linje 22 står det «ukjent»"),
        ("navn;b\nOla;1\nSum;1", "sum"),
        ("a;b;c\n1;2;3\nKilde: SSB;;", "merknad"),
        ("a;b\n1;2".encode("utf-16"), "UTF-16"),
        (b"PK\x03\x04\x14\x00\x06\x00", "xlsx"),
        ("a;b\nø;".encode() + "ø".encode("cp1252"), "tegnkoding"),
    ],
)
def test_errors_name_the_cause(read, content, message):
    with pytest.raises(ValueError, match=message):
        read(content)


def test_the_reader_settles_an_ambiguous_number(read):
    text = "a;b\n1,234;1.234"
    assert read(text, decimal=",").iloc[0].to_list() == [1.234, 1234]
    assert read(text, decimal=".").iloc[0].to_list() == [1234, 1.234]
    with pytest.raises(ValueError, match="decimal må være"):
        read(text, decimal="komma")


@pytest.mark.parametrize("cell", ["70,5 kg", "12%", "kr 10 000"])
def test_numbers_with_a_unit_stay_text_with_a_warning(read, cell):
    with pytest.warns(UserWarning, match="«a» er lest som tekst"):
        assert read(f"a;b\n{cell};1")["a"][0] == cell


def test_size_limit(read):
    with pytest.raises(ValueError, match="større enn 20 MB"):
        read(b"a" * 20_000_001)


def test_a_missing_file(tmp_path):
    with pytest.raises(FileNotFoundError, match="Finner ingen fil"):
        read_table(tmp_path / "borte.csv")


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(
    st.integers(1, 3).flatmap(
        lambda n: st.lists(st.tuples(*[st.integers(-(10**7), 10**7)] * n), min_size=1, max_size=4)
    ),
    st.sampled_from([1, 10, 1000]),
    st.sampled_from(",;\t"),
    st.sampled_from(",."),
)
def test_numbers_are_read_right_or_called_ambiguous(read, rows, divisor, separator, decimal):
    table = pd.DataFrame(rows).add_prefix("x") / divisor
    text = table.to_csv(index=False, sep=separator, decimal=decimal)
    try:
        result = read(text)
    except ValueError as error:
        assert "to måter" in str(error)
        result = read(text, decimal=decimal)
    assert_frame_equal(result, table, check_exact=True)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("navn;vekt\nOla;60\nKari;61\n;121", "ser ut som en sum"),
        ("vekt;alder\n60;1\n61;2\n\n;3", "ser ut som en sum"),
        ("navn;vekt\nOla;60\nKari;62\nSnitt;61", "ser ut som en sum"),
        ("navn;vekt\nOla;60,5\nKari;-\nPer;..", "linje 3 står det «-»"),
        ("dato;vekt\n17.05;60,5\n10.10;61", "årstallet"),
        ("navn;høyde\nBjørn;170".encode("mac_roman"), "ødelagte bokstaver"),
    ],
)
def test_what_would_be_misread_is_refused(read, content, message):
    with pytest.raises(ValueError, match=message):
        read(content)


def test_norwegian_dates_and_truth_values(read):
    table = read("dato;syk\n17.05;SANN\n01.06;USANN")
    assert table.to_dict("list") == {"dato": ["17.05", "01.06"], "syk": [True, False]}
