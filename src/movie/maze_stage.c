#include "movie/maze_stage.h"

#include "maze/bridges.h"
#include "maze/generate/layout.h"
#include "render/route_line.h"
#include "render/weave.h"

enum {
    PENDING = 1 << 7, /* in a cell's tint */
    /* Moves from a cell to the furthest that shares a corner with it: across six triangles. */
    CORNER_MOVES = 3,
    MOST_NEARBY = 64,
};

typedef struct {
    maze_stage *board;
    layer_id id;
    double width;
    rect only; /* lines that do not reach this are skipped; no width: draw and refresh each */
    tint color;
    uint8_t weight;
} stage_brush;

static void draw_line(void *user, curve line)
{
    const stage_brush *brush = user;
    const rect reach = reach_of(line, brush->width);
    if (brush->only.width && !rect_overlap(reach, brush->only).width) return;
    stage_draw(brush->board->set, brush->id, line, brush->width,
               scene_is_crisp(&brush->board->view));
    if (!brush->only.width) stage_refresh(brush->board->set, reach);
}

static void paint_pixels(void *user, rect pixels)
{
    const stage_brush *brush = user;
    stage_tint(brush->board->set, pixels, brush->color);
    stage_refresh(brush->board->set, pixels);
}

static void draw_walls_of(maze_stage *board, uint32_t cell, rect only)
{
    if (!is_present(&board->shown, cell)) return;
    stage_brush brush = {
        .board = board, .id = LAYER_WALLS, .width = board->view.wall, .only = only};
    if (board->view.inset) {
        trace_inset_walls(&board->view, cell, &(pen){draw_line, &brush});
        return;
    }
    const point p = grid_point_of(&board->shown.cells, cell);
    uint32_t next[MOST_SIDES];
    for (unsigned side = grid_neighbours(&board->shown.cells, cell, next); side-- > 0;)
        if (shows_wall(&board->view, cell, side))
            draw_line(&brush, side_curve(&board->view, p, side));
    if (board->view.blocks) trace_posts(&board->view, p, &(pen){draw_line, &brush});
}

static void draw_arrow(void *user, curve line)
{
    maze_stage *board = user;
    stage_draw(board->set, LAYER_WALLS, line, arrow_width(&board->view), false);
}

static void fill_padding(void *user, curve line)
{
    const stage_brush *brush = user;
    stage_fill(brush->board->set, LAYER_WALLS,
               rect_overlap(square_line_box(line, brush->width), brush->only));
}

static void open_padding(void *user, curve line)
{
    const stage_brush *brush = user;
    stage_erase(brush->board->set, LAYER_WALLS,
                rect_overlap(square_line_box(line, brush->width), brush->only));
}

static void draw_padding(maze_stage *board, rect only)
{
    const scene *view = &board->view;
    if (view->padding == 0) return;
    trace_padding(
        view, &(pen){fill_padding, &(stage_brush){board, .width = view->padding, .only = only}});
    for (size_t i = START; i <= END; i++)
        trace_gap_floor(
            view, view->ends[i],
            &(pen){open_padding, &(stage_brush){board, .width = view->wall, .only = only}});
}

static void draw_all_walls(maze_stage *board)
{
    const rect all = board->place;
    stage_erase(board->set, LAYER_WALLS, all);
    draw_padding(board, all);
    for (uint32_t cell = 0; cell < board->shown.cells.count; cell++)
        draw_walls_of(board, cell, all);
    trace_arrows(&board->view, &(pen){draw_arrow, board});
    mark_captions(&board->set->layers[LAYER_WALLS], &board->view);
    stage_refresh(board->set, all);
}

