"""Markup in every field that a shopper, a file, a merchant or a model fills stays text on every page."""

import csv
import uuid
from io import StringIO
from urllib.parse import urlencode, urlsplit

import pytest
from django.contrib import admin
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.admin.utils import quote
from django.contrib.auth.models import Group, Permission, User
from django.template.loader import render_to_string
from django.test import Client
from django.utils import timezone

from advisor.evaluation.attempts import Failure
from advisor.evaluation.results import Evaluation, Exchange, Result, Try
from advisor.evaluation.summary import Summary
from advisor.models import Conversation, Demand, Turn
from advisor.preferences import AdvisorSettings
from catalog import changes
from catalog.models import Attribute, Category, FitRule, Product, ProductImage, Synonym
from shop import articles, models
from shop.advice import Answer, Link
from shop.models import Customer
from shop.orders import lifecycle, returns, shipments
from shop.views import frames
from shop.views.picker import product_address
from shop.visit.commands import StartSearch
from tests.advisor.conftest import chat  # noqa: F401
from tests.catalogs import product, stock, variant
from tests.checkout.buyers import Buyer
from tests.imports.conftest import wizard  # noqa: F401
from tests.llm.conftest import _only_loopback, server, use  # noqa: F401
from tests.llm.scripted import REPLY, writes
from tests.security.markup import MARKUP, SCRIPTED, Page, filled, labels_in, marked

REF = marked("ref")
OPTIONS = {marked("option"): marked("choice")}


class Reader:
    """Fails at the first page with a fault, and keeps the labels that it has seen as text."""

    def __init__(self):
        self.seen, self.routes = set(), set()

    def html(self, html, where=""):
        page = Page(html)
        assert not page.faults, where
        self.seen |= page.labels
        return page

    def read(self, response, allowed=(200,)):
        where = response.request["PATH_INFO"]
        assert response.status_code in allowed, where
        assert "script-src 'self'" in response["Content-Security-Policy"]
        self.routes.add(response.resolver_match.url_name)
        return self.html(response.text, where)

    def saw(self, labels):
        assert set(labels.split()) - self.seen == set()


@pytest.fixture
def reader():
    return Reader()


@pytest.fixture
def shop(db):
    models.Store.objects.create(**filled(models.Store, logo=marked("logo").replace("/", "")))
    AdvisorSettings.objects.create(**filled(AdvisorSettings, name=marked("advisor", 30)))
    models.ShippingMethod.objects.create(**filled(models.ShippingMethod, price=5, countries="US"))
    models.DiscountCode.objects.create(**filled(models.DiscountCode, value=10))
    articles.index(models.Article.objects.create(**filled(models.Article, slug="terms")))
    Synonym.objects.create(**filled(Synonym))
    told = {
        "brand": marked("brand"),
        "category": [f"Mugs > {marked('category').replace(' >', '>')}"],
        "description": marked("description"),
        "tags": marked("tags"),
    }
    sizes = [variant(20, sku=marked("sku"), **OPTIONS), variant(30, **dict.fromkeys(OPTIONS, "Plain"))]
    stock(
        product(REF, f"Mug {marked('title')}", variants=sizes, finish=marked("value"), **told),
        product("plain", "Plain mug", category="Mugs", brand="Alder", finish="Matt"),
    )
    Category.objects.exclude(name="Mugs").update(name=marked("category"))
    Attribute.objects.filter(key="finish").update(name=marked("attribute"))
    FitRule.objects.create(
        accessory=Category.objects.first(), main=Category.objects.last(), attribute=Attribute.objects.first()
    )
    for place in ({"address": SCRIPTED + MARKUP}, {"file": marked("file").replace("/", "") + ".png"}):
        ProductImage.objects.create(product=Product.objects.get(ref=REF), **filled(ProductImage, **place))
    changes.publish(list(Product.objects.values_list("pk", flat=True)))


