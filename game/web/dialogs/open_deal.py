"""Bringing a deal: by number, link, cards or file, with a preview and its verdict."""

import re

from game.deals.deal import Deal
from game.deals.dealer import is_winnable
from game.deals.errors import DealError
from game.deals.files import decode
from game.deals.reader import MOST_BYTES, read_deal
from game.play.view.cards import FACE
from game.play.wording import labels
from game.rules.deck import Card
from game.rules.games import GAMES
from game.text.deals import TOO_LONG
from game.web import dom
from game.web.dialogs.base import GameDialog
from game.web.dialogs.files import read_file

WIDEST_CHARACTER = 4  # bytes, in a UTF-32 file


class OpenDialog(GameDialog):
    def changed(self, field: dom.Element) -> None:
        if field.type == "file":
            read_file(field, MOST_BYTES * WIDEST_CHARACTER, self._use_file, self.say)
            return
        linked = re.search(r"[?&]game=(\w+)", field.value)
        if linked and linked[1] in GAMES:
            self.choose_game(linked[1])
        self.fill()

    def _use_file(self, data: bytes) -> None:
        try:
            if len(data) > MOST_BYTES * WIDEST_CHARACTER:
                raise DealError(TOO_LONG())
            dom.by_id("open-text").value = decode(data)
        except DealError as error:
            self.say(str(error))
        else:
            self.fill()

    def fill(self) -> None:
        preview = dom.by_id("open-preview")
        self.say("")
        deal = self._read() if dom.by_id("open-text").value.strip() else None
        preview.hidden = deal is None
        if deal:
            title = GAMES[self.game].title
            preview.replaceChildren(*_picture(self.game, deal))
            preview.setAttribute("aria-label", labels.preview(title, deal))
            self.say(labels.preview_verdict(title, winnable=is_winnable(self.game, deal)))

    def act(self, action: str, value: str) -> None:
        game = self.game
        if deal := self._read():
            self.close_and(lambda: self.session.open_deal(game, deal))

    def _read(self) -> Deal | None:
        try:
            return read_deal(dom.by_id("open-text").value)
        except DealError as error:
            self.say(str(error))
            return None


def _picture(game: str, deal: Deal) -> list[dom.Element]:
    """Typed cards all show, so that they can be checked. A number's stay as they are dealt."""
    rules, is_typed = GAMES[game], deal.number is None
    layout, start = rules.layout, rules.start(deal.deck)
    slots = [
        _card(
            deal.deck[slot] if is_typed or rules.is_face_up(start, slot) else None,
            f"--row:{row};--column:{column}",
        )
        for slot, (row, column) in enumerate(layout.spots)
    ]
    reserve = [_card(card) for card in deal.deck[layout.size :] if is_typed]
    size = f"--columns:{layout.width};--rows:{len(layout.rows)}"
    return [
        dom.create("div", "", {"class": "preview-tableau", "style": size}, slots),
        dom.create("div", "", {"class": "preview-reserve"}, reserve),
    ]


def _card(card: Card | None, style: str | None = None) -> dom.Element:
    shows = {"data-face": card.code} if card else {"data-shows": "back"}
    element = dom.create("span", "", {"class": "card", "style": style, **shows})
    element.innerHTML = FACE
    return element
