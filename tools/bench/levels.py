"""How often the coach wins, how many of its wins are short, and how hard each level is."""

from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial, reduce
from random import Random

from game.coach import pyramid, tripeaks
from game.coach.levels import short_game
from game.coach.simple import simple_player_wins
from game.deals.deal import LEVELS, Origin
from game.deals.dealer import new_deal
from game.rules.base import Outcome, Rules
from game.rules.games import GAMES
from game.rules.position import DRAW, Move, Position
from tools.bench.common import heading, row


def pyramid_game(rules: Rules, start: Position) -> list[Move]:
    """The coach's, to a win or a dead end."""
    counting, moves, position = pyramid.counting_solver(rules, start), [], start
    while move := pyramid.coach_move(rules, counting, position):
        moves.append(move)
        position = rules.after(position, move)
    return moves


COACHES: dict[str, Callable[[Rules, Position], list[Move]]] = {
    "tripeaks": tripeaks.coach_game,
    "pyramid": pyramid_game,
}
COACH_DEALS = {"tripeaks": 10_000, "pyramid": 2_000}
DEALS, MOST_MOVES = 300, 400
GUESSES = 16
DRAW_HANDICAP = 0.4  # of the guesses; with so few, a draw often looks best by luck


def report() -> None:
    with ProcessPoolExecutor() as pool:
        report_coach(pool)
        report_levels(pool)


def report_coach(pool: Executor) -> None:
    heading("The coach", "Random deals", "Wins", "A short game", "Wins that are short")
    for game, rules in GAMES.items():
        deals, short = COACH_DEALS[game], short_game(rules)
        games = pool.map(partial(moves_to_win, rules), range(deals), chunksize=100)
        wins = [moves for moves in games if moves]
        short_share = sum(moves <= short for moves in wins) / len(wins)
        won = f"{len(wins) / deals:.1%}"
        row(rules.title, f"{deals:,}", won, f"{short} moves", f"{short_share:.0%}")


def report_levels(pool: Executor) -> None:
    """By a sampling player, who is neither the coach nor the player that grades the deals."""
    heading(f"Level ({DEALS} deals each)", *(rules.title for rules in GAMES.values()))
    for level in LEVELS:
        wins = [sum(pool.map(partial(_wins, game, level), range(DEALS))) for game in GAMES]
        row(level.title(), *(f"{won / DEALS:.0%}" for won in wins))


def moves_to_win(rules: Rules, seed: int) -> int | None:
    """By the coach, on a numbered deal. It learned on shuffles from another generator."""
    start = new_deal(rules, Origin.RANDOM, Random(f"coach {seed}")).start(rules)
    moves = COACHES[rules.name](rules, start)
    return None if reduce(rules.play, moves, start).cards_left else len(moves)


def _wins(game: str, level: Origin, seed: int) -> bool:
    rules, rng = GAMES[game], Random(f"{game} {level} {seed}")
    position = new_deal(rules, level, rng).start(rules)
    for _ in range(MOST_MOVES):
        if rules.outcome(position) is not Outcome.PLAYING:
            break
        position = rules.play(position, _best_move(rules, position, rng))
    return not position.cards_left


def _best_move(rules: Rules, position: Position, rng: Random) -> Move:
    """Tries each move in several guesses at the hidden cards, and plays each out at random."""
    moves = list({frozenset(move): move for move in rules.legal_moves(position)}.values())
    if len(moves) == 1:
        return moves[0]
    guesses = [_guess(rules, position, rng) for _ in range(GUESSES)]

    def promise(move: Move) -> float:
        wins = sum(simple_player_wins(rules, rules.after(each, move), rng) for each in guesses)
        return wins - DRAW_HANDICAP * GUESSES * (move == DRAW)

    return max(moves, key=promise)


def _guess(rules: Rules, position: Position, rng: Random) -> Position:
    """The same position, with every face-down card shuffled."""
    hidden = tuple(slot for slot in rules.layout.slots if not rules.is_face_up(position, slot))
    unseen = [*position.cards_at(hidden), *position.stock]
    rng.shuffle(unseen)
    tableau = tuple(
        unseen.pop() if slot in hidden else card for slot, card in enumerate(position.tableau)
    )
    return position._replace(tableau=tableau, stock=tuple(unseen))
