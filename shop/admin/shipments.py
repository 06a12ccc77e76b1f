from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponseRedirect
from unfold.widgets import UnfoldAdminSelectWidget

from catalog.admin.base import ModelAdmin, TabularInline
from shop.admin.moves import PartOfOrder, address, may_change_orders
from shop.models import Shipment, ShipmentEvent
from shop.orders import shipments
from shop.orders.states import locked


class ShipmentForm(forms.ModelForm[Shipment]):
    def clean(self) -> None:
        super().clean()
        order = self.instance.order if self.instance.pk else self.cleaned_data.get("order")
        if order is None:
            return
        # Admin's transaction keeps the lock, so what is found here still holds when the form is saved.
        with locked(order):
            why = shipments.why_not_ship(
                order, self.cleaned_data.get("tracking_number", ""), self.instance.pk
            )
        if why:
            raise forms.ValidationError(why)


class EventForm(forms.ModelForm[ShipmentEvent]):
    # With a status chosen beforehand, a row that the merchant agreed with would count as left empty.
    status = forms.ChoiceField(
        choices=[("", "Choose…"), *ShipmentEvent.Status.choices], widget=UnfoldAdminSelectWidget
    )


class EventInline(PartOfOrder, TabularInline[ShipmentEvent, Shipment]):
    model = ShipmentEvent
    form = EventForm
    fields = ("status", "place", "note", "at")
    verbose_name = "event"
    extra = 1

    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return may_change_orders(request)


@admin.register(Shipment)
class ShipmentAdmin(PartOfOrder, ModelAdmin[Shipment]):
    form = ShipmentForm
    list_display = ("tracking_number", "carrier", "order", "sent", "expected")
    list_filter = ("order__status", "carrier", "sent")
    search_fields = ("tracking_number", "=order__number")
    ordering = ("-sent",)
    fields = ("order", "carrier", "tracking_number", "expected")
    autocomplete_fields = ("order",)
    inlines = (EventInline,)

    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return may_change_orders(request)

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return may_change_orders(request)

    def get_readonly_fields(self, request: HttpRequest, obj: Shipment | None = None) -> tuple[str, ...]:
        return ("order",) if obj else ()

    def save_model(self, request: HttpRequest, obj: Shipment, form: ShipmentForm, change: bool) -> None:
        (shipments.correct if change else shipments.ship)(obj, request.user.get_username())

    def save_formset(self, request: HttpRequest, form: ShipmentForm, formset: Any, change: bool) -> None:
        shipments.track(form.instance, formset.save(commit=False), request.user.get_username())

    def response_post_save_add(self, request: HttpRequest, obj: Shipment) -> HttpResponseRedirect:
        return HttpResponseRedirect(address(obj.order))

    response_post_save_change = response_post_save_add
