/* Writes a maze in whichever format is asked for. */
#include "image/encode.h"
#include "maze/guard.h"
#include "maze/maze_file.h"
#include "render/raster.h"
#include "render/style.h"
#include "render/svg.h"
#include "render/text_art.h"

static void write_hex(sink *out, const void *subject)
{
    const scene *view = subject;
    const maze *board = view->board;
    if (!view->route) {
        write_maze_file(out, board, board->start, board->end, board->path);
        return;
    }
    const maze_end start = {true, grid_point_of(&board->cells, view->ends[START].cell)};
    const maze_end end = {true, grid_point_of(&board->cells, view->ends[END].cell)};
    /* The format holds a shortest path, whichever way the route went. */
    search_result shortest = {0};
    const bool found = search_maze(board, MAZEIMG_SOLVER_BFS, view->ends[START].cell,
                                   view->ends[END].cell, NULL, &shortest);
    char *moves = found ? spell_path(&board->cells, &shortest.path) : NULL;
    free(shortest.path.items);
    if (moves)
        write_maze_file(out, board, start, end, moves);
    else
        sink_out_of_memory(out);
    free(moves);
}

static void write_vectors(sink *out, const void *subject)
{
    write_svg(out, subject);
}

static void write_art(sink *out, const void *subject)
{
    write_text_art(out, subject);
}

/* All that can be known to fail before anything is written. */
static mazeimg_status check_scene(mazeimg_context *context, const scene *view, const char *path,
                                  mazeimg_format format)
{
    if (format == MAZEIMG_FORMAT_TEXT && !scene_is_crisp(view))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "text art needs the square grid; name a .png or .svg file to draw this maze");
    mazeimg_status status =
        format >= MAZEIMG_FORMAT_HEX && path ? check_not_a_config(context, path) : MAZEIMG_OK;
    if (status != MAZEIMG_OK) return status;
    if (format >= MAZEIMG_FORMAT_SVG) return check_destination(context, path);
    const position size = scene_size(view);
    status = blame(context, check_canvas(context, view), path);
    if (status == MAZEIMG_OK)
        status = check_format_limit(
            context, &(image){.width = (int32_t)size.x, .height = (int32_t)size.y}, path, format);
    return status == MAZEIMG_OK ? check_destination(context, path) : status;
}

static mazeimg_status save_scene(mazeimg_context *context, const scene *view, destination to,
                                 mazeimg_format format)
{
    if (format == MAZEIMG_FORMAT_HEX) return write_output(context, to, write_hex, view);
    if (format == MAZEIMG_FORMAT_SVG) return write_output(context, to, write_vectors, view);
    if (format == MAZEIMG_FORMAT_TEXT) return write_output(context, to, write_art, view);
    image canvas;
    mazeimg_status status = blame(context, draw_scene(context, view, &canvas), to.path);
    if (status == MAZEIMG_OK) status = save_picture(context, &canvas, to, format);
    image_release(&canvas);
    return status;
}

static mazeimg_status prepare(mazeimg_context *context, scene *view, const maze *board,
                              const mazeimg_route *route, const mazeimg_style *style,
                              const char *path, mazeimg_format *format)
{
    mazeimg_status status = resolve_format(context, path, format);
    if (status == MAZEIMG_OK) status = scene_create(context, view, board, route, style);
    return status == MAZEIMG_OK ? check_scene(context, view, path, *format) : status;
}

mazeimg_status mazeimg_maze_preflight(mazeimg_context *context, const mazeimg_maze *board,
                                      const mazeimg_style *style, const char *path,
                                      mazeimg_format format)
{
    scene view = {0};
    mazeimg_style plain;
    mazeimg_status status = import_style(context, style, &plain);
    plain.heat = false; /* it takes time, and cannot fail */
    if (status == MAZEIMG_OK) status = prepare(context, &view, board, NULL, &plain, path, &format);
    scene_release(&view);
    return status;
}

static mazeimg_status save_maze(mazeimg_context *context, const maze *board,
                                const mazeimg_route *route, const mazeimg_style *style,
                                destination to, mazeimg_format format)
{
    scene view = {0};
    mazeimg_status status = prepare(context, &view, board, route, style, to.path, &format);
    if (status == MAZEIMG_OK) status = save_scene(context, &view, to, format);
    scene_release(&view);
    return status;
}

mazeimg_status mazeimg_maze_save(mazeimg_context *context, const mazeimg_maze *board,
                                 const mazeimg_route *route, const mazeimg_style *style,
                                 const char *path, mazeimg_format format)
{
    return save_maze(context, board, route, style, (destination){.path = path}, format);
}

mazeimg_status mazeimg_maze_save_memory(mazeimg_context *context, const mazeimg_maze *board,
                                        const mazeimg_route *route, const mazeimg_style *style,
                                        mazeimg_format format, void **data, size_t *size)
{
    return save_maze(context, board, route, style, to_memory(data, size), format);
}
