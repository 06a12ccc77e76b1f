from django import template
from django.contrib.auth.models import User

from shop.demo.removing import PERMISSIONS, is_present

register = template.Library()
register.simple_tag(is_present, name="demo_is_present")


@register.filter
def may_remove_demo(user: User) -> bool:
    return user.has_perms(PERMISSIONS)
