/* Draws a board's walls and floor in its style, and notes the true floor. */
#include "board.h"
#include "vision/shapes/regions.h"

static bool is_door(const board *game, uint32_t cell, unsigned side)
{
    for (size_t i = 0; i < game->door_count; i++)
        if (game->doors[i].cell == cell && game->doors[i].side == side) return true;
    return false;
}

/* The point a share of the way along a side, which on a round grid may be an arc. */
static position along_side(const board *game, edge side, double share)
{
    const grid *cells = &game->layout->cells;
    position at = {side.from.x + (side.to.x - side.from.x) * share,
                   side.from.y + (side.to.y - side.from.y) * share};
    const double middle = cells->shape->extent(cells).x / 2,
                 radius = length_of(side.from.x - middle, side.from.y - middle);
    if (cells->shape->round &&
        fabs(radius - length_of(side.to.x - middle, side.to.y - middle)) < 1e-6) {
        const double stretch = radius / fmax(length_of(at.x - middle, at.y - middle), 1e-6);
        at = (position){middle + (at.x - middle) * stretch, middle + (at.y - middle) * stretch};
    }
    at = place_on_board(game, at);
    if (game->kind.style != STYLE_SKETCHED) return at;
    const double wave = game->pitch.x * 0.09, x = at.x / game->pitch.x, y = at.y / game->pitch.y;
    return (position){at.x + wave * (sin(1.3 * y + 0.7 * x) + sin(0.4 * y)),
                      at.y + wave * (sin(1.1 * x - 0.9 * y) + sin(0.3 * x))};
}

static rect rect_round(position a, position b, position half)
{
    const int32_t x = (int32_t)lround(fmin(a.x, b.x) - half.x),
                  y = (int32_t)lround(fmin(a.y, b.y) - half.y);
    return (rect){x, y, (int32_t)lround(fmax(a.x, b.x) + half.x) - x,
                  (int32_t)lround(fmax(a.y, b.y) + half.y) - y};
}

static void draw_stretch(const board *game, brush tool, edge side, double from, double to)
{
    const int parts =
        game->layout->cells.shape->round || game->kind.style == STYLE_SKETCHED ? 4 : 1;
    const bool is_crisp = game->layout->cells.kind == MAZEIMG_GRID_SQUARE && parts == 1 &&
                          (has_blocks(game) || game->layout->seed % 4);
    const position half = {game->wall / 2, has_blocks(game) ? game->pitch.y / 4 : game->wall / 2};
    for (int i = 0; i < parts; i++) {
        const position a = along_side(game, side, from + (to - from) * i / parts),
                       b = along_side(game, side, from + (to - from) * (i + 1) / parts);
        if (is_crisp)
            paint_rect(tool, rect_round(a, b, half));
        else
            paint_line(tool, a, b, game->wall);
    }
}

/* As a robot's scanner finds it: ragged, and in places not seen at all. */
static void draw_scanned_wall(const board *game, brush tool, edge side)
{
    rng *random = game->random;
    const double seen = chance(random, 30) ? uniform(random, 0, 1) : 1,
                 raggedness = (double)(game->layout->seed % 3) * 0.6;
    draw_stretch(game, ink_pen(tool.picture, rgba_grey(UNKNOWN_GREY)), side, 0, 1);
    if (raggedness == 0) draw_stretch(game, tool, side, 0, seen);
    for (int32_t hit = 0; hit < seen * game->pitch.x; hit++) {
        position at = along_side(game, side, hit / game->pitch.x);
        at.x += uniform(random, -raggedness, raggedness),
            at.y += uniform(random, -raggedness, raggedness);
        paint_square(tool, at, game->wall);
    }
}

static void draw_wall(const board *game, brush tool, edge side)
{
    const scene_style style = game->kind.style;
    const uint64_t trait = game->layout->seed / 4;
    if (style == STYLE_DASHED) {
        const int dashes = 2 + (int)(trait % 3);
        const double length = trait / 3 % 2 ? 0 : 0.2;
        for (int i = 0; i <= dashes; i++)
            draw_stretch(game, tool, side, fmax((i - length) / dashes, 0),
                         fmin((i + length) / dashes, 1));
    } else if (style == STYLE_OCCUPANCY) {
        draw_scanned_wall(game, tool, side);
    } else if (style == STYLE_TEXT) {
        const bool is_level = side.from.y == side.to.y;
        draw_stretch(game, tool, side, 0, 0.12), draw_stretch(game, tool, side, 0.88, 1);
        draw_stretch(game, tool, side, 0.26, is_level ? 0.42 : 0.5),
            draw_stretch(game, tool, side, is_level ? 0.58 : 0.5, 0.74);
    } else {
        if (style == STYLE_SKETCHED)
            tool.paint.color = mixed(tool.paint.color, game->floor.color,
                                     uniform(game->random, 0, trait % 2 ? 0.7 : 0.2));
        if (style == STYLE_LINES && !game->kind.is_plain && trait % 16 == 1 &&
            chance(game->random, 10))
            tool.paint = flat(mixed(tool.paint.color, game->floor.color, 0.65));
        if (style != STYLE_SKETCHED && !game->kind.is_plain && !has_blocks(game) && trait % 16 == 0)
            tool.paint = flat(vivid_color(game->random));
        draw_stretch(game, tool, side,
                     style == STYLE_SKETCHED && chance(game->random, 10)
                         ? uniform(game->random, 0, 0.25)
                         : 0,
                     1);
    }
}

