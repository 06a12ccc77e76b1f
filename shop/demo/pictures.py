"""One drawing for each kind of product, painted in each product's colours."""

import textwrap
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from string import Template
from xml.sax.saxutils import escape

import yaml

HERE = Path(__file__).parent
LINE_HEIGHT = 21
WHOLE, CLOSE_UP = "0 0 400 400", "95 110 210 210"


def pictures(drawing: str, paints: Sequence[str], title: str, byline: str) -> list[str]:
    """The product, and a close-up, as SVG. A paint is named in paints.yaml, or is '#rrggbb'."""
    main, *others = (_paints().get(paint, paint) for paint in paints)
    accent = others[0] if others else _mixed(main, 255, 0.55)
    lines = textwrap.wrap(title, 14)
    top = -LINE_HEIGHT * (len(lines) - 1) / 2
    painted = _template(f"drawings/{drawing}.svg").substitute(
        main=main,
        dark=_mixed(main, 0, 0.22),
        light=_mixed(main, 255, 0.35),
        accent=accent,
        accent_dark=_mixed(accent, 0, 0.22),
        byline=escape(byline),
        title="".join(
            f'<tspan x="0" y="{top + n * LINE_HEIGHT}">{escape(line)}</tspan>' for n, line in enumerate(lines)
        ),
    )
    return [_template("frame.svg").substitute(drawing=painted, view=view) for view in (WHOLE, CLOSE_UP)]


@cache
def _paints() -> dict[str, str]:
    paints: dict[str, str] = yaml.safe_load((HERE / "paints.yaml").read_text())
    return paints


@cache
def _template(name: str) -> Template:
    return Template((HERE / name).read_text(encoding="utf-8"))


def _mixed(paint: str, grey: int, share: float) -> str:
    return "#" + bytes(round(part + (grey - part) * share) for part in bytes.fromhex(paint[1:])).hex()
