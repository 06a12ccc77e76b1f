import pytest
from django.db import connection, transaction

from catalog import version
from tests.advisor.conftest import chat  # noqa: F401  # a fixture
from tests.catalogs import product, stock, variant

# A file with names, prices and descriptions, and nothing else.
YARD = {
    "grill": (
        "Emberly 22 in. Charcoal Kettle Grill in Black",
        149,
        "Cooks 13 burgers at once. The bowl weighs 32 lbs.",
    ),
    "gas": (
        "Emberly 3-Burner Propane Gas Grill with Cover",
        329,
        "Lights at a push. A side burner keeps sauce warm.",
    ),
    "cover": (
        "Heavy Duty Cover for 22 in. Kettle Grill",
        29,
        "Keeps rain and rust off. Waterproof, with taped seams.",
    ),
    "dust": ("Canvas Grill Cover in Green", 19, "Keeps dust off in the shed. It is not waterproof."),
    "stain-1": ("1 gal. Cedar Exterior Deck Stain", 38, "Covers 250 sq. ft. in one coat."),
    "stain-5": ("5 gal. Cedar Exterior Deck Stain", 160, "Covers 1,250 sq. ft. in one coat."),
    "stain-q": ("1 qt. Walnut Exterior Deck Stain", 14, "Enough for a bench."),
    "rug-s": ("Kilim Red 4 ft. x 6 ft. Area Rug", 80, "Woven from 100% wool."),
    "rug-l": ("Kilim Blue 6 ft. x 9 ft. Area Rug", 190, "Woven from 80% wool and 20% cotton."),
    "rug-j": ("Dune Natural 6 ft. x 9 ft. Jute Area Rug", 120, "A coarse weave that hides sand."),
    "bits": ("Titanium Drill Bit Set (14-Piece)", 17, "For wood and metal."),
    "chair": ("Oak Ladder Back Dining Chair", 89, "A rush seat on a pegged frame."),
    "table": ("Oak Round Dining Table", 240, "Seats four."),
    "small-table": ("Pine Folding Dining Table", 95, "Folds flat behind a door."),
    "faucet": ("Single-Handle Kitchen Faucet in Chrome", 75, "A ceramic valve that never drips."),
    "pump": (
        "1/3 HP Submersible Sump Pump",
        110,
        "Runs on any outlet. It switches on when water rises in the cellar.",
    ),
    "trap": ("Snap Mouse Trap (4-Pack)", 8, "Catches mice and rats at the first try."),
}


@pytest.fixture(scope="module")
def _yard_loaded(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        stock(
            *(
                product(
                    ref,
                    name,
                    variants=[variant(price, sku=f"YD-{ref.upper()}-{4400 + price}")],
                    description=text,
                )
                for ref, (name, price, text) in YARD.items()
            ),
            embed=True,
        )
        connection.check_constraints()
        yield
        transaction.set_rollback(True)
    version.forget()


@pytest.fixture
def yard(_yard_loaded, db):
    pass
