"""A puzzle or a challenge while Python loads, played against the engine, which never starts."""

from datetime import date, datetime
from functools import cache
from random import Random

from game.deals.challenges import FIRST_DAY
from game.rules.position import DRAW
from game.session.book import open_return
from game.session.cleanup import clean_up
from game.share.links import game_query
from tests.support.early_play import careless_game, differences, shown, store
from tests.support.sessions import act, command, play, said, switch, tap, view, visit, win
from tools.build.early_tasks import tasks
from tools.harness.memory_storage import MemoryStorage

NOW = datetime(2027, 3, 4, 12)


@cache
def sample():
    """A link for each game, kind of goal and kind of task, and for each rule of a challenge."""
    links = {}
    for rules, deal in tasks():
        if not deal.day or deal.day <= NOW.date():
            kind = rules.name, deal.origin, type(deal.goal.kind), bool(deal.day)
            for key in (kind, *(rules.words if deal.is_whole else ())):
                links[key] = game_query(rules, deal)[1:]
    return [*dict.fromkeys(links.values()), "game=pyramid&puzzle=1", "puzzle=today"]


def test_it_shows_what_the_engine_shows_and_the_engine_can_replay_it(undrawn):
    for seed, link in enumerate(sample()):
        query = f"{link}&mark-playable={('on', 'off')[seed % 2]}"
        session, player = visit(query, now=NOW), undrawn(query)
        assert player.status == said(session), link
        steps = [("#nothing", shown(session))]
        steps += [(it, shown(session)) for it in careless_game(session, Random(seed), 60)]
        assert differences(player, steps) == [], link
        replayed = visit(query, MemoryStorage(player.stored()), now=NOW)
        assert replayed.game.history.line == session.game.history.line, link
        assert replayed.puzzles.of(replayed.game) == session.puzzles.of(session.game), link
        store(player, {})


def test_play_stops_at_the_goal_and_an_undo_costs_the_first_try(undrawn):
    links = [link for link in sample() if "puzzle" in link] + [f"challenge={FIRST_DAY}"]
    for seed, link in enumerate(links):
        session, player, steps = visit(link, now=NOW), undrawn(link), []
        solution = session.game.solver.solution(session.game.start)
        for index, move in enumerate([*solution, DRAW]):
            for place in move:
                tap(session, place)
                steps.append((f"[data-place='{place}']", shown(session)))
            for name in ("undo", "redo") if seed % 2 and not index and solution[1:] else ():
                command(session, name)
                steps.append((f"#{name}", shown(session)))
        assert differences(player, steps) == [], link
        assert player.counter("moves") == len(solution)
        assert player.page.text_content("#win-title") == view(session)["win-title"]["text"]
        replayed = visit(link, MemoryStorage(player.stored()), now=NOW)
        is_first_try = not (seed % 2 and solution[1:])
        assert replayed.puzzles.of(replayed.game).stones == (True, True, is_first_try), link
        store(player, {})


def test_a_save_is_resumed_by_the_list_and_a_disguise_or_a_win_waits(early):
    link, player = "game=tripeaks&puzzle=200", early("")
    for each in (link, "challenge=today", "puzzle=today"):
        session = visit(each, now=NOW)
        play(session, [DRAW])
        act(session, session.open_deal(*next(tasks())))
        store(player, session.storage.items)
        assert early(each).faces() == {}
        clean_up(session)
        store(player, session.storage.items)
        assert early(each).counter("moves") == 1, each
        assert early("game=pyramid&puzzle=7").faces()

    disguised, won = visit(link, now=NOW), visit(link, now=NOW)
    act(disguised, open_return(disguised, "tripeaks", 200))
    win(won)
    for session in (disguised, won):
        clean_up(session)
        store(player, session.storage.items)
        assert early(link).faces() == {}


def test_next_puzzle_waits_and_a_tab_leads_to_a_plain_deal(early):
    link = f"game=pyramid&puzzle={date(2027, 3, 3)}"
    session, player = visit(link, now=NOW), early(link)
    faces = player.faces()
    player.press("Next puzzle")
    assert (player.faces(), player.page.locator("[data-queued]").count()) == (faces, 1)
    player.page.click(f"#tab-{session.game.rules.name}")
    switch(session, session.game.rules.name)
    names = ("board-home", "stock-fan", "goal-counter", "new-game-label", "tab-puzzle", "deal")
    assert differences(player, [("#nothing", {name: view(session)[name] for name in names})]) == []
