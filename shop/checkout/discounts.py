from decimal import Decimal

from django.utils import timezone

from shop.demo import terms
from shop.errors import Refused
from shop.models import DiscountCode
from shop.store import money


def usable(typed: str, subtotal: Decimal, *, lock: bool = False) -> DiscountCode:
    """The code, or a refusal that says why it does not apply."""
    codes = DiscountCode.objects.select_for_update(no_key=True) if lock else DiscountCode.objects.all()
    code = None if "\0" in typed else codes.filter(code__iexact=typed.strip(), active=True).first()
    # Everyone knows the demo's code, so it must not take money off real goods.
    if code is None or (terms.is_unedited(code) and not terms.is_demo_store()):
        raise Refused("bad_code", "We don’t know that discount code.")
    if code.ends and code.ends <= timezone.now():
        raise Refused("bad_code", f"The code {code} has expired.")
    if code.most_uses is not None and code.uses >= code.most_uses:
        raise Refused("bad_code", f"The code {code} has been used up.")
    if subtotal < code.least_subtotal:
        raise Refused("bad_code", f"The code {code} needs goods of {money(code.least_subtotal)} or more.")
    return code


def amount_off(code: DiscountCode, subtotal: Decimal) -> Decimal:
    return min(
        subtotal * code.value / 100 if code.kind == DiscountCode.Kind.PERCENT else code.value, subtotal
    )
