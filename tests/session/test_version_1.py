"""What the first release stored, was linked to and sent. It wrote these samples: never edit one."""

import json
from datetime import date

import pytest

from game.deals.dealer import daily_deal
from game.records.store import PREFIX, Store
from game.rules.deck import deck_text
from game.rules.games import GAMES
from game.rules.position import place_named
from game.session.orders import obey
from game.share import embed
from game.text import notices
from tests.support.helpers import (
    DATA,
    rows,
)
from tests.support.records import restore
from tests.support.sessions import (
    act,
    run_background,
    stones_in_results,
    switch,
    tap,
    totals,
    visit,
)
from tools.harness.memory_storage import MemoryStorage

SAMPLES = DATA / "version-1"


def sample(name):
    text = (SAMPLES / name).read_text()
    return list(map(json.loads, text.splitlines())) if name.endswith("l") else json.loads(text)


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_version_1_opens_whole(source):
    storage = MemoryStorage(sample("storage.json") if source == "storage" else {})
    if source == "backup":
        restore(Store(storage), (SAMPLES / "backup.json").read_bytes())
    session = visit("", storage)
    history = session.game.history
    assert (session.game.rules.name, session.game.deal.number) == ("pyramid", None)
    assert (history.cursor, len(history.moves), session.game.helped) == (38, 40, True)
    assert (session.settings["theme"], session.settings["level"]) == ("dark", "hard")
    assert len(session.saves.summaries()) == 3
    switch(session, "tripeaks")
    assert (session.game.deal.number, session.game.history.cursor) == (617, 2)
    assert totals(session)[:3] == (2, 1, 1)
    assert session.cairn.counts(date(2026, 12, 24))
    assert session.store.keys("damaged:") == []


@pytest.mark.parametrize("page", sample("pages.jsonl"), ids=lambda page: page["query"])
def test_each_page_and_frame_finds_what_the_release_found(page):
    storage = MemoryStorage(sample("storage-with-frames.json"))
    session = visit(page["query"], storage, framed=page["prefix"] != PREFIX, prefix=page["prefix"])
    assert (session.game.id, session.store.problems) == (page["on_table"], [])
    is_default = f"{page['prefix']}setting:level" not in storage.items
    settings = page["settings"] | ({"level": "medium"} if is_default else {})
    assert {name: session.settings[name] for name in settings} == settings
    for identity, expected in page["games"].items():
        game = session.saves.load(identity)
        history = game.history
        assert expected == [
            game.rules.name,
            history.cursor,
            len(history.moves),
            history.position.cards_left,
            game.helped,
            game.par or None,
        ]
    for name, rules in GAMES.items():
        switch(session, name)
        counted = totals(session)
        days = [each.day for each in session.results.under(rules) if each.day and each.won]
        assert [*counted[:3], counted.streak, counted.best_streak] == page["totals"][name]
        assert stones_in_results(session) >= counted.won + counted.won_unaided
        assert sorted(map(str, days)) == page["days"][name]


def test_a_visit_removes_only_deals_that_nobody_touched():
    before = sample("storage-with-frames.json")
    session = visit("", MemoryStorage(before))
    run_background(session)
    for key in before.keys() - session.storage.items.keys():
        assert json.loads(before[key])["moves"] == ""


@pytest.mark.parametrize("link", sample("links.jsonl"), ids=lambda link: link["query"][:40])
def test_a_link_means_what_it_meant(link):
    session = visit(link["query"])
    game, read = session.game, session.link
    problems = set(read.problems) - {notices.FUTURE_DAILY()}
    assert (game.rules, game.deal.number) == (GAMES[link["game"]], link["deal"])
    assert deck_text(game.deal.cards, "") == link["cards"]
    assert (read.settings, read.is_embed, read.frame_id) == (
        link["settings"],
        link["embed"],
        link["id"],
    )
    assert len(problems) == link["problems"]


def test_a_day_has_the_deals_that_it_had():
    for day, *numbers in rows("version-1/dailies.tsv"):
        assert [str(daily_deal(game, date.fromisoformat(day)).number) for game in GAMES] == numbers


def test_a_frame_obeys_and_reports_as_it_did():
    ready, *steps = sample("embed.jsonl")
    session = visit("deal=617&embed=1&id=left", framed=True)
    added = {"rules": "classic", "puzzle": None, "challenge": None}
    assert embed.report(session.game, "left", "ready") == ready["sent"][0] | added
    for step in steps:
        if "order" in step:
            change = act(session, obey(session, step["order"]))
        else:
            change = tap(session, *(place_named(str(place)) for place in step["taps"]))
        assert embed.reports_of(change, session.table, "left") == [
            sent | added for sent in step["sent"]
        ]
