#include "render/picture_frame.h"

#include "image/pixels.h"
#include "image/resample.h"
#include "render/layer.h"

enum { SMALLEST_TYPE = 10, FEW_COLORS = 16 };
enum { LARGEST_BLOCK = 24, USUAL_SIDE = 1200 }; /* pixels, of a typed maze */

static const double TITLE_SHARE = 0.05, TITLE_BAND = 1.8, TITLE_WIDTH = 0.94;

/* A drawing in a few flat colours is enlarged by whole pixels, which keeps it sharp. */
static bool keeps_its_pixels(const image *picture, double zoom)
{
    return zoom == 1 || (zoom > 1 && picture->is_typed) ||
           (zoom >= 2 && image_is_indexed(picture) && picture->palette.count <= FEW_COLORS);
}

/* A typed maze has no size of its own. Returns the margin round it. */
static int32_t size_blocks(const image *picture, const mazeimg_style *style, double *width,
                           double *height)
{
    const int32_t margin = max_int(style->margin, 0),
                  cell = style->cell != MAZEIMG_AUTO
                             ? style->cell
                             : clamp_int(USUAL_SIDE / longer_side(image_rect(picture)), 1,
                                         LARGEST_BLOCK);
    *width = *width * cell + 2 * margin;
    *height = *height * cell + 2 * margin;
    return margin;
}

mazeimg_status frame_picture(mazeimg_context *context, const image *picture,
                             const mazeimg_style *style, picture_frame *frame)
{
    const char *title = is_blank(style->title) ? NULL : style->title;
    *frame = plain_frame(picture);
    double width = picture->width, height = picture->height;
    const int32_t margin = picture->is_typed ? size_blocks(picture, style, &width, &height) : 0;
    if (style->fit_width) width = style->fit_width, height = style->fit_height;
    if (check_picture_size(context, (uint64_t)width, (uint64_t)height)) return MAZEIMG_TOO_LARGE;
    frame->size = (point){(int32_t)width, (int32_t)height};
    const double ems = title ? fmax(text_width(title), 1) : 1,
                 side = fmin(max_int(frame->size.x, frame->size.y), 2.0 * frame->size.y),
                 type = fmin(fmin(fmax(TITLE_SHARE * side, SMALLEST_TYPE), LARGEST_TYPE),
                             TITLE_WIDTH * frame->size.x / ems);
    const int32_t band = title ? (int32_t)ceil(TITLE_BAND * type) : 0;
    if (!style->fit_width) frame->size.y += band;
    const point room = {frame->size.x - 2 * margin, frame->size.y - band - 2 * margin};
    if (min_int(room.x, room.y) < 1)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "the title or the margin leaves no room in %dx%d pixels; raise {fit}",
                    frame->size.x, frame->size.y);
    frame->zoom = fmin((double)room.x / picture->width, (double)room.y / picture->height);
    if (picture->is_typed && style->cell != MAZEIMG_AUTO)
        frame->zoom = fmin(frame->zoom, style->cell);
    if (keeps_its_pixels(picture, frame->zoom)) frame->zoom = floor(frame->zoom);
    const point used = {max_int((int32_t)lround(picture->width * frame->zoom), 1),
                        max_int((int32_t)lround(picture->height * frame->zoom), 1)};
    frame->place = (rect){margin + (room.x - used.x) / 2, margin + band + (room.y - used.y) / 2,
                          used.x, used.y};
    if (title)
        frame->title = caption_of(
            title, (position){(frame->size.x - type * ems) / 2, frame->place.y - type / 2}, type);
    return check_pixel_limit(context, (uint64_t)frame->size.x, (uint64_t)frame->size.y);
}

static void mark_title(layer *marks, const void *title)
{
    layer_add_caption(marks, title);
}

/* What is left over has the colour of the picture's corner: its margin, or its outer wall. Round
 * a typed maze it has that of the floor, which is its first. */
bool draw_framed(image *canvas, const image *picture, const picture_frame *frame)
{
    const rect place = frame->place;
    const double zoom = frame->zoom;
    const bool is_sharp = keeps_its_pixels(picture, zoom);
    const rgba paper = image_paper(picture),
               margin = picture->is_typed ? picture->palette.colors[0]
                                          : rgba_over(image_color(picture, 0, 0), paper);
    rgba *row = calloc((size_t)frame->size.x, sizeof *row);
    bool ok = image_create(canvas, frame->size.x, frame->size.y, 1) && row;
    for (point p = {0, 0}; ok && p.y < frame->size.y; p.y++) {
        for (p.x = 0; p.x < frame->size.x; p.x++) {
            const position at = {(p.x + 0.5 - place.x) / zoom, (p.y + 0.5 - place.y) / zoom};
            row[p.x] = !rect_contains(place, p) ? margin
                       : is_sharp
                           ? rgba_over(image_color(picture, (int32_t)at.x, (int32_t)at.y), paper)
                           : rgba_over(color_near(picture, at, fmax(1 / zoom, 1)), paper);
        }
        ok = image_put_row(canvas, p.y, row);
    }
    free(row);
    canvas->pixels_per_metre = (uint32_t)fmin(picture->pixels_per_metre * zoom, INT32_MAX);
    const rgba ink = rgba_grey(rgba_luma(margin) < LEVELS / 2 ? UINT8_MAX : 0);
    return ok &&
           (!picture->profile.count ||
            byte_list_append(&canvas->profile, picture->profile.items, picture->profile.count)) &&
           (!frame->title.text || paint_layer(canvas, ink, mark_title, &frame->title));
}
