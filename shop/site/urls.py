from django.contrib import admin
from django.urls import include, path

from shop.accounts.views import admin_change_password, admin_sign_in
from shop.admin.currency import confirm_currency
from shop.admin.demo import remove_demo
from shop.health import healthz
from shop.monitoring.metrics import metrics
from shop.site.media import serve_media

urlpatterns = [
    path("account/", include("shop.accounts.urls")),
    path("admin/login/", admin_sign_in),
    path("admin/password_change/", admin.site.admin_view(admin_change_password)),
    path("admin/currency/", admin.site.admin_view(confirm_currency), name="confirm_currency"),
    path("admin/demo/remove/", admin.site.admin_view(remove_demo), name="remove_demo"),
    path("admin/", admin.site.urls),
    path("healthz", healthz, name="healthz"),
    path("metrics", metrics, name="metrics"),
    path("media/<path:path>", serve_media, name="media"),
    path("api/v1/", include("shop.api.urls")),
    path("", include("shop.views.urls")),
]

handler404 = "shop.views.pages.not_found"
