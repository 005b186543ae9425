/* Boards of cells: ruled ones, and those whose walls are one repeated sprite. */
#include "decoys.h"
#include "letters.h"
#include "tiling.h"

typedef enum { WALL_FILLED, WALL_DISC, WALL_ROUNDED, WALL_CRATE, WALL_BRICKS, WALL_BUSH } wall_look;
typedef enum {
    END_FILLED,
    END_LETTERED,
    END_WITH_SPRITE,
    END_DISC,
    END_LETTER,
    END_SPRITE
} end_look;

typedef struct {
    wall_look walls;
    end_look ends;
    rgba floor, other_floor, wall, detail, line, visited, path, end_colors[2];
    position fullness; /* of a tile by a wall's sprite */
    int32_t line_width, coin_percent;
    double searched; /* the walk to the last cell visited */
    uint64_t sprite_seed;
} cell_look;

static void choose_colors(cell_look *look, rng *random, bool is_ruled)
{
    const int32_t theme = pick(random, is_ruled ? 0 : 4, 9);
    look->floor = theme < 4   ? any_color(random, 245, 300)
                  : theme < 7 ? any_color(random, 170, 255)
                              : any_color(random, 0, 70);
    do
        look->wall = theme < 3            ? any_color(random, -20, 50)
                     : theme == 3         ? rgba_grey((uint8_t)pick(random, 110, 210))
                     : chance(random, 50) ? mixed(vivid_color(random), rgba_grey(60), 0.4)
                     : theme < 7          ? any_color(random, 0, 120)
                                          : any_color(random, 120, 255);
    while (theme != 3 && rgba_distance(look->wall, look->floor) < 100 * 100);
    look->detail = mixed(look->wall, rgba_grey(chance(random, 65) ? 0 : UINT8_MAX), 0.4);
    look->line = is_ruled && theme < 7 && chance(random, 60)
                     ? rgba_grey((uint8_t)pick(random, 0, 50))
                     : mixed(look->floor, look->wall, uniform(random, 0.15, is_ruled ? 1 : 0.3));
    look->other_floor = mixed(look->floor, look->wall, !is_ruled && chance(random, 20) ? 0.1 : 0);
    rgba used[5] = {look->floor, look->wall};
    for (size_t i = 2; i < COUNT_OF(used); i++) {
        const rgba usual = rgba_from_color(i == 2 ? 0x10B030 : i == 3 ? 0xF01818 : 0xFFD000);
        used[i] = color_unlike(random, chance(random, 60) ? usual : vivid_color(random), used, i);
    }
    look->end_colors[0] = used[2], look->end_colors[1] = used[3], look->path = used[4];
    look->visited = mixed(look->floor, color_unlike(random, vivid_color(random), used, 5),
                          uniform(random, 0.2, 0.6));
}

static cell_look choose_look(rng *random, scene_kind kind, const tiling *board)
{
    const bool is_ruled = kind.style == STYLE_RULED;
    cell_look look = {.sprite_seed = rng_next(random)};
    choose_colors(&look, random, is_ruled);
    look.walls = is_ruled ? WALL_FILLED : (wall_look)pick(random, WALL_DISC, WALL_BUSH);
    look.ends = (end_look)pick(random, END_FILLED, END_SPRITE);
    if (chance(random, 50)) look.ends = is_ruled ? END_FILLED : END_SPRITE;
    if (board->pitch.x < 13) look.ends = END_FILLED;
    look.fullness.x = uniform(random, 0.72, 0.94);
    look.fullness.y = look.fullness.x * (chance(random, 30) ? uniform(random, 0.7, 1) : 1);
    if (is_ruled || chance(random, 25))
        look.line_width = 1 + (int32_t)(board->pitch.x * uniform(random, 0, is_ruled ? 0.1 : 0.04));
    if (kind.is_plain) return look;
    if (chance(random, is_ruled ? 4 : 25)) look.coin_percent = chance(random, 50) ? 100 : 25;
    if (chance(random, board->shown == SHOWN_BY_ROUTE ? 50 : is_ruled ? 12 : 0))
        look.searched =
            board->walks[board->ends[1].y][board->ends[1].x] * uniform(random, 0.4, 1.1);
    return look;
}

