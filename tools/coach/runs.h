/* TriPeaks, game/coach/runs.py and terms.py again in C, where a million games take a minute. */

#include <stdbool.h>
#include <stdint.h>

enum { SLOTS = 28, RANKS = 14 /* rank 0 stands for "none" */, DRAW = -1, MOST_RUNS = 4000 };

/* In the order of terms_of in game/coach/terms.py, which says what each means. */
enum {
    STOCK, CARDS_LEFT, PEAKS_LEFT, FACE_DOWN, EXPOSED, NEARNESS, STOCK_SHARE, LENGTH, IS_DRAW,
    TURNED_UP, UNDER_TURNED_UP, LAST_CHANCE, FINAL_CHANCES, EARLIER_CHANCES,
    HALF_FREED, HALF_FREED_CHANCES, NEXT_IN_LINE,
    CHANCES, AWKWARDNESS, BLOCKED, BLOCKED_CHANCES, BLOCKED_AWKWARDNESS,
    RANKS_SHOWN, LINKS, SURPLUS, STARTERS, NEXT_RUN, TERMS
};

typedef uint32_t Slots;
#define count __builtin_popcount
#define lowest __builtin_ctz
#define each(slot, slots) \
    for (Slots rest = (slots), slot; rest && (slot = lowest(rest), true); rest &= rest - 1)

typedef struct {
    int ranks[SLOTS], stock, near[RANKS][2];
    Slots face_up;
    int unplaced[RANKS], unplaced_count, takers[RANKS], chance[RANKS];
} Table;

typedef struct {
    int first, top, length, earlier_chances;
    Slots left, exposed;
} Run;

static Slots children[SLOTS], parents[SLOTS], under[SLOTS];

static void lay_out(void) {
    const int left_child[] = {3, 5, 7, 9, 10, 12, 13, 15, 16, 18, 19, 20, 21, 22, 23, 24, 25, 26};
    for (int slot = 0; slot < 18; slot++) {
        children[slot] = 3u << left_child[slot];
        each(child, children[slot]) {
            parents[child] |= 1u << slot;
            under[child] |= 1u << slot | under[slot];
        }
    }
}

static Slots exposed_without(Slots left, Slots exposed, int slot) {
    each(parent, parents[slot]) if (!(left & children[parent])) exposed |= 1u << parent;
    return exposed ^ 1u << slot;
}

static int share(const Table *table, int cards) {
    return table->unplaced_count ? 100 * cards / table->unplaced_count : 0;
}

static void count_takers(Table *table) {
    for (int rank = 1; rank < RANKS; rank++) {
        const int *near = table->near[rank];
        table->takers[rank] = table->unplaced[near[0]] + table->unplaced[near[1]];
        table->chance[rank] = share(table, table->takers[rank]);
    }
}

/* A game in progress: the deck's ranks, what the player sees, and the empty run from here. */
typedef struct {
    const int *deck;
    Table table;
    Run now;
} Game;

static void count_as_seen(Table *table, int rank) {
    table->unplaced[rank]--;
    table->unplaced_count--;
}

static void turn_up(Game *game, Slots slots) {
    each(slot, slots) count_as_seen(&game->table, game->deck[slot]);
    game->table.face_up |= slots;
}

static Game new_game(const int *deck, bool wraps, bool open) {
    Game game = {
        deck,
        {.stock = 23, .unplaced_count = 52, .face_up = open ? ~0u : 0},
        {.first = DRAW, .top = deck[SLOTS], .left = (1u << SLOTS) - 1, .exposed = 1023u << 18},
    };
    for (int slot = 0; slot < SLOTS; slot++) game.table.ranks[slot] = deck[slot];
    for (int rank = 1; rank < RANKS; rank++) {
        game.table.unplaced[rank] = 4;
        game.table.near[rank][0] = rank > 1 ? rank - 1 : 13 * wraps;
        game.table.near[rank][1] = rank < 13 ? rank + 1 : wraps;
    }
    count_as_seen(&game.table, game.now.top);
    turn_up(&game, game.now.exposed);
    return game;
}

/* Plays the card in this slot, or draws. */
static void make_move(Game *game, int slot) {
    Run *now = &game->now;
    if (slot == DRAW) {
        count_as_seen(&game->table, now->top = game->deck[52 - game->table.stock--]);
        return;
    }
    Slots before = now->exposed;
    now->top = game->deck[slot];
    now->left ^= 1u << slot;
    now->exposed = exposed_without(now->left, before, slot);
    turn_up(game, now->exposed & ~before);
}

