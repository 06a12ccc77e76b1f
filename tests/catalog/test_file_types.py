"""Workbooks, JSON and XML give what the same table gives as CSV."""

import csv
import io
import json
import re
import zipfile
from datetime import date
from decimal import Decimal
from pathlib import Path
from xml.sax.saxutils import escape

import openpyxl
import pytest

from catalog.importers import reading, workbooks
from catalog.importers.drafts import FileRefused

SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return list(csv.reader(io.StringIO((SAMPLES / f"{name}.csv").read_text(encoding="utf-8"))))


def typed(cell):
    return json.loads(cell) if re.fullmatch(r"-?(0|[1-9]\d*)(\.\d+)?", cell) else cell or None


def as_text(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def as_records(rows):
    return [{key: typed(cell) for key, cell in zip(rows[0], row, strict=True)} for row in rows[1:]]


def workbook(rows, change=lambda sheet: None):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(file)
    return file.getvalue()


def repacked(data, old, new):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file, "w") as target:
        for name in source.namelist():
            target.writestr(name, re.sub(old, new, source.read(name)))
    return file.getvalue()


def resaved(rows, change):
    return as_text([rows[0], *([change(cell) for cell in row] for row in rows[1:])], ";")


FORMS = {
    "xlsx": lambda rows: workbook([["Spring list"], [], *([typed(cell) for cell in row] for row in rows)]),
    "json": lambda rows: json.dumps({"count": 3, "data": {"items": as_records(rows)}}, indent=1),
    "json in utf-16": lambda rows: json.dumps(as_records(rows), ensure_ascii=False).encode("utf-16"),
    "json rows": json.dumps,
    "json lines": lambda rows: "\r\n".join(map(json.dumps, as_records(rows))),
    "tabs in cp1252": lambda rows: as_text(rows, "\t").encode("cp1252"),
    "capitals": lambda rows: as_text([[f" {cell.upper()} " for cell in rows[0]], *rows[1:]]),
    "wide brackets": lambda rows: as_text(rows).replace("(kg)", "（kg）"),
    "index": lambda rows: as_text([n or "Sr", *row] for n, row in enumerate(rows)),
    "decimal commas": lambda rows: resaved(rows, lambda cell: re.sub(r"^(\d+)\.", r"\1,", cell)),
    "whole numbers with a point": lambda rows: resaved(
        rows, lambda c: re.sub(r"^(-?[1-9]\d*|0)$", r"\1.0", c)
    ),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", ["plain", "shopify", "woocommerce", "google"])
def test_every_format_reads_the_same_in_every_form(read, name, form):
    clean, draft = read(as_text(sample(name))), read(FORMS[form](sample(name)))
    assert len(clean.products) > 1
    assert (draft.format, draft.products, draft.problems) == (clean.format, clean.products, [])
    assert "4242" not in repr(draft)


@pytest.mark.parametrize(
    ("tag", "frame"),
    [
        ("item", "<rss {}><channel><title>Shop</title><description>Ours</description>{}</channel></rss>"),
        ("entry", '<feed xmlns="http://www.w3.org/2005/Atom" {}><title>Shop</title><id>x</id>{}</feed>'),
    ],
)
def test_a_feed_reads_the_same_as_xml(read, tag, frame):
    header, *rows = sample("google")
    shipping = "<id>urn:x</id><g:shipping><g:country>PT</g:country><g:price>4.90 EUR</g:price></g:shipping>"
    fields = (
        "".join(f"<g:{k}>{escape(v)}</g:{k}>" for k, v in zip(header, r, strict=True) if v) for r in rows
    )
    items = "".join(f"<{tag}>{shipping}{own}</{tag}>" for own in fields)
    text = frame.format('xmlns:g="http://base.google.com/ns/1.0"', items)
    draft = read(f'\n<?xml version="1.0" encoding="ISO-8859-1"?>{text}'.encode("latin-1"))
    assert draft.products == read(as_text([header, *rows])).products


def test_a_workbooks_cells_are_read_as_shown(read):
    def dress(sheet):
        sheet["A2"].number_format, sheet["C2"].number_format = "00000", '#,##0.00 "€"'
        sheet["E2"].number_format = "0%"
        sheet.merge_cells("F2:F3")
        sheet.parent.create_sheet("Read me", 0).append(["Prices for spring"])

    rows = [
        ["id", "name", "price", "Released", "Wool", "brand"],
        [42, "Rug", 1.299, date(2030, 2, 1), 0.8, "Larkmoor"],
        [4006381333931, "Mat", "=2*3"],
    ]
    draft = read(repacked(workbook(rows, dress), rb"</f><v ?/>|</f><v></v>", b"</f><v>6</v>"))
    assert [(p.ref, p.variants[0].price, p.brand) for p in draft.products] == [
        ("00042", Decimal("1.30"), "Larkmoor"),
        ("4006381333931", 6, "Larkmoor"),
    ]
    assert (draft.currency, draft.products[0].values) == ("EUR", {"released": ["2030-02-01"], "wool": ["80"]})
    assert "Only the sheet 'Sheet' was read." in draft.notes


def test_a_stored_number_says_nothing_of_how_text_is_written(read):
    draft = read(workbook([["name", "price"], ["Rug", 12.5], ["Sofa", "1.299"]]))
    assert "may have decimals or mean 1299" in draft.problems[0].cause


NESTED_JSON = """{"name": "Shop", "currency": "EUR", "products": [
  {"name": "Blend", "brand": {"id": 3, "name": "Cremavia"}, "tags": ["a", "b"], "size": {"depth": "3 cm"},
   "attributes": [{"name": "Origin", "value": "Peru"}], "images": [{"src": "https://example.com/a.jpg"}],
   "notes": {"buyer": "4242"}, "meta_data": [{"key": "_paid", "value": "4242"}],
   "variants": [{"id": 1, "roast": "Light", "price": 1.299}, {"id": 2, "roast": "Dark", "price": 2}]},
  {"name": "Jug", "price": {"amount": 20, "currency": "EUR"}}]}"""
NESTED_XML = """<shop><products>
  <product><name>Blend</name><brand>Cremavia</brand><tags><tag>a</tag><tag>b</tag></tags>
    <size><depth unit="cm">3</depth></size><param name="Origin">Peru</param><cost>4242</cost>
    <images><image url="https://example.com/a.jpg"/></images>
    <variants><variant id="1"><roast>Light</roast><price currency="EUR">1.30</price></variant>
      <variant id="2"><roast>Dark</roast><price currency="EUR">2</price></variant></variants></product>
  <product name="Jug" price="20"/></products></shop>"""


@pytest.mark.parametrize("content", [NESTED_JSON, NESTED_XML], ids=["json", "xml"])
def test_nested_records_are_flattened(read, content):
    draft = read(content)
    blend, jug = draft.products
    assert (blend.ref, blend.brand, blend.tags, draft.currency) == ("blend", "Cremavia", "a, b", "EUR")
    assert blend.values == {"size_depth": ["3"], "origin": ["Peru"]}
    assert [image.source for image in blend.images] == ["https://example.com/a.jpg"]
    assert [(v.sku, v.options, v.price) for v in blend.variants] == [
        ("1", {"Roast": "Light"}, Decimal("1.30")),
        ("2", {"Roast": "Dark"}, 2),
    ]
    assert (jug.ref, jug.variants[0].price, draft.problems) == ("jug", 20, [])
    assert "4242" not in repr(draft)


def test_products_may_be_keyed_by_their_ids(read):
    draft = read('{"a": {"name": "Rug\\u0000\\ud83d", "price": 5}, "b": {"name": "Mat", "price": 6}}')
    assert [(product.ref, product.name) for product in draft.products] == [("a", "Rug"), ("b", "Mat")]


def test_a_broken_json_line_costs_only_itself(read):
    draft = read('{"name": "Rug", "price": 5}\n{"name": "Mat", \n7\n{"name": "Jug", "price": 6}')
    assert [product.name for product in draft.products] == ["Rug", "Jug"]
    assert [problem.row for problem in draft.problems] == [2, 3]


REFUSED = {
    "line 2, column 1": '[{"name": "Rug", "price": 5},\n]',
    "not valid JSON at line 1": '```json\n[\n{"name": "Rug",\n"price": 5}]\n```',
    "holds no list of products": "[]",
    "nests more than 20": '[{"name": "Rug", "price": 5, "a": ' + '{"a":' * 30 + "1" + "}" * 31 + "]",
    "nests more than": "[" * 100_000,
    "nests more": "<a>" * 100_000,
    "the limit is 500": json.dumps([{f"key{n}": 1} for n in range(501)]),
    "not valid XML.*line 2": "<products>\n<product></products>",
    "defines XML entities": '<!DOCTYPE a [<!ENTITY b "c">]><a><p><name>&b;</name><price>5</price></p></a>',
    "formula in cell B2 has no value": workbook([["name", "price"], ["Rug", "=2*3"]]),
    "damaged workbook": repacked(workbook([["name", "price"]]), b"</sheetData>", b""),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_an_unusable_file_is_refused_with_the_cause(read, cause):
    with pytest.raises(FileRefused, match=cause):
        read(REFUSED[cause])


@pytest.mark.parametrize(
    ("module", "limit", "form"),
    [
        (workbooks, "LARGEST_UNPACKED", "xlsx"),
        (reading, "MOST_ROWS", "xlsx"),
        (reading, "MOST_ROWS", "json"),
        (reading, "MOST_CELLS", "json lines"),
    ],
)
def test_a_file_past_a_limit_is_refused(read, monkeypatch, module, limit, form):
    monkeypatch.setattr(module, limit, 2)
    with pytest.raises(FileRefused, match="split it"):
        read(FORMS[form](sample("plain")))