@pytest.fixture
def buyer(shop, reader, chat, server, use, django_capture_on_commit_callbacks):  # noqa: F811
    """Has searched, talked, bought and asked for a return. `reader` has read the answers."""
    buyer = Buyer()
    signing_up = {"name": marked("customer"), "email": "robin@example.com"}
    buyer.post("/account/sign-up/", signing_up | dict.fromkeys(("password1", "password2"), "plum-orchard-9"))
    reader.read(buyer.refine(q=marked("search")))
    reader.read(buyer.refine(add=f"is.{marked('key')}={marked('filter')}"))

    chat.visit, chat.strict = buyer.visit.pk, False
    chat.say(f"do you sell {marked('message')}")
    chat.click(StartSearch())
    chat.say("show me mugs")
    chat.say("compare the first two")
    use(READER_MODEL="off")
    server.on(REPLY, writes(f"A fine choice {marked('model')}."))
    chat.say("a mug for my dad under $80")
    turn = Turn.objects.last()
    links = (Link(text=marked("link"), url=SCRIPTED),)
    worded = {"reply": marked("reply"), "suggestions": [marked("suggestion")], "links": links}
    turn.answer = Answer.model_validate(turn.answer | worded | {"fragments": [MARKUP]}).model_dump(
        mode="json"
    )
    turn.save()
    failed = {name: marked(name) for name in ("error", "fallback")}
    turn.runs.filter(agent="reader").update(dropped=[marked("dropped")], model=marked("modelname"), **failed)
    Demand.objects.create(turn=turn, message=turn.message, kind="word", **filled(Demand))

    def add():
        address = product_address(REF, OPTIONS)
        form = {f"option.{name}": value for name, value in OPTIONS.items()}
        added = buyer.send(f"{urlsplit(address).path}add/", key=uuid.uuid4().hex, drawer=1, **form)
        reader.read(added)
        assert buyer.state.cart

    add()
    address = {name: marked(f"to{name}") for name in ("name", "street", "street2", "city", "region")}
    form = buyer.review(postcode=marked("zip", 20), **address)
    reader.read(buyer.enter(marked("guess")))
    with django_capture_on_commit_callbacks(execute=True):
        reader.read(buyer.pay(form, card=None))
        order = models.Order.objects.get()
        reader.read(buyer.get(f"/orders/{order.number}/cancel/"))
        parcel = models.Shipment(order=order, **filled(models.Shipment))
        shipments.ship(parcel, by=marked("staff"))
        event = models.ShipmentEvent(shipment=parcel, status="delivered", **filled(models.ShipmentEvent))
        shipments.track(parcel, [event], by="admin")
        reader.read(buyer.get(f"/orders/{order.number}/return/"))
        order.refresh_from_db()
        asked = lifecycle.request_return(order, [order.lines.get().pk], marked("reason"), by="customer")
        returns.approve(asked, marked("answer"), by="admin", restock=False)
    models.CustomerMessage.objects.create(email="robin@example.com", **filled(models.CustomerMessage))
    add()
    return buyer


def test_the_reader_notices_each_kind_of_fault():
    places = (
        "<p>{}</p>",
        '<a title="{}">',
        "<a title='{}'>",
        "<textarea>{}</textarea>",
        "<b x-show=\"'xq'\">",
    )
    assert all(Page(place.format(MARKUP)).faults for place in places)
    assert Page(f'<a href="{SCRIPTED}">').faults
    assert Page("<script>go()</script>").faults


def test_on_every_page(buyer, reader, mailoutbox, admin_client):
    """One test, since the planting takes as long as the reading."""
    storefront(buyer, reader)
    socket(buyer.visit.pk, Reader())
    back_office(admin_client, Reader())
    buyer.post("/account/reset/", {"email": "robin@example.com"})
    assert len(mailoutbox) == 4
    assert {mail.message().get_content_type() for mail in mailoutbox} == {"text/plain"}
    assert {"storename", "toname", "title", "answer"} <= labels_in("".join(mail.body for mail in mailoutbox))


def storefront(buyer, reader):
    asked = urlencode({"q": marked("search"), f"is.{marked('key')}": marked("filter"), "sort": MARKUP})
    waiting = ["/", "/?all", f"/?{asked}", "/suggest/?q=mug", "/checkout/shipping/", "/checkout/review/"]
    waiting += [
        "/account/",
        "/account/reset/",
        f"/chat/starters/?{urlencode({'page': product_address(REF, {})})}",
    ]
    for address in waiting:
        for link in reader.read(buyer.get(address, follow=True)).links:
            if urlsplit(link).path not in {urlsplit(known).path for known in waiting}:
                waiting.append(link)
    reader.read(buyer.get(product_address(MARKUP, {})), [404])
    reader.read(Client().get("/account/sign-in/", {"next": f"/{MARKUP}"}))
    reader.read(Client().post("/account/sign-up/", {"name": MARKUP, "email": MARKUP}))
    assert {"product", "cart", "checkout", "order", "article", "change_password"} <= reader.routes
    reader.saw(
        """storename storetagline storepaymentinstructions advisor advisorsettingsgreeting articletitle
        articlebody title description brand category attribute value option choice productimagealt search
        message reply suggestion link customer toname tostreet tostreet2 tocity toregion zip reason answer
        shippingmethodname shippingmethoddescription shipmentcarrier shipmenttrackingnumber
        shipmenteventplace shipmenteventnote"""
    )


