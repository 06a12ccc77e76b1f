"""Limits of rate and size."""

from shop.site import environment

FLOORWALKER_RATE_LIMITS = environment.switch("FLOORWALKER_RATE_LIMITS", default=True)
# A variant is eight fields of its product's form in admin, so the default of 1,000 stops at about 120.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000
