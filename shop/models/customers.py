from django.contrib.auth.models import User


class Customer(User):
    """A user who is not staff. Admin lists them apart, under permissions of their own."""

    class Meta:
        proxy = True
