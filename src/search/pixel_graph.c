#include "search/pixel_graph.h"

static unsigned pixel_links(const void *owner, uint32_t node, uint32_t next[MOST_LINKS])
{
    const plane *floor = owner;
    const point p = pixel_of_node(floor, node);
    const uint32_t width = (uint32_t)floor->width;
    unsigned count = 0;
    if (p.y > 0 && plane_get(floor, p.x, p.y - 1)) next[count++] = node - width;
    if (p.x > 0 && plane_get(floor, p.x - 1, p.y)) next[count++] = node - 1;
    if (p.x + 1 < floor->width && plane_get(floor, p.x + 1, p.y)) next[count++] = node + 1;
    if (p.y + 1 < floor->height && plane_get(floor, p.x, p.y + 1)) next[count++] = node + width;
    return count;
}

static unsigned pixel_sides(const void *owner, uint32_t node, uint32_t beyond[MOST_LINKS])
{
    const plane *floor = owner;
    const point here = pixel_of_node(floor, node);
    for (unsigned side = 0; side < SQUARE_SIDES; side++) {
        const point p = point_plus(here, side_moves[side]);
        beyond[side] = plane_has(floor, p) ? node_of_pixel(floor, p)
                       : rect_contains(rect_grown(plane_rect(floor), -1), p) ? NO_WAY
                                                                             : OUTER_WALL;
    }
    return plane_has(floor, here) ? SQUARE_SIDES : 0;
}

static uint32_t pixel_estimate(const void *owner, uint32_t node, uint32_t goal)
{
    const point apart = point_minus(pixel_of_node(owner, node), pixel_of_node(owner, goal));
    return (uint32_t)(abs(apart.x) + abs(apart.y));
}

graph plane_graph(const plane *floor, const uint8_t *weights)
{
    return (graph){.owner = floor,
                   .node_count = (size_t)floor->width * (size_t)floor->height,
                   .links = pixel_links,
                   .estimate = pixel_estimate,
                   .sides = pixel_sides,
                   .weights = weights};
}

static unsigned diagonal_links(const void *owner, uint32_t node, uint32_t next[MOST_LINKS])
{
    static const point moves[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    const point here = pixel_of_node(owner, node);
    unsigned count = pixel_links(owner, node, next);
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        if (can_move_diagonally(owner, here, moves[i]))
            next[count++] = node_of_pixel(owner, point_plus(here, moves[i]));
    return count;
}

/* The cost with no wall in the way. One that is cut short still falls by no more than a move's. */
static uint32_t diagonal_distance(const void *owner, uint32_t node, uint32_t goal)
{
    const point apart = point_minus(pixel_of_node(owner, node), pixel_of_node(owner, goal));
    const uint64_t cost =
        STRAIGHT_COST * (uint64_t)max_int(abs(apart.x), abs(apart.y)) +
        (DIAGONAL_COST - STRAIGHT_COST) * (uint64_t)min_int(abs(apart.x), abs(apart.y));
    return cost < UINT32_MAX ? (uint32_t)cost : UINT32_MAX;
}

graph diagonal_graph(const plane *floor, const uint8_t *weights)
{
    graph map = plane_graph(floor, weights);
    map.links = diagonal_links;
    map.estimate = map.cost = diagonal_distance;
    return map;
}
