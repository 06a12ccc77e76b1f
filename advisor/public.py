"""The advisor's public interface: all that an agent or a tool imports from it. See docs/extending.md."""

from advisor.agent import Agent, Fact, Finding, Phase, Turn, saying
from advisor.fragments import fragment
from advisor.language.frame import Clause, Frame, Role, Span
from advisor.language.reading import Goal
from advisor.llm.consultant import ModelAgent
from advisor.llm.failures import ModelFailure
from advisor.llm.model import Model
from advisor.planning.source import Heard, source
from advisor.planning.tool import Cannot, Consent, Missing, Result, tool
from advisor.searching.composing import companions, go_together, sorts_for, understood
from advisor.searching.picking import likeliest
from advisor.tools.customer_profile import Customer
from advisor.tools.order_details import TrackingNumber
from advisor.tools.product_stock import ProductRef
from catalog.filters import Filter
from catalog.records import Record, record
from catalog.search import Card, Query, search
from shop.advice import Link, Pick, Table
from shop.cart import priced
from shop.orders.access import orders_of
from shop.store import money
from shop.visit import commands

__all__ = [  # noqa: RUF022  # a line for each purpose
    "Agent", "Phase", "Turn",
    "Frame", "Clause", "Span", "Role",
    "Finding", "saying", "fragment", "commands", "Fact", "Pick", "Link", "Table",
    "ModelAgent", "Model", "ModelFailure",
    "tool", "Result", "Cannot", "Goal", "Missing", "Consent", "source", "Heard",
    "Customer", "ProductRef", "TrackingNumber",
    "search", "Query", "Filter", "Card", "record", "Record", "priced", "orders_of", "money",
    "understood", "likeliest", "companions", "sorts_for", "go_together",
]  # fmt: skip
