/* Learns the coach's weights by self-play, and prints them a row to a line.

   The actor scores runs, and picks among their first moves at random, favouring high scores. The
   critic guesses the chance of a win. Moves after which that chance rose are made likelier. */

#include <stdio.h>

#include "runs.h"

#include "network.h"

enum { GAMES = 2500000, BATCH = 64, SURVEY_GAMES = 2000, MOST_MOVES = 52, MOST_CHOICES = 11 };
static const float ACTOR_RATE = .004f, CRITIC_RATE = .004f;
static const float SHARPNESS = 10; /* log odds of a choice, for each point of the actor's score */
static const float ACTOR_MEMORY = .85f, CRITIC_MEMORY = .7f; /* TD's lambda */
static const float WON = 100, LOST = -100;

typedef struct {
    int first;
    float chance;
    Pass pass;
} Choice;

typedef struct {
    Choice choices[MOST_CHOICES];
    int choice_count, chosen;
    Pass guess;
} Turn;

static Network actor, critic;
static float mean[TERMS], scale[TERMS]; /* to make each term an input of about the same size */
static double surveyed, sums[TERMS], squares[TERMS];

static float uniform(void) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (state >> 40) / 16777216.f;
}

static Pass score(const Table *table, const Run *run) {
    Pass pass;
    int terms[TERMS];
    measure(table, run, terms);
    for (int term = 0; term < TERMS; term++)
        pass.inputs[term] = (terms[term] - mean[term]) * scale[term];
    forward(&actor, &pass);
    if (!run->left || !(table->stock || terms[TURNED_UP])) { /* the end is known */
        pass.output = run->left ? LOST - count(run->left) : WON;
        pass.hidden = (Row){0};
    }
    return pass;
}

/* Each first move is as good as its best run. */
static void choose(const Table *table, const Run *runs, int run_count, Turn *turn) {
    Choice *choices = turn->choices, *last = choices - 1, *best = choices;
    for (const Run *run = runs; run < runs + run_count; run++) {
        Choice choice = {run->first, 0, score(table, run)};
        if (run == runs || run->first != last->first) *++last = choice;
        else if (choice.pass.output > last->pass.output) *last = choice;
        if (last->pass.output > best->pass.output) best = last;
    }
    float total = 0, roll = uniform();
    for (Choice *choice = choices; choice <= last; choice++)
        total += choice->chance = exponential(SHARPNESS * (choice->pass.output - best->pass.output));
    for (Choice *choice = choices; choice <= last; choice++) {
        if (roll >= 0) turn->chosen = choice - choices;
        roll -= choice->chance /= total;
    }
    turn->choice_count = last - choices + 1;
    turn->guess = best->pass;
}

static bool play(bool wraps, bool open, Turn *turns, int *turn_count) {
    static Run runs[MOST_RUNS];
    int deck[52] = {0};
    for (int card = 0; card < 52; card++) {
        int other = (double)uniform() * (card + 1);
        deck[card] = deck[other];
        deck[other] = card / 4 + 1;
    }
    Game game = new_game(deck, wraps, open);
    for (*turn_count = 0; game.now.left; ++*turn_count) {
        count_takers(&game.table);
        int run_count = add_runs(&game.table, game.now, runs, 0);
        if (!run_count) return false;
        Turn *turn = turns + *turn_count;
        choose(&game.table, runs, run_count, turn);
        make_move(&game, turn->choices[turn->chosen].first);
    }
    return true;
}

static float chance_of_win(Pass *guess) {
    if (guess->output >= WON || guess->output <= LOST) return guess->output > 0;
    forward(&critic, guess);
    float odds = exponential(-__builtin_fabsf(guess->output));
    return (guess->output > 0 ? 1 : odds) / (1 + odds);
}

static void review(Turn *turns, int turn_count, bool won) {
    float for_actor = won, for_critic = won; /* blends of the result and the later guesses */
    for (Turn *turn = turns + turn_count - 1; turn >= turns; turn--) {
        float guess = chance_of_win(&turn->guess);
        backward(&critic, &turn->guess, for_critic - guess);
        for (int index = 0; index < turn->choice_count; index++) {
            Choice *choice = turn->choices + index;
            float surprise = (index == turn->chosen) - choice->chance;
            if (surprise) backward(&actor, &choice->pass, surprise * (for_actor - guess));
        }
        for_actor = ACTOR_MEMORY * for_actor + (1 - ACTOR_MEMORY) * guess;
        for_critic = CRITIC_MEMORY * for_critic + (1 - CRITIC_MEMORY) * guess;
    }
}

/* Plays a few games to find how large each term is. */
static void survey(Turn *turns) {
    for (int term = 0; term < TERMS; term++) scale[term] = 1;
    for (int game = 0, turn_count; game < SURVEY_GAMES; game++) {
        play(true, false, turns, &turn_count);
        for (Turn *turn = turns; turn < turns + turn_count; turn++, surveyed++)
            for (int term = 0; term < TERMS; term++) {
                double value = turn->choices[turn->chosen].pass.inputs[term];
                sums[term] += value;
                squares[term] += value * value;
            }
    }
    for (int term = 0; term < TERMS; term++) {
        mean[term] = sums[term] / surveyed;
        scale[term] = 1 / __builtin_sqrtf(squares[term] / surveyed - mean[term] * mean[term]);
    }
}

/* Folds `mean` and `scale` into the weights, so that they apply to the terms as they are. */
static void print_actor(void) {
    for (int term = 0; term < TERMS; term++) {
        actor.weights[term] *= scale[term];
        actor.weights[BIASES] -= actor.weights[term] * mean[term];
    }
    actor.weights[OUTPUT] *= SHARPNESS;
    for (int row = 0; row < ROWS; row++)
        for (int unit = 0; unit < UNITS; unit++)
            printf("%.9g%c", actor.weights[row][unit], unit + 1 < UNITS ? ' ' : '\n');
}

int main(void) {
    static Turn turns[MOST_MOVES];
    lay_out();
    /* It starts out liking long runs, or it would never win a game to learn from. */
    actor.weights[LENGTH][0] = actor.weights[BIASES][0] = actor.weights[OUTPUT][0] = .7f;
    survey(turns);
    for (int row = 0; row < ROWS; row++)
        for (int unit = 0; unit < UNITS; unit++)
            actor.weights[row][unit] += critic.weights[row][unit] = (uniform() - .5f) * .2f;
    for (int game = 1, wins = 0, turn_count; game <= GAMES; game++) {
        bool wraps = game % 11, open = game % 9 == 0; /* mostly Classic */
        bool won = play(wraps, open, turns, &turn_count);
        review(turns, turn_count, won);
        wins += won;
        if (game % BATCH == 0) {
            learn(&actor, ACTOR_RATE * (GAMES - game) / GAMES);
            learn(&critic, CRITIC_RATE * (GAMES - game) / GAMES);
        }
        if (game % (GAMES / 10) == 0) {
            fprintf(stderr, "%d games, %.1f%% of the last won\n", game, 1000. * wins / GAMES);
            wins = 0;
        }
    }
    print_actor();
}
