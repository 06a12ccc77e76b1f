"""The merchant's accent colour, made dark or light enough to read in each scheme."""

import colorsys

# The surfaces in tokens.css that are hardest to read the accent on.
LIGHT_GROUND, DARK_GROUND = "#f2eee5", "#2a2c27"
# Above WCAG's 4.5, since hovered buttons and tinted chips take some of it away.
LEAST_CONTRAST = 5.8
STEPS = 100


def stylesheet(accent: str) -> str:
    light, dark = _legible(accent, LIGHT_GROUND, towards=0), _legible(accent, DARK_GROUND, towards=1)
    return (
        f":root {{ --accent: {light}; }}\n"
        f"@media (prefers-color-scheme: dark) {{ :root {{ --accent: {dark}; }} }}\n"
    )


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _legible(color: str, ground: str, *, towards: int) -> str:
    """The same hue, moved no further towards black (0) or white (1) than it has to be."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_parts(color))
    for step in range(STEPS + 1):
        parts = colorsys.hls_to_rgb(hue, lightness + (towards - lightness) * step / STEPS, saturation)
        shade = "#" + bytes(round(255 * part) for part in parts).hex()
        if contrast(shade, ground) >= LEAST_CONTRAST:
            break
    return shade


def _parts(color: str) -> list[float]:
    return [part / 255 for part in bytes.fromhex(color[1:])]


def _luminance(color: str) -> float:
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in _parts(color))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
