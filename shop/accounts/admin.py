"""Admin's sign-in is throttled, and a user who is shut out there is shut out at once."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.models import Group, User
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from unfold.forms import AdminPasswordChangeForm, UserChangeForm, UserCreationForm

from catalog.admin.base import ModelAdmin
from shop.accounts import visits
from shop.accounts.forms import AdminSignInForm
from shop.views.shopper import visit_in

admin.site.login_form = AdminSignInForm
admin.site.unregister([User, Group])


@admin.register(Group)
class StaffGroupAdmin(GroupAdmin, ModelAdmin[Group]):
    pass


@admin.register(User)
class AccountAdmin(UserAdmin[User], ModelAdmin[User]):
    form, add_form, change_password_form = UserChangeForm, UserCreationForm, AdminPasswordChangeForm

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if not obj.is_active:
            visits.end_all(obj)

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> HttpResponse:  # noqa: A002
        response = super().user_change_password(request, id, form_url)
        # A form that is refused comes back, or leads to its own address.
        if isinstance(response, HttpResponseRedirect) and response.url != request.get_full_path():
            visits.end_all(User.objects.get(pk=id), but=visit_in(request.session))
        return response

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        visits.end_all(obj)
        super().delete_model(request, obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            self.delete_model(request, user)
