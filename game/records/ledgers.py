"""What a finished game earns, and where that is recorded. Each mode has one ledger."""

from game.coach.third_stone import stone_figure
from game.deals import modes
from game.play.game import Game
from game.records.ascents import Ascents
from game.records.clock import Clock
from game.records.help import ranks_of
from game.records.puzzles import Puzzles
from game.records.result import Result, result_of
from game.records.results import Results, result_id
from game.records.saves import BRANCH, Saves
from game.records.statistics import is_personal_best
from game.text import ascent as ascent_words
from game.text import endings, results

NOTABLE_RUN = 5
Stones = dict[str, bool]  # what each is for, and whether it was earned


class Ledger:
    """Records a game, and says what it earns.

    This base keeps nothing, as for a half-played deal.
    """

    def note_move(self, game: Game) -> str:
        """Records a move, undo or restart that was just saved. Returns any news of a best."""
        return ""

    def note_help(self, game: Game) -> None:
        """Records that the game has just had its first help."""

    def help_costs_a_stone(self, game: Game) -> bool:
        """Whether the stone for a win without help is still to be earned."""
        return False

    def stones(self, game: Game) -> Stones:
        """The stones of the win on the table."""
        return {}

    def news(self, game: Game) -> list[str]:
        """How the win on the table compares with the player's others."""
        return []


class DealLedger(Ledger):
    """Records a whole deal as a result, which counts in the statistics."""

    def __init__(self, stored: Results, saves: Saves, clock: Clock) -> None:
        self._results = stored
        self._saves = saves
        self._clock = clock

    def note_move(self, game: Game) -> str:
        if not game.history.cursor:
            return ""
        news = self._best_run(game)
        pile = self._pile(game) if game.is_won else None
        self._results.note(game.id, result_of(game, self._clock.last_stamp)._replace(pile=pile))
        return news

    def _pile(self, game: Game) -> str:
        """The name under which the cairn counts this win, so that no deal earns its stones twice.

        It is that of an earlier win on the same cards, or else the cards' checksum.
        """
        ranks, day = ranks_of(game.start), game.deal.day
        same = [*self._results.of_day(day)] if day else []
        same += [
            result_id(identity)
            for identity, saved in self._saves.summaries().items()
            if saved.is_begun
            and saved.rules.name == game.rules.name
            and ranks_of(saved.deal.start(saved.rules)) == ranks
        ]
        for identity in same:
            result = self._results.get(identity)
            if result and result.moves and result.rules.name == game.rules.name:
                return result.pile_name(identity)
        return ranks.checksum

    def help_costs_a_stone(self, game: Game) -> bool:
        result = self._results.get(game.id)
        return not (game.helped or (result and result.unaided))

    def _best_run(self, game: Game) -> str:
        """News of a longest run. A first game under some rules has nothing to beat."""
        run = game.history.position.run
        own = self._results.get(game.id) if run >= NOTABLE_RUN else None
        if not (own and run > (own.run or 0) and self._results.is_read):
            return ""
        others = (result.run for result in self._results.of_others(game))
        return results.BEST_RUN(length=run) if is_personal_best(run, others) else ""

    def _win(self, game: Game) -> Result:
        """The win on the table. Help that came after it does not count against it."""
        win, known = result_of(game, 0), self._results.get(game.id)
        if known and known.figure == win.figure:
            return win._replace(unaided=known.unaided, was_short=known.was_short)
        return win

    def stones(self, game: Game) -> Stones:
        is_won, is_unaided, meets_target = self._win(game).stones
        third = game.measure.or_better(stone_figure(game.rules, game.par))
        if game.deal.has_par and not (meets_target or game.stone_target):
            third = endings.CHECKING_TARGET()  # par may yet make the target easier
        return {
            results.FOR_WINNING(): is_won,
            results.FOR_NO_HELP(): is_unaided,
            third: meets_target,
        }

    def news(self, game: Game) -> list[str]:
        win, stored, found = self._win(game), self._results, []
        if not stored.is_read:
            return []
        if win.score and is_personal_best(win.score, (it.score for it in stored.of_others(game))):
            found.append(results.BEST_SCORE())
        under_par = (-it.over_par for it in stored.of_others(game) if it.over_par is not None)
        if win.over_par is not None and is_personal_best(-win.over_par, under_par):
            found.append(results.BEST_AGAINST_PAR())
        return found


class PuzzleLedger(Ledger):
    """Records a puzzle's or challenge's progress, apart from the statistics."""

    def __init__(self, puzzles: Puzzles) -> None:
        self._puzzles = puzzles

    def note_move(self, game: Game) -> str:
        history = game.history
        went_back = history.cursor < len(history.moves) or BRANCH in game.id
        self._puzzles.note(game, went_back=went_back)
        return ""

    def note_help(self, game: Game) -> None:
        self.note_move(game)

    def help_costs_a_stone(self, game: Game) -> bool:
        _, has_that_stone, _ = self._puzzles.of(game).stones
        return not (game.helped or has_that_stone)

    def stones(self, game: Game) -> Stones:
        progress = self._puzzles.of(game)
        purposes = results.FOR_SOLVING(), results.FOR_NO_HELP(), results.FOR_FIRST_TRY()
        return dict(zip(purposes, progress.stones, strict=True)) if progress.solved else {}


class AscentLedger(Ledger):
    """Records the height of an ascent. Each step above the best earns a stone."""

    def __init__(self, ascents: Ascents) -> None:
        self._ascents = ascents

    def note_move(self, game: Game) -> str:
        ascent = self._ascents.of(game.rules.name)
        if game.is_won and not game.helped and game.deal.step == ascent.step:
            self._ascents.write(game.rules.name, ascent._replace(height=ascent.height + 1))
        return ""

    def stones(self, game: Game) -> Stones:
        ascent = self._ascents.of(game.rules.name)
        is_new_best = ascent.height > ascent.earlier_best and not game.helped
        return {ascent_words.NEW_BEST(): True} if is_new_best else {}

    def news(self, game: Game) -> list[str]:
        if game.helped:
            return [ascent_words.WAS_HELPED()]
        return [ascent_words.HEIGHT(number=self._ascents.of(game.rules.name).height)]


def ledgers(
    stored: Results, saves: Saves, puzzles: Puzzles, ascents: Ascents, clock: Clock
) -> dict[str, Ledger]:
    """The ledger of each mode, by its name."""
    return {
        modes.DEAL.name: DealLedger(stored, saves, clock),
        modes.HALF_PLAYED.name: Ledger(),
        modes.PUZZLE.name: PuzzleLedger(puzzles),
        modes.CHALLENGE.name: PuzzleLedger(puzzles),
        modes.ASCENT.name: AscentLedger(ascents),
    }
