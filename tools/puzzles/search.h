// Every position that can follow from a puzzle, with what each kind of player gets from it.
// The rules are written again here for speed. The tests check the results by the real ones.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { KING = 13, MOST_CARDS = 24, MOST_MOVES = 24, MOST_NODES = 4000, HASH_BITS = 14 };
enum { CLEAR = 0, SCORE = 14 };  // any goal between them is a rank

static const int PEAK_POINTS[] = {0, 5000, 1000, 500};  // by the peaks that are left
static const int ROW_POINTS[] = {500, 250, 150, 100, 75, 50, 25};
// The careless player never draws while a card fits, so a puzzle that needs it has a luck of 0.
// To rank such puzzles, `eased_luck` gives that draw this chance wherever nothing else will do.
static const double CHANCE_OF_WAITING = 0.25;

// Cards are numbered: the table, then TriPeaks' waste card, then the stock. A set is a bit mask.
static struct {
    bool is_pyramid;
    int goal, table_size, size;
    uint32_t table, row_cards[7], covers[MOST_CARDS];
    int rank[MOST_CARDS];
} puzzle;

typedef struct {
    uint32_t left;  // the cards on the table, and in Pyramid's waste
    uint8_t next;   // the card to draw
    uint8_t top;    // TriPeaks: the waste's rank
    uint16_t run;   // TriPeaks: counted only for a score
} Position;

typedef struct Node Node;

typedef struct {
    Node *to;
    uint32_t taken;  // none for a draw
    int gain;        // towards the goal
    int cards;       // that leave the table
} Move;

// Every count is of what is still to come.
struct Node {
    Position position;
    int best;           // the most of the goal
    int most_cards;     // that can leave the table
    int best_clearing;  // the most of the goal among the lines that take most cards
    int best_run;       // the most `run_value` before the next draw
    double luck, eased_luck;
    double greedy_luck;    // of a player who always makes the best run before drawing
    double counting_luck;  // see counting.h; 0 until it is asked for
    double clearing_luck;  // that the careless player clears the table
    int removals, move_count;
    Move moves[MOST_MOVES];  // the removals, then the draw
};

static Node nodes[MOST_NODES];
static int node_count;
static uint16_t node_at[1 << HASH_BITS];  // a node's index plus one
static uint32_t used_cards;               // those that play a part in some line
static bool is_too_big;

static Node *visit(Position position);

static int count(uint32_t cards) { return __builtin_popcount(cards); }
static int first(uint32_t cards) { return __builtin_ctz(cards); }
static int larger(int one, int other) { return one > other ? one : other; }

static bool keeps_target(const Node *node, const Move *move) {
    return move->gain + move->to->best == node->best;
}

static int run_value(const Move *move) {
    return move->gain * MOST_CARDS + move->cards + move->to->best_run;
}

static int points(Position before, uint32_t taken) {
    if (!puzzle.is_pyramid) {
        uint32_t peaks = before.left & puzzle.row_cards[0];
        return 100 + 200 * before.run + (taken & peaks ? PEAK_POINTS[count(peaks)] : 0);
    }
    int sum = 5;
    for (int row = 0; row < 7; row++) {
        uint32_t cards = before.left & puzzle.row_cards[row];
        if (cards && !(cards & ~taken)) sum += ROW_POINTS[row];
    }
    return sum;
}

static void add_removal(Node *node, uint32_t taken) {
    Position after = node->position;
    after.left &= ~taken;
    if (!puzzle.is_pyramid) {
        after.top = puzzle.rank[first(taken)];
        after.run += puzzle.goal == SCORE;
    }
    int cards = count(taken & puzzle.table), gain = puzzle.goal == CLEAR ? cards : 0;
    if (puzzle.goal == SCORE) gain = points(node->position, taken);
    for (uint32_t rest = taken; rest; rest &= rest - 1)
        gain += puzzle.rank[first(rest)] == puzzle.goal;
    used_cards |= taken;
    node->moves[node->move_count++] = (Move){visit(after), taken, gain, cards};
}

static uint32_t exposed(uint32_t left) {
    uint32_t cards = 0;
    for (uint32_t rest = left & puzzle.table; rest; rest &= rest - 1)
        if (!(left & puzzle.covers[first(rest)])) cards |= rest & -rest;
    return cards;
}

