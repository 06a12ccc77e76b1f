"""The pages of an import: upload, preview, progress and result."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django_htmx.http import HttpResponseClientRefresh

from catalog.admin.base import ModelAdmin
from catalog.importers.reading import LARGEST_FILE, MOST_ROWS
from shop.admin.downloads import export_catalog, may_export
from shop.admin.import_forms import ChoicesForm, UploadForm
from shop.admin.reading import ReadOnly
from shop.models import CatalogImport
from shop.uploads import progress, steps

TO_IMPORT = ("shop.add_catalogimport", "catalog.add_product", "catalog.change_product")
TEMPLATES = "admin/shop/catalogimport"
CHANGES_A_PAGE = 50
PAGE = "admin:shop_catalogimport_change"


@admin.register(CatalogImport)
class CatalogImportAdmin(ReadOnly, ModelAdmin[CatalogImport]):
    list_display = ("name", "state", "outcome", "uploaded", "by")
    list_before_template = f"{TEMPLATES}/actions.html"

    class Media:
        css = {"all": ("shop/css/imports.css",)}

    @admin.display
    def outcome(self, job: CatalogImport) -> str:
        if job.state != CatalogImport.State.DONE:
            return "-"
        return "{added:,} added, {changed:,} changed, {skipped:,} skipped".format_map(job.report)

    def get_queryset(self, request: HttpRequest) -> QuerySet[CatalogImport]:
        return super().get_queryset(request).defer("changes")

    def get_urls(self) -> list[URLPattern]:
        export = self.admin_site.admin_view(export_catalog)
        return [path("export/", export, name="shop_catalogimport_export"), *super().get_urls()]

    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return request.user.has_perms(TO_IMPORT)

    def has_view_permission(self, request: HttpRequest, obj: CatalogImport | None = None) -> bool:
        return request.user.has_perm("shop.view_catalogimport") or self.has_add_permission(request)

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if self.has_view_permission(request):
            steps.fail_abandoned()
        return super().changelist_view(request, {"may_export": may_export(request)})

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: object = None
    ) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
        if form.is_valid():
            try:
                return redirect(PAGE, steps.start(form.cleaned_data["file"], request.user.get_username()).pk)
            except OSError as error:
                form.add_error("file", f"The store could not keep the file: {error.strerror}.")
        limits = {"megabytes": LARGEST_FILE // 10**6, "rows": MOST_ROWS}
        return self._page(request, "upload", title="Import products", form=form, **limits)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: object = None
    ) -> HttpResponse:
        may_import = self.has_add_permission(request)
        if not (may_import if request.method == "POST" else self.has_view_permission(request)):
            raise PermissionDenied
        steps.fail_abandoned()
        if (job := self.get_object(request, object_id)) is None:
            raise Http404
        if request.method == "POST":
            self._press(request, job)
            return redirect(PAGE, job.pk)
        polled = "HX-Request" in request.headers
        if job.state in CatalogImport.WORKING:
            template = "bar" if polled else "working"
            return self._page(request, template, title=job.name, original=job, progress=progress.of(job))
        if polled:
            return HttpResponseClientRefresh()
        form = ChoicesForm(job) if may_import and job.state in CatalogImport.PAUSED else None
        changes = Paginator(job.changes, CHANGES_A_PAGE).get_page(request.GET.get("page"))
        shown = {"report": job.report, "form": form, "changes": changes}
        return self._page(request, "report", title=job.name, original=job, **shown)

    def _press(self, request: HttpRequest, job: CatalogImport) -> None:
        form = ChoicesForm(job, request.POST)
        if "discard" in request.POST:
            steps.discard(job.pk)
        elif not form.is_valid():
            messages.error(request, "Choose what each column holds.")
        elif "confirm" in request.POST and not form.corrections():
            steps.confirm(job.pk, copy_images=form.cleaned_data["copy_images"])
        else:  # changed columns are previewed first, whichever button was pressed
            steps.check_again(job.pk, form.corrections(), copy_images=form.cleaned_data["copy_images"])

    def _page(self, request: HttpRequest, template: str, **context: object) -> HttpResponse:
        shared = self.admin_site.each_context(request) | {"opts": self.opts}
        return render(request, f"{TEMPLATES}/{template}.html", shared | context)
