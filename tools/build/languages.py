"""The catalogues in languages/: compiled for the site, and updated by `make languages`."""

from collections.abc import Iterator
from contextlib import contextmanager
from gettext import GNUTranslations
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog, extract, mofile, pofile

from game.text.language import LANGUAGES, language
from tools.build import early_play, early_tasks, page
from tools.build.files import ROOT, Files

FOLDER = ROOT / "languages"
TRANSLATED = [code for code in LANGUAGES if code != "en"]
ATTRIBUTES = ("aria-label", "title")
KEYWORDS: dict[str, Any] = {
    "Sentence": {1: (1,), 2: (1, (2, "c"))},
    "Counted": (1, 2),
    "t": None,
}


class Texts(HTMLParser):
    """Finds the page's texts to translate: all with a letter, unless marked translate="no"."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.found: list[str] = []
        self._is_exempt = self._is_markup = False
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_markup = ("type", "text/html") in attrs
        self._is_exempt = ("translate", "no") in attrs or tag in ("script", "style", "title")
        self.found += [value for name, value in attrs if name in ATTRIBUTES and value]

    def handle_endtag(self, tag: str) -> None:
        self._is_exempt = self._is_markup = False

    def handle_data(self, data: str) -> None:
        if self._is_markup:
            self.found += Texts(data).found
        elif any(letter.isalpha() for letter in data) and not self._is_exempt:
            self.found.append(" ".join(data.split()))


def template() -> Catalog:
    catalogue = Catalog(project="Cairn Solitaire", charset="utf-8")
    for method, files in (("python", "game/text/*.py"), ("javascript", "static/boot/**/*.js")):
        for path in sorted(ROOT.glob(files)):
            options = {"template_string": True}
            found = extract.extract_from_file(method, path, KEYWORDS, ["Translators:"], options)
            for _, message, comments, context in found:
                catalogue.add(
                    message, None, [_named(path)], auto_comments=comments, context=context
                )
    for text in Texts(page.html() + page.dialogs()).found:
        catalogue.add(text, None, [("index.html", 0)])
    return catalogue


def _named(path: Path) -> tuple[str, int]:
    return path.relative_to(ROOT).as_posix(), 0


def read(code: str) -> Catalog:
    with (FOLDER / f"{code}.po").open("rb") as file:
        return pofile.read_po(file)


def compiled(catalogue: Catalog) -> bytes:
    data = BytesIO()
    mofile.write_mo(data, catalogue)
    return data.getvalue()


@contextmanager
def speaking(catalogue: Catalog) -> Iterator[None]:
    language.catalogue = GNUTranslations(BytesIO(compiled(catalogue)))
    try:
        yield
    finally:
        language.catalogue = None


def files_of(code: str, catalogue: Catalog) -> Files:
    """Python's catalogue, and the files with the words that the page needs before Python loads."""
    phrases = {
        message.id: message.string
        for message in catalogue
        if message.id
        and message.string
        and any(name.startswith(("static", "index")) for name, _ in message.locations)
    }
    with speaking(catalogue):
        pack = page.as_script({"phrases": phrases, "words": early_play.words()})
        tasks = early_tasks.look_file(code)
    script = f"(window.cairnLanguages ??= {{}}).{code} = {pack};"
    return tasks | {f"lang/{code}.js": script.encode(), f"lang/{code}.mo": compiled(catalogue)}


def language_files() -> Files:
    return {name: data for code in TRANSLATED for name, data in files_of(code, read(code)).items()}


def _new_catalogue(code: str) -> Catalog:
    return Catalog(
        code,
        header_comment=f"# Cairn Solitaire in {LANGUAGES[code]}. MIT licence.",
        project="Cairn Solitaire",
        version="1",
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )


def update() -> None:
    """Adds new sentences and drops old ones. A changed one keeps its translation, marked fuzzy."""
    sentences = template()
    for code in TRANSLATED:
        path = FOLDER / f"{code}.po"
        catalogue = read(code) if path.exists() else _new_catalogue(code)
        catalogue.update(sentences, update_creation_date=False)
        with path.open("wb") as file:
            pofile.write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    update()
