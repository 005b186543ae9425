/* The small networks that turn features into log odds. Each has one hidden layer of rectified
 * units. Their weights are fitted by `make judge`, and never set by hand. */
#ifndef VISION_SCORE_NETWORK_H
#define VISION_SCORE_NETWORK_H

#include <math.h>
#include <stddef.h>

/* The weights are the output's bias and then, for each unit, its weight in the output, its bias and
 * its weight for each input. */
typedef struct {
    size_t inputs, units;
    const float *weights;
} network;

extern const network maze_network;      /* the plan is that of a maze, and rightly read */
extern const network pair_network;      /* if so, two candidates are its ends */
extern const network route_network;     /* the route between the chosen ends is right */
extern const network agreement_network; /* the same, compared with the other readings */

/* Several units are summed at once, since each addition must wait for its unit's last. */
static inline double log_odds(const network *net, const float *features)
{
    enum { AT_ONCE = 4 };
    double odds = net->weights[0];
    for (size_t first = 0; first < net->units; first += AT_ONCE) {
        const float *units[AT_ONCE];
        double sums[AT_ONCE];
        for (size_t i = 0; i < AT_ONCE; i++) {
            units[i] = net->weights + 1 + (first + i) % net->units * (net->inputs + 2);
            sums[i] = units[i][1];
        }
        for (size_t j = 0; j < net->inputs; j++)
#pragma GCC unroll 4
            for (size_t i = 0; i < AT_ONCE; i++)
                sums[i] += (double)units[i][2 + j] * features[j];
        for (size_t i = 0; i < AT_ONCE && first + i < net->units; i++)
            odds += units[i][0] * (sums[i] > 0 ? sums[i] : 0);
    }
    return odds;
}

static inline double probability(double odds)
{
    return 1 / (1 + exp(-odds));
}

#endif
