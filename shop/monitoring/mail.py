"""Where e-mail goes when the store has no mail server."""

import logging
from collections.abc import Sequence
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage
from django.core.mail.backends import console

logger = logging.getLogger(__name__)

_LOOPBACK = {"127.0.0.1", "localhost", "::1", "[::1]"}


class Printed(console.EmailBackend):
    """A real shop's output is its log, and a mail holds an address and a link to an order or an account."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        hosts = {urlsplit(settings.FLOORWALKER_URL).hostname, *settings.ALLOWED_HOSTS}
        if settings.FLOORWALKER_LOG_PRIVATE or hosts <= _LOOPBACK:
            return super().send_messages(email_messages)
        for message in email_messages:
            logger.error('The e-mail "%s" was not sent: set FLOORWALKER_SMTP_URL.', message.subject)
        return 0
