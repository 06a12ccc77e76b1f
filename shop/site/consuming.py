from typing import Any

from celery.worker.consumer import Consumer


class Reconnecting(Consumer):
    """Celery 5.7 hands its timed tasks back through the connection that it has just lost, and dies of it."""

    task_consumer: Any

    def on_connection_error_after_connected(self, exc: Exception) -> None:
        if self.task_consumer:
            self.task_consumer.channel.qos.restore_at_shutdown = False
        super().on_connection_error_after_connected(exc)
