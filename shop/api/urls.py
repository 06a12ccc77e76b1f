from django.http import HttpRequest, JsonResponse
from django.urls import path, re_path
from django.views.decorators.csrf import csrf_exempt

from shop.api import reference
from shop.api.errors import ERRORS, error
from shop.api.views import ROUTES


@csrf_exempt
def unknown(request: HttpRequest) -> JsonResponse:
    return error("unknown_route", ERRORS["unknown_route"].meaning)


urlpatterns = [
    *(path(route.path, route) for route in ROUTES),
    path("openapi.json", reference.description, name="api_description"),
    path("reference", reference.page, name="api_reference"),
    re_path("", unknown),
]
