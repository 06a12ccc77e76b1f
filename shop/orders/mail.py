"""Plain-text e-mail to an order's customer."""

import logging

from django.core.mail import send_mail
from django.db import transaction
from django.template import Context, Engine

from shop.models import Order
from shop.orders.links import renew, signed_address
from shop.store import store

logger = logging.getLogger(__name__)


def send(order: Order, subject: str, template: str, **context: object) -> None:
    """Goes out after the commit. The template also gets `order`, `store` and the signed `link`."""

    def deliver() -> None:
        try:
            given = {"order": order, "store": store(), "link": signed_address(order), **context}
            body = Engine.get_default().get_template(template).render(Context(given, autoescape=False))
            if send_mail(" ".join(subject.split()), body.strip() + "\n", None, [order.email]):
                renew(order)
        except Exception:  # what the mail tells of has happened, and must not look as if it had failed
            logger.exception("The e-mail about order %s could not be sent.", order.number)

    transaction.on_commit(deliver)
