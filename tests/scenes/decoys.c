#include "decoys.h"

static rect cell_of(rect box, point count, int32_t x, int32_t y)
{
    const int32_t width = box.width / count.x, height = box.height / count.y;
    return (rect){box.x + x * width, box.y + y * height, width + 1, height + 1};
}

static void draw_table(image *page, rng *random, rect box, rgba ink)
{
    const int32_t columns = pick(random, 1, 10), kind = pick(random, 0, 4);
    const point count = {columns, kind < 2 ? pick(random, 3, 16)
                                           : max_int(columns * box.height / box.width, 2)};
    for (int32_t i = 0; i < count.x * count.y; i++) {
        const rect cell = cell_of(box, count, i % count.x, i / count.x);
        if (kind == 1) paint_rect(ink_pen(page, vivid_color(random)), cell);
        if (kind == 2 ? chance(random, 30) : kind == 3 && (i % count.x + i / count.x) % 2)
            paint_rect(ink_pen(page, ink), cell);
        if (kind != 3) paint_frame(ink_pen(page, ink), cell, 1);
        if (kind != 3 && chance(random, 60))
            paint_word(ink_pen(page, ink), random, centre_of(rect_middle(cell)),
                       fmin(shorter_side(cell) * 0.5, 16), kind < 2 ? 3 : 1);
    }
}

static void draw_chart(image *page, rng *random, rect box, rgba ink)
{
    if (chance(random, 50))
        paint_rect((brush){page,
                           NULL,
                           {RULED, rgba_grey(UINT8_MAX), rgba_grey(190), {box.x, box.y}, {47, 38}}},
                   box);
    paint_frame(ink_pen(page, ink), box, 1);
    const bool has_bars = chance(random, 35);
    for (int32_t series = pick(random, 1, 4), points = pick(random, 5, 30); series > 0; series--) {
        const brush tool = ink_pen(page, vivid_color(random));
        position at = {box.x, box.y + box.height / 2.0};
        for (int32_t i = 1; i < points; i++) {
            const position next = {box.x + (double)box.width * i / points,
                                   fmin(fmax(at.y + uniform(random, -0.2, 0.2) * box.height, box.y),
                                        box.y + box.height)};
            if (has_bars)
                paint_rect(tool, (rect){(int32_t)next.x, (int32_t)next.y, box.width / points / 2,
                                        box.y + box.height - (int32_t)next.y});
            else
                paint_line(tool, at, next, 2), paint_line(tool, next, next, 6);
            at = next;
        }
    }
    paint_text(ink_pen(page, ink), random, (rect){box.x, box.y + box.height + 4, box.width, 12}, 9);
}

static void draw_diagram(image *page, rng *random, rect box, rgba ink)
{
    const int32_t columns = pick(random, 2, 6);
    const point count = {columns, pick(random, 2, 6)};
    const bool is_round = chance(random, 40);
    const int32_t width = pick(random, 1, 5);
    for (int32_t i = 0; i < count.x * count.y; i++) {
        const rect whole = cell_of(box, count, i % count.x, i / count.x),
                   cell = rect_grown(whole, -shorter_side(whole) / 5);
        const position middle = centre_of(rect_middle(cell));
        if (chance(random, 20)) continue;
        if (chance(random, 25)) paint_rect(ink_pen(page, vivid_color(random)), cell);
        if (is_round)
            paint_ring(ink_pen(page, ink), middle, shorter_side(cell) / 2.0, width);
        else
            paint_frame(ink_pen(page, ink), cell, width);
        paint_text(ink_pen(page, ink), random, rect_grown(cell, -6), 9);
        if (chance(random, 60))
            paint_arrow(ink_pen(page, ink), (position){cell.x + cell.width, middle.y},
                        (position){cell.x + whole.width, middle.y}, width);
        if (chance(random, 60))
            paint_line(ink_pen(page, ink), (position){middle.x, cell.y + cell.height},
                       (position){middle.x, cell.y + whole.height}, width);
    }
}

