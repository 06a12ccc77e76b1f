"""The advisor's settings, and the page that exports or erases one shopper's data."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path

from advisor import personal_data
from advisor.preferences import AdvisorSettings
from shop.admin.store import SingletonAdmin
from shop.errors import Refused

EXPORT, ERASE = "advisor.export_shopper", "advisor.erase_shopper"


@admin.register(AdvisorSettings)
class AdvisorSettingsAdmin(SingletonAdmin[AdvisorSettings]):
    def get_urls(self) -> list[URLPattern]:
        own = path("shopper/", self.admin_site.admin_view(shopper_data), name="advisor_shopper_data")
        return [own, *super().get_urls()]


def shopper_data(request: HttpRequest) -> HttpResponse:
    """Everything is a POST, so that no address ends up in a log or the browser's history."""
    action, who = request.POST.get("action", "find"), request.POST.get("who", "")
    may = {"export": request.user.has_perm(EXPORT), "erase": request.user.has_perm(ERASE)}
    if not may.get(action, any(may.values())):
        raise PermissionDenied
    context: dict[str, Any] = {"title": "A shopper's data", "who": who, "may": may}
    if request.method == "POST":
        try:
            held = personal_data.holdings(who)
            if action == "export":
                return _download(personal_data.exported(held))
            if action == "erase":
                if not request.POST.get("sure"):
                    raise Refused("unconfirmed", "Tick the box to confirm that this can't be undone.")
                personal_data.erase(held, by=request.user.get_username())
                messages.success(request, "The shopper's data is erased.")
                return redirect("admin:advisor_shopper_data")
            counts = held.counts
            context |= {
                "counts": counts,
                "found": any(counts.values()),
                "blocked": personal_data.why_not_erase(held),
            }
        except Refused as refusal:
            messages.error(request, str(refusal))
    return render(request, "advisor/admin/shopper_data.html", admin.site.each_context(request) | context)


def _download(data: personal_data.Json) -> JsonResponse:
    headers = {"Content-Disposition": 'attachment; filename="shopper.json"'}
    return JsonResponse(data, headers=headers, json_dumps_params={"indent": 1, "ensure_ascii": False})
