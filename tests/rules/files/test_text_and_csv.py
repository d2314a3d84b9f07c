import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.errors import Refusal
from rules.files.csv_out import unguarded, write_csv
from rules.files.naming import file_name
from rules.files.text import CodePage, decode, doubt

SHORT = [
    "POW 12",
    "Zoë\nSTR 12",
    "Ørn\nPOW 12\n",
    "Jörg\nSTR 10 CON 11\nRunes: Air 80%",
    "Name;STR\nSeñor Ñ;12\nÅsa;13\n",
    "Loyalty (Háma’s clan) – 60%",
]


@pytest.mark.parametrize("text", SHORT)
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_short_files_read_the_same_in_every_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("name", "page"),
    [("Łucja Żółć", "CP1250"), ("Jiří", "CP1250"), ("Ярослав", "CP1251"), ("Ορλα", "CP1253")],
)
def test_another_code_page_is_read_if_named_and_doubted_if_not(name, page):
    text = f"{name}\nPOW 12"
    assert decode(text.encode(page), CodePage[page]) == text
    assert decode(text.encode(), CodePage[page]) == text
    assert "Western European" in doubt(text.encode(page))
    assert doubt(text.encode()) == doubt("Orla’s – 12".encode("cp1252")) == ""


@pytest.mark.parametrize("name", ["Or×a", "OrЖa", "\x92", "\xad"])
def test_sound_utf8_is_never_taken_for_anything_else(name):
    text = f"{name}\n" + "Skills: Dodge 45%, Listen 60%\n" * 20
    assert decode(text.encode()) == text


@pytest.mark.parametrize("text", ["Ярослав", "雷", "é" * 300_000, "x" * 300_000 + "é"], ids=len)
def test_utf8_needs_no_ascii_and_is_read_to_its_end(text):
    assert decode(text.encode()) == text


def test_any_line_ends():
    assert decode(b"a: 1\r\nb: 2\rc: 3\n") == "a: 1\nb: 2\nc: 3\n"


@pytest.mark.parametrize(
    "data",
    [b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x00\x01\x81", "Ťok\nPOW 12".encode("cp1250")],
)
def test_what_fits_no_encoding_is_refused(data):
    with pytest.raises(Refusal, match="in UTF-8"):
        decode(data)


def cells(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def test_text_never_starts_a_formula_and_numbers_stay_numbers():
    row = ["=1+1", " @SUM(A1)", "a;=1", "-x", "Orla", -5, None]
    assert cells(write_csv([row])) == [["'=1+1", "' @SUM(A1)", "a;'=1", "'-x", "Orla", "-5", ""]]


@given(st.text("=+-@;' \t\"ab"))
def test_the_guard_comes_off_again(text):
    assert unguarded(cells(write_csv([[text, 1]]))[0][0]) == text


def test_file_names():
    assert file_name("Orla’s ../Sága", "json") == "orlas-saga.json"
    assert file_name("風", "csv") == "godtime.csv"
