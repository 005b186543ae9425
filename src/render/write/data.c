/* A maze for programs: its walls as JSON or CSV, and its route as a mask. */
#include "base/json.h"
#include "image/encode/encode.h"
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

void write_route_mask(sink *out, const scene *view)
{
    scene solved = *view;
    image canvas;
    if (!solved.route) solved.route = &view->board->solution;
    out->status = draw_route_alone(out->context, &solved, &canvas);
    if (out->status == MAZEIMG_OK) encode_png(out, &canvas);
    image_release(&canvas);
}
