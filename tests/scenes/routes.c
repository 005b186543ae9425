/* What a solver leaves on a board: its route, and the floor that it searched. */
#include "board.h"

static rgba route_color(const board *game)
{
    rng *random = game->random;
    if (game->kind.setting == SETTING_PLOT && chance(random, 60))
        return distinct_color(game, rgba_from_color(0xFDE725));
    return distinct_color(game,
                          chance(random, 55) ? rgba_from_color(0xFF0000) : vivid_color(random));
}

/* As a search of the pixels gives, which hugs each corner. */
static void draw_tight_route(const board *game, brush tool, const answer *truth, double width)
{
    const size_t stride = (size_t)truth->floor.width;
    paint_line(tool, place_of_end(game, 0, true), centre_of(truth->ends[0]), width);
    paint_line(tool, place_of_end(game, 1, true), centre_of(truth->ends[1]), width);
    for (point at = truth->ends[0], best = at; !same_point(at, truth->ends[1]); at = best) {
        uint32_t least = truth->walks[1][(size_t)at.y * stride + (size_t)at.x];
        for (int32_t i = 0; i < 9; i++) {
            const point next = {at.x + i % 3 - 1, at.y + i / 3 - 1};
            if (!plane_has(&truth->floor, next) ||
                !plane_has(&truth->floor, (point){at.x, next.y}) ||
                !plane_has(&truth->floor, (point){next.x, at.y}))
                continue;
            const uint32_t walk = truth->walks[1][(size_t)next.y * stride + (size_t)next.x];
            if (walk < least) least = walk, best = next;
        }
        paint_line(tool, centre_of(at), centre_of(best), width);
    }
}

typedef enum {
    ROUTE_LINE,
    ROUTE_DOTS,
    ROUTE_BLOCKS,
    ROUTE_DASHES,
    ROUTE_WOBBLY,
    ROUTE_BRUSHED,
    ROUTE_TIGHT
} route_look;

static route_look choose_look(const board *game)
{
    rng *random = game->random;
    if (has_blocks(game) && chance(random, 40)) return ROUTE_BLOCKS;
    if (game->kind.is_plain || corridor_of(game) < 6 || chance(random, 40))
        return chance(random, 15) ? ROUTE_DOTS : ROUTE_LINE;
    const route_look look = (route_look)pick(random, ROUTE_DASHES, ROUTE_TIGHT + 1);
    return look > ROUTE_TIGHT ? (has_blocks(game) ? ROUTE_DASHES : ROUTE_TIGHT) : look;
}

static void draw_leg(brush tool, route_look look, position from, position to, double width)
{
    const position way = {to.x - from.x, to.y - from.y};
    const int parts = (int)(length_of(way.x, way.y) / (3 * width)) + 1;
    if (look == ROUTE_BLOCKS)
        paint_square(tool, from, width), paint_square(tool, to, width);
    else if (look != ROUTE_DASHES)
        paint_line(tool, look == ROUTE_DOTS ? to : from, to, width);
    for (int i = 0; look == ROUTE_DASHES && i < parts; i++)
        paint_line(tool, moved(from, way, (double)i / parts), moved(from, way, (i + 0.25) / parts),
                   width);
}

void draw_route(const board *game, image *page, const answer *truth)
{
    rng *random = game->random;
    const index_list *way = &game->layout->solution;
    const route_look look = choose_look(game);
    const double corridor = corridor_of(game),
                 width =
                     look == ROUTE_BLOCKS ? corridor
                     : look == ROUTE_DOTS ? corridor / 2
                     : look == ROUTE_BRUSHED
                         ? corridor * uniform(random, 0.65, 1)
                         : fmax(corridor * uniform(random, 0.05, look == ROUTE_LINE ? 0.6 : 0.22),
                                1.2),
                 wobble = look == ROUTE_WOBBLY || look == ROUTE_BRUSHED
                              ? corridor * uniform(random, 0.1, 0.3)
                              : 0;
    const bool is_in_ink = look == ROUTE_DASHES && has_blocks(game) && chance(random, 65);
    const brush tool = ink_pen(page, is_in_ink ? game->walls.color : route_color(game));
    if (look == ROUTE_TIGHT && !is_blocked(truth)) {
        draw_tight_route(game, tool, truth, fmin(width, 4));
        return;
    }
    position at = place_of_end(game, 0, true);
    for (size_t i = 0; i <= way->count; i++) {
        position next =
            i < way->count ? middle_of_cell(game, way->items[i]) : place_of_end(game, 1, true);
        next.x += uniform(random, -wobble, wobble), next.y += uniform(random, -wobble, wobble);
        if (look == ROUTE_BLOCKS && i && i < way->count)
            paint_square(tool, halfway(at, next), width);
        draw_leg(tool, look, at, next, width);
        at = next;
    }
}

