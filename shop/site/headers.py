"""What browsers are told to enforce, where that depends on the request. The rest is in the settings."""

from collections.abc import Callable
from contextlib import suppress

from csp.constants import UNSAFE_INLINE
from csp.middleware import CSPMiddleware, PolicyParts
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponseBase]

PERMISSIONS = "camera=(), geolocation=(), microphone=()"


class Policies(CSPMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        response.headers.setdefault("Permissions-Policy", PERMISSIONS)
        return super().process_response(request, response)

    def get_policy_parts(
        self, request: HttpRequest, response: HttpResponseBase, report_only: bool = False
    ) -> PolicyParts:
        parts = super().get_policy_parts(request, response, report_only)
        if not report_only:
            update = parts.update = dict(parts.update or {})
            for directive, sources in _needs(request).items():
                given = update.get(directive) or []
                update[directive] = [*([given] if isinstance(given, str) else given), *sources]
        return parts


def _needs(request: HttpRequest) -> dict[str, list[str]]:
    if request.path_info.startswith("/admin/"):
        return {"style-src": [UNSAFE_INLINE]}  # Unfold writes its colours and widths into the page
    with suppress(DisallowedHost):
        host = request.get_host()
        if not host.startswith("["):  # a policy cannot name an IPv6 address
            # Older Safari doesn't count a socket as 'self'. A proxy may hide which scheme the page has.
            return {"connect-src": [f"ws://{host}", f"wss://{host}"]}
    return {}


def assume_https(respond: Handler) -> Handler:
    """With no proxy trusted to tell the scheme, a request for the store's https address came by https."""
    if not settings.FLOORWALKER_URL.startswith("https:") or settings.FLOORWALKER_TRUSTED_PROXIES:
        return respond
    key, value = settings.SECURE_PROXY_SSL_HEADER

    def assume(request: HttpRequest) -> HttpResponseBase:
        if request.META.get("HTTP_HOST", "").lower() == settings.SECURE_SSL_HOST:
            request.META[key] = value
        return respond(request)

    return assume
