"""The page that asks before the store's currency changes."""

from decimal import Decimal

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from catalog import currencies, indexing
from shop.currency_change import change_currency, rates_after
from shop.models import Store
from shop.store import money, rounded

EXAMPLE = Decimal("19.90")
STALE = "The currency or the rates have changed since this page was opened. Check, then confirm."


@transaction.atomic
def confirm_currency(request: HttpRequest) -> HttpResponse:
    if not request.user.has_perm("shop.change_store"):
        raise PermissionDenied
    if request.method == "POST":
        indexing.lock()  # so that what is compared with the page stays true
    store, new = Store.current(), request.GET.get("to", "")[:10]
    old, back = store.currency, redirect("admin:shop_store_changelist")
    if problem := currencies.problem_with(new):
        messages.error(request, problem)
        return back
    if new == old:
        return back
    rates = rates_after(old, new)
    seen = " ".join([old, *(f"{rate.currency}:{rate.before}:{rate.after}" for rate in rates)])
    if request.method == "POST":
        if request.POST.get("seen") == seen:
            change_currency(new)
            were = ", ".join(f"{rate.currency} {rate.before}" for rate in rates if rate.before) or "none"
            note = f"Changed the currency from {old} to {new}. Exchange rates before: {were}."
            admin.site.get_model_admin(Store).log_change(request, Store.current(), note)
            messages.success(request, f"The store now sells in {new}. Check your prices and exchange rates.")
            return back
        messages.warning(request, STALE)
    context = {
        "title": f"Change the currency from {currencies.name_of(old)} to {currencies.name_of(new)}?",
        "old": old,
        "new": new,
        "before": money(EXAMPLE, old),
        "after": money(rounded(EXAMPLE, old), new),
        "whole": rounded(EXAMPLE, new) != EXAMPLE,
        "rates": rates,
        "rebased": any(rate.after for rate in rates),
        "seen": seen,
    }
    return render(request, "admin/shop/change_currency.html", admin.site.each_context(request) | context)
