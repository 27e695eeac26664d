"""Retakes the README's picture: python scripts/screenshot_report.py OUT, a build of examples/."""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from monosashi.display.site.page import address
from monosashi.display.site.wording import Language
from monosashi.tools.report.write import Choices, write_report

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "report.png"
FICTIONAL_MEMBER = address("person", "衆-架空一郎")


def main(out: Path) -> None:
    report = write_report(out, Choices(Language.EN)).first_page.parent
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 1040, "height": 1290}, device_scale_factor=0.75)
        tab.goto((report / "pages" / FICTIONAL_MEMBER).resolve().as_uri())
        tab.screenshot(path=PICTURE)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
