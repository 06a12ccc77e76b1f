import uuid

from asgiref.sync import sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.http import HttpRequest, HttpResponse
from django.urls import path

from benchmarks.floor.tasks import echo
from shop import push


def empty(request: HttpRequest) -> HttpResponse:
    return HttpResponse()


class Echo(AsyncWebsocketConsumer):  # type: ignore[misc]  # channels ships no types
    """Answers each frame by way of the broker, the worker and the channel layer."""

    async def connect(self) -> None:
        self.listener = uuid.uuid4()
        await self.channel_layer.group_add(push.group(self.listener), self.channel_name)
        await self.accept()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await sync_to_async(echo.delay, thread_sensitive=False)(str(self.listener))

    async def notice(self, event: object) -> None:
        await self.send("{}")


VIEW, SOCKET = path("floor/", empty), path("floor/", Echo.as_asgi())
