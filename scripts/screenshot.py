"""Makes the README's picture on a demo store of its own: .venv/bin/python -m scripts.screenshot

It needs the test packages, which `./run test` installs.
"""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, sync_playwright

from tests.browser.shopping import say
from tests.harness import chromium, isolation  # noqa: F401  # never a store or a model that the shell names
from tests.harness.stores import Store

TARGET = Path(__file__).parents[1] / "docs" / "screenshot.webp"
HEIGHT, SCALE, MARGIN, RADIUS = 860, 1.5, 36, 22
SCENES = {
    1440: ["women's casual shoes under $100, not in black"],
    390: ["a gift for my mom, she loves gardening"],
}


def scene(browser: Browser, store: Store, width: int) -> Image.Image:
    context = browser.new_context(
        viewport={"width": width, "height": HEIGHT}, device_scale_factor=SCALE, reduced_motion="reduce"
    )
    chromium.confine(context, [store])
    page = context.new_page()
    page.goto(store.url)
    if not page.locator("#message").is_visible():
        page.locator("#open-chat").click()
    for message in SCENES[width]:
        say(page, message)
    page.locator("#grid").wait_for()
    page.locator("#message").blur()
    page.wait_for_function("[...document.images].every((one) => one.complete || one.loading === 'lazy')")
    page.wait_for_load_state("networkidle")
    return Image.open(io.BytesIO(page.screenshot()))


def side_by_side(shots: list[Image.Image]) -> Image.Image:
    width = sum(shot.width + MARGIN for shot in shots) + MARGIN
    sheet, left = Image.new("RGB", (width, shots[0].height + 2 * MARGIN), "#1f4d3f"), MARGIN
    for shot in shots:
        mask = Image.new("L", shot.size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *shot.size), RADIUS, fill=255)
        sheet.paste(shot, (left, MARGIN), mask)
        left += shot.width + MARGIN
    return sheet


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        try:
            store.start()
            with sync_playwright() as playwright, chromium.launch(playwright) as browser:
                side_by_side([scene(browser, store, width) for width in SCENES]).save(TARGET, quality=85)
        finally:
            store.stop()
    print(f"Wrote {TARGET}")


if __name__ == "__main__":
    main()
