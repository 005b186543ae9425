/* Simple drawings and real text, none of which is a maze. */
#include <stdio.h>

#include "decoys.h"
#include "letters.h"

static position within(rect box, double across, double down)
{
    return (position){box.x + across * box.width, box.y + down * box.height};
}

/* Its heading turns by up to `bend` radians in all. Returns where it ends. */
static position draw_curve(brush tool, rng *random, position at, double length, double bend,
                           double width)
{
    enum { PARTS = 16 };
    double heading = uniform(random, 0, 2 * M_PI);
    const double turn = uniform(random, -bend, bend), wave = uniform(random, -bend, bend);
    for (int i = 0; i < PARTS; i++) {
        heading += (turn + 2 * wave * cos(0.3 * i)) / PARTS;
        const position next = moved(at, (position){cos(heading), sin(heading)}, length / PARTS);
        paint_line(tool, at, next, width);
        at = next;
    }
    return at;
}

static void draw_strokes(image *page, rng *random, rect box, rgba ink)
{
    const brush tool = ink_pen(page, ink);
    const double side = shorter_side(box), width = side * exp(uniform(random, -4.6, -2));
    const int32_t kind = pick(random, 0, 9);
    if (chance(random, 35)) paint_frame(tool, box, chance(random, 60) ? 2 : (int32_t)width + 1);
    for (size_t i = 0; kind < 3 && i < SQUARE_SIDES; i++) {
        const point a = side_moves[i],
                    b = kind == 0 ? side_moves[(i + 1) % SQUARE_SIDES] : (point){0, 0};
        if (i < 2 || chance(random, 80))
            paint_line(tool, within(box, 0.5, 0.5),
                       within(box, (1 + a.x + b.x) / 2.0, (1 + a.y + b.y) / 2.0), width);
    }
    for (int32_t count = kind < 3 ? 0 : kind < 7 ? 1 : pick(random, 2, 4); count > 0; count--) {
        const position from = random_spot(random, rect_grown(box, -(int32_t)(side / 3)));
        const double bend = uniform(random, 0, 3);
        for (int half = 0; half < 2; half++)
            draw_curve(tool, random, from, side * 0.5, bend, width);
    }
}

static void draw_icon(image *page, rng *random, rect box, rgba ink)
{
    static const char *const signs[] = {"\u2605", "\u2665", "\u2699", "\u260E", "\u2708",
                                        "\u265E", "\u2602", "\u2691", "\u21BB", "\u2318",
                                        "\u266B", "\u2702", "\u263A", "\u2714", "\u2709",
                                        "\u267B", "?",      "#",      "@",      "&"};
    const position middle = within(box, 0.5, 0.5);
    const double side = shorter_side(box), width = side * uniform(random, 0.015, 0.12);
    const rgba fill = chance(random, 50) ? vivid_color(random) : any_color(random, 100, 255);
    const int32_t kind = pick(random, 0, 4);
    if (kind == 0) paint_rounded(ink_pen(page, fill), box, side / 6);
    if (kind == 1) paint_line(ink_pen(page, fill), middle, middle, side);
    if (kind == 1 || kind == 2) paint_ring(ink_pen(page, ink), middle, side / 2, width);
    if (kind != 1 || chance(random, 50))
        paint_label(ink_pen(page, ink), signs[pick(random, 0, COUNT_OF(signs) - 1)], middle,
                    0.6 * side, 0.8 * side);
}

static void draw_disc(image *page, rng *random, rect box, rgba ink)
{
    const position middle = within(box, 0.5, 0.5);
    const double radius = shorter_side(image_rect(page)) * uniform(random, 0.4, 0.56);
    if (chance(random, 70))
        paint_line(ink_pen(page, any_color(random, 60, 240)), middle, middle, 2 * radius);
    paint_ring(ink_pen(page, ink), middle, radius, radius * uniform(random, 0.02, 0.25));
}

static void draw_pictogram(image *page, rng *random, rect box, rgba ink)
{
    const brush tool = ink_pen(page, chance(random, 70) ? ink : vivid_color(random));
    const double side = shorter_side(box), width = side * uniform(random, 0.04, 0.11),
                 lean = uniform(random, -0.15, 0.15);
    const position neck = within(box, 0.5 + lean, 0.32), hip = within(box, 0.5 - lean, 0.58),
                   head = moved(neck, (position){lean, -0.16}, side);
    paint_line(tool, neck, hip, 1.5 * width), paint_line(tool, head, head, 0.16 * side);
    for (int limb = 0; limb < 4; limb++) {
        const position joint =
            draw_curve(tool, random, limb < 2 ? neck : hip, 0.22 * side, 0.3, width);
        draw_curve(tool, random, joint, 0.2 * side, 0.3, 0.8 * width);
    }
}

static void draw_big_letters(image *page, rng *random, rect box, rgba ink)
{
    static const char signs[] = "ABCEFGHKMNRSUWZaegms0123456789";
    char text[5] = "";
    for (int32_t i = chance(random, 50) ? 0 : pick(random, 1, 3); i >= 0; i--)
        text[i] = signs[pick(random, 0, COUNT_OF(signs) - 2)];
    const double height = fmin(box.height * uniform(random, 0.5, 0.95), 350),
                 bold = uniform(random, 0, 0.04);
    for (int i = 0; i < 2; i++)
        paint_label(ink_pen(page, ink), text, within(box, 0.5 + i * bold, 0.5), height, box.width);
}

