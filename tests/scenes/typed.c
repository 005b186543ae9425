/* Screenshots of mazes that are typed in a terminal or an editor. */
#include <stdio.h>

#include "letters.h"
#include "tiling.h"

typedef struct {
    monospace font;
    bool is_art;     /* +--+ */
    bool is_doubled; /* each sign is typed twice, where others have a space after it */
    int32_t span;    /* characters to a tile; in art, to those of odd columns */
    char signs[3], end_signs[2];
    rgba paper, ink, colors[3], end_colors[2];
} typing;

static char one_of(rng *random, const char *signs)
{
    return signs[pick(random, 0, (int32_t)strlen(signs) - 1)];
}

static void choose_signs(typing *look, rng *random, scene_ends shown)
{
    static const char *const pairs[] = {"SE", "SE", "SG", "AB", "ex", "OO", "PE", "ES",
                                        "SF", "SX", "se", "PG", "MC", "ST", "SS", "@E"};
    const char wall = look->is_art ? '+' : one_of(random, "########XX111%*@\1\1\2\2");
    char *signs = look->signs;
    signs[TILE_WALL] = wall;
    signs[TILE_FLOOR] = one_of(random, look->is_art  ? " "
                                       : wall == '1' ? "0000 ."
                                                     : "      ....0-");
    do
        signs[TILE_PATH] = one_of(random, "**xo+X.");
    while (signs[TILE_PATH] == wall || signs[TILE_PATH] == signs[TILE_FLOOR] ||
           (signs[TILE_PATH] == 'x' && wall == 'X'));
    if (shown != SHOWN_BY_ROUTE) signs[TILE_PATH] = signs[TILE_FLOOR];
    const char *pair;
    do
        pair = pairs[pick(random, 0, COUNT_OF(pairs) - 1)];
    while (memchr(signs, pair[0], 3) || memchr(signs, pair[1], 3) ||
           (pair[0] == 'O' && signs[TILE_FLOOR] == '0'));
    memcpy(look->end_signs, pair, 2);
    if (shown == SHOWN_BY_ROUTE && chance(random, 45)) memset(look->end_signs, signs[TILE_PATH], 2);
}

static void choose_colors(typing *look, rng *random, scene_kind kind)
{
    const bool is_dark = chance(random, 62), is_colored = !kind.is_plain && chance(random, 35);
    look->paper = is_dark ? any_color(random, 0, 50) : any_color(random, 235, 290);
    if (chance(random, 75))
        look->paper = mixed(look->paper, rgba_grey(rgba_luma(look->paper)), 0.8);
    look->ink = is_dark ? any_color(random, 180, 255) : any_color(random, 0, 70);
    rgba *all[] = {&look->colors[TILE_WALL], &look->colors[TILE_PATH], &look->end_colors[0],
                   &look->end_colors[1]};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        *all[i] = is_colored && chance(random, i ? 85 : 35)
                      ? mixed(vivid_color(random), look->ink, 0.3)
                      : look->ink;
    look->colors[TILE_FLOOR] =
        mixed(look->ink, look->paper, is_colored ? uniform(random, 0, 0.5) : 0);
    if (kind.ends != SHOWN_BY_ROUTE) look->colors[TILE_PATH] = look->colors[TILE_FLOOR];
}

static void type_tile(image *page, typing *look, const tiling *board, point at)
{
    const int32_t mark = mark_at(board, at), span = look->is_art && at.x % 2 == 0 ? 1 : look->span,
                  x = look->is_art ? at.x + at.x / 2 * (look->span - 1) : at.x * span;
    const uint8_t kind = board->tiles[at.y][at.x];
    char sign = look->signs[kind];
    if (look->is_art && kind == TILE_WALL) sign = "+-|"[at.x % 2 + 2 * (at.y % 2)];
    if (mark >= 0) sign = look->end_signs[mark];
    const brush tool = ink_pen(page, mark < 0 ? look->colors[kind] : look->end_colors[mark]);
    const bool fills =
        (look->is_art && kind == TILE_WALL) || (look->is_doubled && sign == look->signs[kind]);
    for (int32_t i = 0; i < span; i++)
        if (fills || i == (span - 1) / 2) type_sign(tool, &look->font, (point){x + i, at.y}, sign);
}

/* `lines` counts those above and below the maze. */
static void type_other_lines(image *page, typing *look, rng *random, const tiling *board,
                             point lines)
{
    const brush tool = ink_pen(page, look->ink);
    const int32_t columns = (int32_t)((page->width - look->font.origin.x) / look->font.pitch.x);
    char text[32];
    for (int32_t i = -lines.x; i < lines.y; i++) {
        const point cell = {0, i < 0 ? i : board->size.y + i};
        const int32_t kind = pick(random, 0, 9);
        (void)snprintf(text, sizeof text, "%d %d", board->size.y, board->size.x);
        if (kind < 2 && i < 0)
            type_text(tool, &look->font, cell, text);
        else if (kind < 4 && i > 0 && i == lines.y - 1)
            type_sign(tool, &look->font, cell, one_of(random, "\2_|"));
        else if (kind < 8)
            type_words(tool, &look->font, random, cell, pick(random, 6, columns));
    }
}

