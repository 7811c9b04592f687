// Finds the ranks for one puzzle by simulated annealing, a card or two at a time.
//
// Reads:  is_pyramid goal must_wait odds seed steps table_size reserve_size, and for each card on
//         the table, its row and the set of cards that lie on it.
// Prints: the target, one over the eased luck, and the ranks. Nothing, if it found no sound puzzle.

#include <math.h>
#include <stdio.h>

#include "counting.h"

static const double ODDS_TOLERANCE = 1.2;
static const double FAULT_COST = 12;  // in units of `dullness`
static const double FIRST_HEAT = 2.0, LAST_HEAT = 0.6;

static int must_wait;  // the puzzle is to need a draw although a card fits
static double odds;    // one over the luck that is wanted
static uint64_t seed;

static uint32_t below(uint32_t limit) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return (seed >> 33) % limit;
}

static int cards_of_rank(int rank, int among) {
    int found = 0;
    for (int card = 0; card < among; card++) found += puzzle.rank[card] == rank;
    return found;
}

// What a player meets along the likeliest solution.
typedef struct {
    int opening;        // moves before the first chance to go wrong
    int ending;         // moves after the last
    int late_traps;     // choices where a wrong removal leads on for long, and nearly succeeds
    int twin_choices;   // choices only between cards of the same ranks
    int idle_draws;     // draws from which nothing is removed before the next
    int undrawn;        // stock cards left at the end
    int cards_left;     // on the table
    int decoys;         // cards left in Pyramid's waste
} Solution;

static const Move *likeliest_move(const Node *node) {
    const Move *best = NULL;
    for (const Move *move = node->moves; move < node->moves + node->move_count; move++)
        if (keeps_target(node, move) &&
            (!best || (move->taken && move->to->eased_luck > best->to->eased_luck)))
            best = move;
    return best;
}

static int rank_set(uint32_t cards) {
    int ranks = 0;
    for (; cards; cards &= cards - 1) ranks |= 1 << puzzle.rank[first(cards)];
    return ranks;
}

static Solution follow_solution(const Node *node) {
    Solution solution = {0};
    bool has_chosen = false, has_drawn = false;
    while (node->best) {
        const Move *right = likeliest_move(node);
        bool is_choice = false, is_late = false, are_twins = true;
        for (const Move *move = node->moves; move < node->moves + node->removals; move++) {
            if (keeps_target(node, move)) continue;
            int still_to_take = move->to->most_cards;
            is_choice = true;
            is_late |= still_to_take >= 3 && move->cards + still_to_take >= node->most_cards - 2;
            are_twins &= rank_set(move->taken) == rank_set(right->taken);
        }
        has_chosen |= is_choice;
        solution.opening += !has_chosen;
        solution.ending = is_choice ? 0 : solution.ending + 1;
        solution.late_traps += is_late;
        solution.twin_choices += is_choice && are_twins;
        solution.idle_draws += has_drawn && !right->taken;
        has_drawn = !right->taken;
        node = right->to;
    }
    solution.undrawn = puzzle.size - node->position.next;
    solution.cards_left = count(node->position.left & puzzle.table);
    solution.decoys = count(node->position.left & ~puzzle.table);
    return solution;
}

// How far this luck is outside the range that is wanted.
static double luck_fault(double luck) {
    return fmax(0, fabs(log(luck * odds)) - log(ODDS_TOLERANCE));
}

// How far the goal is from mattering: neither clearing nor greed may be enough.
static double goal_faults(const Node *start) {
    int unclearable = puzzle.table_size - start->most_cards;
    if (puzzle.goal == CLEAR) return 1.5 * unclearable;
    double greed = start->greedy_luck ? 0.3 + start->greedy_luck : 0;
    // Zero if the careless player clears the table twice as often as they reach the target.
    double clearing_wins = fmax(0, 1 - start->clearing_luck / (2 * start->eased_luck));
    bool can_do_both = start->best_clearing == start->best;
    if (puzzle.goal == SCORE) return greed + 1.5 * unclearable + !can_do_both + clearing_wins;
    int all = cards_of_rank(puzzle.goal, puzzle.is_pyramid ? puzzle.size : puzzle.table_size);
    int least = puzzle.table_size < 9 ? 2 : 3;
    return greed + 1.5 * (larger(all, least) - start->best) + can_do_both * clearing_wins;
}

// Zero for a puzzle that may be used.
static double faults(const Node *start, Solution solution) {
    double sum = goal_faults(start) + luck_fault(start->eased_luck);
    if (must_wait) sum += start->luck ? 0.5 + start->luck / start->eased_luck / 2 : 0;
    else sum += start->luck ? luck_fault(start->luck) : 1.5;
    int unused = puzzle.size - count(used_cards);
    return sum + 0.4 * (unused + (puzzle.goal == SCORE ? 0 : solution.undrawn));
}

