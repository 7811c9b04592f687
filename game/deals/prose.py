"""Tells prose from cards, and finds the house rules that prose asks for."""

import re
from collections.abc import Container, Sequence
from itertools import groupby

from game.deals.deal import LEVELS
from game.deals.inputs import DealError
from game.deals.spelling import count_codes
from game.deals.tokens import IDEOGRAPHS, Kind, Token
from game.rules.notation import GONE
from game.text import deals as say
from game.text.language import quoted

MOST_CARDS_IN_PROSE = 9  # ten could be TriPeaks' bottom row
MOST_NUMBERS_PER_WORD = 8  # more make the line a row of ranks with a remark
# A word of any language. Chinese and Japanese need no second letter.
PROSE_WORD = re.compile(rf"[^\W\d]{{2,}}\d*|[{IDEOGRAPHS}]+")
CARD_OR_PROSE = re.compile(rf"a|[Aa][dhst]|[0-9]+|\?|{GONE}")
PHRASES = (Kind.HEADING, Kind.DATE, Kind.DAY, Kind.RULE, Kind.VAGUE_RULE, Kind.ORDER)

EVERYDAY_RULES = ("open", "points", "strict")  # house rules that are also ordinary words
RULES_WORDS = ("rules", "rule")
JOINING_RULES = ("with", "under", "and", "plus", "house", *RULES_WORDS)
USUAL_RULES = ("the", "normal", "standard", "usual", "default")  # before "rules"
NEGATIONS = ("not", "non", "without", "except")
SENTENCE_END = re.compile(r"[.!]\s")
NOTHING = Token(Kind.WORD, "", "", "\n", "\n", -1)  # before the first token, and after the last


def count_cards(tokens: Sequence[Token]) -> int:
    """How many cards the tokens hold, without any that may be a number, a mark or a word."""
    cards = (token.value for token in tokens if token.kind is Kind.CARD)
    return sum(count_codes(card) for card in cards if not CARD_OR_PROSE.fullmatch(card))


def holds_cards(tokens: Sequence[Token]) -> bool:
    """Whether it has more cards than prose would mention, or as many numbers in a row."""
    runs = groupby(tokens, lambda token: token.kind in (Kind.CARD, Kind.NUMBER))
    longest = max((len([*run]) for are_cards, run in runs if are_cards), default=0)
    return max(longest, count_cards(tokens)) > MOST_CARDS_IN_PROSE


def is_prose(line: Sequence[Token]) -> bool:
    """Whether its ordinary words are at least as many as its cards, and not lost among numbers."""
    numbers = sum(token.kind is Kind.NUMBER for token in line)
    ordinary = sum(map(_is_ordinary, line))
    return ordinary >= max(1, count_cards(line), numbers / MOST_NUMBERS_PER_WORD)


def has_colon(token: Token) -> bool:
    return bool(re.match(r"[^\n]*[:=]", token.after))


def _is_ordinary(token: Token) -> bool:
    if token.kind is Kind.NAME:
        return token.value != "deal" or not has_colon(token)  # "Deal:" labels the cards
    return token.kind in PHRASES or bool(
        token.kind is Kind.WORD and PROSE_WORD.fullmatch(token.value)
    )


def without_marks(tokens: Sequence[Token]) -> list[Token]:
    """The tokens without lone dashes and question marks, which in prose are not cards."""
    return [each for each in tokens if each.kind is not Kind.CARD or each.value not in (GONE, "?")]


def rules_in(tokens: Sequence[Token], name_ends: Container[Token]) -> frozenset[str]:
    """The house rules and presets that the words ask for, given the last token of each name."""
    for token in tokens:
        if token.kind is Kind.VAGUE_RULE:
            raise DealError(say.UNCLEAR_RULE(text=quoted(token.text)))
    tokens, set_off = [NOTHING, *tokens, NOTHING], _set_off(tokens)
    asked: set[str] = set()
    end = 0
    for is_run, group in groupby(tokens, is_about_rules):
        run = [*group]
        start, end = end, end + len(run)
        if is_run:
            before = tokens[start - 1]
            follows_name = before in name_ends or _ends_label(before)
            asked.update(_rules_of_run(before, run, tokens[end], set_off, follows_name))
    return frozenset(asked)


def _ends_label(token: Token) -> bool:
    """Whether it is the level or the day after a deal's name, as in "Deal 4 · Medium"."""
    return token.kind is Kind.DAY or (token.value in LEVELS and "\N{MIDDLE DOT}" in token.gap)


def _set_off(tokens: Sequence[Token]) -> set[Token]:
    """The tokens that are in brackets, or alone after a dot as in the table's labels."""
    found, is_bracketed = set(), False
    for token in tokens:
        if brackets := re.findall(r"[()\[\]\n]", token.gap):
            is_bracketed = brackets[-1] in "(["
        if is_bracketed or ("\N{MIDDLE DOT}" in token.gap and token.after != " "):
            found.add(token)
    return found


def is_about_rules(token: Token) -> bool:
    return token.kind is Kind.RULE or (token.kind is Kind.WORD and token.value in JOINING_RULES)


def _rules_of_run(
    before: Token, run: list[Token], after: Token, set_off: set[Token], follows_name: bool
) -> list[str]:
    """What a run such as "with 3 passes, strict" asks for, between these two tokens.

    An everyday word such as "open" is a rule only where its place shows that: in brackets, or
    straight after the name of the deal or the game. Where that is in doubt, the text is refused.
    """
    if run[0].value == "points" and run[0].gap == " " and before.kind is Kind.NUMBER:
        run = run if follows_name else run[1:]  # "500 points" is a score
    rules = [token for token in run if token.kind is Kind.RULE]
    says_rules = any(token.value in RULES_WORDS for token in run)
    if not rules:
        if says_rules and before.value not in USUAL_RULES:  # "Vegas rules"
            raise DealError(say.UNCLEAR_RULE(text=quoted(f"{before.text} {run[-1].text}".strip())))
        return []
    last = rules[-1]
    ends_line = after is NOTHING or "\n" in after.gap
    # "Deal 5, open it": the sentence goes on, so the word may be a verb or a noun.
    goes_on = _is_everyday(last) and last is run[-1] and last.after == " " and _is_word(after)
    if says_rules or not all(map(_is_everyday, rules)):
        is_clear = not goes_on or says_rules
    elif set_off.intersection(rules):
        follows_word = rules[0].gap == " " and run[0] is rules[0] and _is_word(before)
        is_clear = not goes_on and (follows_name or not follows_word)
    elif follows_name and not (goes_on and SENTENCE_END.search(run[0].gap)):
        is_clear = not goes_on
    elif before.kind in (Kind.GAME, Kind.HEADING) and (ends_line or after.kind is Kind.NUMBER):
        is_clear = True
    elif ends_line and (before is NOTHING or "\n" in run[0].gap) and not has_colon(last):
        is_clear = False  # a line to itself
    else:
        return []  # an ordinary word, as in "I like open spaces"
    if before.value in NEGATIONS or (before.value == "no" and run[0].gap == " "):
        raise DealError(say.UNCLEAR_RULE(text=quoted(f"{before.text} {rules[0].text}")))
    if not is_clear:
        raise DealError(say.UNCLEAR_RULE(text=quoted(last.text)))
    return [token.value for token in rules]


def _is_everyday(rule: Token) -> bool:
    return rule.text.lower() in EVERYDAY_RULES


def _is_word(token: Token) -> bool:
    return token is not NOTHING and token.kind in (Kind.WORD, Kind.CARD, Kind.LABEL, Kind.NAME)