static void draw_editor(image *page, typing *look, rng *random, int32_t bar, rect numbered)
{
    const rgba panel = mixed(look->paper, look->ink, uniform(random, 0.05, 0.3));
    const brush faint = ink_pen(page, mixed(look->paper, look->ink, uniform(random, 0.35, 0.7)));
    char text[16];
    for (int32_t i = 0; numbered.width && i < numbered.height; i++) {
        (void)snprintf(text, sizeof text, "%2d", i + 1);
        type_text(faint, &look->font, (point){numbered.x, numbered.y + i}, text);
    }
    if (!bar) return;
    paint_rect(ink_pen(page, panel), (rect){0, 0, page->width, bar});
    paint_rect(ink_pen(page, look->paper), (rect){4, 3, 4 * bar, bar - 3});
    paint_label(ink_pen(page, look->ink), chance(random, 50) ? "maze.txt  \u00D7" : "Terminal",
                (position){4 + 2 * bar, bar / 2.0}, bar * 0.35, 3.6 * bar);
}

static tiling plan_typing(typing *look, rng *random, scene_kind kind)
{
    tiling board = {.shown = kind.ends, .odd_width = 1};
    look->is_art = chance(random, 22);
    board.layout = (tile_layout)pick(random, 0, look->is_art || kind.is_plain ? 1 : 2);
    if (!look->is_art && !kind.is_plain && chance(random, 20))
        board.layout = chance(random, 60) ? LAYOUT_IRREGULAR : LAYOUT_SCATTERED;
    board.has_border = look->is_art || chance(random, board.layout <= LAYOUT_LOOPY ? 92 : 60);
    look->span = look->is_art ? pick(random, 2, 3) : 1 + chance(random, 35);
    look->is_doubled = chance(random, 25);
    const double least = look->is_art || kind.is_plain  ? 9
                         : board.layout <= LAYOUT_LOOPY ? 7
                                                        : 6,
                 columns = exp(uniform(random, log(least), log(46)));
    board.size = (point){(int32_t)columns,
                         (int32_t)fmin(fmax(columns * uniform(random, 0.4, 1.2), least), 35)};
    const double cells = fmax(board.size.x * look->span, 2 * board.size.y);
    look->font = random_monospace(random, fmin(fmax(uniform(random, 180, 640) / cells, 7), 30));
    board.pitch = look->font.pitch;
    if (look->is_art)
        board.odd_width = look->span;
    else
        board.pitch.x *= look->span;
    plan_tiling(&board, random);
    choose_signs(look, random, board.shown);
    choose_colors(look, random, kind);
    if (look->signs[TILE_WALL] == SIGN_BLOCK) look->is_doubled = true;
    return board;
}

rgba draw_typed_maze(test_scene *drawn, rng *random)
{
    typing look;
    tiling board = plan_typing(&look, random, drawn->kind);
    const position cell = look.font.pitch;
    const int32_t busy = drawn->kind.is_plain ? 0 : 1, margin = pick(random, 0, (int32_t)cell.y),
                  above = chance(random, 45 * busy) ? pick(random, 1, 3) : 0,
                  below = chance(random, 45 * busy) ? pick(random, 1, 4) : 0,
                  gutter = chance(random, 18 * busy) ? pick(random, 3, 5) : 0,
                  bar = chance(random, 22 * busy) ? pick(random, 22, 40) : 0,
                  blank = chance(random, 45) ? pick(random, 10, 260) : 0;
    look.font.origin = (position){margin + gutter * cell.x, bar + margin + above * cell.y};
    board.origin = look.font.origin;
    if (!look.is_art && !look.is_doubled) board.origin.x -= (look.span - 1) * cell.x / 2;
    const rect box = tiling_box(&board);
    image *page = &drawn->picture;
    *page = blank_page(box.x + box.width + margin + blank,
                       box.y + box.height + margin + (int32_t)(below * cell.y), flat(look.paper));
    for (point at = {0, 0}; at.y < board.size.y; at.y++)
        for (at.x = 0; at.x < board.size.x; at.x++)
            type_tile(page, &look, &board, at);
    type_other_lines(page, &look, random, &board, (point){above, below});
    draw_editor(page, &look, random, bar,
                (rect){-gutter, -above, gutter, above + board.size.y + below});
    answer_tiling(&board, page, look.is_art ? 0.35 : 0, &drawn->answers[drawn->count++]);
    monospace_release(&look.font);
    return look.paper;
}
