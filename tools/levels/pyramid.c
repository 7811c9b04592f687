/* The players that grade Pyramid deals. There is no careful one, since nothing that matters is
   hidden: careful play can win every deal that can be won. */

#include "grade.h"

enum { SLOTS = 28, RESERVE = 24, KING = 13, NO_LIMIT = 1000, MOST_REMOVALS = 64 };

typedef uint32_t Slots;
#define each(slot, slots) \
    for (Slots rest = (slots), slot; rest && (slot = __builtin_ctz(rest), true); rest &= rest - 1)

typedef struct {
    Slots left, exposed, of_rank[KING + 1];
    int reserve[RESERVE], reserve_size, turned; /* the first `turned` cards are the waste */
    int resets_left;
} Game;

static Slots children[SLOTS], parents[SLOTS];
static int most_resets;
static bool is_strict;

static void prepare(const char *house_rules) {
    for (int row = 0, slot = 0; row < 6; row++)
        for (int column = 0; column <= row; column++, slot++) {
            children[slot] = 3u << (slot + row + 1);
            each(child, children[slot]) parents[child] |= 1u << slot;
        }
    const char *passes = strstr(house_rules, "passes-");
    most_resets = passes ? atoi(passes + strlen("passes-")) - 1 : NO_LIMIT;
    is_strict = strstr(house_rules, "strict");
}

static int find_table_removals(const Game *game, struct Move *moves) {
    int found = 0;
    each(slot, game->exposed) {
        Slots partners = game->of_rank[KING - deck[slot]] & game->left;
        if (deck[slot] == KING) moves[found++] = (struct Move){slot, ALONE};
        each(other, partners & game->exposed & ~0u << slot)
            moves[found++] = (struct Move){slot, other};
        each(parent, is_strict ? 0 : partners & parents[slot])
            if ((children[parent] & game->left) == 1u << slot)
                moves[found++] = (struct Move){slot, parent};
    }
    return found;
}

static int find_waste_removals(const Game *game, struct Move *moves) {
    if (!game->turned) return 0;
    int top = game->reserve[game->turned - 1], found = 0;
    if (top == KING) moves[found++] = (struct Move){FROM_WASTE, ALONE};
    each(slot, game->exposed & game->of_rank[KING - top])
        moves[found++] = (struct Move){FROM_WASTE, slot};
    return found;
}

static void take(Game *game, int place) {
    if (place == FROM_WASTE) {
        int *top = game->reserve + --game->turned;
        memmove(top, top + 1, (--game->reserve_size - game->turned) * sizeof *top);
    } else if (place != ALONE) {
        game->left ^= 1u << place;
        game->exposed ^= 1u << place;
        each(parent, parents[place])
            if (!(children[parent] & game->left)) game->exposed |= 1u << parent;
    }
}

static bool wins(Player player, int) {
    Game game = {.left = (1u << SLOTS) - 1, .exposed = 127u << 21 /* the bottom row */,
                 .reserve_size = RESERVE, .resets_left = most_resets};
    for (int slot = 0; slot < SLOTS; slot++) game.of_rank[deck[slot]] |= 1u << slot;
    memcpy(game.reserve, deck + SLOTS, sizeof game.reserve);
    struct Move moves[MOST_REMOVALS];
    int on_table = find_table_removals(&game, moves), idle_draws = 0;
    while (game.left) {
        int found = on_table + find_waste_removals(&game, moves + on_table);
        bool can_draw = game.turned < game.reserve_size || (game.turned && game.resets_left);
        if (found && !(can_draw && passes_over_removals(player))) {
            struct Move move = moves[below(found)];
            note(move.first, move.second);
            take(&game, move.first);
            take(&game, move.second);
            on_table = find_table_removals(&game, moves);
            idle_draws = 0;
        } else if (can_draw && idle_draws++ <= game.reserve_size) {
            note(FROM_STOCK, ALONE);
            if (game.turned++ == game.reserve_size) game.turned = 0, game.resets_left--;
        } else {
            return false;
        }
    }
    return true;
}
