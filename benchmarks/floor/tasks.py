import uuid

from celery import shared_task

from shop import push


@shared_task
def echo(listener: str) -> None:
    push.send(uuid.UUID(listener), push.Token(turn=0, number=0, text=""))
