"""The path up the mountain of static/dialogs/trail.html, and the finished cairns along it."""

from game.view.attributes import Node, View

Point = tuple[int, int]

WIDTH, HEIGHT = 400, 320  # of the drawing
TRAILHEAD = (176, 330)
# A stop for each design, up to the summit.
STOPS = (
    *((236, 294), (308, 276), (360, 246), (300, 224), (232, 210), (186, 186)),
    *((244, 168), (310, 150), (272, 124), (224, 108), (266, 82), (254, 42)),
)
# Later cairns stand off the path, until the slopes are full.
SLOPES = (
    *((372, 304), (268, 256), (352, 192), (150, 158), (208, 250), (274, 196), (298, 108)),
    *((196, 140), (332, 314), (384, 214), (122, 184), (346, 152), (240, 140), (286, 316)),
    *((386, 272), (322, 196), (238, 244), (374, 176), (160, 212), (96, 124), (40, 152)),
)


def trail_view(finished: int) -> View:
    marks = [(place, "finished") for place in (*STOPS, *SLOPES)[:finished]]
    marks += [(place, "building") for place in STOPS[finished : finished + 1]]
    marks += [(place, "ahead") for place in STOPS[finished + 1 :]]
    far_to_near = sorted(marks, key=lambda mark: mark[0][1])
    curves = _curves((TRAILHEAD, *STOPS))
    return {
        "trail-path": {"d": "".join(curves)},
        "trail-walked": {"d": "".join(curves[: finished + 2])},
        "trail-marks": {"children": [_mark(*mark) for mark in far_to_near]},
    }


def _mark(place: Point, state: str) -> Node:
    x, y = place
    style = f"left:{x / WIDTH:.1%};top:{y / HEIGHT:.1%};--near:{y / HEIGHT:.2f}"
    stones: list[Node] = [("i", {})] * (4 if state == "finished" else 0)
    return "span", {"class": state, "style": style, "children": stones}


def _curves(points: tuple[Point, ...]) -> list[str]:
    """The commands of a smooth SVG path, one for each point that it passes."""
    curves = ["M{} {}".format(*points[0])]
    for before, (x, y), after in zip(points, points[1:], (*points[2:], points[-1]), strict=False):
        across, down = (after[0] - before[0]) // 5, (after[1] - before[1]) // 5
        curves.append(f"S{x - across} {y - down} {x} {y}")
    return curves