static void add_tripeaks_removals(Node *node) {
    Position now = node->position;
    for (uint32_t rest = exposed(now.left); rest; rest &= rest - 1) {
        int step = (puzzle.rank[first(rest)] - now.top + KING) % KING;
        if (step != 1 && step != KING - 1) continue;
        if (now.top == puzzle.rank[now.next - 1]) used_cards |= 1u << (now.next - 1);
        add_removal(node, rest & -rest);
    }
}

static void add_pyramid_removals(Node *node) {
    uint32_t left = node->position.left, available = exposed(left);
    if (left & ~puzzle.table) available |= 1u << (31 - __builtin_clz(left));  // the waste's top
    for (uint32_t rest = available; rest; rest &= rest - 1) {
        uint32_t card = rest & -rest;
        int wanted = KING - puzzle.rank[first(card)];
        if (!wanted) add_removal(node, card);
        uint32_t parents = exposed(left & ~card) & ~available;
        for (uint32_t others = (rest & ~card) | parents; others; others &= others - 1)
            if (puzzle.rank[first(others)] == wanted) add_removal(node, card | (others & -others));
    }
}

static void add_draw(Node *node) {
    Position after = node->position;
    if (puzzle.is_pyramid) after.left |= 1u << after.next;
    else after.top = puzzle.rank[after.next], after.run = 0;
    after.next++;
    node->moves[node->move_count++] = (Move){visit(after), 0, 0, 0};
}

static void find_best(Node *node) {
    for (Move *move = node->moves; move < node->moves + node->move_count; move++) {
        int cards = move->cards + move->to->most_cards;
        node->best = larger(node->best, move->gain + move->to->best);
        if (move->taken) node->best_run = larger(node->best_run, run_value(move));
        if (cards > node->most_cards) node->most_cards = cards, node->best_clearing = 0;
        if (cards == node->most_cards)
            node->best_clearing = larger(node->best_clearing, move->gain + move->to->best_clearing);
    }
}

static void find_luck(Node *node) {
    int choices = node->removals ? node->removals : node->move_count, greedy_choices = 0;
    for (Move *move = node->moves; move < node->moves + choices; move++) {
        bool is_greedy = !move->taken || run_value(move) == node->best_run;
        greedy_choices += is_greedy;
        node->clearing_luck += move->to->clearing_luck / choices;
        if (!keeps_target(node, move)) continue;
        node->luck += move->to->luck / choices;
        node->eased_luck += move->to->eased_luck / choices;
        if (is_greedy) node->greedy_luck += move->to->greedy_luck;
    }
    if (!node->best) {
        node->luck = node->eased_luck = node->greedy_luck = 1;
        return;
    }
    node->greedy_luck /= greedy_choices;
    if (!node->eased_luck)
        node->eased_luck = CHANCE_OF_WAITING * node->moves[node->removals].to->eased_luck;
}

static Node *visit(Position position) {
    uint64_t key;
    memcpy(&key, &position, sizeof key);
    uint32_t at = key * 0x9E3779B97F4A7C15u >> (64 - HASH_BITS);
    for (; node_at[at]; at = (at + 1) % (1 << HASH_BITS))
        if (!memcmp(&nodes[node_at[at] - 1].position, &position, sizeof position))
            return &nodes[node_at[at] - 1];
    if (node_count == MOST_NODES) {
        is_too_big = true;
        return nodes;
    }
    Node *node = &nodes[node_count++];
    node_at[at] = node_count;
    memset(node, 0, offsetof(Node, moves));
    node->position = position;
    if (position.left & puzzle.table) {
        (puzzle.is_pyramid ? add_pyramid_removals : add_tripeaks_removals)(node);
        node->removals = node->move_count;
        if (position.next < puzzle.size) add_draw(node);
    } else {
        node->clearing_luck = 1;
    }
    if (is_too_big) return node;
    find_best(node);
    find_luck(node);
    return node;
}

// The puzzle's starting position, or NULL if too many positions follow from it.
static Node *search(void) {
    memset(node_at, 0, sizeof node_at);
    node_count = used_cards = is_too_big = 0;
    Position start = {puzzle.table, puzzle.table_size, 0, 0};
    if (!puzzle.is_pyramid) start.top = puzzle.rank[start.next++];
    Node *node = visit(start);
    return is_too_big ? NULL : node;
}
