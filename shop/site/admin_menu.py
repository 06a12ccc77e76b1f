"""Admin's sidebar, in a merchant's words."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse

# Each entry is a model, its title, and the name of a Material Symbol.
MENU = {
    "Catalog": (
        ("catalog.product", "Products", "inventory_2"),
        ("shop.catalogimport", "Import and export", "swap_vert"),
        ("catalog.category", "Categories", "category"),
        ("catalog.brand", "Brands", "sell"),
        ("catalog.attribute", "Attributes", "tune"),
    ),
    "Orders": (
        ("shop.order", "Orders", "receipt_long"),
        ("shop.shipment", "Shipments", "local_shipping"),
        ("shop.returnrequest", "Returns", "assignment_return"),
        ("shop.customer", "Customers", "person"),
        ("shop.customermessage", "Messages", "mail"),
        ("shop.discountcode", "Discount codes", "percent"),
    ),
    "Advisor": (
        ("advisor.conversation", "Conversations", "forum"),
        ("advisor.demand", "Unmet demand", "search_off"),
        ("advisor.advisorsettings", "Advisor settings", "support_agent"),
        ("catalog.synonym", "Synonyms", "translate"),
        ("shop.article", "Articles", "article"),
        ("catalog.fitrule", "Fit rules", "extension"),
        ("catalog.size", "Size table", "straighten"),
    ),
    "Settings": (
        ("shop.store", "Store", "storefront"),
        ("shop.shippingmethod", "Shipping methods", "package_2"),
        ("shop.taxrate", "Tax rates", "account_balance"),
        ("shop.exchangerate", "Exchange rates", "currency_exchange"),
        ("auth.user", "Staff", "badge"),
        ("auth.group", "Staff groups", "group"),
    ),
}
SHOPPER_DATA = ("advisor.export_shopper", "advisor.erase_shopper")


def navigation(request: HttpRequest) -> list[dict[str, Any]]:
    """The lists that this user may open. Those that MENU doesn't place come last, so that none is lost."""
    lists = {
        page["model"]._meta.label_lower: page
        for app in admin.site.get_app_list(request)
        for page in app["models"]
        if page["admin_url"]
    }
    groups: list[dict[str, Any]] = [{"items": [_item("Dashboard", "dashboard", reverse("admin:index"))]}]
    for heading, entries in MENU.items():
        items = [
            _item(title, icon, lists.pop(key)["admin_url"]) for key, title, icon in entries if key in lists
        ]
        if heading == "Advisor" and any(map(request.user.has_perm, SHOPPER_DATA)):
            items.append(_item("A shopper's data", "shield_person", reverse("admin:advisor_shopper_data")))
        groups.append({"title": heading, "items": items})
    rest = [_item(page["name"], "list", page["admin_url"]) for page in lists.values()]
    return [*groups, {"title": "Records", "items": rest, "collapsible": True}]


def _item(title: str, icon: str, link: str) -> dict[str, str]:
    return {"title": title, "icon": icon, "link": link}
