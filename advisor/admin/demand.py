"""The report of unmet demand, and its remedies."""

from typing import Any
from urllib.parse import urlencode

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.text import capfirst, slugify
from django.views.decorators.http import require_POST

from advisor.insight import ranking
from advisor.insight.periods import Period
from advisor.models import Demand
from catalog import changes, indexing
from catalog.admin.base import ModelAdmin
from catalog.models import Product, Synonym
from catalog.search import count_each
from catalog.text import words
from shop.admin import ReadOnly
from shop.models import Article

PER_PAGE = 25


class MeaningForm(forms.ModelForm[Synonym]):
    class Meta:
        model = Synonym
        fields = ("word", "means")

    def clean_means(self) -> str:
        means: str = self.cleaned_data["means"]
        if words(means) in ([], words(self.data["word"])):
            raise forms.ValidationError(
                "Write what your catalog calls it, in other words than the shopper's."
            )
        return means


@admin.register(Demand)
class DemandAdmin(ReadOnly, ModelAdmin[Demand]):
    def get_urls(self) -> list[URLPattern]:
        remedies: dict[str, Any] = {
            "synonym": require_POST(self.add_synonym),
            "article": self.write_article,
            "product": self.add_product,
            "dismiss": require_POST(self.dismiss),
        }
        guarded = self.admin_site.admin_view
        return [
            path("", guarded(self.changelist_view), name="advisor_demand_changelist"),
            *(
                path(f"<int:pk>/{name}/", guarded(view), name=f"advisor_demand_{name}")
                for name, view in remedies.items()
            ),
        ]

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        period, kind = Period.asked(request), _kind(request)
        page = Paginator(ranking.ranked(period, kind), PER_PAGE).get_page(request.GET.get("page"))
        counts = ranking.counts(period)
        context = {
            "title": "Unmet demand",
            "opts": self.opts,
            "period": period,
            "kind": kind,
            "kinds": [(one, counts.get(one, 0)) for one in Demand.Kind],
            "page": page,
            "groups": ranking.groups(page.object_list),
            "place": _place(request),
        }
        return render(request, "advisor/admin/demand.html", self.admin_site.each_context(request) | context)

    @transaction.atomic
    def add_synonym(self, request: HttpRequest, pk: int) -> HttpResponse:
        demand = _to_remedy(request, pk)
        indexing.lock()
        known = Synonym.objects.filter(word__iexact=demand.text, language="").first()
        if not request.user.has_perm("catalog.change_synonym" if known else "catalog.add_synonym"):
            raise PermissionDenied
        form = MeaningForm({"word": demand.text, "means": request.POST.get("means", "")}, instance=known)
        if not form.is_valid():
            causes = " ".join(str(cause) for causes in form.errors.values() for cause in causes)
            messages.error(request, f"No synonym was added for “{demand}”. {causes}")
            return _back(request)
        synonym = form.save()
        changes.publish([])
        ranking.settle(demand)
        messages.success(request, f"The advisor now reads “{synonym.word}” as “{synonym.means}”.")
        if not count_each([()], synonym.means)[0]:
            messages.warning(request, f"No product in stock mentions “{synonym.means}”. Try it in the chat.")
        return _back(request)

    def write_article(self, request: HttpRequest, pk: int) -> HttpResponse:
        demand = _to_remedy(request, pk)
        return self._add(request, demand, Article, title=demand.text, slug=slugify(demand.text))

    def add_product(self, request: HttpRequest, pk: int) -> HttpResponse:
        demand = _to_remedy(request, pk)
        return self._add(request, demand, Product, name=capfirst(demand.text), ref=slugify(demand.text))

    def dismiss(self, request: HttpRequest, pk: int) -> HttpResponse:
        demand = _to_remedy(request, pk)
        ranking.settle(demand)
        messages.success(request, f"Dismissed “{demand}”. It comes back if a shopper meets it again.")
        return _back(request)

    def _add(self, request: HttpRequest, demand: Demand, model: type[Model], **start: object) -> HttpResponse:
        """The model's own page for adding one, served from here so that only saving settles the demand."""
        request.GET = request.GET.copy()  # type: ignore[assignment]
        request.GET.update({name: str(value) for name, value in start.items()})
        response = self.admin_site.get_model_admin(model).add_view(request)
        if request.method != "POST" or not response.has_header("Location"):
            return response
        ranking.settle(demand)
        return response if "_continue" in request.POST else _back(request)


def _to_remedy(request: HttpRequest, pk: int) -> Demand:
    if not request.user.has_perm("advisor.change_demand"):
        raise PermissionDenied
    return get_object_or_404(Demand, pk=pk)


def _kind(request: HttpRequest) -> str:
    return next((kind for kind in Demand.Kind.values if kind == request.GET.get("kind")), "")


def _place(request: HttpRequest) -> str:
    """The query that a remedy carries along, to return to the same view of the report."""
    return urlencode({"days": Period.asked(request).days, "kind": _kind(request)})


def _back(request: HttpRequest) -> HttpResponse:
    return redirect(f"{reverse('admin:advisor_demand_changelist')}?{_place(request)}")
