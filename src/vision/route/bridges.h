/* Tells a weave, whose passages cross by bridges, from a maze that is only broken or blocked. */
#ifndef VISION_ROUTE_BRIDGES_H
#define VISION_ROUTE_BRIDGES_H

#include "core/plane.h"

/* Within a box of the plane. */
bool look_for_bridges(const plane *walls, rect box, bool *is_woven);

#endif
