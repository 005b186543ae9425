/* A second search runs in a band round the path, and pays for being near a wall.
 *
 * Clearance is the side of the largest square, not the radius of the largest disc: a disc swells
 * at every junction and pulls the line into it, whereas a square keeps it straight. */
#include "vision/route/centre.h"

#include <string.h>

#include "line/square.h"
#include "search/solvers.h"
#include "vision/route/shortest.h"
#include "vision/shapes/morphology.h"

enum {
    WORKING_WIDTH = 10, /* wider corridors are searched at a scale where they are about this */
    BASE_COST = 16,     /* of a move with all the clearance that counts */
    FOOTHOLD_REACH = 2, /* working pixels */
    DEAREST_MOVE = 1 << 16,
};

/* The picture round a path, `scale` times smaller. */
typedef struct {
    plane band;
    rect window;
    int32_t scale;
    bool square;
    int32_t reach; /* of the band to each side of the path, in the picture's pixels */
    uint32_t turn_cost;
    uint32_t from, to; /* nodes */
    uint8_t *clearance;
    uint32_t cost_at[UINT8_MAX + 1];
} workspace;

static point to_working(const workspace *space, point p)
{
    return (point){(p.x - space->window.x) / space->scale, (p.y - space->window.y) / space->scale};
}

static point to_picture(const workspace *space, point p)
{
    return (point){space->window.x + p.x * space->scale + space->scale / 2,
                   space->window.y + p.y * space->scale + space->scale / 2};
}

VECTORISED static void lower_from_row(uint8_t *restrict row, const uint8_t *restrict before,
                                      ptrdiff_t width)
{
    for (ptrdiff_t x = 1; x + 1 < width; x++) {
        const uint8_t sides = before[x - 1] < before[x + 1] ? before[x - 1] : before[x + 1],
                      least = before[x] < sides ? before[x] : sides;
        row[x] = least < row[x] ? (uint8_t)(least + 1) : row[x];
    }
    const ptrdiff_t inner = width > 1;
    row[0] = (uint8_t)min_int(row[0], min_int(before[0], before[inner]) + 1);
    row[width - 1] =
        (uint8_t)min_int(row[width - 1], min_int(before[width - 1], before[width - 1 - inner]) + 1);
}

/* One sweep of the chessboard distance: `way` is 1 from the top left and -1 from the bottom right.
 */
static void sweep(uint8_t *clearance, ptrdiff_t width, ptrdiff_t height, ptrdiff_t way)
{
    for (ptrdiff_t done = 0; done < height; done++) {
        uint8_t *row = clearance + (way > 0 ? done : height - 1 - done) * width;
        if (done) lower_from_row(row, row - way * width, width);
        int32_t last = UINT8_MAX;
        for (ptrdiff_t x = way > 0 ? 0 : width - 1; x >= 0 && x < width; x += way)
            row[x] = (uint8_t)(last = min_int(row[x], last + 1));
    }
}

static bool measure_clearance(workspace *space, const plane *walls, int32_t corridor)
{
    /* Further from a wall than this gains nothing, so the line does not stray into rooms. */
    const uint8_t enough = (uint8_t)clamp_int(corridor * 5 / 8, 2, UINT8_MAX);
    const size_t width = (size_t)walls->width;
    space->clearance = malloc(width * (size_t)walls->height);
    if (!space->clearance) return false;
    memset(space->clearance, enough, width * (size_t)walls->height);
    for (int32_t y = 0; y < walls->height; y++) {
        for (int32_t from = 0, to = 0; (from = plane_find(walls, y, to, true)) < walls->width;) {
            to = plane_find(walls, y, from, false);
            memset(space->clearance + (size_t)y * width + from, 0, (size_t)(to - from));
        }
    }
    sweep(space->clearance, walls->width, walls->height, 1);
    sweep(space->clearance, walls->width, walls->height, -1);
    for (size_t i = 1; i <= enough; i++)
        space->cost_at[i] = (uint32_t)fmin(BASE_COST * pow(enough / (double)i, 3), DEAREST_MOVE);
    /* Among square walls a turn costs as much as a corridor's width of walking, so that the line
     * makes no small ones. */
    space->turn_cost =
        space->square ? (uint32_t)corridor * space->cost_at[max_int(corridor / 2, 1)] : 1;
    return true;
}

/* A working pixel is open if it has floor and no wall, so no move between two can cross a wall. */
static bool prepare(workspace *space, const floor_plan *plan, const index_list *path)
{
    plane walls = {0}, floor = {0};
    const int32_t corridor = plan->corridor / space->scale;
    const bool ok = shrink_plane(&walls, &plan->walls, space->window, space->scale) &&
                    shrink_plane(&floor, &plan->floor, space->window, space->scale) &&
                    plane_create(&space->band, walls.width, walls.height) &&
                    measure_clearance(space, &walls, corridor);
    if (ok) {
        for (size_t i = 0; i < path->count; i++) {
            const point p = to_working(space, pixel_of_node(&plan->floor, path->items[i]));
            plane_set(&space->band, p.x, p.y);
        }
        grow_square(&space->band, space->reach / space->scale);
        plane_intersect(&space->band, &floor);
        plane_subtract(&space->band, &walls);
    }
    plane_release(&walls);
    plane_release(&floor);
    return ok;
}