static void draw_bush(image *page, const cell_look *look, position middle, position size)
{
    rng same = rng_from_seed(look->sprite_seed);
    const double leaf = fmin(size.x, size.y) * 0.5;
    for (int i = 0; i < 12; i++) {
        const double out = i < 8 ? 0.5 : uniform(&same, 0, 0.4), angle = i + uniform(&same, 0, 0.6);
        const position at = {middle.x + out * (size.x - leaf) * cos(angle),
                             middle.y + out * (size.y - leaf) * sin(angle)};
        paint_line(ink_pen(page, mixed(look->wall, look->detail, uniform(&same, 0, 1))), at, at,
                   leaf);
    }
}

static void draw_wall(image *page, const cell_look *look, rect cell)
{
    const point size = {(int32_t)(cell.width * look->fullness.x),
                        (int32_t)(cell.height * look->fullness.y)};
    const rect box = {cell.x + (cell.width - size.x) / 2, cell.y + (cell.height - size.y) / 2,
                      size.x, size.y};
    const position middle = {box.x + size.x / 2.0, box.y + size.y / 2.0};
    const brush body = ink_pen(page, look->wall), detail = ink_pen(page, look->detail);
    const material bricks = {BRICKS, look->wall, look->detail, {box.x, box.y}, {size.x, size.y}};
    const int32_t side = shorter_side(box), edge = 1 + side / 12;
    switch (look->walls) {
    case WALL_FILLED: paint_rect(body, cell); break;
    case WALL_DISC:
        paint_line(look->sprite_seed % 2 ? detail : body, middle, middle, side);
        paint_line(body, middle, middle, side - 2 * edge);
        break;
    case WALL_ROUNDED: paint_rounded(body, box, side * (double)(look->sprite_seed % 4) / 10); break;
    case WALL_CRATE:
        paint_rect(body, box), paint_frame(detail, box, edge);
        for (int lean = -1; lean <= 1; lean += 2)
            paint_line(detail, moved(middle, (position){size.x, lean * size.y}, -0.4),
                       moved(middle, (position){size.x, lean * size.y}, 0.4), edge);
        break;
    case WALL_BRICKS: paint_rect((brush){page, NULL, bricks}, box); break;
    default: draw_bush(page, look, middle, (position){size.x, size.y});
    }
}

static void draw_end(image *page, const cell_look *look, rect cell, int32_t which)
{
    rng own = rng_from_seed(look->sprite_seed + 1 + (uint64_t)which);
    const position middle = centre_of(rect_middle(cell));
    const double side = shorter_side(cell);
    const brush tool = ink_pen(page, look->end_colors[which]);
    if (look->ends <= END_WITH_SPRITE) paint_rect(tool, cell);
    if (look->ends == END_DISC) paint_line(tool, middle, middle, 0.75 * side);
    if (look->ends == END_LETTER || look->ends == END_LETTERED)
        paint_label(look->ends == END_LETTER ? tool : ink_pen(page, look->floor),
                    which == 0              ? "S"
                    : look->sprite_seed % 2 ? "G"
                                            : "E",
                    middle, 0.6 * side, side);
    if (look->ends == END_SPRITE || (look->ends == END_WITH_SPRITE && chance(&own, 65))) {
        if (look->ends == END_SPRITE) paint_line(tool, middle, middle, 0.85 * side);
        paint_sprite(page, &own, middle, 0.9 * side);
    }
}

static void draw_cell(image *page, rng *random, const cell_look *look, const tiling *board,
                      point at)
{
    const rect cell = tile_box(board, at);
    const position middle = centre_of(rect_middle(cell));
    const uint8_t kind = board->tiles[at.y][at.x];
    const bool is_path = kind == TILE_PATH && board->shown == SHOWN_BY_ROUTE,
               has_path_dots = look->sprite_seed % 5 == 0;
    paint_rect(ink_pen(page, is_path && !has_path_dots                   ? look->path
                             : board->walks[at.y][at.x] < look->searched ? look->visited
                             : (at.x + at.y) % 2                         ? look->other_floor
                                                                         : look->floor),
               cell);
    if (kind == TILE_WALL)
        draw_wall(page, look, cell);
    else if (mark_at(board, at) >= 0 && !(is_path && look->sprite_seed % 7 == 0))
        draw_end(page, look, cell, mark_at(board, at));
    else if (is_path || (board->shown != SHOWN_BY_ROUTE && chance(random, look->coin_percent)))
        paint_line(ink_pen(page, look->path), middle, middle,
                   shorter_side(cell) * (is_path ? 0.45 : 0.3));
}

