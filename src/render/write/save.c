/* Writes a picture or a maze in whichever format is asked for. */
#include "maze/file/guard.h"
#include "maze/generate/generate.h"
#include "render/raster.h"
#include "render/style.h"
#include "render/write/fixed_palette.h"
#include "render/write/formats.h"

typedef struct {
    const output_format *format;
    const image *picture; /* one of these two */
    const scene *view;
} writing;

static void write_subject(sink *out, const void *subject)
{
    const writing *job = subject;
    if (job->picture)
        job->format->encode(out, job->picture);
    else
        job->format->write(out, job->view);
}

static mazeimg_status save_picture(mazeimg_context *context, const image *picture, destination to,
                                   mazeimg_format asked)
{
    writing job = {.picture = picture};
    mazeimg_status status = resolve_format(context, to.path, asked, &job.format);
    if (status != MAZEIMG_OK) return status;
    if (!job.format->encode) {
        set_message(context, "a picture can only be saved as PNG, JPEG, BMP, GIF, SVG or PDF");
        return blame(context, MAZEIMG_BAD_ARGUMENT, to.path);
    }
    status =
        check_format_limit(context, (point){picture->width, picture->height}, to.path, job.format);
    return status == MAZEIMG_OK ? write_output(context, to, write_subject, &job) : status;
}

mazeimg_status mazeimg_picture_save(mazeimg_context *context, const mazeimg_picture *picture,
                                    const char *path, mazeimg_format format)
{
    return save_picture(context, picture, (destination){.path = path}, format);
}

mazeimg_status mazeimg_picture_save_memory(mazeimg_context *context, const mazeimg_picture *picture,
                                           mazeimg_format format, void **data, size_t *size)
{
    return save_picture(context, picture, to_memory(data, size), format);
}

/* All that can be known to fail before anything is written. */
static mazeimg_status check_scene(mazeimg_context *context, const scene *view, const char *path,
                                  const output_format *format)
{
    if (format->needs_squares && !scene_is_crisp(view))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "%s needs the square grid; name a .png or .svg file to draw this maze",
                    format->write == write_csv      ? "CSV"
                    : format->write == write_blocks ? "a grid of blocks"
                                                    : "text art");
    if (view->board->bridges && (format->write == write_csv || format->write == write_blocks))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "%s cannot show bridges; name a .hex, .json or .png file for this maze",
                    format->write == write_csv ? "CSV" : "a grid of blocks");
    const position size = view->size;
    mazeimg_status status =
        format->is_plain_text && path ? check_not_a_config(context, path) : MAZEIMG_OK;
    if (status == MAZEIMG_OK && !format->write)
        status = blame(context, check_canvas(context, view), path);
    if (status == MAZEIMG_OK && !format->write)
        status =
            check_format_limit(context, (point){(int32_t)size.x, (int32_t)size.y}, path, format);
    return status == MAZEIMG_OK ? check_destination(context, path) : status;
}

static mazeimg_status set_scene(mazeimg_context *context, scene *view, const maze *board,
                                const mazeimg_route *route, const mazeimg_style *style,
                                const output_format *format)
{
    mazeimg_style full;
    const mazeimg_status status = import_style(context, style, &full);
    if (format->is_printed) suit_style_to_print(&full);
    return status == MAZEIMG_OK ? scene_create(context, view, board, route, &full) : status;
}

mazeimg_status mazeimg_maze_preflight(mazeimg_context *context, const mazeimg_maze *board,
                                      const mazeimg_style *style, const char *path,
                                      mazeimg_format format)
{
    scene view = {0};
    mazeimg_style plain;
    const output_format *row = NULL;
    mazeimg_status status = import_style(context, style, &plain);
    plain.heat = false; /* it takes time, and cannot fail */
    if (status == MAZEIMG_OK) status = resolve_format(context, path, format, &row);
    if (status == MAZEIMG_OK) status = set_scene(context, &view, board, NULL, &plain, row);
    if (status == MAZEIMG_OK) status = check_scene(context, &view, path, row);
    scene_release(&view);
    return status;
}

/* All that can fail depends on the grid and on whether it has bridges, so a maze with no walls and
 * no ends will do. */
mazeimg_status mazeimg_recipe_preflight(mazeimg_context *context, const mazeimg_recipe *recipe,
                                        const mazeimg_style *style, const char *path,
                                        mazeimg_format format)
{
    mazeimg_recipe full;
    maze blank = {.walls = NULL};
    mazeimg_status status = import_recipe(context, recipe, &full);
    blank.bridges = full.weave > 0;
    if (status == MAZEIMG_OK) status = grid_of_recipe(context, &full, &blank.cells);
    return status == MAZEIMG_OK ? mazeimg_maze_preflight(context, &blank, style, path, format)
                                : status;
}

/* A fixed palette has neither a picture's colours nor a transparent one. */
static bool takes_fixed_palette(const scene *view)
{
    return view->style.fixed_palette && has_floor(view) && !has_pictures(view);
}

static mazeimg_status save_maze(mazeimg_context *context, const maze *board,
                                const mazeimg_route *route, const mazeimg_style *style,
                                destination to, mazeimg_format asked)
{
    scene view = {0};
    image canvas = {0};
    writing job = {.view = &view};
    mazeimg_status status = resolve_format(context, to.path, asked, &job.format);
    if (status == MAZEIMG_OK) status = set_scene(context, &view, board, route, style, job.format);
    if (status == MAZEIMG_OK) status = check_scene(context, &view, to.path, job.format);
    if (status == MAZEIMG_OK && !job.format->write) {
        status = blame(context, draw_scene(context, &view, &canvas), to.path);
        if (status == MAZEIMG_OK && takes_fixed_palette(&view) && job.format->encode == encode_png)
            use_fixed_palette(&canvas, &view.look);
        job.picture = &canvas;
    }
    if (status == MAZEIMG_OK) status = write_output(context, to, write_subject, &job);
    image_release(&canvas);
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