/* The true walls close the doors too, so that the floor stays inside. */
static void draw_sides(const board *game, brush tool, brush truth)
{
    const maze *layout = game->layout;
    for (uint32_t cell = 0; cell < layout->cells.count; cell++) {
        uint32_t next[MOST_SIDES];
        const position middle = middle_of_cell(game, cell),
                       half = {game->pitch.x / 2, game->pitch.y / 2};
        if (layout->walls[cell] & RESERVED)
            paint_rect(ink_pen(tool.picture, layout->seed % 2
                                                 ? tool.paint.color
                                                 : mixed(tool.paint.color, game->floor.color, 0.5)),
                       rect_round(middle, middle, half));
        for (unsigned i = grid_neighbours(&layout->cells, cell, next);
             is_present(layout, cell) && i-- > 0;) {
            const edge side =
                layout->cells.shape->side(&layout->cells, grid_point_of(&layout->cells, cell), i);
            if (has_blocks(game))
                draw_stretch(game, tool, side, 0, 0), draw_stretch(game, truth, side, 0, 0);
            if (!has_wall(layout, cell, i) || (is_present(layout, next[i]) && next[i] < cell))
                continue;
            draw_stretch(game, truth, side, 0, 1);
            const double jamb = 0.28 + 0.03 * (double)(layout->seed % 5);
            if (!is_door(game, cell, i))
                draw_wall(game, tool, side);
            else if (has_wide_rooms(game))
                draw_stretch(game, tool, side, 0, jamb),
                    draw_stretch(game, tool, side, 1 - jamb, 1);
        }
    }
}

static void draw_rim(const board *game, brush tool)
{
    const grid *cells = &game->layout->cells;
    for (uint32_t cell = 0; cell < cells->count; cell++) {
        uint32_t next[MOST_SIDES];
        for (unsigned i = grid_neighbours(cells, cell, next); i-- > 0;)
            if (is_present(game->layout, cell) && !is_present(game->layout, next[i]) &&
                !is_door(game, cell, i))
                draw_stretch(game, tool, cells->shape->side(cells, grid_point_of(cells, cell), i),
                             0, 1);
    }
}

/* Obstacles anywhere but on the solution. */
static void draw_field(const board *game, brush tool, brush truth)
{
    const point size = board_size(game);
    const index_list *way = &game->layout->solution;
    const int32_t density = pick(game->random, 18, 42);
    plane clear;
    need(plane_create(&clear, tool.picture->width, tool.picture->height));
    for (size_t i = 1; i < way->count; i++)
        paint_line((brush){.mask = &clear}, middle_of_cell(game, way->items[i - 1]),
                   middle_of_cell(game, way->items[i]), 2);
    const position half = {game->pitch.x / 4, game->pitch.y / 4};
    for (int32_t y = 0; y <= 2 * game->layout->cells.height; y++) {
        for (int32_t x = 0; x <= 2 * game->layout->cells.width; x++) {
            const position at = place_on_board(game, (position){x / 2.0, y / 2.0});
            if (plane_has(&clear, (point){(int32_t)at.x, (int32_t)at.y}) ||
                !chance(game->random, density))
                continue;
            paint_rect(tool, rect_round(at, at, half)), paint_rect(truth, rect_round(at, at, half));
        }
    }
    paint_frame(
        truth,
        rect_grown((rect){(int32_t)game->origin.x, (int32_t)game->origin.y, size.x, size.y}, 1), 1);
    plane_release(&clear);
}

static void draw_passage(const board *game, brush tool, position a, position b, double width)
{
    if (game->layout->seed % 3 || game->kind.style == STYLE_WEAVE)
        paint_rect(tool, rect_round(a, b, (position){width / 2, width / 2}));
    else
        paint_line(tool, a, b, width);
}

static void draw_passages(const board *game, brush tool, double width, double stub)
{
    const maze *layout = game->layout;
    for (uint32_t cell = 0; cell < layout->cells.count; cell++) {
        uint32_t next[MOST_SIDES];
        for (unsigned i = grid_neighbours(&layout->cells, cell, next);
             is_present(layout, cell) && i-- > 0;) {
            const position middle = middle_of_cell(game, cell),
                           way = {side_moves[i].x, side_moves[i].y};
            if (!has_wall(layout, cell, i))
                draw_passage(game, tool, middle, middle_of_cell(game, next[i]), width);
            if (is_door(game, cell, i))
                draw_passage(game, tool, middle, moved(middle, way, stub), width);
        }
    }
}