static void draw_rules(image *page, const cell_look *look, const tiling *board)
{
    const int32_t width = look->line_width;
    for (point at = {0, 0}; width && at.y < board->size.y; at.y++) {
        for (at.x = 0; at.x < board->size.x; at.x++) {
            const rect cell = tile_box(board, at);
            paint_frame(ink_pen(page, look->line),
                        (rect){cell.x - width / 2, cell.y - width / 2, cell.width + width,
                               cell.height + width},
                        width);
        }
    }
}

static tiling plan_cells(rng *random, scene_kind kind)
{
    const bool is_ruled = kind.style == STYLE_RULED;
    tiling board = {.shown = kind.ends, .odd_width = 1};
    board.layout = (tile_layout)pick(random, 0, kind.is_plain ? LAYOUT_LOOPY : LAYOUT_BARS);
    if (!kind.is_plain && chance(random, 25))
        board.layout = is_ruled ? LAYOUT_SCATTERED : LAYOUT_PERFECT;
    board.has_border = chance(random, board.layout <= LAYOUT_LOOPY || !is_ruled ? 75 : 25);
    const double least = board.layout <= LAYOUT_LOOPY ? 7
                         : board.has_border           ? 9
                                                      : 6,
                 columns = exp(uniform(random, log(least), log(is_ruled ? 41 : 32))),
                 rows = chance(random, 50) ? columns : columns * uniform(random, 0.55, 1.1);
    board.size = (point){(int32_t)columns, (int32_t)fmax(rows, least)};
    const double pitch = fmax(uniform(random, 240, 600) / columns, is_ruled ? 9 : 13);
    board.pitch.x = board.pitch.y = chance(random, 70) ? round(pitch) : pitch;
    if (chance(random, is_ruled ? 12 : 30))
        board.pitch.y = round(pitch * uniform(random, 0.75, 1.35));
    plan_tiling(&board, random);
    return board;
}

rgba draw_cell_board(test_scene *drawn, rng *random)
{
    const scene_setting setting = drawn->kind.setting;
    tiling board = plan_cells(random, drawn->kind);
    const cell_look look = choose_look(random, drawn->kind, &board);
    const bool is_busy = setting == SETTING_WINDOW || setting == SETTING_WORKSHEET;
    const int32_t even = chance(random, 55) ? 0 : pick(random, 1, 40),
                  beside = is_busy && chance(random, 40) ? pick(random, 60, 170) : 0;
    board.origin = (position){even, even + (is_busy ? pick(random, 25, 80) : 0)};
    if (chance(random, 40)) board.origin.x += beside;
    const rect box = tiling_box(&board);
    const rgba paper = chance(random, 70) ? look.floor : any_color(random, 0, 280),
               ink = rgba_grey(rgba_luma(paper) > 128 ? 20 : 235);
    image *page = &drawn->picture;
    *page =
        blank_page(box.width + 2 * even + beside,
                   box.y + box.height + even + (is_busy ? pick(random, 0, 60) : 0), flat(paper));
    if (setting == SETTING_WINDOW) draw_window(page, random, box, ink);
    if (setting == SETTING_WORKSHEET) draw_worksheet(page, random, box, board.pitch.x, ink);
    for (point at = {0, 0}; at.y < board.size.y; at.y++)
        for (at.x = 0; at.x < board.size.x; at.x++)
            draw_cell(page, random, &look, &board, at);
    draw_rules(page, &look, &board);
    answer_tiling(&board, page, 0, &drawn->answers[drawn->count++]);
    return paper;
}
