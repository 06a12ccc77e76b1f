"""Whether an uploaded file is a picture that browsers can show."""

from defusedxml import ElementTree
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from PIL import Image

from catalog.photos.pictures import FORMATS
from catalog.thumbnails import MOST_PIXELS

_SVG = "{http://www.w3.org/2000/svg}svg"


def check_picture(file: UploadedFile[bytes], largest: int) -> None:
    """Raises ValidationError. It goes by the content; the name only says whether to expect SVG."""
    if (file.size or 0) > largest:
        raise ValidationError(f"A picture may be up to {largest // 10**6} MB.")
    file.seek(0)
    try:
        (_read_svg if (file.name or "").lower().endswith(".svg") else _read_bitmap)(file)
    except Image.DecompressionBombError as error:
        raise ValidationError(f"{file.name} has too many pixels. Make it smaller.") from error
    except Exception as error:  # the decoders raise several unrelated kinds
        raise ValidationError(f"{file.name} is not a picture, or it is damaged.") from error
    file.seek(0)


def _read_svg(file: UploadedFile[bytes]) -> None:
    # Illustrator declares entities in its files. Expat limits how far they expand.
    for _, element in ElementTree.iterparse(file, forbid_entities=False):
        element.clear()
    if element.tag != _SVG:  # the root ends last
        raise ValueError(element.tag)


def _read_bitmap(file: UploadedFile[bytes]) -> None:
    with Image.open(file, formats=FORMATS) as picture:
        picture.draft(None, (1, 1))
        if picture.width * picture.height <= MOST_PIXELS:
            picture.load()  # only decoding finds a file that was cut short