def socket(visit, reader):
    """The page sets a frame's `text` as text; its HTML is what matters here."""
    state = frames.state(visit, after=-1, search=True, cart=True)
    replies = [frame.html for frame in frames.transcript(visit).frames if frame.kind == "reply"]
    turn = Turn.objects.filter(message__isnull=False).last()
    cards = frames.cards(turn.pk, Answer.model_validate(turn.answer)).html
    for html in (*state.regions.values(), *replies, cards, *frames.marks(1, [REF]).marks.values()):
        reader.html(html)
    reader.saw("title brand option choice reply suggestion link")


def back_office(client, reader):
    Group.objects.create(**filled(Group))
    viewer, clerk = Client(), User.objects.create(**filled(User, is_staff=True, username=marked("username")))
    clerk.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    viewer.force_login(clerk)
    chosen = {Product: {"ref": REF}, Turn: {"runs__model__contains": "xq"}}
    chosen[Conversation] = {"turns__runs__model__contains": "xq"}
    for model in admin.site._registry:
        base = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        reader.read(client.get(base, follow=True))
        if admin.site.get_model_admin(model).search_fields:
            reader.read(client.get(base, {"q": marked("search")}))
        rows = model._default_manager.filter(**{"is_staff": False} if model is Customer else {}).order_by(
            "pk"
        )
        if model is Demand or not (row := rows.filter(**chosen.get(model, {})).last()):
            continue
        LogEntry.objects.log_actions(clerk.pk, [row], CHANGE, marked("history"))
        for page in ("change", "delete", "history"):
            reader.read(client.get(f"{base}{quote(str(row.pk))}/{page}/"), [200, 403])
        reader.read(viewer.get(f"{base}{quote(str(row.pk))}/change/"))  # read-only fields are drawn apart

    demand, products = Demand.objects.last().pk, list(Product.objects.values_list("pk", flat=True))
    for address in (
        "",
        "demo/remove/",
        f"advisor/demand/{demand}/article/",
        f"advisor/demand/{demand}/product/",
    ):
        reader.read(client.get(f"/admin/{address}", follow=True))
    reader.read(viewer.get("/admin/"))
    reader.read(
        client.post(f"/admin/advisor/demand/{demand}/synonym/", {"means": marked("means")}, follow=True)
    )
    answered = Turn.objects.filter(**chosen[Turn]).last()
    assert "reply" in reader.read(client.post(f"/admin/advisor/turn/{answered.pk}/replay/")).labels
    for who in (marked("who"), "robin@example.com"):
        reader.read(client.post("/admin/advisor/advisorsettings/shopper/", {"who": who}))
    for action in ("change_prices", "delete_selected"):
        reader.read(client.post("/admin/catalog/product/", {"action": action, "_selected_action": products}))
    reader.saw(
        """storename advisor articletitle articlebody synonymword synonymmeans ref title description tags
        brand category attribute value sku productimagealt search message reply model error fallback dropped
        modelname demandtext means who customer username groupname toname tostreet tocity zip reason answer
        staff history discountcodecode shippingmethodname shipmentcarrier shipmenteventnote
        customermessagetext"""
    )


def test_in_an_imported_file(wizard, reader, client):  # noqa: F811
    row = {name: marked(name) for name in ("id", "name", "brand", "category", "description")}
    row |= {"price": "5", "image": SCRIPTED, marked("heading"): marked("cell")}
    text = StringIO()
    csv.writer(text).writerows([row, row.values(), (row | {"id": "b", "price": marked("price")}).values()])
    reader.html(wizard.preview(text.getvalue(), marked("upload", 20) + ".csv"))
    wizard.press("confirm")
    reader.html(wizard.work())
    imported = Product.objects.get()
    for address in ("/admin/shop/catalogimport/", f"/admin/catalog/product/{imported.pk}/change/"):
        reader.read(client.get(address))
    for address in ("/?all", product_address(imported.ref, {})):
        reader.read(client.get(address))
    reader.saw("upload id name brand heading cell")


def test_in_the_evaluations_report(reader):
    turn = Exchange(action=marked("action"), reply=marked("reply"), milliseconds=1, runs=[])
    failed = Try(turns=[turn], failure=Failure(step=0, check="reply", lines=(marked("line"),)))
    named = {name: marked(name) for name in ("name", "place", "skill")}
    run = Evaluation(started=timezone.now(), results=[Result(**named, agent="", script="", tries=[failed])])
    reader.html(render_to_string("advisor/evaluation.html", {"summary": Summary(run, None)}))
    reader.saw("action reply line name place skill")


def test_a_line_break_adds_no_header_to_a_mail(db, client, mailoutbox):
    models.Store.objects.create(name="Lamps\r\nBcc: other@example.com")
    User.objects.create_user("robin@example.com", "robin@example.com", "plum-orchard-9")
    client.post("/account/reset/", {"email": "robin@example.com"})
    (mail,) = mailoutbox
    assert (mail.message()["Bcc"], mail.recipients()) == (None, ["robin@example.com"])