mazeimg_status create_maze_set(mazeimg_context *context, stage *set, const scene *view,
                               position size, bool has_labels)
{
    const bool is_soft =
        has_labels || !scene_is_crisp(view) || view->arrow_count || view->caption_count;
    if (has_pictures(view) || !has_floor(view))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "an animation has a few solid colours, so it cannot show {start-image}, "
                    "{end-image} or {floor-color none}");
    image canvas;
    const mazeimg_status status = create_canvas(context, &(scene){.size = size}, &canvas);
    if (status != MAZEIMG_OK) return status;
    return status_of_allocation(
        context, stage_create(set, canvas, &view->look,
                              (is_soft ? SOFT_EDGES : 0U) | (view->weights ? WEIGHT_SHADES : 0U)));
}

static void repaint_cell(maze_stage *board, uint32_t cell, tint color)
{
    if (!(board->tints[cell] & PENDING)) board->pending[board->pending_count++] = cell;
    board->tints[cell] = (uint8_t)(color | PENDING);
}

mazeimg_status maze_stage_create(mazeimg_context *context, maze_stage *board, stage *set,
                                 rect place, const scene *view, bool uncarved)
{
    const maze *finished = view->board;
    const uint32_t count = finished->cells.count;
    board->set = set;
    board->place = place;
    board->shown = *finished;
    board->shown.walls = calloc(count, 1);
    board->view = *view;
    board->view.board = &board->shown;
    board->tints = calloc(count, sizeof *board->tints);
    board->pending = calloc(count, sizeof *board->pending);
    if (!board->shown.walls || !board->tints || !board->pending) return out_of_memory(context);
    for (uint32_t cell = 0; cell < count; cell++) {
        board->shown.walls[cell] = finished->walls[cell] | (uncarved ? WALL_BITS : 0);
        const tint color = is_closed(finished, cell) ? TINT_PATTERN
                           : uncarved                ? TINT_UNCARVED
                                                     : TINT_FLOOR;
        if (is_present(finished, cell) && (color != TINT_FLOOR || view->inset))
            repaint_cell(board, cell, color);
    }
    draw_all_walls(board);
    return status_of_allocation(context, !board->set->layers[LAYER_WALLS].failed);
}

void maze_stage_release(maze_stage *board)
{
    free(board->shown.walls);
    free(board->tints);
    free(board->pending);
}

tint tint_of_cell(const maze_stage *board, uint32_t cell)
{
    return (tint)(board->tints[cell] & ~PENDING);
}

void tint_cell(maze_stage *board, uint32_t cell, tint color)
{
    if (color != tint_of_cell(board, cell)) repaint_cell(board, cell, color);
}

static void paint_ground(void *user, curve line)
{
    const stage_brush *brush = user;
    paint_pixels(user, square_line_box(line, brush->width));
}

void paint_pending_cells(maze_stage *board)
{
    while (board->pending_count) {
        const uint32_t cell = board->pending[--board->pending_count];
        stage_brush brush = {.board = board, .color = tint_of_cell(board, cell)};
        board->tints[cell] = (uint8_t)brush.color;
        scan_cell(&board->view, cell, paint_pixels, &brush);
        brush = (stage_brush){board, .width = 2 * board->view.inset, .color = TINT_UNCARVED};
        if (board->view.inset) trace_ground(&board->view, cell, true, &(pen){paint_ground, &brush});
    }
}

static size_t list_nearby(const grid *cells, uint32_t cell, uint32_t nearby[MOST_NEARBY])
{
    const int moves = cells->kind == MAZEIMG_GRID_HEXAGON  ? 1
                      : cells->kind == MAZEIMG_GRID_SQUARE ? 2
                                                           : CORNER_MOVES;
    size_t count = 0, done = 0;
    nearby[count++] = cell;
    for (int move = 0; move < moves; move++) {
        for (const size_t end = count; done < end; done++) {
            uint32_t next[MOST_SIDES];
            for (unsigned side = grid_neighbours(cells, nearby[done], next); side-- > 0;) {
                size_t at = 0;
                while (at < count && nearby[at] != next[side])
                    at++;
                if (at == count && count < MOST_NEARBY && next[side] != NO_CELL)
                    nearby[count++] = next[side];
            }
        }
    }
    return count;
}

