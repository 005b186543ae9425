/* The marks, words and drawings at a board's ends. */
#include "board.h"
#include "letters.h"

void choose_end_colors(const board *game, rgba colors[2])
{
    static const mazeimg_color pairs[][2] = {{0x00FF00, 0xFF0000}, {0x109030, 0xE02020},
                                             {0xFF0000, 0x00C000}, {0x0000FF, 0xFF0000},
                                             {0x2060FF, 0x20C040}, {0xFF0000, 0xFF0000}};
    const int32_t which =
        pick(game->random, 0, (int32_t)COUNT_OF(pairs) + (game->kind.is_plain ? -1 : 2));
    for (size_t i = 0; i < 2; i++)
        colors[i] =
            distinct_color(game, which < (int32_t)COUNT_OF(pairs) ? rgba_from_color(pairs[which][i])
                                                                  : vivid_color(game->random));
    for (size_t i = 0; i < 2 && !game->kind.is_plain && game->layout->seed % 7 == 0; i++)
        colors[i] = mixed(colors[i], rgba_grey(game->layout->seed % 2 ? UINT8_MAX : 0), 0.45);
    if (!game->kind.is_plain && chance(game->random, 6))
        colors[0] = mixed(game->floor.color, game->walls.color, 0.35);
}

void draw_mark(const board *game, image *page, position at, rgba color, int32_t shape, double size)
{
    const double corridor = corridor_of(game);
    if (corridor < 8 || shape < 3)
        paint_square(ink_pen(page, color), at,
                     corridor < 8 || shape < 2 ? corridor : size * corridor);
    else if (shape < 6)
        paint_line(ink_pen(page, color), at, at, size * corridor);
    else if (shape < 7 && game->layout->seed % 3 == 0)
        paint_ring(ink_pen(page, color), at, 0.3 * corridor, corridor / 7);
    else if (shape < 7)
        paint_label(ink_pen(page, color), chance(game->random, 50) ? "S" : "E", at, 0.7 * corridor,
                    corridor);
    else
        paint_sprite(page, game->random, at, fmax(size, 0.7) * corridor);
    if (corridor >= 14 && shape < 6 && size > 0.6 && !game->kind.is_plain &&
        game->layout->seed % 5 == 0)
        paint_word(ink_pen(page, rgba_grey(game->layout->seed % 2 ? UINT8_MAX : 0)), game->random,
                   at, 0.4 * corridor, 1);
}

static void draw_shaded_ball(image *page, position at, rgba color, double width)
{
    for (int layer = 0; layer < 6; layer++) {
        const position middle = moved(at, (position){-1, -1}, 0.03 * layer * width);
        paint_line(ink_pen(page, mixed(color, rgba_grey(UINT8_MAX), 0.022 * layer * layer)), middle,
                   middle, width * (1 - 0.16 * layer));
    }
}

/* A dark one, if that shows on the floor. */
static rgba ball_color(const board *game, rgba otherwise)
{
    return rgba_luma(game->floor.color) > 120 && chance(game->random, 70)
               ? any_color(game->random, 10, 80)
               : otherwise;
}

typedef enum {
    MARKS_GREY,
    MARKS_DULL,
    MARKS_BALL,
    MARKS_RINGS,
    MARKS_TINY,
    MARKS_WHITE_AND_BLACK
} mark_look;

static bool suits_white_and_black(const board *game)
{
    const rgba wall = game->walls.color;
    return abs(rgba_luma(game->floor.color) - 135) < 55 &&
           rgba_distance(wall, rgba_grey(rgba_luma(wall))) > 60 * 60;
}

static void draw_rare_marks(const board *game, image *page, size_t first, const rgba colors[2])
{
    rng *random = game->random;
    const double corridor = corridor_of(game), size = uniform(random, 0, 1);
    mark_look look = (mark_look)pick(random, MARKS_GREY, corridor < 7 ? MARKS_DULL : MARKS_TINY);
    if (has_blocks(game) && chance(random, 25)) look = MARKS_GREY;
    if (suits_white_and_black(game) && chance(random, 75)) look = MARKS_WHITE_AND_BLACK;
    const rgba dullness = chance(random, 50) ? game->floor.color : rgba_grey(110);
    const int32_t shape = has_blocks(game) && chance(random, 70) ? 0 : pick(random, 0, 5);
    for (size_t i = first; i < 2; i++) {
        const position at = place_of_end(game, i, has_blocks(game));
        const double darkness =
            i == game->layout->seed % 2 ? uniform(random, 0.65, 0.8) : uniform(random, 0.3, 0.55);
        const rgba color = look == MARKS_GREY
                               ? mixed(game->floor.color, game->walls.color, darkness)
                           : look == MARKS_DULL ? mixed(colors[i], dullness, 0.45 + 0.2 * size)
                           : look == MARKS_WHITE_AND_BLACK ? rgba_grey(i ? 10 : 250)
                                                           : colors[i];
        if (look == MARKS_BALL && i == first)
            draw_shaded_ball(page, at, ball_color(game, color), corridor);
        else if (look == MARKS_RINGS)
            paint_ring(ink_pen(page, color), at, corridor * (0.35 + 0.9 * size * size),
                       fmax(corridor / 9, 1.5));
        else if (look == MARKS_TINY)
            paint_line(ink_pen(page, color), at, at, fmax(corridor * (0.12 + 0.2 * size), 3.5));
        else
            draw_mark(game, page, at, color, shape, 0.5 + 0.45 * size);
    }
}

