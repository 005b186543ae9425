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

static inline double log_odds(const network *net, const float *features)
{
    double odds = net->weights[0];
    for (size_t i = 0; i < net->units; i++) {
        const float *unit = net->weights + 1 + i * (net->inputs + 2);
        double sum = unit[1];
        for (size_t j = 0; j < net->inputs; j++)
            sum += (double)unit[2 + j] * features[j];
        odds += unit[0] * fmax(sum, 0);
    }
    return odds;
}

static inline double probability(double odds)
{
    return 1 / (1 + exp(-odds));
}

#endif
