"""One drawing for each kind of product, painted in each product's colours."""

import textwrap
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from string import Template
from xml.sax.saxutils import escape

import yaml

from shop.accent import contrast

HERE = Path(__file__).parent
LINE_HEIGHT = 21
WHOLE, CLOSE_UP = "0 0 400 400", "95 110 210 210"
PAPER, INK = "#fbf6e9", "#2b2926"
HEADING_WIDTH, HEADING_HEIGHT = 150, 60
# In ems. A picture gets the reader's own fonts, so a letter is taken to be as wide as in the widest of them.
LETTER_WIDTH, LEADING = 0.64, 1.15


def pictures(drawing: str, paints: Sequence[str], title: str, byline: str, emblem: str = "") -> list[str]:
    """The product, and a close-up, as SVG. A paint is named in paints.yaml, or is '#rrggbb'.

    For covers, $emblem is a second drawing in the same paints, $heading is the title at a size that fits,
    and $ink is legible on $main.
    """
    main, *others = (_paints().get(paint, paint) for paint in paints)
    accent = others[0] if others else _mixed(main, 255, 0.55)
    colours = {
        "main": main,
        "dark": _mixed(main, 0, 0.22),
        "light": _mixed(main, 255, 0.35),
        "accent": accent,
        "accent_dark": _mixed(accent, 0, 0.22),
        "ink": max(PAPER, INK, key=lambda ink: contrast(ink, main)),
    }
    painted = _template(f"drawings/{drawing}.svg").substitute(
        colours,
        byline=escape(byline),
        title=_centred(textwrap.wrap(title, 14), LINE_HEIGHT),
        heading=_heading(title),
        emblem=_template(f"drawings/{emblem}.svg").substitute(colours) if emblem else "",
    )
    return [_template("frame.svg").substitute(drawing=painted, view=view) for view in (WHOLE, CLOSE_UP)]


def _heading(title: str) -> str:
    for size in range(24, 7, -1):
        letters = int(HEADING_WIDTH / (size * LETTER_WIDTH))
        lines = textwrap.wrap(title, letters, break_long_words=False, break_on_hyphens=False)
        if all(len(line) <= letters for line in lines) and len(lines) * size * LEADING <= HEADING_HEIGHT:
            break
    return f'<tspan font-size="{size}">{_centred(lines, size * LEADING)}</tspan>'


def _centred(lines: Sequence[str], line_height: float) -> str:
    top = -line_height * (len(lines) - 1) / 2
    return "".join(
        f'<tspan x="0" y="{top + n * line_height:g}">{escape(line)}</tspan>' for n, line in enumerate(lines)
    )


@cache
def _paints() -> dict[str, str]:
    paints: dict[str, str] = yaml.safe_load((HERE / "paints.yaml").read_text())
    return paints


@cache
def _template(name: str) -> Template:
    return Template((HERE / name).read_text(encoding="utf-8"))


def _mixed(paint: str, grey: int, share: float) -> str:
    return "#" + bytes(round(part + (grey - part) * share) for part in bytes.fromhex(paint[1:])).hex()
