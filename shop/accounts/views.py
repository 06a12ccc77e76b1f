"""The account's pages. What they mean for the visit is in `shop.accounts.sessions`."""

from typing import Any

from django.conf import settings
from django.contrib import admin, auth, messages
from django.contrib.auth import views
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.template.response import TemplateResponse
from django.urls import reverse_lazy
from django.views.decorators.http import require_POST, require_safe
from django.views.generic import FormView

from shop import throttle
from shop.accounts import browsers, forms, visits
from shop.checkout.summary import shown
from shop.demo import customer
from shop.orders.access import Owner, orders_of
from shop.store import store
from shop.views.responses import page, see_other
from shop.views.shopper import shopper_of

ORDERS_A_PAGE = 10


def status_of(form: BaseForm | None) -> int:
    throttled = form and any(form.has_error(field, throttle.CODE) for field in form.errors)
    return 429 if throttled else 200


class FormPage(FormView[Any]):
    def render_to_response(self, context: dict[str, Any], **kwargs: Any) -> HttpResponse:
        assert self.template_name is not None
        status = status_of(context["form"])
        return page(self.request, self.template_name, shopper_of(self.request), context, status)


class SignIn(FormPage, views.LoginView):
    template_name = "shop/account/sign_in.html"
    form_class: type[Any] = forms.SignInForm
    next_page = "account"
    extra_context = {"demo_customer": customer.on_offer}


class SignUp(SignIn):
    template_name = "shop/account/sign_up.html"
    form_class = forms.SignUpForm

    def form_valid(self, form: Any) -> HttpResponse:
        return super().form_valid(form) if form.create_user() else self.form_invalid(form)


class RequestReset(FormPage):
    template_name = "shop/account/request_reset.html"
    form_class = forms.ResetRequestForm

    def get_form_kwargs(self) -> dict[str, Any]:
        return {"request": self.request, **super().get_form_kwargs()}

    def form_valid(self, form: forms.ResetRequestForm) -> HttpResponse:
        form.save(
            domain_override=settings.FLOORWALKER_URL,  # never the request's Host, which its sender chooses
            subject_template_name="shop/account/reset_subject.txt",
            email_template_name="shop/account/reset_mail.txt",
            extra_email_context={"store": store().name},
        )
        messages.success(self.request, "If that address has an account, a link is on its way to it.")
        return see_other(self.request, "sign_in")


class Reset(FormPage, views.PasswordResetConfirmView):
    template_name = "shop/account/reset.html"
    form_class = forms.NewPasswordForm
    success_url = reverse_lazy("sign_in")

    def form_valid(self, form: forms.NewPasswordForm) -> HttpResponse:
        response = super().form_valid(form)
        visits.end_all(form.user)
        browsers.remember(self.request, response, form.user)
        messages.success(self.request, "Your password is changed. Sign in with the new one.")
        return response


class ChangePassword(FormPage, views.PasswordChangeView):
    template_name = "shop/account/change_password.html"
    form_class = forms.ChangePasswordForm
    success_url = reverse_lazy("account")

    def form_valid(self, form: forms.ChangePasswordForm) -> HttpResponse:
        messages.success(self.request, "Your password is changed, and your other devices are signed out.")
        return super().form_valid(form)


@require_POST
def demo_sign_in(request: HttpRequest) -> HttpResponse:
    user = customer.on_offer()
    if user is None:
        raise Http404
    auth.login(request, user)
    return see_other(request, "account")


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        auth.logout(request)
    messages.success(request, "You are signed out.")
    return see_other(request, "listing")


@require_safe
@login_required
def account(request: HttpRequest) -> HttpResponse:
    shopper = shopper_of(request)
    orders = orders_of(Owner(request.user.pk, shopper.visit)).prefetch_related("lines")
    listed = Paginator(orders, ORDERS_A_PAGE).get_page(request.GET.get("page"))
    rows = [(order, shown(order.total, order)) for order in listed]
    return page(request, "shop/account/account.html", shopper, {"orders": listed, "rows": rows})


def admin_sign_in(request: HttpRequest) -> HttpResponse:
    response = admin.site.login(request)
    if isinstance(response, TemplateResponse) and response.context_data:
        response.status_code = status_of(response.context_data["form"])
    return response


def admin_change_password(request: HttpRequest) -> HttpResponseBase:
    """Unfold's view names its form itself."""
    change = views.PasswordChangeView.as_view(
        form_class=forms.AdminChangePasswordForm,
        success_url=reverse_lazy("admin:password_change_done"),
        extra_context=admin.site.each_context(request),
    )
    return change(request)
