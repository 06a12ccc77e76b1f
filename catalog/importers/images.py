"""Images that a file names. Local ones are copied; web addresses are kept, and not fetched here."""

import hashlib
import re
from pathlib import Path

from django.core.files.storage import default_storage

from catalog import storage
from catalog.importers import cells
from catalog.importers.drafts import BadCell, Draft, FileRefused, ImageDraft, ProductDraft
from catalog.importers.reading import Row, Table

SUFFIXES = ("jpg", "jpeg", "png", "gif", "webp", "avif", "svg")
LARGEST_IMAGE = 20_000_000
LONGEST_ADDRESS = 2000
MOST_IMAGES = 500

# Commas occur within addresses, so one separates only after a suffix or before another address.
_BETWEEN = re.compile(
    r"[|\n]|[,;\s](?=https?://)|" + "|".join(rf"(?<=\.{suffix})[,;]" for suffix in SUFFIXES), re.IGNORECASE
)


def names_in(cell: str) -> list[str]:
    listed = cells.literal_list(cell)
    names = (name.strip(" ,;") for name in (_BETWEEN.split(cell) if listed is None else listed))
    return [name for name in names if not cells.is_empty(name)]


def add(
    product: ProductDraft, row: Row, index: int | None, table: Table, draft: Draft, alt: str | None = None
) -> None:
    """Give the product the images in a cell, and report those that can't be used."""
    for name in names_in(row.get(index)):
        try:
            image = find(name, table.folder, table.header[index or 0], alt)
        except BadCell as error:
            draft.skip(row.number, error, whole_row=False)
            continue
        if any(image.source == other.source for other in product.images):
            continue
        if len(product.images) == MOST_IMAGES:
            excess = BadCell(f"a product has at most {MOST_IMAGES} images", table.header[index or 0])
            draft.skip(row.number, excess, whole_row=False)
            return
        product.images.append(image)


def find(name: str, folder: Path, column: str, alt: str | None = None) -> ImageDraft:
    alt = alt and " ".join(alt.split())[:500]
    if re.match(r"(https?:)?//\w", name, re.IGNORECASE):
        address = (f"https:{name}" if name.startswith("//") else name).replace(" ", "%20")
        if len(address) > LONGEST_ADDRESS:
            raise BadCell(f"the image's address is longer than {LONGEST_ADDRESS} characters", column)
        return ImageDraft(address, alt)
    relative = Path(name.replace("\\", "/"))
    if relative.suffix[1:].lower() not in SUFFIXES:
        raise BadCell(f"{cells.shown(name)} is neither a web address nor a {'/'.join(SUFFIXES)} file", column)
    for place in (folder / relative, folder / "images" / relative):
        try:
            if (
                not place.exists()
            ):  # before resolving, which is slow: a file may name thousands that are absent
                continue
            root, found = folder.resolve(), place.resolve()
            size = found.stat().st_size if found.is_relative_to(root) and found.is_file() else None
        except (OSError, RuntimeError):  # a name too long, or a loop of links
            continue
        if size is not None and size > LARGEST_IMAGE:
            raise BadCell(f"{cells.shown(name)} is over {LARGEST_IMAGE // 10**6} MB", column)
        if size is not None:
            return ImageDraft(found, alt)
    raise BadCell(f"there is no image {cells.shown(name)} beside the file or in images/ there", column)


def stored_name(path: Path, *, copy: bool) -> str:
    """Named by content, so importing again copies nothing and a browser never shows a stale picture."""
    try:
        with path.open("rb") as file, storage.as_os_errors():
            name = f"products/{hashlib.file_digest(file, 'sha256').hexdigest()[:24]}{path.suffix.lower()}"
            if copy and not default_storage.exists(name):
                storage.put(default_storage, name, file)
            return name
    except OSError as error:
        raise FileRefused(f"Cannot copy the image {path}: {error.strerror}.") from error