/* Each pixel is two nodes, one for heading along its row and one for heading along its column. */
static uint32_t heading_node(const workspace *space, point p, bool upright)
{
    return 2 * node_of_pixel(&space->band, p) + upright;
}

static unsigned heading_links(const void *owner, uint32_t node, uint32_t next[MOST_LINKS])
{
    const workspace *space = owner;
    const bool upright = node % 2;
    const point p = pixel_of_node(&space->band, node / 2), move = {!upright, upright};
    const point ahead = point_plus(p, move), behind = point_minus(p, move);
    unsigned count = 0;
    next[count++] = node ^ 1;
    if (plane_has(&space->band, ahead)) next[count++] = heading_node(space, ahead, upright);
    if (plane_has(&space->band, behind)) next[count++] = heading_node(space, behind, upright);
    return count;
}

/* The line may leave the start and reach the end with either heading. */
static uint32_t move_cost(const void *owner, uint32_t node, uint32_t next)
{
    const workspace *space = owner;
    if (next != (node ^ 1)) return space->cost_at[space->clearance[next / 2]];
    return node / 2 == space->from / 2 || node / 2 == space->to / 2 ? 0 : space->turn_cost;
}

/* An end beside a wall shares its working pixel with that wall, so the search runs from an open one
 * in plain sight. */
static bool find_foothold(const workspace *space, const plane *walls, point end, point *foothold)
{
    const point own = to_working(space, end);
    double nearest = INFINITY;
    for (point p = {0, own.y - FOOTHOLD_REACH}; p.y <= own.y + FOOTHOLD_REACH; p.y++) {
        for (p.x = own.x - FOOTHOLD_REACH; p.x <= own.x + FOOTHOLD_REACH; p.x++) {
            if (!plane_has(&space->band, p) || point_distance(p, own) >= nearest ||
                !is_clear(walls, end, to_picture(space, p)))
                continue;
            nearest = point_distance(p, own);
            *foothold = p;
        }
    }
    return isfinite(nearest);
}

/* Leaves `corners` empty if a narrow place closes at this scale. */
static bool search_at_scale(workspace *space, const floor_plan *plan, const index_list *path,
                            point_list *corners)
{
    const point start = pixel_of_node(&plan->floor, path->items[0]);
    const point end = pixel_of_node(&plan->floor, path->items[path->count - 1]);
    point from = {0}, to = {0};
    search_result found = {0};
    bool ok = prepare(space, plan, path);
    if (ok && find_foothold(space, &plan->walls, start, &from) &&
        find_foothold(space, &plan->walls, end, &to)) {
        const graph map = {.owner = space,
                           .node_count = 2 * (size_t)space->band.width * (size_t)space->band.height,
                           .links = heading_links,
                           .cost = move_cost};
        space->from = heading_node(space, from, false);
        space->to = heading_node(space, to, false);
        ok = search_graph(&map, MAZEIMG_SOLVER_DIJKSTRA, space->from, space->to, NULL, &found);
    }
    if (ok && found.path.count) {
        ok = polyline_extend(corners, start);
        for (size_t i = 0; ok && i < found.path.count; i++) {
            const point p = to_picture(space, pixel_of_node(&space->band, found.path.items[i] / 2));
            ok = polyline_extend(corners, (point){clamp_int(p.x, 0, plan->floor.width - 1),
                                                  clamp_int(p.y, 0, plan->floor.height - 1)});
        }
        ok = ok && polyline_extend(corners, end);
    }
    free(found.path.items);
    free(space->clearance);
    plane_release(&space->band);
    return ok;
}

static rect bounds_of(const plane *floor, const index_list *path)
{
    rect bounds = {0};
    for (size_t i = 0; i < path->count; i++) {
        const point p = pixel_of_node(floor, path->items[i]);
        bounds = rect_union(bounds, (rect){p.x, p.y, 1, 1});
    }
    return bounds;
}

static rect window_round(const floor_plan *plan, const index_list *path)
{
    return rect_overlap(rect_grown(bounds_of(&plan->floor, path), 2 * plan->corridor),
                        plane_rect(&plan->floor));
}

static bool search_band(const floor_plan *plan, const index_list *path, bool square, int32_t reach,
                        int32_t *scale, point_list *corners)
{
    bool ok = true;
    for (*scale = 2 * max_int(plan->corridor / WORKING_WIDTH, 1);
         ok && !corners->count && *scale > 1;) {
        *scale /= 2;
        workspace space = {
            .window = window_round(plan, path), .scale = *scale, .square = square, .reach = reach};
        ok = search_at_scale(&space, plan, path, corners);
    }
    return ok;
}

bool centre_path(const floor_plan *plan, const index_list *path, bool has_loops,
                 point_list *corners, bool *is_square)
{
    const corridors maze = corridors_of(plan);
    index_list fewest = {0};
    int32_t scale = 1;
    *is_square = walls_are_square(&maze, window_round(plan, path));
    bool ok = !*is_square || !has_loops || find_fewest_cells(plan, path, &fewest);
    if (ok && fewest.count)
        ok = search_band(plan, &fewest, true, plan->corridor * 3 / 4 + 1, &scale, corners);
    free(fewest.items);
    /* At full scale the band holds the path itself, so that search cannot fail. */
    if (ok && !corners->count)
        ok = search_band(plan, path, *is_square, plan->corridor, &scale, corners);
    return ok && (!*is_square || straighten(&maze, scale, corners));
}
