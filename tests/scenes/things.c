/* What shows a board's ends, and what only distracts from them. */
#include "board.h"
#include "letters.h"

static void draw_pointers(const board *game, image *page, double clearance)
{
    rng *random = game->random;
    const int32_t kind = pick(random, 0, clearance < 0 ? 3 : 5);
    const double size = fmax(corridor_of(game), 12) * uniform(random, 0.8, 1.6);
    rgba colors[2] = {game->walls.color, game->walls.color};
    if (game->kind.style == STYLE_PASSAGES) colors[0] = colors[1] = game->floor.color;
    if (clearance >= 0 && (kind == 5 || chance(random, 35))) choose_end_colors(game, colors);
    for (size_t i = 0; i < min_size(game->door_count, 2); i++) {
        position out;
        const position middle = middle_of_door(game, game->doors[i], &out),
                       near = moved(middle, out, game->wall / 2 + clearance * size),
                       far = moved(near, out, size);
        const double letters = (double)strlen(word_for_end(game, i));
        if (kind < 2)
            paint_arrow(ink_pen(page, colors[i]), i ? near : far, i ? far : near, size * 0.14);
        else if (kind < 4)
            paint_label(ink_pen(page, colors[i]), word_for_end(game, i),
                        moved(near, out, size * (0.25 + fabs(out.x) * 0.17 * letters)), size / 2,
                        size * (0.4 + 0.34 * letters));
        else if (kind < 5)
            paint_sprite(page, random, moved(near, out, size), 2 * size);
        else
            paint_line(ink_pen(page, colors[i]), halfway(near, far), halfway(near, far),
                       size * 0.6);
    }
}

/* A little pocket drawn over each gap, or a thing drawn into it. */
static void draw_caps(const board *game, image *page)
{
    const bool are_pockets = chance(game->random, 50);
    const double width = corridor_of(game), depth = width * uniform(game->random, 0.5, 1.5);
    for (size_t i = 0; i < game->door_count; i++) {
        position out;
        const position middle = middle_of_door(game, game->doors[i], &out),
                       tip = moved(middle, out, depth);
        const position side = {-out.y, out.x};
        if (!are_pockets && game->layout->seed % 2) {
            if (i == 1 && game->layout->seed % 4 == 1) continue;
            paint_line(ink_pen(page, game->walls.color), moved(middle, side, -width / 2),
                       moved(middle, side, width / 2), game->wall);
            paint_line(ink_pen(page, game->walls.color), middle, moved(tip, out, width / 2),
                       fmax(game->wall, width / 6));
            continue;
        }
        paint_line(ink_pen(page, game->walls.color), moved(middle, out, width * 0.4), tip,
                   width + 2 * game->wall + 1);
        paint_line(ink_pen(page, game->floor.color), middle_of_cell(game, game->ends[i]),
                   are_pockets ? tip : moved(middle, out, -width / 2), width);
    }
}

static void draw_ornaments(const board *game, image *page, rgba color)
{
    const int32_t look = pick(game->random, 0, 8);
    for (int32_t left = pick(game->random, 1, 3); left > 0; left--)
        draw_mark(game, page,
                  middle_of_cell(game, rng_below(game->random, game->layout->cells.count)), color,
                  look, 0.6);
}

/* Pellets or numbers in every cell, pick-ups in some, or a stray mark or two. */
static void draw_clutter(const board *game, image *page)
{
    rng *random = game->random;
    const maze *layout = game->layout;
    const double corridor = corridor_of(game);
    const int32_t kind = pick(random, 0, 29);
    const rgba color =
        chance(random, 60) ? distinct_color(game, vivid_color(random)) : game->walls.color;
    const double size = uniform(random, 0.15, 0.4) * corridor;
    for (uint32_t cell = 0; kind < 4 && corridor >= 10 && cell < layout->cells.count; cell++) {
        const position at = middle_of_cell(game, cell);
        if (!is_present(layout, cell) || cell == game->ends[0] || cell == game->ends[1] ||
            (kind == 3 && !chance(random, 15)))
            continue;
        if (kind == 2)
            paint_word(ink_pen(page, color), random, at, 0.35 * corridor, 2);
        else
            paint_line(ink_pen(page, color), at, at, size);
    }
    for (int32_t strays =
             kind >= 4 && kind < 8 && game->kind.ends <= SHOWN_BY_POINTERS ? pick(random, 1, 3) : 0;
         strays > 0; strays--) {
        const position at = middle_of_cell(game, rng_below(random, layout->cells.count));
        paint_word(ink_pen(page, vivid_color(random)), random, at, size, 1);
    }
    const position at = middle_of_cell(game, rng_below(random, layout->cells.count));
    if (kind == 8 && corridor >= 14 && game->door_count >= 2)
        paint_ring(ink_pen(page, distinct_color(game, rgba_from_color(0xE01010))), at,
                   2.3 * game->pitch.x, corridor / 9);
    if (kind == 9 && game->kind.ends <= SHOWN_BY_POINTERS)
        draw_ornaments(game, page, distinct_color(game, color));
    if (kind == 10 && corridor >= 10)
        paint_word(ink_pen(page, mixed(game->floor.color, game->walls.color, 0.2)), random, at,
                   1.5 * corridor, 9);
}

