from shop.models.checkout import DiscountCode, ShippingMethod, TaxRate
from shop.models.customers import Customer
from shop.models.imports import CatalogImport
from shop.models.orders import (
    CustomerMessage,
    HistoryEntry,
    Order,
    OrderLine,
    ReturnRequest,
    Shipment,
    ShipmentEvent,
)
from shop.models.store import Article, ExchangeRate, Passage, Store
from shop.models.visits import FrontendEvent, Visit

__all__ = [
    "Article",
    "CatalogImport",
    "Customer",
    "CustomerMessage",
    "DiscountCode",
    "ExchangeRate",
    "FrontendEvent",
    "HistoryEntry",
    "Order",
    "OrderLine",
    "Passage",
    "ReturnRequest",
    "Shipment",
    "ShipmentEvent",
    "ShippingMethod",
    "Store",
    "TaxRate",
    "Visit",
]
