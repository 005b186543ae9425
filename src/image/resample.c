#include "image/resample.h"

enum { LONGEST_EMBEDDED = 1024 }; /* pixels; 300 dpi at 87 mm */

rgba color_near(const image *picture, position at, double reach)
{
    double red = 0, green = 0, blue = 0, shown = 0, all = 0;
    for (int32_t y = (int32_t)fmax(at.y + 0.5 - reach, 0);
         y < picture->height && y + 0.5 < at.y + reach; y++) {
        for (int32_t x = (int32_t)fmax(at.x + 0.5 - reach, 0);
             x < picture->width && x + 0.5 < at.x + reach; x++) {
            const rgba color = image_color(picture, x, y);
            const double near = (reach - fabs(x + 0.5 - at.x)) * (reach - fabs(y + 0.5 - at.y)),
                         weight = fmax(near, 0) * color.a / OPAQUE;
            red += weight * color.r, green += weight * color.g, blue += weight * color.b;
            shown += weight, all += fmax(near, 0);
        }
    }
    return shown > 0 ? (rgba){(uint8_t)(red / shown + 0.5), (uint8_t)(green / shown + 0.5),
                              (uint8_t)(blue / shown + 0.5), (uint8_t)(OPAQUE * shown / all + 0.5)}
                     : (rgba){0};
}

bool resize_picture(image *copy, const image *picture, point size)
{
    const position step = {(double)picture->width / size.x, (double)picture->height / size.y};
    const double reach = fmax(fmax(step.x, step.y), 1);
    rgba *row = calloc((size_t)size.x, sizeof *row);
    bool ok = image_create(copy, size.x, size.y, 1) && row;
    for (int32_t y = 0; ok && y < size.y; y++) {
        for (int32_t x = 0; x < size.x; x++)
            row[x] = color_near(picture, (position){(x + 0.5) * step.x, (y + 0.5) * step.y}, reach);
        ok = image_put_row(copy, y, row);
    }
    free(row);
    return ok;
}

bool copy_to_embed(image *copy, const image *picture)
{
    const double zoom =
        fmin((double)LONGEST_EMBEDDED / max_int(picture->width, picture->height), 1);
    return resize_picture(
        copy, picture,
        (point){(int32_t)ceil(picture->width * zoom), (int32_t)ceil(picture->height * zoom)});
}
