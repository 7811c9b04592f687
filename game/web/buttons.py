"""Clicks on any button but a card. Each says what it does in an attribute."""

from js import document

from game.view.dialogs.base import Leave
from game.visit.choosing import switch_game
from game.visit.commands import command, name_the_card
from game.web import dom, errands
from game.web.dialogs import Dialogs
from game.web.page import Page


def listen_to_buttons(page: Page, dialogs: Dialogs) -> None:
    session = page.session

    async def pass_on(field: dom.Element, *, by_sheet: bool) -> None:
        page.act(await (errands.send(field) if by_sheet else errands.copy(field)))

    def click(event: dom.Event) -> None:
        button = dom.closest(event.target, "button:not([data-place])")
        if button is None:
            return
        data = dict(button.dataset.object_entries().to_py())
        if "command" in data:
            dialogs.leave(Leave(command(session, data["command"])))
        elif "game" in data and not button.hasAttribute("aria-current"):
            page.act(switch_game(session, data["game"]))
        elif "opens" in data:
            dialogs.open(data["opens"], data.get("topic"), button)
        elif "closes" in data:
            dialogs.close()
        elif "copies" in data or "sends" in data:
            dom.run(
                pass_on(dom.by_id(data.get("copies") or data["sends"]), by_sheet="sends" in data)
            )
        elif "action" in data and page.dialog:
            dialogs.press(data["action"], data.get("value", ""))
        elif "action" in data:
            page.act(name_the_card(session, int(data["value"])))

    dom.listen(document, "click", click)
