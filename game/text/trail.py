"""The cairn, its trail, and the names of the scenes and card backs."""

from game.text.language import Counted, Sentence

# Translators: a short label under the cairn at a win: every stone earned so far.
IN_ALL = Sentence("{count} in all")
CAIRNS_FINISHED = Counted("{count} cairn finished", "{count} cairns finished")
FIRST_CAIRN = Sentence("Every win adds stones.")
# Translators: {number} counts the cairns along the trail, from 1.
CAIRN_NUMBER = Sentence("Cairn {number}")
STONES_TO_GO = Counted("{count} more stone to finish it", "{count} more stones to finish it")
CAIRN_FINISHED = Sentence("Cairn finished!")
ALL_OPEN = Sentence("Every scene and card back is yours.")
# Translators: {name} is a design's, such as "Forest".
OPENS = {
    "scene": Sentence("It opens a scene: {name}"),
    "back": Sentence("It opens a card back: {name}"),
}
OPENED = {"scene": Sentence("New scene: {name}"), "back": Sentence("New card back: {name}")}
# Translators: marks the design that the next finished cairn opens.
COMES_NEXT = Sentence("Up next")
LOCKED = Sentence("Locked")

NAMES = {
    # Translators: the choice of no one scene, so that TriPeaks and Pyramid each show theirs.
    "own": Sentence("Each game's own"),
    "mountains": Sentence("Mountains"),
    "dunes": Sentence("Dunes"),
    "forest": Sentence("Forest"),
    "coast": Sentence("Coast"),
    "aurora": Sentence("Aurora"),
    "blossom": Sentence("Blossom"),
    # Translators: a card back that shows a pile of stones.
    "cairn": Sentence("Stone pile"),
    "sunrise": Sentence("Sunrise"),
    "pine": Sentence("Pine"),
    "waves": Sentence("Waves"),
    "stars": Sentence("Stars"),
    # Translators: the bird.
    "crane": Sentence("Crane"),
    # Translators: the lines of height on a map.
    "contour": Sentence("Contours"),
    "maple": Sentence("Maple"),
    "ibex": Sentence("Ibex"),
    "summit": Sentence("Summit"),
}