// What is wrong with a usable puzzle, less what is good about it.
static double dullness(Node *start, Solution solution) {
    int ranks = count(rank_set((1u << puzzle.size) - 1));
    int free_kings = puzzle.is_pyramid ? cards_of_rank(KING, puzzle.size) : 0;
    double depth = fmin(-log2(counting_luck(start)), log2(odds));
    double interest = 2 * depth + 0.8 * solution.late_traps + 0.5 * ranks;
    double obvious = 4 * sqrt(start->greedy_luck) + 0.6 * solution.twin_choices + 0.7 * free_kings;
    if (!solution.ending) obvious += 3;  // a choice on the last move fools nobody
    double no_choice = 0.7 * larger(0, solution.opening - 1) + 0.5 * solution.idle_draws +
                       0.4 * larger(0, solution.ending - 4);
    double clutter = 0.5 * larger(0, solution.cards_left - 3) + 0.5 * solution.undrawn +
                     1.5 * larger(0, solution.decoys - 1);
    // A puzzle with few positions is one that a player can see through to the end.
    return obvious + no_choice + clutter + node_count / 300.0 - interest;
}

static int partner(int rank) {
    if (puzzle.is_pyramid) return rank == KING ? KING : KING - rank;
    return (rank - 1 + (below(2) ? 1 : KING - 1)) % KING + 1;
}

static void change_cards(void) {
    int *one = &puzzle.rank[below(puzzle.size)], *other = &puzzle.rank[below(puzzle.size)];
    int old = *one;
    switch (below(5)) {
    case 0: *one = 1 + below(KING); break;
    case 1: *one = partner(*other); break;
    case 2:  // a card and one that goes with it become another such pair
        for (int wanted = partner(old), tries = 40; tries && *other != wanted; tries--)
            other = &puzzle.rank[below(puzzle.size)];
        *one = 1 + below(KING);
        *other = partner(*one);
        break;
    default: *one = *other, *other = old;
    }
}

static bool fits_one_deck(void) {
    int seen[KING + 1] = {0};
    for (int card = 0; card < puzzle.size; card++)
        if (++seen[puzzle.rank[card]] > 4) return false;
    return true;
}

static void climb(int steps) {
    int kept[MOST_CARDS], best[MOST_CARDS], target = 0;
    double kept_cost = INFINITY, best_cost = INFINITY, best_odds = 0;
    for (int card = 0; card < puzzle.size; card++) kept[card] = 1 + card % KING;
    for (int step = 0; step < steps; step++) {
        memcpy(puzzle.rank, kept, sizeof kept);
        for (int changes = kept_cost == INFINITY ? 50 : 1; changes--;) change_cards();
        if (!fits_one_deck() || !memcmp(puzzle.rank, kept, sizeof kept)) continue;
        Node *start = search();
        if (!start) continue;
        Solution solution = follow_solution(start);
        double fault = faults(start, solution);
        double cost = FAULT_COST * fault + dullness(start, solution);
        if (!fault && cost < best_cost) {
            memcpy(best, puzzle.rank, sizeof best);
            best_cost = cost, best_odds = 1 / (must_wait ? start->eased_luck : start->luck);
            target = puzzle.goal == CLEAR ? 1 : start->best;
        }
        double heat = FIRST_HEAT + (LAST_HEAT - FIRST_HEAT) * step / steps;
        if (cost < kept_cost - heat * log((1 + below(1000)) / 1000.0)) {
            memcpy(kept, puzzle.rank, sizeof kept);
            kept_cost = cost;
        }
    }
    if (!target) return;
    printf("%d %.6f", target, best_odds);
    for (int card = 0; card < puzzle.size; card++) printf(" %d", best[card]);
}

int main(void) {
    int is_pyramid, first_seed, steps, reserve_size;
    if (scanf("%d %d %d %lf %d %d %d %d", &is_pyramid, &puzzle.goal, &must_wait, &odds,
              &first_seed, &steps, &puzzle.table_size, &reserve_size) != 8)
        return 1;
    seed = first_seed;
    puzzle.is_pyramid = is_pyramid;
    puzzle.size = puzzle.table_size + reserve_size;
    puzzle.table = (1u << puzzle.table_size) - 1;
    for (int card = 0; card < puzzle.table_size; card++) {
        int row;
        if (scanf("%d %u", &row, &puzzle.covers[card]) != 2) return 1;
        puzzle.row_cards[row] |= 1u << card;
    }
    climb(steps);
}
