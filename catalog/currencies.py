"""Currencies, by their ISO 4217 codes."""

from babel.numbers import get_currency_name, list_currencies

# CLDR also has codes of its own, for the offshore yuan and for money that went before ISO named it.
_NOT_ISO = {
    *("ARL", "ARM", "BAN", "BGM", "BGO", "BOL", "BRZ", "CLE", "CNH", "CNX"),
    *("KRH", "KRO", "MAF", "MCF", "MDC", "MKN", "MVP", "VNN", "YUR"),
}

CODES = frozenset(list_currencies() - _NOT_ISO)


def name_of(code: str) -> str:
    """'EUR (Euro)'. A stored code that ISO 4217 lacks stands alone."""
    return f"{code} ({get_currency_name(code, locale='en')})" if code in CODES else code


def problem_with(code: str) -> str:
    return "" if code in CODES else f"No currency has the code {code}. Use an ISO 4217 code, such as EUR."
