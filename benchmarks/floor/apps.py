from importlib import import_module

from django.apps import AppConfig


class FloorConfig(AppConfig):
    name = "benchmarks.floor"

    def ready(self) -> None:
        # Routes import models, so none of these can be imported before Django is set up.
        routes = import_module("benchmarks.floor.routes")
        import_module("shop.views.urls").urlpatterns.insert(0, routes.VIEW)
        import_module("shop.consumers").websocket_urlpatterns.append(routes.SOCKET)
