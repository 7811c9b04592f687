/* The players that grade TriPeaks deals. */

#include "grade.h"

#include "../coach/runs.h"

enum { STYLES = 4, NO_MOVE = -2, CERTAIN = 1 << 30 };
enum { NOISE = 800 }; /* added at random to each score, so that a close call can go either way */

/* What each careful player looks for at the end of a run. None uses the coach's network. */
static const int WEIGHTS[STYLES][TERMS] = {
    /* Long runs, and the chance that a card turned up carries them on. */
    {[LENGTH] = 1000, [TURNED_UP] = 1000, [BLOCKED] = -100,
     [FINAL_CHANCES] = 10, [EARLIER_CHANCES] = 10, [NEXT_RUN] = 5},
    /* Digging towards the peaks. */
    {[LENGTH] = 1000, [TURNED_UP] = 1600, [BLOCKED] = -100, [UNDER_TURNED_UP] = -50,
     [HALF_FREED] = 100, [NEXT_IN_LINE] = 100, [RANKS_SHOWN] = 200},
    /* Counting cards, to be rid of those that few others still fit. */
    {[LENGTH] = 1000, [TURNED_UP] = 1000, [FINAL_CHANCES] = 20,
     [AWKWARDNESS] = -30, [BLOCKED_AWKWARDNESS] = -15, [SURPLUS] = -15},
    /* Keeping many ranks on show, so that the next draw starts a run. */
    {[LENGTH] = 1000, [TURNED_UP] = 3000, [BLOCKED] = -200,
     [RANKS_SHOWN] = 200, [LINKS] = 100, [STARTERS] = 30},
};

static bool wraps;

static void prepare(const char *house_rules) {
    lay_out();
    wraps = !strstr(house_rules, "no-wrap");
}

static int careless_move(const Game *game, Player player) {
    const int *near = game->table.near[game->now.top];
    int fitting[SLOTS], found = 0;
    each(slot, game->now.exposed) {
        fitting[found] = slot;
        found += deck[slot] == near[0] || deck[slot] == near[1];
    }
    if (game->table.stock && (!found || passes_over_removals(player))) return DRAW;
    return found ? fitting[below(found)] : NO_MOVE;
}

static int score(const Table *table, const Run *run, const int *weights) {
    int terms[TERMS], total = 0;
    if (!run->left) return CERTAIN;
    measure(table, run, terms);
    if (!table->stock && !terms[TURNED_UP]) return -CERTAIN;
    for (int term = 0; term < TERMS; term++) total += weights[term] * terms[term];
    return total + below(NOISE);
}

/* The first move of the best run. */
static int careful_move(Game *game, const int *weights) {
    static Run runs[MOST_RUNS];
    count_takers(&game->table);
    int run_count = add_runs(&game->table, game->now, runs, 0), move = NO_MOVE, best = INT32_MIN;
    if (run_count == 1) return runs->first;
    for (const Run *run = runs; run < runs + run_count; run++) {
        int value = score(&game->table, run, weights);
        if (value > best) best = value, move = run->first;
    }
    return move;
}

/* The styles take turns, and each weight is shaken, so that one lucky line is not enough. */
static bool wins(Player player, int game_number) {
    int weights[TERMS];
    for (int term = 0; player == CAREFUL && term < TERMS; term++)
        weights[term] = WEIGHTS[game_number % STYLES][term] * (50 + below(101)) / 100;
    Game game = new_game(deck, wraps, false);
    while (game.now.left) {
        int move = player == CAREFUL ? careful_move(&game, weights) : careless_move(&game, player);
        if (move == NO_MOVE) return false;
        note(move == DRAW ? FROM_STOCK : move, ALONE);
        make_move(&game, move);
    }
    return true;
}
