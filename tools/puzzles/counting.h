// A player who counts the ranks but does not look where they lie. A puzzle that this player solves
// needs no plan, however low its luck.

#include "search.h"

// How many cards of each rank are still in play.
typedef struct {
    int table[KING + 1], reserve[KING + 1];
} Tally;

static Tally tally(Position now) {
    Tally cards = {0};
    for (int card = 0; card < puzzle.size; card++)
        if (now.left >> card & 1 || card >= now.next)
            (card < puzzle.table_size ? cards.table : cards.reserve)[puzzle.rank[card]]++;
    cards.reserve[now.top]++;
    return cards;
}

static int all_of(const Tally *cards, int rank) {
    return cards->table[rank] + cards->reserve[rank];
}

// The cards of this rank that must go, and for which no partner is left.
static int stranded(const Tally *cards, int rank) {
    if (!puzzle.is_pyramid) {
        int above = rank % KING + 1, below = (rank + KING - 2) % KING + 1;
        return larger(0, cards->table[rank] - all_of(cards, above) - all_of(cards, below));
    }
    int other = KING - rank;
    if (!other) return 0;
    if (rank != puzzle.goal) return larger(0, cards->table[rank] - all_of(cards, other));
    return larger(0, larger(cards->reserve[rank] - cards->table[other],
                            all_of(cards, rank) - all_of(cards, other)));
}

// The pairs that must be made within the pyramid. Each scores once where two pairs could have.
static int table_pairs(const Tally *cards) {
    int pairs = 0;
    for (int low = 1, high = KING - 1; low < high; low++, high--)
        pairs += larger(0, larger(cards->table[low] - cards->reserve[high],
                                  cards->table[high] - cards->reserve[low]));
    return pairs;
}

static bool counting_rules_out(const Node *node, const Move *move) {
    Tally before = tally(node->position), after = tally(move->to->position);
    for (int rank = 1; rank <= KING; rank++) {
        bool matters = puzzle.goal == CLEAR || puzzle.goal == SCORE || puzzle.goal == rank;
        if (matters && stranded(&after, rank) > stranded(&before, rank)) return true;
    }
    return puzzle.is_pyramid && puzzle.goal == SCORE &&
           table_pairs(&after) + (move->cards == 2) > table_pairs(&before);
}

// The player picks evenly among the removals that counting allows, and waits as in `eased_luck`.
static double counting_luck(Node *node) {
    if (!node->best) return 1;
    if (node->counting_luck) return node->counting_luck;
    int choices = 0;
    double sum = 0;
    for (Move *move = node->moves; move < node->moves + node->removals; move++) {
        if (keeps_target(node, move)) sum += counting_luck(move->to);
        choices += keeps_target(node, move) || !counting_rules_out(node, move);
    }
    if (sum) return node->counting_luck = sum / choices;
    double drawn = counting_luck(node->moves[node->removals].to);
    return node->counting_luck = choices ? CHANCE_OF_WAITING * drawn : drawn;
}
