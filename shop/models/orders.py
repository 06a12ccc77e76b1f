"""What was bought, and what became of it. States change through `shop.orders` alone."""

from django.conf import settings
from django.db import models
from django.db.models.functions import Now
from django.utils import timezone

from catalog.models import Variant
from shop.models.checkout import DiscountCode
from shop.models.visits import Visit


class Order(models.Model):
    """Holds its own copy of every name and price, so that no later edit of the store changes it."""

    class Status(models.TextChoices):
        PLACED = "placed"
        SHIPPED = "shipped"
        DELIVERED = "delivered"
        CANCELLED = "cancelled"

    class Payment(models.TextChoices):
        DUE = "due", "Not yet paid"
        PAID = "paid"
        REFUND_DUE = "refund_due", "Refund due"
        REFUNDED = "refunded"
        VOID = "void", "Nothing to pay"

    number = models.PositiveIntegerField(unique=True, editable=False)
    key = models.CharField(
        max_length=100, unique=True, editable=False, help_text="A repeat of the same submit finds this order."
    )
    customer = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.SET_NULL, related_name="orders"
    )
    visits = models.ManyToManyField(
        Visit, blank=True, related_name="orders", help_text="Those that placed it or opened its signed link."
    )
    status = models.CharField(max_length=10, choices=Status.choices, default=Status.PLACED)
    placed = models.DateTimeField(default=timezone.now)
    link_sent = models.DateTimeField(
        db_default=Now(), editable=False, help_text="Its signed link ages from then."
    )

    email = models.EmailField("e-mail")
    name = models.CharField(max_length=200)
    street = models.CharField(max_length=200)
    street2 = models.CharField("street, second line", max_length=200, blank=True)
    city = models.CharField(max_length=100)
    region = models.CharField(max_length=100, blank=True)
    postcode = models.CharField(max_length=20, blank=True)
    country = models.CharField(max_length=2)

    currency = models.CharField(max_length=3)
    subtotal = models.DecimalField(max_digits=18, decimal_places=2)
    code = models.ForeignKey(DiscountCode, null=True, blank=True, on_delete=models.SET_NULL, editable=False)
    discount_code = models.CharField(max_length=40, blank=True)
    discount = models.DecimalField(max_digits=18, decimal_places=2, default=0)
    shipping_method = models.CharField(max_length=100)
    shipping = models.DecimalField(max_digits=18, decimal_places=2, default=0)
    tax_percent = models.DecimalField(max_digits=6, decimal_places=3, default=0)
    tax = models.DecimalField(max_digits=18, decimal_places=2, default=0)
    total = models.DecimalField(max_digits=18, decimal_places=2)

    payment_provider = models.CharField(max_length=40)
    payment_status = models.CharField(max_length=10, choices=Payment.choices, default=Payment.DUE)
    payment_reference = models.CharField(max_length=200, blank=True)
    demo = models.BooleanField("demo data", default=False)

    class Meta:
        ordering = ("-placed", "-id")
        default_permissions = ("view", "change")  # They also cover its shipments, returns and history.

    def __str__(self) -> str:
        return f"Order {self.number}"


class OrderLine(models.Model):
    order = models.ForeignKey(Order, on_delete=models.CASCADE, related_name="lines")
    variant = models.ForeignKey(Variant, null=True, blank=True, on_delete=models.SET_NULL, related_name="+")
    ref = models.CharField(max_length=255)
    name = models.CharField(max_length=500)
    sku = models.CharField("SKU", max_length=255, blank=True)
    options = models.JSONField(default=dict, blank=True)
    price = models.DecimalField(max_digits=12, decimal_places=2)
    quantity = models.PositiveIntegerField()
    taken = models.PositiveIntegerField(
        default=0, help_text="Units taken from tracked stock and not put back."
    )

    class Meta:
        ordering = ("id",)
        default_permissions = ()

    def __str__(self) -> str:
        return self.name


class HistoryEntry(models.Model):
    order = models.ForeignKey(Order, on_delete=models.CASCADE, related_name="history")
    at = models.DateTimeField(default=timezone.now)
    by = models.CharField(max_length=254)
    text = models.TextField()

    class Meta:
        ordering = ("at", "id")
        default_permissions = ()
        verbose_name_plural = "history"

    def __str__(self) -> str:
        return self.text


class Shipment(models.Model):
    order = models.ForeignKey(Order, on_delete=models.CASCADE, related_name="shipments")
    carrier = models.CharField(max_length=100)
    tracking_number = models.CharField(max_length=100, db_index=True)
    expected = models.DateField("expected on", null=True, blank=True)
    sent = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("sent", "id")
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.carrier} {self.tracking_number}"


class ShipmentEvent(models.Model):
    class Status(models.TextChoices):
        IN_TRANSIT = "in_transit", "In transit"
        OUT_FOR_DELIVERY = "out_for_delivery", "Out for delivery"
        DELAYED = "delayed"
        DELIVERED = "delivered"

    shipment = models.ForeignKey(Shipment, on_delete=models.CASCADE, related_name="events")
    at = models.DateTimeField(default=timezone.now)
    status = models.CharField(max_length=20, choices=Status.choices, default=Status.IN_TRANSIT)
    place = models.CharField(max_length=200, blank=True)
    note = models.CharField(max_length=200, blank=True)

    class Meta:
        ordering = ("at", "id")
        default_permissions = ()

    def __str__(self) -> str:
        return self.get_status_display()

    @property
    def described(self) -> str:
        return ", ".join(filter(None, (str(self), self.place, self.note)))


class ReturnRequest(models.Model):
    class Status(models.TextChoices):
        REQUESTED = "requested"
        APPROVED = "approved"
        REFUSED = "refused"

    order = models.ForeignKey(Order, on_delete=models.CASCADE, related_name="returns")
    lines = models.ManyToManyField(OrderLine, related_name="returns")
    reason = models.TextField(max_length=1000, blank=True)
    status = models.CharField(max_length=10, choices=Status.choices, default=Status.REQUESTED)
    answer = models.TextField(max_length=1000, blank=True, help_text="Shown to the customer.")
    requested = models.DateTimeField(default=timezone.now)
    amount = models.DecimalField(
        max_digits=18, decimal_places=2, default=0, help_text="To pay back. Set when it is approved."
    )
    paid_back = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ("-requested", "-id")
        default_permissions = ()

    def __str__(self) -> str:
        return f"Return of {self.order}"


class CustomerMessage(models.Model):
    """Left for the merchant through the advisor."""

    customer = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.SET_NULL, related_name="+"
    )
    visit = models.ForeignKey(Visit, null=True, blank=True, on_delete=models.SET_NULL, related_name="+")
    email = models.EmailField("reply to")
    text = models.TextField(max_length=1000)
    left = models.DateTimeField(auto_now_add=True)
    handled = models.BooleanField(default=False)

    class Meta:
        ordering = ("-left",)

    def __str__(self) -> str:
        return f"Message from {self.email}"