/* Adds this run and all that extend it. Returns how many there now are. */
static int add_runs(const Table *table, Run run, Run *runs, int found) {
    for (const Run *old = runs; old < runs + found; old++)
        if (old->left == run.left && old->top == run.top && old->first == run.first) return found;
    if (found == MOST_RUNS) return found;
    if (run.length || table->stock) runs[found++] = run;
    int chances = count(run.exposed & ~table->face_up) * table->chance[run.top];
    each(slot, run.exposed & table->face_up) {
        int rank = table->ranks[slot];
        if (rank != table->near[run.top][0] && rank != table->near[run.top][1]) continue;
        Slots left = run.left ^ 1u << slot;
        Run longer = {run.length ? run.first : (int)slot, rank, run.length + 1,
                      run.earlier_chances + chances, left, exposed_without(left, run.exposed, slot)};
        found = add_runs(table, longer, runs, found);
    }
    return found;
}

static int reach(const Table *table, const int *shown, int rank, int way) {
    int cards = 0;
    while (cards < 4 && shown[rank = table->near[rank][way]]) cards++;
    return cards;
}

static void measure(const Table *table, const Run *run, int *terms) {
    Slots left = run->left, known = run->exposed & table->face_up, turned = run->exposed ^ known;
    int shown[RANKS] = {0};
    each(slot, known) shown[table->ranks[slot]]++;
    for (int term = 0; term < TERMS; term++) terms[term] = 0;

    terms[STOCK] = table->stock;
    terms[CARDS_LEFT] = count(left);
    terms[PEAKS_LEFT] = count(left & 7);
    terms[FACE_DOWN] = count(left & ~table->face_up);
    terms[EXPOSED] = count(run->exposed);
    terms[NEARNESS] = 100 / (count(left) + 1);
    terms[STOCK_SHARE] = 100 * table->stock / (table->stock + count(left) + 1);
    terms[LENGTH] = run->length;
    terms[IS_DRAW] = !run->length;

    terms[TURNED_UP] = count(turned);
    each(slot, turned) terms[UNDER_TURNED_UP] += count(under[slot]);
    terms[LAST_CHANCE] = turned ? table->chance[run->top] : 0;
    terms[FINAL_CHANCES] = count(turned) * table->chance[run->top];
    terms[EARLIER_CHANCES] = run->earlier_chances;

    each(slot, left & ~run->exposed) {
        Slots covers = left & children[slot];
        terms[NEXT_IN_LINE] += !(covers & ~run->exposed);
        if (count(covers) > 1) continue;
        terms[HALF_FREED]++;
        if (covers & known) terms[HALF_FREED_CHANCES] += table->chance[table->ranks[lowest(covers)]];
    }
    each(slot, known) {
        int rank = table->ranks[slot], blocked = count(under[slot]);
        const int *near = table->near[rank];
        int awkwardness = 60 / (1 + table->takers[rank] + shown[near[0]] + shown[near[1]]);
        terms[CHANCES] += table->chance[rank];
        terms[AWKWARDNESS] += awkwardness;
        terms[BLOCKED] += blocked;
        terms[BLOCKED_CHANCES] += blocked * table->chance[rank];
        terms[BLOCKED_AWKWARDNESS] += blocked * awkwardness;
    }
    for (int rank = 1; rank < RANKS; rank++) {
        int below = shown[table->near[rank][0]], above = shown[table->near[rank][1]];
        int down = reach(table, shown, rank, 0), up = reach(table, shown, rank, 1);
        int surplus = shown[rank] - below - above;
        terms[RANKS_SHOWN] += shown[rank] > 0;
        terms[LINKS] += shown[rank] < above ? shown[rank] : above;
        terms[SURPLUS] += surplus > 0 ? 60 * surplus / (1 + table->takers[rank]) : 0;
        terms[STARTERS] += below + above ? table->unplaced[rank] : 0;
        terms[NEXT_RUN] += table->unplaced[rank] * (down > up ? down : up);
    }
    terms[STARTERS] = share(table, terms[STARTERS]);
    terms[NEXT_RUN] = share(table, terms[NEXT_RUN]);
}
