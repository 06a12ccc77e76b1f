from django import template

from shop.demo.removing import is_present

register = template.Library()
register.simple_tag(is_present, name="demo_is_present")
