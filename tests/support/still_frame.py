"""A still table (still_table.py) in a browser, with tests/browser/fit.js to measure it."""

import json
from contextlib import contextmanager

from tests.support import still_table
from tests.support.helpers import ROOT

REPORTED = ((740, 280), (568, 260), (533, 320), (802, 293), (360, 640), (640, 360), (820, 1180))
# The smallest windows, and both sides of each break in the style sheets.
EDGES = (
    (280, 480), (280, 653), (320, 480), (320, 619), (372, 620), (390, 844), (479, 480), (599, 480),
    (600, 480), (480, 260), (480, 340), (480, 479), (620, 260), (699, 520), (700, 519), (700, 520),
    (800, 330), (714, 1000), (1024, 1024), (1280, 800), (1920, 1080),
)  # fmt: skip


@contextmanager
def still_frame(browser, language="en"):
    """The page without Python, in a frame, since one is resized far faster than a window."""
    with browser.new_page(viewport={"width": 50, "height": 50}, reduced_motion="reduce") as page:
        page.set_content('<iframe style="border: 0"></iframe>')
        frame = page.main_frame.child_frames[0]
        frame.set_content(still_table.html(language))
        frame.evaluate("document.fonts.load('1em Figtree').then(() => {})")
        frame.add_script_tag(path=ROOT / "tests" / "browser" / "fit.js")
        yield frame


def resize(frame, width, height):
    size = {"width": width, "height": height}
    frame.evaluate("size => { Object.assign(frameElement, size) }", size)


def pose(frame, *views):
    frame.evaluate("view => pose(JSON.parse(view))", json.dumps(still_table.combined(*views)))


def in_each_window(frame, sizes, expression):
    """The value of a JavaScript expression at each size."""
    script = f"""sizes => sizes.map(([width, height]) => {{
      Object.assign(frameElement, {{ width, height }});
      return {expression};
    }})"""
    return dict(zip(sizes, frame.evaluate(script, sizes), strict=True))
