/* Writes a maze in whichever format is asked for. */
#include "image/encode.h"
#include "maze/maze_file.h"
#include "render/raster.h"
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
    char *moves = spell_path(&board->cells, view->route);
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

static mazeimg_status save_scene(mazeimg_context *context, const scene *view, const char *path,
                                 mazeimg_format format)
{
    if (format == MAZEIMG_FORMAT_HEX) return write_file(context, path, write_hex, view);
    if (format == MAZEIMG_FORMAT_SVG) return write_file(context, path, write_vectors, view);
    if (format == MAZEIMG_FORMAT_TEXT && !scene_is_crisp(view))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "text art needs the square grid; name a .png or .svg file to draw this maze");
    if (format == MAZEIMG_FORMAT_TEXT) return write_file(context, path, write_art, view);
    image canvas;
    mazeimg_status status = blame(context, draw_scene(context, view, &canvas), path);
    if (status == MAZEIMG_OK) status = mazeimg_picture_save(context, &canvas, path, format);
    image_release(&canvas);
    return status;
}

mazeimg_status mazeimg_maze_save(mazeimg_context *context, const mazeimg_maze *board,
                                 const mazeimg_route *route, const mazeimg_style *style,
                                 const char *path, mazeimg_format format)
{
    scene view = {0};
    mazeimg_status status = resolve_format(context, path, &format);
    if (status == MAZEIMG_OK) status = scene_create(context, &view, board, route, style);
    if (status == MAZEIMG_OK) status = save_scene(context, &view, path, format);
    scene_release(&view);
    return status;
}
