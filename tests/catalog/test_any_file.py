"""Whatever a file holds, it is imported or refused with a reason, and the work ends."""

import io
import random
import zipfile
from collections import Counter

import pytest
from django.db import transaction

from catalog.importers.cells import plain_text
from catalog.importers.drafts import FileRefused
from catalog.models import Product
from catalog.search import Query, search
from tests.catalog.mangling import any_file
from tests.harness.properties import bounded, seeds


def attempt(work, data):
    """Its result, or None where the file is refused in words."""
    with bounded():
        try:
            return work(data)
        except FileRefused as refusal:
            reason = str(refusal)
    assert 20 < len(reason) < 2000
    return None


@seeds(2)
def test_any_file_is_imported_or_refused(load, seed):
    rng, outcomes = random.Random(seed), Counter()
    for number in range(30):
        data = any_file(rng)
        print(number, data[:200])
        with transaction.atomic():
            report = attempt(load, data)
            assert Product.objects.count() == (report.added if report else 0)
            if report:
                assert search(Query()).total == Product.objects.filter(published=True).count()
            outcomes[bool(report)] += 1
            transaction.set_rollback(True)
    assert len(outcomes) == 2


def table(**cells):
    return f"name,price,{','.join(cells)}\nLamp,5,{','.join(cells.values())}\n"


def many(pattern):
    return map(pattern.format, range(50_000))


FEED = (
    "id,title,link,price,availability,item_group_id,size\n"
    "1,{},x,5,in stock,g,S\n2,Tee M,x,5,in stock,g,M\n3,Cap,x,5\n"
)
# Each of these once ended in an exception, or took minutes.
HARD = {
    "nested tags": lambda: table(description="<div>" * 190_000 + "Bright</div>"),
    "a run of accents": lambda: table(description="a" + "\u0301\u0316" * 200_000),
    "a run of commas in a title": lambda: FEED.format(f'"Tee{"," * 200_000}x S"'),
    "images": lambda: table(image="|".join(many("http://a.b/{}"))),
    "categories": lambda: table(category="|".join(many("c{}"))) + "Lamp,5," + "|".join(many("d{}")),
    "a long option": lambda: f"id,name,price,size\n1,Tee,5,{'x' * 201}\n1,Tee,5,M\n",
    "a heading with no word": lambda: f"name,price,\u037a,{'(' * 200}a\nLamp,5,red,oak\n",
    "no headings": lambda: "[[]]",
    "half a character": lambda: b'<?xml version="1.0" encoding="unicode_escape"?><a>\xff\\ud800</a>',
    "a codec that is no encoding": lambda: b'<?xml version="1.0" encoding="idna"?>\0<a/>',
    "two declarations": lambda: '<?xml version="1.0"?><?xml version="1.0" encoding="big5"?><a/>',
}


@pytest.mark.parametrize("case", HARD)
def test_a_hard_file_is_read_or_refused(read, case):
    draft = attempt(read, HARD[case]())
    assert draft is None or draft.products


def test_an_endless_comment_is_refused(read):
    xml, book = f"<a><!--{'<x>' * 2_000_000}--></a>", io.BytesIO()
    with zipfile.ZipFile(book, "w") as archive:
        archive.writestr("xl/workbook.xml", xml)
    for content in (xml, book.getvalue()):
        with pytest.raises(FileRefused, match="tag or comment of over 5 MB"):
            read(content)


def test_a_long_feed_is_not_taken_for_an_endless_tag(read):
    item = f"<item><name>Lamp {{}}</name><price>5</price><description>{'x' * 600_000}</description></item>"
    assert len(read(f"<a>{''.join(map(item.format, range(10)))}</a>").products) == 10


def test_a_heading_that_grows_in_lower_case_is_stored(load):
    assert load(f"name,price,{'İ' * 300}\nLamp,5,oak\n").added == 1


def test_a_description_with_very_many_tags_reads_as_a_short_one_does():
    part = '<h2 class="a">Fit &amp; care</h2><!-- x --><style>p {}</style>'
    part += "<table><tr><td>S</td><td>1 < 2</td></tr></table>"
    assert plain_text(part * 200) == "\n".join([plain_text(part)] * 200)
