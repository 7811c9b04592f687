"""The page in other languages, and in a made-up one that shows what was never marked."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.rules.position import DRAW, STOCK
from game.text import notices
from tests.support.helpers import first_losable, puzzle_solution, solution
from tools.build.languages import TRANSLATED, files_of, read, template
from tools.build.site import SITE

HERE = Path(__file__).parent
DIALOGS = ("menu", "level", "today", "solve", "statistics", "earlier", "share", "embed")
DIALOGS += ("puzzles", "settings", "keys", "guide", "about")
ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áþçðéƒğĥíĵķĺɱñóþǫŕšťúṽŵẋýžÁƁÇÐÉƑĞĤÍĴĶĹṀÑÓÞǪŔŠŤÚṼŴẊÝŽ",
)
LATIN_WORDS = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [document.title.replace("Cairn Solitaire", "")];
  const exempt = "script, style, noscript, textarea, [translate=no]";
  while (walker.nextNode()) {
    if (!walker.currentNode.parentNode.closest(exempt)) texts.push(walker.currentNode.data);
  }
  for (const name of ["aria-label", "title"]) {
    document.querySelectorAll(`[${name}]`).forEach(each => texts.push(each.getAttribute(name)));
  }
  return texts.filter(text => /[a-z]{2}/i.test(text));
}"""


def stretched(text):
    """A third longer, and with no Latin letter outside its fields."""
    parts = re.split(r"(\{\w+\})", text)
    parts[::2] = [re.sub("[aeiou]", r"\g<0>" * 2, part).translate(ACCENTED) for part in parts[::2]]
    return "".join(parts)


def serve_as_japanese(player, translate):
    """Japanese dates have no Latin letters either."""
    catalogue = template()
    catalogue.locale = "ja"
    for message in filter(lambda message: message.id, catalogue):
        is_counted = message.pluralizable
        message.string = (translate(message.id[-1]),) if is_counted else translate(message.id)
    headers = {"content-type": "text/javascript; charset=utf-8"}
    for name, data in files_of("ja", catalogue).items():
        player.page.route(
            f"**/{name}*", lambda route, _, data=data: route.fulfill(body=data, headers=headers)
        )


def click(player, selector):
    player.page.eval_on_selector(selector, "button => button.click()")


def tour(player, host):
    """Yields the name of each scene: of both games, from a tip to a win, and of every dialog."""
    player.open(f"{host.address}?lang=ja&coach=on")
    yield "start"
    for game in ("tripeaks", "pyramid"):
        number, losing = first_losable(game)
        player.deal(f"game={game}&deal={number}")
        yield f"{game}, new"
        steps = ["hint", [(0,)], "describe", losing, "review", "next", "cancel", "rewind", "hint"]
        steps += ["watch", "next", "cancel", "restart", solution(game, number)]
        for index, step in enumerate(steps):
            click(player, f"[data-command={step}]") if isinstance(step, str) else player.play(step)
            yield f"{game}, step {index}"
            if index == 0:  # which makes the menu's buttons
                click(player, "[data-opens=menu]")
                click(player, "dialog[open] [data-closes]")
        assert player.state == "won"
        for name in DIALOGS:
            click(player, f"[data-opens={name}]")
            yield f"{game}, {name}"
            click(player, "dialog[open] [data-closes]")
    for step in ("[data-opens=puzzles]", "#puzzles-next", "[data-command=hint]"):
        click(player, step)
        yield f"puzzle, {step}"
    player.play(puzzle_solution("pyramid", 1))
    yield "puzzle, solved"


def test_a_stretched_language_finds_no_unmarked_text_and_no_overflow(new_player, host):
    player, found = new_player(size=(360, 640)), set()
    serve_as_japanese(player, stretched)
    for scene in tour(player, host):
        for name in ("fit.js", "dialog-fit.js") if scene == "start" else ():
            player.page.add_script_tag(path=HERE / name)
        found |= set(player.page.evaluate(LATIN_WORDS))
        measure = "all('dialog[open]').map(dialog => faultsOf(dialog, 100))[0] ?? faults()"
        found |= {f"{scene}: {fault}" for fault in player.page.evaluate(measure)}
    assert not found, "\n".join(sorted(found))