/* Erasing a wall also erases the ends of those that meet it, so they are drawn again. */
static void redraw_side(maze_stage *board, uint32_t cell, unsigned side)
{
    const scene *view = &board->view;
    const grid *cells = &board->shown.cells;
    const rect area =
        reach_of(side_curve(view, grid_point_of(cells, cell), side), 2 * rim_width(view));
    stage_erase(board->set, LAYER_WALLS, area);
    draw_padding(board, area);
    uint32_t nearby[MOST_NEARBY];
    for (size_t i = list_nearby(cells, cell, nearby); i-- > 0;)
        draw_walls_of(board, nearby[i], area);
    stage_refresh(board->set, area);
}

/* In a weave the floor changes its shape too. */
void show_wall(maze_stage *board, uint32_t cell, uint32_t other, bool closed)
{
    const grid *cells = &board->shown.cells;
    const unsigned side = grid_side_towards(cells, cell, other);
    set_passage(&board->shown, cell, other, closed);
    redraw_side(board, cell, side);
    if (!board->view.inset) return;
    redraw_side(board, other, side ^ 2);
    for (; cell != other; cell = square_beyond(cells, cell, side))
        repaint_cell(board, cell, tint_of_cell(board, cell));
    repaint_cell(board, other, tint_of_cell(board, other));
}

void clear_walls(maze_stage *board, const maze *finished)
{
    for (uint32_t cell = 0; cell < finished->cells.count; cell++) {
        if (!is_free_cell(finished, cell)) continue;
        tint_cell(board, cell, TINT_FLOOR);
        uint32_t next[MOST_SIDES];
        for (unsigned side = grid_neighbours(&finished->cells, cell, next); side-- > 0;)
            if (is_free_cell(finished, next[side]))
                set_wall(&board->shown, cell, side, next[side], false);
    }
    draw_all_walls(board);
}

static void mark_cell(maze_stage *board, uint32_t cell, mark_kind kind)
{
    const scene *view = &board->view;
    const grid *cells = &board->shown.cells;
    const position centre =
        scene_place(view, cells->shape->centre(cells, grid_point_of(cells, cell)));
    stage_mark(board->set, kind, centre, mark_width(view), has_square_marks(view));
}

static void weigh_pixels(void *user, rect pixels)
{
    const stage_brush *brush = user;
    stage_weigh(brush->board->set, pixels, brush->weight);
    stage_refresh(brush->board->set, pixels);
}

void show_task(maze_stage *board, const mazeimg_solve_options *search)
{
    scene *view = &board->view;
    if (search) view->marks = MAZEIMG_MARKS_DOTS;
    for (uint32_t cell = 0; view->weights && cell < board->shown.cells.count; cell++)
        if (is_present(&board->shown, cell) && !is_closed(&board->shown, cell))
            scan_cell(view, cell, weigh_pixels,
                      &(stage_brush){board, .weight = view->weights[cell]});
    for (size_t i = START; i <= END; i++)
        if (has_dot(view, view->ends[i]))
            mark_cell(board, view->ends[i].cell, i == START ? MARK_START : MARK_END);
    for (size_t i = 0; search && i < search->via_count; i++)
        mark_cell(board, maze_cell_at(&board->shown, search->via[i]), MARK_CHECKPOINT);
}

void flood_cell(void *board, uint32_t cell, tint color)
{
    if (color != TINT_FRONTIER || tint_of_cell(board, cell) == TINT_FLOOR)
        tint_cell(board, cell, color);
}

void show_route_cell(maze_stage *board, size_t index)
{
    stage_brush brush = {.board = board, .id = LAYER_ROUTE, .width = board->view.route_width};
    trace_route_cell(&board->view, index, &(pen){draw_line, &brush});
}