void draw_marks(const board *game, image *page, size_t first)
{
    rng *random = game->random;
    rgba colors[2];
    choose_end_colors(game, colors);
    if (!game->kind.is_plain && game->kind.style != STYLE_PIXELS &&
        chance(random, suits_white_and_black(game) ? 70 : 35)) {
        draw_rare_marks(game, page, first, colors);
        return;
    }
    int32_t shape = pick(random, 0, game->kind.is_plain ? 5 : 8);
    const double size = uniform(random, 0.35, 0.95);
    const bool in_door = has_blocks(game) && chance(random, 70);
    for (size_t i = first; i < 2; i++) {
        draw_mark(game, page, place_of_end(game, i, in_door), colors[i], shape, size);
        if (!game->kind.is_plain && chance(random, 25)) shape = pick(random, 0, 8);
    }
}

void draw_ball(const board *game, image *page)
{
    rng *random = game->random;
    const uint32_t *way = game->layout->solution.items;
    const double corridor = corridor_of(game),
                 width = fmax(corridor * uniform(random, 0.12, 0.35), 1);
    const position ball = middle_of_cell(game, game->ends[0]),
                   goal = middle_of_cell(game, game->ends[1]);
    rgba colors[2];
    choose_end_colors(game, colors);
    if (game->kind.ends == SHOWN_BY_BALL_AND_CENTRE) {
        draw_shaded_ball(page, ball, ball_color(game, colors[0]),
                         corridor * uniform(random, 0.7, 1));
        return;
    }
    const brush trail =
        ink_pen(page, mixed(colors[0], game->floor.color, chance(random, 50) ? 0 : 0.4));
    for (size_t i = 0; i < game->trail; i++)
        paint_line(trail, middle_of_cell(game, way[i]), middle_of_cell(game, way[i + 1]), width);
    paint_line(ink_pen(page, colors[0]), ball, ball, corridor * uniform(random, 0.65, 0.95));
    if (chance(random, 40))
        paint_ring(ink_pen(page, colors[pick(random, 0, 1)]), goal, 0.32 * corridor,
                   fmax(corridor / 8, 1));
    else
        draw_mark(game, page, goal, colors[1], pick(random, 0, 8), 0.7);
}

const char *word_for_end(const board *game, size_t end)
{
    static const char *const words[][2] = {
        {"START", "END"}, {"START", "FINISH"}, {"Start", "Finish"}, {"START", "GOAL"},
        {"Start", "End"}, {"IN", "OUT"},       {"Enter", "Exit"},   {"S", "E"},
        {"S", "F"},       {"S", "G"},          {"A", "B"}};
    return words[game->layout->seed / 8 % COUNT_OF(words)][end];
}

static void draw_line_drawing(brush tool, rng *random, position middle, double size)
{
    const double width = fmax(size * uniform(random, 0.02, 0.05), 1);
    for (int32_t parts = pick(random, 6, 14); parts > 0; parts--) {
        const double angle = uniform(random, 0, 2 * M_PI), out = uniform(random, 0, 0.4) * size;
        const position at = moved(middle, (position){cos(angle), sin(angle)}, out);
        if (chance(random, 55))
            paint_ring(tool, at, (size / 2 - out) * uniform(random, 0.4, 1), width);
        else
            paint_line(tool, at,
                       moved(middle, (position){cos(3 * angle), sin(3 * angle)}, 0.4 * size),
                       width);
    }
}

void draw_words(const board *game, image *page)
{
    rng *random = game->random;
    const int32_t kind = pick(random, 0, game->kind.is_plain ? 5 : 9);
    const double corridor = corridor_of(game);
    rgba colors[2] = {game->walls.color, game->walls.color};
    const bool is_colored = kind > 0 && kind < 6 && !game->kind.is_plain && chance(random, 40);
    if (is_colored) choose_end_colors(game, colors);
    for (size_t i = 0; i < 2; i++) {
        const brush tool = ink_pen(page, colors[i]);
        const rect room = game->rooms[i];
        const position at = room.width ? moved(game->origin, centre_of(rect_middle(room)), 1)
                                       : middle_of_cell(game, game->ends[i]);
        const double space = room.width ? shorter_side(room) : corridor,
                     width = space * uniform(random, 0.65, game->kind.is_plain ? 0.8 : 1);
        const point way = side_moves[pick(random, EAST, SOUTH)];
        if (kind == 0)
            paint_line(tool, at, at, 0.7 * fmin(width, corridor));
        else if (kind < 6)
            paint_label(tool, word_for_end(game, i), at, 0.65 * fmin(width, 1.3 * corridor),
                        room.width   ? width * room.width / space
                        : is_colored ? 2.4 * width
                                     : width);
        else if (kind < 9 && (i == 0 || kind == 6))
            paint_arrow(tool, moved(at, (position){way.x, way.y}, -0.4 * width),
                        moved(at, (position){way.x, way.y}, 0.4 * width), fmax(0.12 * width, 1));
        else
            draw_line_drawing(tool, random, at, room.width ? 1.1 * width : 0.85 * width);
    }
}
