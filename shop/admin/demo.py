from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from catalog.models import Product
from shop.demo import edits, removing

NAMED = 5


def remove_demo(request: HttpRequest) -> HttpResponse:
    if not request.user.has_perms(removing.PERMISSIONS):
        raise PermissionDenied
    if not removing.is_present():
        messages.info(request, "There is no demo data.")
    elif request.method == "POST":
        messages.success(request, f"Removed the demo, with {removing.remove()} products.")
    else:
        kept = edits.edited_products()
        context = admin.site.each_context(request) | {
            "title": "Remove the demo data?",
            "kept": len(kept),
            "named": Product.objects.filter(pk__in=kept[:NAMED]),
            "others": len(kept[NAMED:]),
        }
        return render(request, "admin/shop/remove_demo.html", context)
    return redirect("admin:index")