/* Beneath some straight stretches, from the cell on one side to that on the other. With `as_deck`,
 * only the bridge over each. */
static void draw_underpasses(const board *game, brush tool, double width, bool as_deck)
{
    const maze *layout = game->layout;
    for (uint32_t cell = 0; game->kind.style == STYLE_WEAVE && cell < layout->cells.count; cell++) {
        uint32_t next[MOST_SIDES];
        grid_neighbours(&layout->cells, cell, next);
        for (unsigned i = NORTH; i <= EAST; i++)
            if (walls_of(layout, cell) == 5U << i && is_present(layout, next[i]) &&
                is_present(layout, next[i + 2]) && (cell * 7 + layout->seed) % 3)
                draw_passage(game, tool, middle_of_cell(game, as_deck ? cell : next[i]),
                             middle_of_cell(game, as_deck ? cell : next[i + 2]), width);
    }
}

static void draw_as_passages(const board *game, image *page, plane *floor)
{
    const double width = corridor_of(game), stub = game->pitch.x * uniform(game->random, 0.5, 1),
                 outlined = width + fmax(2, 2 * round(game->wall / 8));
    const brush ink = {page, NULL, game->walls}, ground = {page, NULL, game->floor};
    if (game->kind.style != STYLE_PASSAGES) draw_passages(game, ink, outlined, stub);
    draw_underpasses(game, ink, outlined, false);
    draw_underpasses(game, ground, width, false);
    draw_underpasses(game, ink, outlined, true);
    draw_passages(game, ground, width, game->kind.style == STYLE_PASSAGES ? stub : stub + width);
    draw_passages(game, (brush){.mask = floor}, width, stub);
}

static void keep_floors_of_ends(const board *game, answer *truth)
{
    regions floors;
    plane_invert(&truth->floor);
    need(find_regions(&floors, &truth->floor, JOIN_AT_SIDES));
    point ends[2];
    for (size_t i = 0; i < 2; i++)
        need(plane_nearest(&truth->floor, truth->ends[i], game->pitch.x + 2, &ends[i]));
    plane_fill_rect(&truth->floor, plane_rect(&truth->floor), false);
    for (size_t i = 0; i < 2; i++)
        paint_region(&truth->floor, (point){0, 0}, &floors, region_at(&floors, ends[i]));
    regions_release(&floors);
}

static void paint_all_but_floor(const board *game, brush tool, const plane *floor)
{
    const point size = board_size(game);
    for (point p = {0, 0}; p.y < size.y; p.y++) {
        for (p.x = 0; p.x < size.x; p.x++) {
            const point at = {p.x + (int32_t)game->origin.x, p.y + (int32_t)game->origin.y};
            if (!plane_has(floor, at) && rect_contains(image_rect(tool.picture), at) &&
                rgba_key(image_color(tool.picture, at.x, at.y)) != rgba_key(game->walls.color))
                paint_pixel(&tool, at, 1);
        }
    }
}

void draw_walls(const board *game, image *page, answer *truth)
{
    const point size = board_size(game);
    brush floor = {page, NULL, game->floor}, walls = {page, NULL, game->walls};
    const double inset = has_blocks(game) ? 0 : game->wall / 2 - 0.5;
    floor.paint.origin = walls.paint.origin = (position){
        game->origin.x + inset,
        game->origin.y + (has_blocks(game) ? game->wall / 2 - game->pitch.y / 4 : inset)};
    *truth = (answer){.reach = (int32_t)(1.1 * game->pitch.x + corridor_of(game)) + 1,
                      .hides_ends = game->kind.ends == SHOWN_NOT};
    for (size_t i = 0; i < 2; i++) {
        const position at = middle_of_cell(game, game->ends[i]);
        truth->ends[i] = (point){(int32_t)at.x, (int32_t)at.y};
    }
    need(plane_create(&truth->floor, page->width, page->height));
    if (draws_passages(game)) {
        draw_as_passages(game, page, &truth->floor);
    } else {
        if (game->kind.setting != SETTING_ILLUSTRATED)
            paint_rect(floor,
                       (rect){(int32_t)game->origin.x, (int32_t)game->origin.y, size.x, size.y});
        (game->kind.style == STYLE_FIELD ? draw_field : draw_sides)(game, walls,
                                                                    (brush){.mask = &truth->floor});
        keep_floors_of_ends(game, truth);
        if (game->kind.setting != SETTING_SEVERAL &&
            rgba_key(game->rim) != rgba_key(game->walls.color))
            draw_rim(game, ink_pen(page, game->rim));
        if (game->kind.style == STYLE_OCCUPANCY)
            paint_all_but_floor(game, ink_pen(page, game->paper), &truth->floor);
        if (is_carved(game)) paint_all_but_floor(game, walls, &truth->floor);
    }
    complete_answer(truth);
}