def test_a_translation_cannot_bring_in_markup(new_player, host):
    player = new_player(size=(360, 640))
    serve_as_japanese(player, lambda text: f'"></script><marquee>{text}')
    for scene in tour(player, host):
        if scene == "start":
            player.page.add_style_tag(content="body { display: none }")  # layout is slow
        assert player.page.locator("marquee").count() == 0, scene
    assert "<marquee>" in player.page.text_content("#win")


def phrase(code, english):
    return read(code)[english].string


def test_the_first_paint_follows_the_browser_and_downloads_one_language(new_player, host):
    player = new_player(locale="fr-BE")
    first_paint = """new MutationObserver(() => {
      if (document.querySelector("#app:not([hidden])")) window.first ??= document.body.innerText;
    }).observe(document, { subtree: true, attributes: true })"""
    player.page.add_init_script(first_paint)
    player.open(host.address)
    assert phrase("fr", "New Game") in player.page.evaluate("first")
    assert player.page.get_attribute("html", "lang") == "fr"
    assert {name for name, _ in host.sent if name[:2] in TRANSLATED and name[2] == "."} == {
        "fr.js",
        "fr.mo",
    }
    click(player, "[data-opens=today]")
    assert player.page.inner_text("#today-week > :first-child") == "lun."


def test_changing_the_language_keeps_the_game_and_then_works_offline(new_player, host, provoked):
    provoked.append("ERR_CONNECTION_REFUSED")  # with the server gone, the page asks for an update
    player = new_player(service_workers="allow").open(f"{host.address}?lang=klingon")
    assert "klingon" in player.status
    assert [name for name, _ in host.sent if name.endswith(".mo")] == []
    player.play([DRAW])
    player.press("Settings")
    player.page.select_option("#setting-lang", label="Deutsch")
    expect(player.page.locator("#settings-title")).to_have_text(phrase("de", "Settings"))
    player.page.keyboard.press("Escape")
    stock = phrase("de", "Draw, {count} left")
    expect(player.place(STOCK)).to_have_attribute("aria-label", stock.format(count=22))
    player.page.wait_for_function(
        "caches.keys().then(([name]) => caches.open(name)).then(it => it.keys())"
        ".then(all => window.isStored = all.some(({ url }) => url.includes('de.mo'))) && "
        "window.isStored && document.documentElement.dataset.offline === 'ready'"
    )
    host.stop()
    player.open(host.address).play([DRAW])
    expect(player.place(STOCK)).to_have_attribute("aria-label", stock.format(count=21))


def test_an_american_week_begins_on_sunday(desk):
    player = desk()
    click(player, "[data-opens=today]")
    assert player.page.inner_text("#today-week > :first-child") == "Sun"


def test_the_one_file_has_every_language(new_player):
    player = new_player().open(f"{(SITE / 'cairn-solitaire.html').as_uri()}?lang=zh")
    click(player, "[data-opens=settings]")
    for code in TRANSLATED:
        player.page.select_option("#setting-lang", code)
        stock = phrase(code, "Draw, {count} left").format(count=23)
        expect(player.place(STOCK)).to_have_attribute("aria-label", stock)


@pytest.mark.parametrize("ending", [".js", ".mo"])
def test_a_language_that_the_server_refuses_leaves_english_and_can_be_chosen_later(
    new_player, host, provoked, ending
):
    provoked.append("503")
    for code in ("de", "fr"):
        host.faults[f"lang/{code}{ending}"] = lambda request: request.send_error(503)
    player = new_player(locale="de-DE").open(host.address)
    assert player.page.get_attribute("html", "lang") == "en"
    player.press("Settings")
    player.page.select_option("#setting-lang", "fr")
    expect(player.page.get_by_role("status")).to_contain_text(notices.NO_LANGUAGE())
    host.faults.clear()
    player.page.select_option("#setting-lang", "de")
    expect(player.page.locator("#settings-title")).to_have_text(phrase("de", "Settings"))
