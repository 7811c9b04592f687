"""Starts the game, by wiring a session to the page."""

from datetime import date

from js import location

from game.play.links import Link
from game.play.records.store import Store
from game.play.session import Session
from game.web import boot
from game.web.background import Background
from game.web.buttons import listen_to_buttons
from game.web.dialogs import Dialogs
from game.web.host import Host
from game.web.keyboard import Keyboard
from game.web.next_visit import NextVisit
from game.web.page import Page
from game.web.pointer import Pointer
from game.web.sound import Sound
from game.web.storage import BrowserStorage


def start() -> None:
    link = Link(location.search, date.today())
    session = Session(Store(BrowserStorage(), boot.STORAGE_PREFIX), link)
    warnings = session.begin(boot.painted_deals(), framed=boot.IS_FRAMED)

    page = Page(session)
    dialogs = Dialogs(page)
    Keyboard(page, Pointer(page), dialogs)
    listen_to_buttons(page, dialogs)
    NextVisit(page)
    Background(page)
    Sound(page)
    page.paint()
    if link.is_embed and boot.IS_FRAMED:
        Host(page)
    first_message = session.table.message
    boot.hand_over()
    if warnings and session.table.message is not first_message:  # early input spoke over them
        page.act(lambda: session.table.say(warnings))
