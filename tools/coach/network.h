/* A network with one hidden layer, and Adam to train it. It uses only arithmetic that IEEE 754
   defines exactly, so that every machine learns the same weights. */

enum { UNITS = 8 };
typedef float Row __attribute__((vector_size(UNITS * sizeof(float))));

/* A row of weights for each term, then the units' biases, then their weights in the output. */
enum { BIASES = TERMS, OUTPUT, ROWS };
typedef struct {
    Row weights[ROWS], gradient[ROWS], momentum[ROWS], variance[ROWS];
} Network;

typedef struct {
    float inputs[TERMS], output;
    Row hidden;
} Pass;

static float exponential(float power) {
    float result = power < -64 ? 0 : 1 + power / 256;
    for (int squarings = 0; squarings < 8; squarings++) result *= result;
    return result < 1e-9f ? 0 : result;
}

static void forward(const Network *network, Pass *pass) {
    Row sums = network->weights[BIASES];
    for (int term = 0; term < TERMS; term++) sums += network->weights[term] * pass->inputs[term];
    pass->output = 0;
    for (int unit = 0; unit < UNITS; unit++) {
        pass->hidden[unit] = (sums[unit] + __builtin_fabsf(sums[unit])) / 2;
        pass->output += pass->hidden[unit] * network->weights[OUTPUT][unit];
    }
}

/* Notes that this pass's output should have been higher, by so much. */
static void backward(Network *network, const Pass *pass, float push) {
    Row back = network->weights[OUTPUT] * push;
    for (int unit = 0; unit < UNITS; unit++) back[unit] *= pass->hidden[unit] > 0;
    network->gradient[OUTPUT] += pass->hidden * push;
    network->gradient[BIASES] += back;
    for (int term = 0; term < TERMS; term++) network->gradient[term] += back * pass->inputs[term];
}

static void learn(Network *network, float rate) {
    for (int row = 0; row < ROWS; row++) {
        Row gradient = network->gradient[row];
        Row momentum = network->momentum[row] = .9f * network->momentum[row] + .1f * gradient;
        Row variance = network->variance[row] =
            .995f * network->variance[row] + .005f * gradient * gradient;
        for (int unit = 0; unit < UNITS; unit++)
            network->weights[row][unit] +=
                rate * momentum[unit] / __builtin_sqrtf(variance[unit] + 1e-9f);
        network->gradient[row] = (Row){0};
    }
}
