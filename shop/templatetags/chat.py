from django import template
from django.http import HttpRequest

from shop.advice import Persona, advisor
from shop.views import offers, starters
from shop.views.shopper import owner_in

register = template.Library()

register.filter("offers", offers.offers)
register.simple_tag(starters.for_store, name="store_starters")


@register.simple_tag
def persona() -> Persona:
    return advisor().persona()


@register.simple_tag
def page_starters(request: HttpRequest) -> list[str]:
    return starters.for_page(request.get_full_path(), owner_in(request))
