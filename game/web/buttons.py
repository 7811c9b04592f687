"""Clicks on any button but a card. Each says what it does in an attribute."""

from collections.abc import Awaitable

from js import document

from game.play.change import Change
from game.session.commands import command
from game.web import dom, transfer
from game.web.dialogs import Dialogs
from game.web.page import Page


def listen_to_buttons(page: Page, dialogs: Dialogs) -> None:
    session = page.session

    async def tell(outcome: Awaitable[Change]) -> None:
        page.act(await outcome)

    def click(event: dom.Event) -> None:
        button = dom.closest(event.target, "button:not([data-place]), [data-command]")
        if button is None:
            return
        data = dict(button.dataset.object_entries().to_py())
        if "command" in data and page.dialog:
            dialogs.leave(command(session, data["command"]))
        elif "command" in data:
            page.command(data["command"])
        elif "game" in data and not button.hasAttribute("aria-current"):
            page.act(session.switch_game(data["game"]))
        elif "opens" in data:
            dialogs.open(data["opens"], data.get("topic"), button)
        elif "closes" in data:
            dialogs.close()
        elif "copies" in data:
            dom.run(tell(transfer.copy(dom.by_id(data["copies"]))))
        elif "sends" in data:
            dom.run(tell(transfer.send(dom.by_id(data["sends"]))))
        elif "action" in data and page.dialog:
            dialogs.press(data["action"], data.get("value", ""))
        elif "action" in data:
            page.act(session.table.press(data["action"], data.get("value", "")))

    def slide(event: dom.Event) -> None:
        if not page.dialog and (action := dom.attribute(event.target, "data-action")):
            page.act(session.table.press(action, event.target.value))

    dom.listen(document, "click", click)
    dom.listen(document, "input", slide)
