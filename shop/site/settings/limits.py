"""Limits of rate, size and age, and whose word is taken for a client's address."""

from ipaddress import ip_network

from django.core.exceptions import ImproperlyConfigured

from shop.site import environment

FLOORWALKER_RATE_LIMITS = environment.switch("FLOORWALKER_RATE_LIMITS", default=True)
try:
    FLOORWALKER_TRUSTED_PROXIES = list(map(ip_network, environment.names("FLOORWALKER_TRUSTED_PROXIES")))
except ValueError as error:
    raise ImproperlyConfigured(
        f"FLOORWALKER_TRUSTED_PROXIES must list addresses or networks, such as 10.0.0.0/8: {error}."
    ) from None
SESSION_ENGINE = "shop.accounts.session_store"
# A variant is eight fields of its product's form in admin, so the default of 1,000 stops at about 120.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000
