/* The picture pipeline on a small bitmap. The input is a few bytes of options, and then lines in
 * which each character is a square of one colour, so that a mutation changes the maze's shape. */
#include "image/image.h"
#include "target.h"

enum { SCALE, FLAGS, TASK, THRESHOLD, START_X, START_Y, END_X, END_Y, OPTION_BYTES };
enum { RAW = 1, HAS_START = 2, HAS_END = 4, HAS_THRESHOLD = 8, HAS_CROP = 16, SOLVER_SHIFT = 6 };
enum { LONGEST_SIDE = 48, LARGEST_SCALE = 6 };

static rgba color_of(uint8_t character)
{
    switch (character) {
    case ' ': return rgba_grey(UINT8_MAX);
    case '#': return rgba_grey(0);
    case 'r': return rgba_from_color(0xFF0000);
    case 'g': return rgba_from_color(0x00C000);
    case 'b': return rgba_from_color(0x0000FF);
    case '_': return (rgba){0};
    default: return rgba_grey(character);
    }
}

/* Returns the size. With no picture it only measures. */
static point draw_art(image *picture, const uint8_t *art, size_t length, int32_t scale)
{
    point at = {0, 0}, size = {1, 1};
    for (size_t i = 0; i < length && at.y < LONGEST_SIDE; i++) {
        if (art[i] == '\n') {
            at = (point){0, at.y + 1};
        } else if (at.x < LONGEST_SIDE) {
            const rect square = {at.x++ * scale, at.y * scale, scale, scale};
            insist(!picture || image_fill_rect(picture, square, color_of(art[i])));
            size = (point){max_int(size.x, square.x + scale), square.y + scale};
        }
    }
    return size;
}

static void examine(image *picture, const mazeimg_solve_options *options, unsigned task)
{
    mazeimg_context *context = small_context();
    mazeimg_picture *explanation = NULL;
    mazeimg_route *route = NULL;
    mazeimg_maze *maze = NULL;
    if (task == 0)
        succeeds(context, mazeimg_picture_explain(context, picture, options, &explanation));
    if (task == 1) succeeds(context, mazeimg_picture_extract(context, picture, options, &maze));
    if (task > 1 && succeeds(context, mazeimg_picture_solve(context, picture, options, &route))) {
        size_t count = 0;
        for (const point *points = mazeimg_route_points(route, &count); count-- > 0;)
            insist(rect_contains(image_rect(picture), points[count]));
        insist(!mazeimg_picture_draw_route(context, picture, route, NULL));
    }
    mazeimg_picture_free(explanation);
    mazeimg_route_free(route);
    mazeimg_maze_free(maze);
    mazeimg_context_free(context);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < OPTION_BYTES) return 0;
    const int32_t scale = 1 + data[SCALE] % LARGEST_SCALE;
    const point extent = draw_art(NULL, data + OPTION_BYTES, size - OPTION_BYTES, scale);
    const point start = {data[START_X] % extent.x, data[START_Y] % extent.y};
    const point end = {data[END_X] % extent.x, data[END_Y] % extent.y};
    const rect crop = rect_union((rect){start.x, start.y, 1, 1}, (rect){end.x, end.y, 1, 1});
    const mazeimg_solve_options options = {
        .size = sizeof options,
        .solver = (mazeimg_solver)(data[FLAGS] >> SOLVER_SHIFT),
        .start = data[FLAGS] & HAS_START ? &start : NULL,
        .end = data[FLAGS] & HAS_END ? &end : NULL,
        .threshold = data[FLAGS] & HAS_THRESHOLD ? data[THRESHOLD] : MAZEIMG_AUTO,
        .crop = data[FLAGS] & HAS_CROP ? &crop : NULL,
        .raw = data[FLAGS] & RAW,
    };
    image picture;
    insist(image_create(&picture, extent.x, extent.y, 1));
    palette_append(&picture.palette, color_of(' '));
    draw_art(&picture, data + OPTION_BYTES, size - OPTION_BYTES, scale);
    examine(&picture, &options, data[TASK] % 4U);
    image_release(&picture);
    return 0;
}
