from catalog.models import Variant


def in_stock():
    return list(Variant.objects.order_by("product__ref").values_list("stock", flat=True))


def history(order):
    return list(order.history.values_list("text", flat=True))


def states(order):
    order.refresh_from_db()
    return order.status, order.payment_status


def line_ids(order):
    return list(order.lines.values_list("pk", flat=True))
