"""Starts the game, by wiring a session to the page."""

import json
from datetime import date

from js import cairnBoot, location

from game.play.change import Change, Message
from game.records.store import Store
from game.rules.position import place_named
from game.session.opening import open_first_table
from game.session.session import Session
from game.share.links import Link
from game.web.background import Background
from game.web.buttons import listen_to_buttons
from game.web.clock import Clock
from game.web.dialogs import Dialogs
from game.web.host import Host
from game.web.keyboard import Keyboard
from game.web.languages import LanguageSetting, use_language
from game.web.page import Page
from game.web.referee import Referee
from game.web.sound import Sound
from game.web.storage import BrowserStorage
from game.web.tab import Tab, own_game_id


async def start() -> None:
    if not await use_language(cairnBoot.languageChoice):
        await use_language("en")  # for the page's own text too, so that it speaks one language
    await cairnBoot.loadDialogs()
    await cairnBoot.nextTurn()
    # From here on nothing may pause, or a move could fall between the boot script and Python.
    early = json.loads(cairnBoot.stopEarlyPlay())
    link = Link(location.search, date.today())
    session = Session(
        Store(BrowserStorage(), early["prefix"]),
        link,
        site=early["site"],
        frame_link=early["frameLink"],
    )
    page = Page(session)
    is_framed = early["frameLink"] is not None
    host = Host(page) if link.is_embed and is_framed else None

    last = _open(session, early["tables"], host)
    is_as_shown = early["shown"] == [session.game.deal.text, session.game.history.cursor]
    if is_as_shown and early["selected"]:
        session.table.keep_selection(place_named(early["selected"]))
    if not is_as_shown:
        cairnBoot.cancelDrag()

    dialogs = Dialogs(page)
    Referee(page)
    Keyboard(page, dialogs)
    listen_to_buttons(page, dialogs)
    Background(page)
    Sound(page)
    Clock(page)
    LanguageSetting(page)
    if not is_framed:
        Tab(page)
    if early["dialogs"]:
        dialogs.adopt(early["dialogs"])
    # What the boot script has shown and said is not shown or said again.
    game = session.game
    has_new_figure = game.beat != early["beat"]
    has_news = early["hasFailed"] or game.is_won or has_new_figure or not last.transition
    was_said = is_as_shown and not has_news
    page.show(Change(None if was_said else last.message or Message()))
    cairnBoot.handOver()


def _open(session: Session, tables: list[str], host: Host | None) -> Change:
    """Opens the first table and replays the early moves. Returns the last change, to show."""
    changes = []
    for change in open_first_table(session, tables, own_game_id()):
        changes.append(change)
        if host:
            host.report(change)
    return changes[-1]
