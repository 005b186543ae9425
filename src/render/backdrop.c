#include "render/backdrop.h"

#include "maze/typed/blocks.h"
#include "render/theme.h"
#include "search/route.h"
#include "search/solvers.h"

enum { FIRST_HEAT = BLOCK_UNKNOWN + 1 }; /* of the palette */

/* The floor that the route was found on counts, since options may have chosen other walls. */
static void copy_walls(image *blocks, const image *picture, const mazeimg_route *route)
{
    for (point p = {0, 0}; p.y < blocks->height; p.y++) {
        for (p.x = 0; p.x < blocks->width; p.x++) {
            const point within = route ? point_minus(p, route->origin) : p;
            const bool is_wall =
                route && rect_contains(plane_rect(&route->blocks), within)
                    ? plane_has(&route->blocks, within)
                    : image_is_indexed(picture) && image_index(picture, p.x, p.y) == BLOCK_WALL;
            image_row(blocks, p.y)[p.x] = is_wall ? BLOCK_WALL : BLOCK_FLOOR;
        }
    }
}

typedef struct {
    uint32_t *distances, furthest; /* from 1 at the start */
} heat_map;

static void note_distance(void *user, step heard)
{
    heat_map *heat = user;
    if (heard.kind == MAZEIMG_STEP_VISIT)
        heat->furthest = heat->distances[heard.node] = heat->distances[heard.other] + 1;
}

/* A search for a node that is not there visits all that it can reach. */
static bool paint_heat(image *blocks, const mazeimg_route *route)
{
    plane floor;
    if (!plane_copy(&floor, &route->blocks)) return false;
    plane_invert(&floor);
    graph map = plane_graph(&floor, NULL);
    const uint32_t nowhere = (uint32_t)map.node_count++,
                   start =
                       node_of_pixel(&floor, point_minus(route->points.items[0], route->origin));
    heat_map heat = {calloc(map.node_count, sizeof(uint32_t)), 0};
    search_result unused = {0};
    const bool ok = heat.distances && search_graph(&map, MAZEIMG_SOLVER_BFS, start, nowhere,
                                                   &(step_listener){note_distance, &heat}, &unused);
    for (uint32_t node = 0; ok && node < nowhere; node++) {
        const point p = point_plus(pixel_of_node(&floor, node), route->origin);
        if (heat.distances[node])
            image_row(blocks, p.y)[p.x] =
                (uint8_t)(FIRST_HEAT +
                          (heat.distances[node] - UINT64_C(1)) * HEAT_LEVELS / heat.furthest);
    }
    free(heat.distances);
    plane_release(&floor);
    return ok;
}

static bool paint_blocks(image *blocks, const image *picture, const mazeimg_route *route,
                         const mazeimg_style *style)
{
    const theme look = theme_for(style);
    const rgba colors[FIRST_HEAT] = {look.floor, look.wall, look.start, look.end, look.floor};
    if (!image_create(blocks, picture->width, picture->height, DEPTH_BYTE)) return false;
    for (uint32_t i = 0; i < FIRST_HEAT + (style->heat ? HEAT_LEVELS : 0); i++)
        palette_append(&blocks->palette,
                       i < FIRST_HEAT ? colors[i] : heat_color(&look, i - FIRST_HEAT));
    blocks->is_typed = true;
    copy_walls(blocks, picture, route);
    if (!route) return true;
    if (style->heat && !paint_heat(blocks, route)) return false;
    const point start = route->points.items[0], end = route->points.items[route->points.count - 1];
    if (style->marks != MAZEIMG_MARKS_NONE) {
        image_row(blocks, start.y)[start.x] = BLOCK_START;
        image_row(blocks, end.y)[end.x] = BLOCK_END;
    }
    return true;
}

/* One that is set, and that blocks cannot show. */
static const char *find_idle_option(const mazeimg_style *style)
{
    if (style->wall_width != MAZEIMG_AUTO) return "wall-width";
    if (style->closed) return "closed";
    if (style->marks == MAZEIMG_MARKS_ARROWS || style->marks == MAZEIMG_MARKS_WORDS) return "marks";
    if (style->caption) return "caption";
    if (style->start_image) return "start-image";
    if (style->end_image) return "end-image";
    return style->floor_color == MAZEIMG_NO_COLOR ? "floor-color" : NULL;
}

mazeimg_status make_backdrop(mazeimg_context *context, const image *picture,
                             const mazeimg_route *route, const mazeimg_style *style,
                             backdrop *ground)
{
    ground->picture = picture->is_typed ? &ground->blocks : picture;
    if (route && check_route(context, picture, route)) return MAZEIMG_BAD_ARGUMENT;
    if (!picture->is_typed) return frame_picture(context, picture, style, &ground->frame);
    const char *idle = find_idle_option(style);
    if (idle)
        warn(context, "idle_option",
             "a typed maze is drawn as plain blocks with coloured ends, so %s has no effect",
             spell(context, MAZEIMG_TERM_OPTION, idle, NULL).text);
    return paint_blocks(&ground->blocks, picture, route && route->blocks.words ? route : NULL,
                        style)
               ? frame_picture(context, &ground->blocks, style, &ground->frame)
               : out_of_memory(context);
}
