#include "vision/judge/network.h"

double log_odds(const network *net, const float *features)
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