static void draw_pixel_art(image *page, rng *random, rect box, rgba ink)
{
    const int32_t across = pick(random, 8, 32), side = max_int(shorter_side(box) / across, 1);
    const rgba paper = image_color(page, 0, 0);
    image small = blank_page(across, across, flat(paper));
    const position middle = {across / 2.0, across / 2.0};
    const uint64_t seed = rng_next(random);
    for (int layer = 0; layer < 2; layer++) { /* the same strokes, first wider as their outline */
        rng same = rng_from_seed(seed);
        for (int32_t count = pick(&same, 2, 6); count > 0; count--) {
            const rgba color = vivid_color(&same);
            const double width = across * uniform(&same, 0.08, 0.25) + (layer ? 0 : 2.2);
            draw_curve(ink_pen(&small, layer ? color : ink), &same, middle, 0.42 * across, 2.5,
                       width);
        }
    }
    for (int32_t y = 0; y < across; y++) {
        for (int32_t x = 0; x < across; x++) {
            const rgba color = image_color(&small, seed % 2 ? x : min_int(x, across - 1 - x), y);
            if (rgba_distance(color, paper) > 100 * 100)
                paint_rect(ink_pen(page, rgba_distance(color, ink) < 100 * 100 ? ink : color),
                           (rect){box.x + x * side, box.y + y * side, side, side});
        }
    }
    image_release(&small);
}

static void draw_sprite_sheet(image *page, rng *random, rect box, rgba ink)
{
    const int32_t side = shorter_side(box) / pick(random, 2, 7);
    const bool are_icons = chance(random, 40);
    for (int32_t y = box.y; y + side <= box.y + box.height; y += side)
        for (int32_t x = box.x; x + side <= box.x + box.width; x += side)
            (are_icons ? draw_icon : draw_pixel_art)(
                page, random, rect_grown((rect){x, y, side, side}, -side / 12), ink);
}

static void draw_street_map(image *page, rng *random, rect box, rgba ink)
{
    const double side = longer_side(box), block = uniform(random, 8, 30);
    const brush tool = ink_pen(page, ink);
    for (int32_t districts = pick(random, 8, 30); districts > 0; districts--) {
        const position middle = random_spot(random, box);
        const double angle = uniform(random, 0, M_PI);
        const position ways[] = {{cos(angle), sin(angle)}, {-sin(angle), cos(angle)}};
        for (int i = 0; i < 14; i++) {
            const position at = moved(middle, ways[i / 7], (i % 7 - 3) * block),
                           from = moved(at, ways[1 - i / 7], -block * uniform(random, 1, 4));
            paint_line(tool, from, moved(at, ways[1 - i / 7], block * uniform(random, 1, 4)),
                       0.6 + block / 14);
        }
        if (chance(random, 50)) draw_curve(tool, random, middle, side * 0.7, 1, 1.5 + block / 8);
    }
}

static void draw_typed_text(image *page, rng *random, rect box, rgba ink)
{
    monospace font = random_monospace(random, exp(uniform(random, 1.95, 3)));
    font.origin = (position){box.x, box.y};
    const int32_t columns = (int32_t)(box.width / font.pitch.x), kind = pick(random, 0, 4);
    for (point at = {0, 0}; (at.y + 1) * font.pitch.y <= box.height; at.y++) {
        const brush tool = ink_pen(page, kind == 0 ? mixed(ink, vivid_color(random), 0.6) : ink);
        if (kind < 2) at.x = clamp_int(at.x + 4 * pick(random, -1, 1), 0, columns / 3);
        if (kind < 4 && chance(random, 90))
            type_words(tool, &font, random, at,
                       (kind < 2 ? pick(random, columns / 2, columns) : columns) - at.x);
        for (int32_t x = 0; kind == 4 && x < columns; x++)
            if (x % 3 < 2)
                type_sign(tool, &font, (point){x, at.y}, "0123456789abcdef"[pick(random, 0, 15)]);
    }
    monospace_release(&font);
}

/* A chessboard, a sudoku or a calendar. */
static void draw_filled_grid(image *page, rng *random, rect box, rgba ink)
{
    const int32_t across = pick(random, 7, 9), side = shorter_side(box) / across;
    const brush tool = ink_pen(page, ink),
                shade = ink_pen(page, mixed(vivid_color(random), rgba_grey(120), 0.7));
    char text[16];
    for (int32_t i = 0; i < across * (across == 7 ? 5 : across); i++) {
        const int32_t x = i % across, y = i / across;
        const rect cell = {box.x + x * side, box.y + y * side, side + 1, side + 1};
        if (across == 8 && (x + y) % 2) paint_rect(shade, cell);
        if (across != 8) paint_frame(tool, cell, 1);
        if (across == 9 && x % 3 + y % 3 == 0)
            paint_frame(tool, (rect){cell.x - 1, cell.y - 1, 3 * side + 3, 3 * side + 3}, 3);
        if (across == 8)
            (void)snprintf(text, sizeof text, "\xE2\x99%c", pick(random, 0x94, 0x9F));
        else
            (void)snprintf(text, sizeof text, "%d", across == 7 ? i % 31 + 1 : pick(random, 1, 9));
        if (across == 7 || chance(random, 38))
            paint_label(tool, text, centre_of(rect_middle(cell)), side * (across == 7 ? 0.3 : 0.55),
                        side);
    }
}

void draw_simple_picture(image *page, rng *random, rect box, rgba ink)
{
    static void (*const kinds[])(image *, rng *, rect, rgba) = {
        draw_strokes,     draw_strokes,    draw_icon,         draw_disc,       draw_pictogram,
        draw_big_letters, draw_pixel_art,  draw_sprite_sheet, draw_street_map, draw_typed_text,
        draw_typed_text,  draw_typed_text, draw_filled_grid};
    kinds[pick(random, 0, COUNT_OF(kinds) - 1)](page, random, box, ink);
}
