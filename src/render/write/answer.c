/* Writes a picture's routes in whichever format is asked for. */
#include "image/svg.h"
#include "maze/file/guard.h"
#include "maze/typed/marked.h"
#include "maze/typed/typed.h"
#include "render/backdrop.h"
#include "render/overlay.h"
#include "render/style.h"
#include "render/write/formats.h"
#include "search/route.h"

typedef struct {
    const image *picture;
    const mazeimg_route *const *routes;
    size_t count;
    const mazeimg_route *main;
    mazeimg_style style;
} answer;

static void write_waypoints(sink *out, const void *subject)
{
    size_t count = 0;
    const point *points = mazeimg_route_waypoints(((const answer *)subject)->main, &count);
    sink_text(out, "x,y\n");
    for (size_t i = 0; i < count; i++)
        sink_printf(out, "%d,%d\n", points[i].x, points[i].y);
}

/* The ends keep their letters. */
static void mark_blocks(const answer *job, plane *marked)
{
    const point_list *line = &job->main->points;
    point at = line->items[0];
    double left =
        job->style.hint < 1 ? ceil(job->style.hint * (double)job->main->steps) + 1 : INFINITY;
    for (size_t i = 0; i < line->count; i++) {
        const point to = line->items[i];
        for (bool is_there = false; !is_there && left > 0; is_there = same_point(at, to), left--) {
            at =
                (point){at.x + (to.x > at.x) - (to.x < at.x), at.y + (to.y > at.y) - (to.y < at.y)};
            const uint8_t kind = image_index(job->picture, at.x, at.y);
            if (kind != BLOCK_START && kind != BLOCK_END) plane_set(marked, at.x, at.y);
        }
    }
}

static void write_text(sink *out, const void *subject)
{
    const answer *job = subject;
    plane marked;
    if (!plane_create(&marked, job->picture->width, job->picture->height)) {
        sink_out_of_memory(out);
        return;
    }
    mark_blocks(job, &marked);
    write_marked_text(out, text_of_picture(job->picture), &marked);
    plane_release(&marked);
}

static void write_vectors(sink *out, const void *subject)
{
    const answer *job = subject;
    backdrop ground = {0};
    image canvas = {0};
    out->status = make_backdrop(out->context, job->picture, job->main, &job->style, &ground);
    const bool is_plain =
        out->status == MAZEIMG_OK && is_plain_frame(&ground.frame, ground.picture);
    if (out->status == MAZEIMG_OK && !is_plain &&
        !draw_framed(&canvas, ground.picture, &ground.frame))
        sink_out_of_memory(out);
    if (out->status == MAZEIMG_OK) begin_svg_of_picture(out, is_plain ? ground.picture : &canvas);
    for (size_t i = 0; out->status == MAZEIMG_OK && i < job->count; i++) {
        if (!job->routes[i]) continue;
        const overlay line =
            plan_overlay(ground.picture, &ground.frame, job->routes[i], &job->style);
        write_svg_overlay(out, &line);
    }
    end_svg(out);
    image_release(&canvas);
    backdrop_release(&ground);
}

static mazeimg_status save_pixels(mazeimg_context *context, const answer *job, destination to,
                                  mazeimg_format format)
{
    image *drawn = NULL;
    mazeimg_status status = mazeimg_picture_draw_answer(context, job->picture, job->routes,
                                                        job->count, &job->style, &drawn);
    if (status == MAZEIMG_OK)
        status = to.path ? mazeimg_picture_save(context, drawn, to.path, format)
                         : mazeimg_picture_save_memory(context, drawn, format, to.data, to.size);
    mazeimg_picture_free(drawn);
    return status;
}

static mazeimg_status check_routes(mazeimg_context *context, answer *job)
{
    for (const mazeimg_route *const *each = job->routes; each < job->routes + job->count; each++) {
        if (!*each) continue;
        if (check_route(context, job->picture, *each)) return MAZEIMG_BAD_ARGUMENT;
        if (!job->main || rect_area((*each)->box) > rect_area(job->main->box)) job->main = *each;
    }
    return job->main ? MAZEIMG_OK : FAIL(context, MAZEIMG_BAD_ARGUMENT, "an answer needs a route");
}

static mazeimg_status save_answer(mazeimg_context *context, answer job, const mazeimg_style *style,
                                  destination to, mazeimg_format format)
{
    const output_format *row = NULL;
    if (import_style(context, style, &job.style) || check_routes(context, &job) ||
        resolve_format(context, to.path, format, &row))
        return MAZEIMG_BAD_ARGUMENT;
    const bool is_txt =
        format == MAZEIMG_FORMAT_AUTO && to.path &&
        span_is(span_after((span){to.path, strlen(to.path)}, strlen(to.path) - strlen(".txt")),
                ".txt");
    sink_writer *writer = row->write == write_svg   ? write_vectors
                          : row->write == write_csv ? write_waypoints
                          : job.picture->text.count && (is_txt || row->write == write_text_art)
                              ? write_text
                              : NULL;
    if (!writer && row->encode) return save_pixels(context, &job, to, format);
    if (!writer) {
        set_message(context,
                    "a picture's answer is PNG, JPEG, BMP, GIF, SVG, PDF or CSV, or text for "
                    "a typed maze; {extract()} reads a picture into cells");
        return blame(context, MAZEIMG_BAD_ARGUMENT, to.path);
    }
    const mazeimg_status status =
        row->is_plain_text && to.path ? check_not_a_config(context, to.path) : MAZEIMG_OK;
    return status == MAZEIMG_OK ? write_output(context, to, writer, &job) : status;
}

mazeimg_status mazeimg_picture_save_answer(mazeimg_context *context, const mazeimg_picture *picture,
                                           const mazeimg_route *const *routes, size_t count,
                                           const mazeimg_style *style, const char *path,
                                           mazeimg_format format)
{
    return save_answer(context, (answer){picture, routes, count, .main = NULL}, style,
                       (destination){.path = path}, format);
}

mazeimg_status mazeimg_picture_save_answer_memory(mazeimg_context *context,
                                                  const mazeimg_picture *picture,
                                                  const mazeimg_route *const *routes, size_t count,
                                                  const mazeimg_style *style, mazeimg_format format,
                                                  void **data, size_t *size)
{
    return save_answer(context, (answer){picture, routes, count, .main = NULL}, style,
                       to_memory(data, size), format);
}
