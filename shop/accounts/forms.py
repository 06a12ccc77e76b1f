"""Django's own forms, with the e-mail address as the user's name and with limits on attempts."""

from typing import Any

from django import forms
from django.contrib.auth import forms as auth
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from unfold.forms import AdminOwnPasswordChangeForm
from unfold.forms import AuthenticationForm as AdminAuthenticationForm

from shop.accounts import limits
from shop.demo import customer
from shop.throttle import client_address

LONGEST_ADDRESS = 150  # that of a user's name
PASSWORD_HELP = "At least 8 characters, and not a common password."  # noqa: S105
TAKEN = "There is already an account with this address. Sign in, or reset its password."


class AddressField(forms.EmailField):
    def __init__(self) -> None:
        widget = forms.EmailInput(attrs={"autocomplete": "email"})
        super().__init__(label="E-mail", max_length=LONGEST_ADDRESS, widget=widget)

    def to_python(self, value: object) -> str:
        return User.normalize_username(super().to_python(value) or "").lower()


def account_at(address: str) -> User | None:
    """A user who was made in admin may have a name that is not their address."""
    users = User.objects.order_by("pk")
    return users.filter(username__iexact=address).first() or users.filter(email__iexact=address).first()


class RequestForm(forms.Form):
    """Takes the request as Django's sign-in form does, to count attempts by their sender."""

    def __init__(self, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.request = request


class ThrottledSignIn(auth.AuthenticationForm):
    def clean(self) -> dict[str, Any]:
        if self.errors:  # no password is checked, so none may be forgiven
            return self.cleaned_data
        assert self.request is not None
        with limits.signing_in(self.request, self.cleaned_data["username"]):
            return super().clean()

    def confirm_login_allowed(self, user: User) -> None:
        if customer.is_shut_out(user):
            raise self.get_invalid_login_error()
        super().confirm_login_allowed(user)


class AdminSignInForm(ThrottledSignIn, AdminAuthenticationForm):  # type: ignore[misc]
    pass


class SignInForm(ThrottledSignIn):
    username = AddressField()
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": "That e-mail address and password don’t match an account.",
    }

    def clean_username(self) -> str:
        address: str = self.cleaned_data["username"]
        account = account_at(address)
        return account.username if account else address


class SignUpForm(auth.SetPasswordMixin, RequestForm):  # type: ignore[type-arg]
    name = forms.CharField(
        max_length=150, required=False, widget=forms.TextInput(attrs={"autocomplete": "name"})
    )
    email = AddressField()
    password1, password2 = auth.SetPasswordMixin.create_password_fields(label2="Password again")
    password1.help_text, password2.help_text = PASSWORD_HELP, ""

    def clean(self) -> None:
        limits.count(limits.SIGN_UPS, client_address(self.request))
        if "email" in self.cleaned_data and account_at(self.cleaned_data["email"]):
            self.add_error("email", TAKEN)
        self.validate_passwords()
        self.validate_password_for_user(User(), "password1")

    def create_user(self) -> bool:
        """False, with an error on the form, where a simultaneous sign-up took the address."""
        address = self.cleaned_data["email"]
        self.user = User(username=address, email=address, first_name=self.cleaned_data["name"])
        try:
            with transaction.atomic():
                self.set_password_and_save(self.user)
        except IntegrityError:
            self.add_error("email", TAKEN)
        return not self.errors

    def get_user(self) -> User:
        return self.user


class ResetRequestForm(RequestForm, auth.PasswordResetForm):
    email = AddressField()

    def clean(self) -> None:
        if not self.errors:
            limits.count(limits.RESETS, client_address(self.request))
            limits.count(limits.RESET_MAILS, self.cleaned_data["email"])


class NewPasswordForm(auth.SetPasswordForm):  # type: ignore[type-arg]
    new_password1, new_password2 = auth.SetPasswordMixin.create_password_fields(
        "New password", "New password again"
    )
    new_password1.help_text, new_password2.help_text = PASSWORD_HELP, ""


class ThrottledChange(auth.PasswordChangeForm):
    def clean_old_password(self) -> str:
        with limits.changing_password(self.user):
            return super().clean_old_password()


class ChangePasswordForm(NewPasswordForm, ThrottledChange):
    pass


class AdminChangePasswordForm(ThrottledChange, AdminOwnPasswordChangeForm):  # type: ignore[misc]
    pass
