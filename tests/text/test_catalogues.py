"""Each catalogue against the English that the source has now."""

import re
from functools import cache

import pytest

from game.rules.deck import ORDERED_DECK
from game.text.cards import card_name
from game.text.language import sentences
from tools.build.languages import FOLDER, TRANSLATED, read, speaking, template

each_language = pytest.mark.parametrize("code", TRANSLATED)
english = cache(template)


def entries(catalogue):
    return {(message.context, message.id): message for message in catalogue if message.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return set(re.findall(r"\{[^{}]*\}|[{}]", text))


@each_language
def test_nothing_is_missing_or_stale(code):
    catalogue = read(code)
    found = entries(catalogue)
    assert found.keys() == entries(english()).keys(), "Run `make languages`."
    assert [key for key, it in found.items() if it.fuzzy or not all(forms(it.string))] == []
    assert not catalogue.obsolete


@each_language
def test_each_sentence_keeps_its_fields_and_brings_no_markup(code):
    for message in entries(read(code)).values():
        wanted = fields(forms(message.id)[-1])
        optional = {"{count}"} if message.pluralizable else set()  # "one card"
        for text in forms(message.string):
            assert wanted - optional <= fields(text) <= wanted, message.id
            assert not re.search("[<>]", text), message.id
        assert fields(forms(message.string)[-1]) == wanted, message.id


@each_language
def test_every_card_has_a_name_of_its_own(code):
    with speaking(read(code)):
        names = set(map(card_name, ORDERED_DECK))
    assert len(names) == len(ORDERED_DECK)
    assert names.isdisjoint(map(card_name, ORDERED_DECK))


def test_sentences_are_spaced_as_their_script_wants():
    assert sentences("one.", "", "two.") == "One. Two."
    assert sentences("出せません。", "Aを出す。") == "出せません。Aを出す。"


@each_language
def test_it_says_that_it_is_model_made(code):
    assert "Model-made" in (FOLDER / f"{code}.po").read_text(encoding="utf-8")[:200]
