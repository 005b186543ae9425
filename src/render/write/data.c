/* A maze for programs: its walls as JSON, CSV or blocks of text, and its route as a mask. */
#include "base/json.h"
#include "image/encode/encode.h"
#include "maze/blocks.h"
#include "render/raster.h"
#include "render/write/writers.h"

static void write_to_sink(void *out, const void *text, size_t length)
{
    sink_write(out, text, length);
}

void write_json(sink *out, const scene *view)
{
    const maze *board = view->board;
    json_writer json = {.write = write_to_sink, .user = out};
    mazeimg_description facts;
    out->status = mazeimg_maze_describe(out->context, board, &facts, sizeof facts);
    json_open_object(&json, NULL);
    json_put_description(&json, &facts);
    if (is_generated(board)) json_put_count(&json, "seed", board->seed);
    json_open_array(&json, "cells");
    for (point p = {0, 0}; p.y < board->cells.height && out->status == MAZEIMG_OK; p.y++) {
        json_open_array(&json, NULL);
        for (p.x = 0; p.x < grid_row_length(&board->cells, p.y); p.x++)
            json_put_optional(&json, NULL, mazeimg_maze_walls(board, &p));
        json_close_array(&json);
    }
    json_close_array(&json);
    json_close_object(&json);
}

/* From the picture itself, so that the two cannot differ. All but its floor and ends is wall. */
void write_csv(sink *out, const scene *view)
{
    mazeimg_style style;
    mazeimg_style_init(&style, sizeof style);
    style.blocks = true;
    style.closed = view->is_closed;
    scene blocks;
    image canvas = {0};
    out->status = scene_create(out->context, &blocks, view->board, NULL, &style);
    blocks.look.start = blocks.look.end = blocks.look.floor;
    if (out->status == MAZEIMG_OK) out->status = draw_scene(out->context, &blocks, &canvas);
    for (int32_t y = 0; y < canvas.height && out->status == MAZEIMG_OK; y++)
        for (int32_t x = 0; x < canvas.width; x++)
            sink_write(
                out,
                (char[]){image_index(&canvas, x, y) ? '1' : '0', x + 1 < canvas.width ? ',' : '\n'},
                2);
    image_release(&canvas);
    scene_release(&blocks);
}

static size_t place_in_text(const scene *view, const maze *blocks, uint32_t cell)
{
    const point at = grid_point_of(&view->board->cells, cell),
                block = view->board->is_blocks ? at : block_of_cell(at);
    return (size_t)block.y * ((size_t)blocks->cells.width + 1) + (size_t)block.x;
}

static void type_blocks(const scene *view, const maze *blocks, char *text)
{
    char *next = text;
    for (uint32_t block = 0; block < blocks->cells.count; block++) {
        *next++ = is_closed(blocks, block) ? '#' : '.';
        if ((block + 1) % (uint32_t)blocks->cells.width == 0) *next++ = '\n';
    }
    for (size_t i = 1; i < shown_cells(view); i++) {
        const size_t from = place_in_text(view, blocks, view->route->items[i - 1]),
                     to = place_in_text(view, blocks, view->route->items[i]);
        text[to] = text[view->board->is_blocks ? to : (from + to) / 2] = '*';
    }
    for (size_t end = START; end <= END; end++)
        if (view->ends[end].cell != NO_CELL)
            text[place_in_text(view, blocks, view->ends[end].cell)] = "SE"[end];
}

void write_blocks(sink *out, const scene *view)
{
    maze *made = NULL;
    if (!view->board->is_blocks) out->status = in_other_unit(out->context, view->board, &made);
    if (out->status != MAZEIMG_OK) return;
    const maze *blocks = made ? made : view->board;
    const size_t size = blocks->cells.count + (size_t)blocks->cells.height;
    char *text = malloc(size);
    if (text) {
        type_blocks(view, blocks, text);
        sink_write(out, text, size);
    } else {
        sink_out_of_memory(out);
    }
    free(text);
    mazeimg_maze_free(made);
}

void write_route_mask(sink *out, const scene *view)
{
    scene solved = *view;
    image canvas;
    if (!solved.route) solved.route = &view->board->solution;
    out->status = draw_route_alone(out->context, &solved, &canvas);
    if (out->status == MAZEIMG_OK) encode_png(out, &canvas);
    image_release(&canvas);
}
