"""Clicks on any button but a card. Each says what it does in an attribute."""

from js import document

from game.web import dom
from game.web.dialogs import Dialogs
from game.web.page import Page


def listen_to_buttons(page: Page, dialogs: Dialogs) -> None:
    def click(event: dom.Event) -> None:
        button = dom.closest(event.target, "button")
        if button is None:
            return
        if command := dom.attribute(button, "data-command"):
            dialogs.close()
            page.command(command)
        elif (game := dom.attribute(button, "data-game")) and game != page.session.match.game:
            page.act(lambda: page.session.switch_game(game))
        elif name := dom.attribute(button, "data-opens"):
            dialogs.open(name, dom.attribute(button, "data-topic"))
        elif action := dom.attribute(button, "data-action"):
            dialogs.act(action, dom.attribute(button, "data-value") or "")
        elif button.hasAttribute("data-closes"):
            dialogs.close()

    dom.listen(document, "click", click)
