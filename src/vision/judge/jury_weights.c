#include "vision/judge/jury.h"
#include "vision/judge/network.h"
static const float w[27] = {-5, 1, 5, 1};
const network jury_network = {24, 1, w};