enum { RAMP_STOPS = 5 };

/* The last ramps leave no colour free for marks. */
static void choose_ramp(const board *game, rgba stops[RAMP_STOPS])
{
    static const mazeimg_color ramps[][RAMP_STOPS] = {
        {0xFF4030, 0xFF9820, 0xF0E020, 0x98F020, 0x30E030},
        {0x440154, 0x3B528B, 0x21918C, 0x5EC962, 0xFDE725},
        {0x0D0887, 0x7E03A8, 0xCC4778, 0xF89540, 0xF0F921},
        {0x0000C0, 0x00C0FF, 0x80FF80, 0xFFC000, 0xC00000},
        {0xFF0000, 0xE0FF00, 0x00FF80, 0x0060FF, 0xE000FF}};
    rng *random = game->random;
    const int32_t which = pick(random, -3, game->kind.ends == SHOWN_BY_GAPS ? 4 : 2);
    const rgba near = chance(random, 35) ? game->floor.color : vivid_color(random),
               far = vivid_color(random);
    const bool is_reversed = chance(random, 35);
    const double paleness = chance(random, 70) ? 0 : uniform(random, 0.2, 0.6);
    for (int32_t i = 0; i < RAMP_STOPS; i++) {
        rgba color =
            which < 0 ? mixed(near, far, i / (RAMP_STOPS - 1.0)) : rgba_from_color(ramps[which][i]);
        color = mixed(color, game->floor.color, paleness);
        for (int tries = 0; tries < 8 && rgba_distance(color, game->walls.color) < 100 * 100;
             tries++)
            color = mixed(color, game->floor.color, 0.2);
        stops[is_reversed ? RAMP_STOPS - 1 - i : i] = color;
    }
}

/* The middle of the square cell or block that a pixel is in. */
static position middle_of_square(const board *game, position at)
{
    const double parts = has_blocks(game) ? 2 : 1;
    const position first = place_on_board(game, (position){0.5, 0.5}),
                   size = {game->pitch.x / parts, game->pitch.y / parts};
    return (position){first.x + round((at.x - first.x) / size.x) * size.x,
                      first.y + round((at.y - first.y) / size.y) * size.y};
}

void draw_heat_map(board *game, image *page, const answer *truth)
{
    rng *random = game->random;
    rgba *stops = &game->taken[game->taken_count];
    choose_ramp(game, stops);
    game->taken_count += RAMP_STOPS;
    const rect box = plane_bounds(&truth->floor);
    double longest = 1;
    for (uint32_t i = 0; i < 500; i++)
        longest = fmax(longest, walk_from_end(truth, centre_of(scattered_point(box, i))));
    const bool is_partial = chance(random, 40),
               is_stepped = game->layout->cells.kind == MAZEIMG_GRID_SQUARE && chance(random, 70);
    if (is_partial)
        longest = game->kind.ends == SHOWN_BY_ROUTE
                      ? fmax(walk_from_end(truth, centre_of(truth->ends[1])), 1)
                      : longest * uniform(random, 0.3, 0.8);
    for (point p = {0, box.y}; p.y < box.y + box.height; p.y++) {
        rgba *row = (rgba *)image_row(page, p.y);
        for (p.x = box.x; p.x < box.x + box.width; p.x++) {
            if (!plane_has(&truth->floor, p)) continue;
            double walk =
                is_stepped ? walk_from_end(truth, middle_of_square(game, centre_of(p))) : -1;
            if (walk < 0) walk = walk_from_end(truth, centre_of(p));
            if (is_partial && walk > longest) continue;
            const double along = fmin(fmax(walk / longest, 0), 0.999) * (RAMP_STOPS - 1);
            row[p.x] = mixed(stops[(size_t)along], stops[(size_t)along + 1], along - floor(along));
        }
    }
}
