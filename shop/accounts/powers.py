"""What a member of staff holds, and so what they may grant and whom they may change."""

from django.contrib.auth.models import Group, Permission, User
from django.db.models import Q, QuerySet

VERBS = ("view", "add", "change", "delete")


def staff() -> QuerySet[User]:
    """Also those whose permissions lie dormant, since one tick would wake them."""
    granted = Q(user_permissions__isnull=False) | Q(groups__permissions__isnull=False)
    found = User.objects.filter(Q(is_staff=True) | Q(is_superuser=True) | granted)
    return User.objects.filter(pk__in=found.values("pk"))


def grantable(actor: User) -> QuerySet[Permission]:
    """Their own, and the lesser ones that come with them: to view what they change, customers with users."""
    every = Permission.objects.select_related("content_type")
    if actor.is_superuser:
        return every
    held = set(actor.get_all_permissions())
    held |= {f"shop.{verb}_customer" for verb in VERBS if f"auth.{verb}_user" in held}
    held |= {name.replace(".change_", ".view_") for name in held}
    return every.filter(
        pk__in=[one.pk for one in every if f"{one.content_type.app_label}.{one.codename}" in held]
    )


def grantable_groups(actor: User) -> QuerySet[Group]:
    return Group.objects.exclude(permissions__in=_lacking(actor))


def may_manage(actor: User, user: User) -> bool:
    """Whoever sets an account's password or address can act as it, so it must hold nothing more."""
    if actor.is_superuser or user.is_superuser:
        return actor.is_superuser
    return not _lacking(actor).filter(Q(user=user) | Q(group__user=user)).exists()


def may_manage_group(actor: User, group: Group) -> bool:
    """Changing a group changes its members, though not a superuser."""
    members = group.user_set.filter(is_superuser=False)
    held = Q(group=group) | Q(user__in=members) | Q(group__user__in=members)
    return not _lacking(actor).filter(held).exists()


def _lacking(actor: User) -> QuerySet[Permission]:
    return Permission.objects.exclude(pk__in=grantable(actor).values("pk"))
