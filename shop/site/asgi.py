from importlib import import_module
from threading import Thread

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import SessionMiddlewareStack
from django.core.asgi import get_asgi_application

from shop.site.origin import same_origin_only
from shop.site.proxies import behind_proxies

http = get_asgi_application()
# The consumers import models, which can't be done until the line above has set Django up.
_routes = URLRouter(import_module("shop.consumers").websocket_urlpatterns)
sockets = import_module("shop.pacing.sockets").paced(_routes)
import_module("catalog.preparing").warm_up()
# In a thread, since some servers import this inside their event loop, where Django allows no query.
_warming = Thread(target=import_module("shop.advice").advisor().warm_up)
_warming.start()
_warming.join()

application = behind_proxies(
    ProtocolTypeRouter({"http": http, "websocket": same_origin_only(SessionMiddlewareStack(sockets))})
)