/* A bar code of squares, or a game's level. */
static void draw_squares(image *page, rng *random, rect box, rgba ink)
{
    const int32_t across = pick(random, 12, 41), side = max_int(shorter_side(box) / across, 2),
                  density = pick(random, 40, 58);
    const rgba paper = image_color(page, 0, 0);
    for (int32_t i = 0; i < across * across; i++)
        if (chance(random, density))
            paint_rect(ink_pen(page, ink),
                       (rect){box.x + i % across * side, box.y + i / across * side, side, side});
    for (int32_t i = 0; i < 3 && across > 20; i++) {
        const rect eye = {box.x + (i == 1) * (across - 7) * side,
                          box.y + (i == 2) * (across - 7) * side, 7 * side, 7 * side};
        paint_rect(ink_pen(page, paper), rect_grown(eye, side));
        paint_frame(ink_pen(page, ink), eye, side);
        paint_rect(ink_pen(page, ink), rect_grown(eye, -2 * side));
    }
}

static void draw_shapes(image *page, rng *random, rect box, rgba ink)
{
    const int32_t count = (int32_t)exp(uniform(random, 1, 5.5)), kind = pick(random, 0, 4);
    const double size = shorter_side(box) / sqrt(count);
    for (int32_t i = 0; i < count; i++) {
        const position at = random_spot(random, box),
                       to = random_spot(
                           random,
                           rect_grown((rect){(int32_t)at.x, (int32_t)at.y, 1, 1}, (int32_t)size));
        const brush tool = ink_pen(page, kind % 2 ? ink : any_color(random, 0, 255));
        if (kind < 2)
            paint_line(tool, at, to, size * uniform(random, 0.03, 0.4));
        else if (kind == 2)
            paint_sprite(page, random, at, size);
        else if (chance(random, 50))
            paint_ring(tool, at, size * uniform(random, 0.2, 1), size / 12);
        else
            paint_frame(tool,
                        (rect){(int32_t)at.x, (int32_t)at.y, (int32_t)(fabs(to.x - at.x) * 2) + 4,
                               (int32_t)(fabs(to.y - at.y) * 2) + 4},
                        (int32_t)(size / 14) + 1);
    }
}

static void draw_texture(image *page, rng *random, rect box, rgba ink)
{
    const texture kind = chance(random, 60) ? CLOUDY : (texture)pick(random, SPECKLED, BRICKS);
    const double size = exp(uniform(random, kind == SPECKLED ? 0 : 1.5, 4.2));
    const rgba color = any_color(random, 100, 255);
    const position origin = random_spot(random, (rect){0, 0, 9999, 9999});
    paint_rect(
        (brush){page, NULL, {kind, color, ink, origin, {size * uniform(random, 1, 2), size}}}, box);
    if (chance(random, 50)) draw_shapes(page, random, box, ink);
}

static void draw_prose(image *page, rng *random, rect box, rgba ink)
{
    const double height = exp(uniform(random, 2, 4.3));
    paint_text(ink_pen(page, ink), random, box, height);
    if (chance(random, 40)) paint_sprite(page, random, random_spot(random, box), 3 * height);
}

void draw_decoy(image *page, rng *random, rect box, rgba ink)
{
    static void (*const kinds[])(image *, rng *, rect, rgba) = {
        draw_table,  draw_chart,   draw_diagram, draw_squares, draw_shapes,
        draw_shapes, draw_texture, draw_texture, draw_prose};
    kinds[pick(random, 0, COUNT_OF(kinds) - 1)](page, random, box, ink);
}

/* The strips of the page above, right of, below and left of a box. */
static rect strip_beside(const image *page, rect box, int32_t side)
{
    const int32_t right = box.x + box.width, bottom = box.y + box.height;
    const rect strips[] = {{0, 0, page->width, box.y},
                           {right, 0, page->width - right, page->height},
                           {0, bottom, page->width, page->height - bottom},
                           {0, 0, box.x, page->height}};
    return rect_overlap(strips[side], image_rect(page));
}

