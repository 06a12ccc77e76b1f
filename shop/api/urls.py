from django.urls import path, re_path

from shop.api import views

urlpatterns = [
    path("visits", views.visits),
    path("visit", views.visit),
    path("visit/messages", views.messages),
    path("visit/events", views.events),
    path("visit/feedback", views.feedback),
    path("visit/start-over", views.start_over),
    path("products", views.products),
    path("products/<path:ref>", views.product),
    re_path("", views.unknown),
]