/* The cells that a search has been to, or a map of their distances. */
static void tint_some_floor(const board *game, image *page)
{
    const rgba tint = mixed(game->floor.color, vivid_color(game->random), 0.4);
    const rgba further =
        chance(game->random, 50) ? tint : mixed(game->floor.color, vivid_color(game->random), 0.6);
    const position from = middle_of_cell(game, game->ends[0]);
    const point size = board_size(game);
    const rect box = rect_overlap(
        image_rect(page), (rect){(int32_t)game->origin.x, (int32_t)game->origin.y, size.x, size.y});
    const double reach = size.x * uniform(game->random, 0.4, 1.5);
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        rgba *row = (rgba *)image_row(page, y);
        for (int32_t x = box.x; x < box.x + box.width; x++)
            if (rgba_key(row[x]) == rgba_key(game->floor.color) &&
                fabs(x - from.x) + fabs(y - from.y) < reach)
                row[x] = mixed(tint, further, floor(x / game->pitch.x) * game->pitch.x / size.x);
    }
}

void draw_things(board *game, image *page, const answer *truth)
{
    rng *random = game->random;
    const scene_ends shown = game->kind.ends;
    const bool may_vary = !game->kind.is_plain && game->kind.style != STYLE_PIXELS &&
                          game->kind.style != STYLE_OCCUPANCY;
    const bool is_flat = game->floor.kind == FLAT && game->kind.style != STYLE_WEAVE &&
                         game->kind.setting != SETTING_PHOTO;
    if (may_vary && is_flat && shown != SHOWN_NOT && shown != SHOWN_BY_CAPS &&
        chance(random, shown == SHOWN_BY_ROUTE ? 30 : 11))
        draw_heat_map(game, page, truth);
    else if (may_vary && chance(random, shown == SHOWN_BY_ROUTE ? 12 : 4))
        tint_some_floor(game, page);
    if (may_vary) draw_clutter(game, page);
    if (shown == SHOWN_BY_ROUTE) draw_route(game, page, truth);
    if (shown == SHOWN_BY_MARKS || (shown == SHOWN_BY_ROUTE && may_vary && chance(random, 50)))
        draw_marks(game, page, 0);
    if (shown == SHOWN_BY_GAP_AND_MARK ||
        (shown == SHOWN_BY_GAP_AND_CENTRE && may_vary && chance(random, 40)))
        draw_marks(game, page, 1);
    if (shown == SHOWN_BY_GAPS && may_vary && chance(random, 6)) draw_marks(game, page, 1);
    if (shown == SHOWN_BY_WORDS) draw_words(game, page);
    if (shown >= SHOWN_BY_BALL_AND_CENTRE) draw_ball(game, page);
    if (shown == SHOWN_BY_CAPS) draw_caps(game, page);
    const rect box = {(int32_t)game->origin.x, (int32_t)game->origin.y, board_size(game).x,
                      board_size(game).y};
    if (may_vary && has_blocks(game) && game->wall > 5 && chance(random, 8)) /* a plot's axes */
        paint_frame(ink_pen(page, rgba_grey(0)), rect_grown(box, 1), 1);
    const bool has_pointers =
        shown == SHOWN_BY_POINTERS ||
        (may_vary && (shown == SHOWN_BY_GAPS || shown == SHOWN_BY_GAP_AND_CENTRE) &&
         chance(random, 35));
    if (has_pointers)
        draw_pointers(game, page,
                      may_vary && chance(random, 15) ? -0.15 : uniform(random, 0.15, 0.7));
}