void draw_worksheet(image *page, rng *random, rect maze, double corridor, rgba ink)
{
    const rect clear = rect_grown(maze, (int32_t)fmin(corridor * uniform(random, 0.5, 2), 30) + 4);
    for (int32_t side = 0; side < SQUARE_SIDES; side++) {
        const rect strip = strip_beside(page, clear, side);
        const double size = fmin(shorter_side(strip) * 0.7, 90);
        if (size < 8 || chance(random, 35)) continue;
        const brush tool = ink_pen(page, chance(random, 70) ? ink : vivid_color(random));
        if (side % 2 || chance(random, 20))
            paint_sprite(page, random, random_spot(random, rect_grown(strip, -(int32_t)(size / 2))),
                         size);
        else if (side == SOUTH && chance(random, 25))
            paint_rect(tool, (rect){0, strip.y + strip.height / 2, strip.width,
                                    chance(random, 50) ? 2 : strip.height});
        else
            paint_text(
                tool, random,
                (rect){maze.x, rect_middle(strip).y - (int32_t)size / 2, maze.width, (int32_t)size},
                fmax(size * uniform(random, 0.25, 0.7), 6));
    }
    const int32_t border = pick(random, 0, 9), width = pick(random, 1, 4);
    const rect outer = rect_grown(image_rect(page), -pick(random, 1, 6));
    if (border < 2 || border > 7)
        paint_frame(ink_pen(page, ink),
                    border < 2 ? outer
                               : rect_grown(maze, (int32_t)(corridor * uniform(random, 0.5, 2)) +
                                                      width + 2),
                    width);
    if (border == 3)
        paint_frame((brush){page,
                            NULL,
                            {(texture)pick(random, CHEQUERED, HASHED),
                             ink,
                             image_color(page, 0, 0),
                             {0, 0},
                             {7, 7}}},
                    outer, 14);
}

void draw_window(image *page, rng *random, rect maze, rgba ink)
{
    const rect clear = rect_grown(maze, chance(random, 40) ? 0 : pick(random, 4, 30));
    const rgba panel = chance(random, 60) ? any_color(random, 200, 245) : any_color(random, 20, 80);
    const rgba text = rgba_luma(panel) > 128 ? rgba_grey(20) : rgba_grey(230);
    for (int32_t side = SQUARE_SIDES; side-- > 0;) {
        const rect strip = strip_beside(page, clear, side);
        const bool has_panel = chance(random, 60);
        if (has_panel) paint_rect(ink_pen(page, panel), strip);
        for (int32_t i = 0, count = pick(random, 0, 6); shorter_side(strip) > 34 && i < count;
             i++) {
            const rect button = side % 2 ? (rect){strip.x + 8, 40 + 38 * i, strip.width - 16, 26}
                                         : (rect){10 + 84 * i, strip.y + strip.height - 30, 74, 24};
            if (chance(random, 50))
                paint_rect(ink_pen(page, chance(random, 40) ? vivid_color(random)
                                                            : any_color(random, 60, 220)),
                           button);
            else
                paint_frame(ink_pen(page, has_panel ? text : ink), button, 1);
            paint_text(ink_pen(page, has_panel ? text : ink), random, rect_grown(button, -6), 10);
        }
    }
    const int32_t bar = min_int(24, clear.y);
    paint_rect(ink_pen(page, panel), (rect){0, 0, page->width, bar});
    for (int32_t i = 0; bar > 16 && i < 3; i++)
        paint_line(ink_pen(page, rgba_from_color(i == 0   ? 0xFF5F57
                                                 : i == 1 ? 0xFEBC2E
                                                          : 0x28C840)),
                   (position){12 + 18 * i, 11}, (position){12 + 18 * i, 11}, 11);
    if (bar > 16) paint_word(ink_pen(page, text), random, (position){page->width / 2.0, 11}, 10, 9);
    if (chance(random, 50))
        paint_frame(ink_pen(page, any_color(random, 0, 160)), image_rect(page), 1);
}
