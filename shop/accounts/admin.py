"""The lists of customers, staff and groups. A user who is shut out here is shut out at once."""

from typing import Any, cast

from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.models import Group, User
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from unfold.forms import AdminPasswordChangeForm, UserChangeForm, UserCreationForm

from catalog.admin.shared import SharedAdmin
from shop.accounts import powers, visits
from shop.accounts.forms import AdminSignInForm
from shop.accounts.history import log_of
from shop.models import Customer
from shop.views.shopper import visit_in

admin.site.login_form = AdminSignInForm
admin.site.unregister([User, Group])


def _actor(request: HttpRequest) -> User:
    return cast(User, request.user)


class GrantAdmin(SharedAdmin[Any]):
    """Offers only what the actor holds, and leaves a row that holds more to be looked at."""

    def may_manage(self, actor: User, row: Any) -> bool:
        raise NotImplementedError

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_change_permission(request) and (not obj or self.may_manage(_actor(request), obj))

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_delete_permission(request) and (not obj or self.may_manage(_actor(request), obj))

    def formfield_for_manytomany(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        offered = powers.grantable_groups if db_field.related_model is Group else powers.grantable
        return super().formfield_for_manytomany(
            db_field, request, **kwargs | {"queryset": offered(_actor(request))}
        )


@admin.register(Group)
class StaffGroupAdmin(GroupAdmin, GrantAdmin):
    def may_manage(self, actor: User, row: Group) -> bool:
        return powers.may_manage_group(actor, row)


class AccountAdmin(UserAdmin[User], SharedAdmin[User]):  # type: ignore[misc]
    form, add_form, change_password_form = UserChangeForm, UserCreationForm, AdminPasswordChangeForm

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        """An order links to its customer as a user, and saving may move an account to the other list."""
        other = admin.site.get_model_admin(User if self.model is Customer else Customer)
        if (
            request.method == "GET"
            and other.has_view_permission(request)
            and other.get_object(request, object_id)
        ):
            return redirect(f"admin:{other.opts.app_label}_{other.opts.model_name}_change", object_id)
        return super().change_view(request, object_id, *args, **kwargs)

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        entries = (
            log_of(User, [object_id] if object_id.isdecimal() else [])
            .select_related()
            .order_by("action_time")
        )
        whole = Paginator(entries, entries.count() or 1).page(1)
        return super().history_view(request, object_id, {"action_list": whole, "pagination_required": False})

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


@admin.register(User)
class StaffAdmin(AccountAdmin, GrantAdmin):  # type: ignore[misc]
    def may_manage(self, actor: User, row: User) -> bool:
        return powers.may_manage(actor, row)

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).filter(pk__in=powers.staff())

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> tuple[str, ...]:
        return () if _actor(request).is_superuser else ("is_superuser",)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.is_staff |= not change
        super().save_model(request, obj, form, change)


@admin.register(Customer)
class CustomerAdmin(AccountAdmin):
    """A permission over users covers customers too."""

    list_display = ("username", "email", "first_name", "last_name", "is_active")
    list_filter = ("is_active",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).exclude(pk__in=powers.staff())

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        if obj is None:
            return self.add_fieldsets
        account, person, _, dates = super().get_fieldsets(request, obj)
        status = ["is_active", *["is_staff"] * request.user.has_perm("auth.change_user")]
        return account, person, ("Status", {"fields": status}), dates

    def _may(self, request: HttpRequest, verb: str) -> bool:
        return request.user.has_perm(f"shop.{verb}_customer") or request.user.has_perm(f"auth.{verb}_user")

    def has_module_permission(self, request: HttpRequest) -> bool:
        return any(self._may(request, verb) for verb in powers.VERBS)

    def has_view_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return self._may(request, "view") or self._may(request, "change")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return self._may(request, "add")

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return self._may(request, "change")

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return self._may(request, "delete")
