#include "movie/flood.h"

void hear_search(void *user, step heard)
{
    flood *water = user;
    if (heard.kind == MAZEIMG_STEP_ENTER && water->is_rehearsed)
        water->paint(water->user, heard.node, TINT_FRONTIER);
    if (heard.kind != MAZEIMG_STEP_VISIT) return;
    /* A leg starts at the distance where the last one ended. */
    const uint32_t distance = water->distances[heard.other] + (heard.node != heard.other);
    water->distances[heard.node] = distance;
    if (!water->is_rehearsed) {
        water->visits++;
        if (distance > water->furthest) water->furthest = distance;
        return;
    }
    if (water->reel)
        film_advance(water->reel,
                     moment_in(water->part, (double)++water->shown, (double)water->visits));
    water->paint(
        water->user, heard.node,
        (tint)(TINT_FLOOD + (uint64_t)distance * FLOOD_LEVELS / (water->furthest + UINT64_C(1))));
}

void flood_roll(flood *water, film *reel, period part, size_t node_count)
{
    memset(water->distances, 0, node_count * sizeof *water->distances);
    water->is_rehearsed = true;
    water->shown = 0;
    water->reel = reel;
    water->part = part;
}

void dim_flood(film *reel, period part)
{
    for (unsigned level = 0; level < FLOOD_LEVELS; level++) {
        film_advance(reel, moment_in(part, level + 1, FLOOD_LEVELS));
        stage_dim(reel->set, level);
    }
}
