"""The guides: one for each game, and the questions."""

from game.play.view.attributes import true_or_absent
from game.web import dom
from game.web.board import box_of
from game.web.dialogs.base import Dialog


class GuideDialog(Dialog):
    def begin(self, topic: str | None) -> None:
        """A topic names a guide, or a heading within one."""
        wanted = dom.by_id(f"guide-{topic or self.session.match.game}")
        guide = wanted.closest(".guide")
        for tab in dom.by_id("guide-tabs").children:
            its_guide = dom.by_id(f"guide-{tab.dataset.topic}")
            its_guide.hidden = its_guide != guide
            dom.set_attribute(tab, "aria-current", true_or_absent(its_guide == guide))
        if wanted != guide:
            dom.focus(wanted)
            self.element.scrollTop += box_of(wanted).y - box_of(guide).y
