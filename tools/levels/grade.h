/* Goes through the deal numbers from 1, and prints each deal that suits a list with a winning line.

   Arguments: how many deals to print, the house rules, the fewest and the most of GAMES that the
   careless player may win, and the fewest that the careful players must win. Each game's file
   includes this one, and defines `prepare` and `wins`. */

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GAMES = 32, MOST_TRIES = 200, MOST_MOVES = 2000 };
enum { FROM_STOCK = -1, FROM_WASTE = -2, ALONE = -3 }; /* any other place is a slot */

typedef enum {
    CARELESS,  /* picks evenly among the removals, and draws only when there is none */
    CAREFUL,   /* weighs its moves, without peeking */
    EXPLORING, /* careless, but now and then draws although a card fits, so any win is in reach */
} Player;

typedef struct {
    int length;
    struct Move { int first, second; } moves[MOST_MOVES];
} Line;

static int deck[52]; /* the ranks of the deal being graded */
static Line played, won;
static uint64_t seed;

static void prepare(const char *house_rules);
/* Plays the deal once, and calls `note` for each move. `game` counts this player's games. */
static bool wins(Player player, int game);

static int below(int limit) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return (seed >> 32) * limit >> 32;
}

static bool passes_over_removals(Player player) { return player == EXPLORING && !below(8); }

static void note(int first, int second) {
    played.moves[played.length++] = (struct Move){first, second};
}

/* As `numbered_deck` in game/deals/numbers.py. */
static void deal(uint32_t number) {
    int left[52];
    for (int card = 0; card < 52; card++) left[card] = card / 4 + 1;
    for (int size = 52; size; size--) {
        number = (214013 * number + 2531011) & 0x7fffffff;
        int index = (number >> 16) % size;
        deck[52 - size] = left[index];
        left[index] = left[size - 1];
    }
}

static bool play_and_keep_a_win(Player player, int game) {
    played.length = 0;
    bool is_won = wins(player, game);
    if (is_won && !won.length) won = played;
    return is_won;
}

/* Stops as soon as the answer is sure, or the wins have fallen far behind the rate that is needed.
   There are deals enough to spare those that would have caught up. */
static bool wins_between(Player player, int fewest, int most) {
    for (int game = 0, so_far = 0;; so_far += play_and_keep_a_win(player, game++)) {
        int at_best = so_far + GAMES - game;
        if (so_far > most || at_best < fewest || so_far + 1 < fewest * game / GAMES) return false;
        if (so_far >= fewest && at_best <= most) return true;
    }
}

static bool finds_a_win(void) {
    for (int game = 0; game < MOST_TRIES && !won.length; game++)
        play_and_keep_a_win(EXPLORING, game);
    return won.length;
}

static void print_place(char before, int place) {
    if (place >= 0) printf("%c%d", before, place);
    else if (place != ALONE) printf("%c%s", before, place == FROM_STOCK ? "stock" : "waste");
}

int main(int, char **arguments) {
    int wanted = atoi(arguments[1]), fewest_careful = atoi(arguments[5]);
    int fewest_careless = atoi(arguments[3]), most_careless = atoi(arguments[4]);
    prepare(arguments[2]);
    for (int number = 1; wanted; number++) {
        deal(number);
        seed = number * 0x9e3779b97f4a7c15u;
        won.length = 0;
        if (!wins_between(CARELESS, fewest_careless, most_careless)) continue;
        if (!wins_between(CAREFUL, fewest_careful, GAMES) || !finds_a_win()) continue;
        printf("%d", number);
        for (struct Move *move = won.moves; move < won.moves + won.length; move++) {
            print_place(' ', move->first);
            print_place('+', move->second);
        }
        putchar('\n');
        wanted--;
    }
}
