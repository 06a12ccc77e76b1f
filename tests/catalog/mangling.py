"""Valid catalog files of every kind, and random damage to them."""

import csv
import io
import json
import re
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

import openpyxl

from catalog.importers.exported import HEADINGS

SAMPLES = {
    path.stem: list(csv.reader(path.read_text().splitlines()))
    for path in sorted((Path(__file__).parent / "samples").glob("*.csv"))
}
for path in sorted((Path(__file__).parent / "samples" / "platforms").glob("*.csv")):
    if path.stem in (
        "squarespace",
        "wix",
        "magento",
        "bigcommerce",
        "bigcommerce_bulk",
        "square",
        "etsy",
        "ebay",
    ):
        SAMPLES[path.stem] = list(csv.reader(path.read_text().splitlines()))
_EXPORTED = [
    "tee,Tee,Size: S | Color: Red,01,9.5,12,EUR,4,no,yes,Ash,A > B,soft,Light,,,no,,,,2090-01-01,,0.2,G | H",
    "tee,,Size: M | Color: Red,02,9.50,,EUR,0,yes,,,,,,,,,,,,,,,",
]
SAMPLES["exported"] = [
    [*HEADINGS, "Attribute: Weight | weight | number | kg", "Attribute: Use | use | choices"],
    *csv.reader(_EXPORTED),
]
_ODD = [
    "~ ~0~-1~1.~.~1,2.3~1e999~1e+99~999999999999999999999999999999~1e-99~nan~inf~1/0~0x10~5 - 9~yes~no",
    "²~½~٣~１２~①~İ~ß~ﷺ~靴~😀~\u0301~\u202e~\u2028~\x85~\0~\x1b[~5 kg~5 cm~5 °C~kg~5 EUR~$~%",
    "2020-13-45~9999-12-31T23:59-2359~0001-01-01T00:00+2359~/~..~a/b~a.png~http://[~http://~id:~id:11~tee",
    """>~|~,~;~:~=~\\~'~"~\n~(~)~[~]~{~[1e999]~["\\ud800"]~_~a~a ~A""",
    "<~<p>~</p>~<li ~<div>~<b>~<!--~&~&#0;~&#xd800;~&#1114112;",
    "price~id~brand~text~Option2 Name~Option2 Value~Size~Color~Image~Weight (g)~variation",
]
ODD = [piece for line in _ODD for piece in line.split("~")]


def odd_cell(rng, longest):
    def piece():
        return "".join(rng.choices(ODD, k=rng.choice([1, 1, 2])))

    stretch = piece() * rng.choice([30, 120, 250, 500, 5000, longest])
    return rng.choice([piece(), piece(), piece() + piece(), piece() + stretch[:longest] + piece()])


def mangled_rows(rng, rows, longest):
    rows = [list(row) for row in rows]
    for _ in range(rng.choice([1, 1, 2, 4, 8])):
        row, at, odd = rng.choice(rows), rng.randrange(len(rows[0])), odd_cell(rng, longest)
        match rng.randrange(8):
            case 0 | 1:
                row[at] = odd
            case 2:
                row[at] = rng.choice([odd + row[at], row[at] + odd])
            case 3:
                row[at] = rng.choice(rng.choice(rows))
            case 4:
                rows.insert(rng.randint(1, len(rows)), list(row))
            case 5:
                for one in rows[1:]:
                    one[at] = odd
            case 6:
                for one in rows:
                    one.append(rng.choice([odd, one[at], odd_cell(rng, 20)]))
            case _:
                for one in rows:
                    del one[at]
    return rows


def mangled_bytes(rng, data):
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data) + 1)
        stretch = data[at : at + rng.choice([1, 1, 5, 40])]
        put = rng.choice([b"", rng.randbytes(1), stretch * rng.choice([2, 2000]), rng.choice(ODD).encode()])
        data = data[:at] + put + (b"" if rng.random() < 0.1 else data[at + len(stretch) :])
    return data


def as_csv(rng, rows):
    text = io.StringIO()
    csv.writer(text, delimiter=rng.choice(",,;\t")).writerows(rows)
    return text.getvalue().encode(rng.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16", "cp1252"]), "replace")


def as_json(rng, rows):
    def shaped(cell):
        shapes = [[cell], {"value": cell, "unit": rng.choice(ODD)}, {"name": cell}, {cell: [{}]}, None, 1e308]
        return rng.choice(shapes) if rng.random() < 0.03 else cell

    records = [dict(zip(rows[0], map(shaped, row), strict=True)) for row in rows[1:]]
    nested = [records[0] | {"variants": records[1:], "options": shaped(rows[0][0])}]
    document = rng.choice([records, records, {"products": records}, nested, rows, None])
    return (json.dumps(document) if document else "\n".join(map(json.dumps, records))).encode()


def as_xml(rng, rows):
    space = rng.choice(["", "g:"])
    tags = [
        space + re.sub(r"\W|^(?![a-z])", "_", heading, flags=re.ASCII | re.IGNORECASE) for heading in rows[0]
    ]
    items = (
        "".join(f"<{t}>{escape(cell)}</{t}>" for t, cell in zip(tags, row, strict=True)) for row in rows[1:]
    )
    body = "".join(f"<item>{item}</item>" for item in items)
    root = '<rss xmlns:g="http://base.google.com/ns/1.0">'
    return f'<?xml version="1.0" encoding="UTF-8"?>{root}<channel>{body}</channel></rss>'.encode()


def as_workbook(rng, rows):
    book, saved, repacked = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for row in rows:
        cells = (re.sub("[\0-\x1f]", "", cell) for cell in row)
        book.active.append(
            [float(cell) if re.fullmatch(r"[0-9]+\.?[0-9]*", cell) else cell for cell in cells]
        )
    book.save(saved)
    # Damage to the archive fails its checksum at once, so the parts within it are damaged too.
    with zipfile.ZipFile(saved) as whole, zipfile.ZipFile(repacked, "w") as damaged:
        names = [name for name in whole.namelist() if name != "docProps/core.xml"]  # it holds the time
        victim = rng.choice([*names, *["xl/worksheets/sheet1.xml"] * 6, *[None] * 14])
        for name in names:
            data = whole.read(name)
            if name == victim:
                value = rng.choice(list(re.finditer(rb'(?<==")[^"]+|(?<=<v>)[^<]+', data)))
                swapped = data[: value.start()] + odd_cell(rng, 400).encode() + data[value.end() :]
                data = rng.choice([swapped, swapped, mangled_bytes(rng, data)])
            damaged.writestr(zipfile.ZipInfo(name), data)
    return repacked.getvalue()


def any_file(rng, longest=50_000):
    """`longest` bounds a cell that is made by repeating something."""
    if rng.random() < 0.1:
        start = rng.choice(["", "[", '{"', "<", "<a>", "<?xml ", "name,price\n", "//", "PK\x03\x04"])
        text = start + "".join(odd_cell(rng, longest) for _ in range(rng.randint(0, 9)))
        return rng.choice([text.encode(), text.encode(), rng.randbytes(300)])
    rows = mangled_rows(rng, rng.choice(list(SAMPLES.values())), longest)
    data = rng.choice([as_csv, as_csv, as_csv, as_json, as_xml, as_workbook])(rng, rows)
    return mangled_bytes(rng, data) if rng.random() < 0.2 else data
