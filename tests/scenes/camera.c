#include "camera.h"

#include <stdlib.h>

camera random_camera(rng *random, const image *page, double zoom, double turn)
{
    const double angle = uniform(random, -turn, turn),
                 room = uniform(random, 1.1, 1.35) + fabs(angle), width = room * page->width,
                 height = room * page->height;
    const point size = {(int32_t)(width * zoom), (int32_t)(height * zoom)};
    const position across = {width * cos(angle), width * sin(angle)},
                   down = {-height * sin(angle), height * cos(angle)};
    const position origin = {(page->width - across.x - down.x) / 2,
                             (page->height - across.y - down.y) / 2};
    camera lens = {.to_page = {size, origin, across, down, {0, 0}}};
    lens.to_page.lean.x = uniform(random, -0.08, 0.05);
    lens.to_page.lean.y = uniform(random, -0.08, 0.05);
    lens.shadow.x = uniform(random, 0, size.x);
    lens.shadow.y = uniform(random, 0, size.y);
    lens.shadow_radius = size.x / 3.0;
    lens.shadow_depth = uniform(random, 0, 0.45);
    lens.slope = uniform(random, 0, 0.4);
    lens.blur = uniform(random, 0.3, 0.9);
    lens.grain = pick(random, 1, 7);
    lens.table = flat(chance(random, 40) ? (rgba){110, 80, 50, OPAQUE} : any_color(random, 0, 220));
    if (chance(random, 40))
        lens.table = (material){
            CLOUDY, lens.table.color, mixed(lens.table.color, rgba_grey(0), 0.4), {0, 0}, {90, 6}};
    return lens;
}

void worsen_camera(camera *lens, rng *random)
{
    const point size = lens->to_page.size;
    if (chance(random, 12)) {
        const double angle = uniform(random, 0, 2 * M_PI);
        lens->glare_side = (position){cos(angle), sin(angle)};
        lens->glare_edge =
            random_spot(random, (rect){size.x / 4, size.y / 4, size.x / 2, size.y / 2});
        lens->glare = uniform(random, 0.3, 0.7);
    }
    /* A lean this way takes in more of the table, and so cuts nothing off the page. */
    double *lean = chance(random, 50) ? &lens->to_page.lean.x : &lens->to_page.lean.y;
    if (chance(random, 12)) *lean = uniform(random, -0.32, -0.15);
}

static double light_at(const camera *lens, position at)
{
    const double x = at.x - lens->shadow.x, y = at.y - lens->shadow.y,
                 beyond = sqrt(x * x + y * y) / lens->shadow_radius - 1;
    return (0.9 - lens->slope * at.y / lens->to_page.size.y) *
           (1 - lens->shadow_depth * fmin(fmax(0.5 - 5 * beyond, 0), 1));
}

/* Paints over each pixel of `view` the mean of four points round it. */
static void expose(image *view, const image *page, const projection *to_page, double blur)
{
    static const position spread[] = {{-1, -0.4}, {0.4, -1}, {1, 0.4}, {-0.4, 1}};
    for (int32_t y = 0; y < view->height; y++) {
        rgba *row = (rgba *)image_row(view, y);
        for (int32_t x = 0; x < view->width; x++) {
            int32_t r = 2, g = 2, b = 2;
            for (size_t i = 0; i < COUNT_OF(spread); i++) {
                const position seen =
                    project(to_page, moved(centre_of((point){x, y}), spread[i], blur));
                const point p = {(int32_t)floor(seen.x), (int32_t)floor(seen.y)};
                const rgba color =
                    rect_contains(image_rect(page), p) ? image_color(page, p.x, p.y) : row[x];
                r += color.r, g += color.g, b += color.b;
            }
            row[x] = (rgba){(uint8_t)(r / 4), (uint8_t)(g / 4), (uint8_t)(b / 4), OPAQUE};
        }
    }
}

image resample(const image *page, const projection *to_page, rgba paper)
{
    image view = blank_page(to_page->size.x, to_page->size.y, flat(paper));
    expose(&view, page, to_page, 0.4);
    return view;
}

image photograph(rng *random, const camera *lens, const image *page)
{
    image photo = blank_page(lens->to_page.size.x, lens->to_page.size.y, lens->table);
    expose(&photo, page, &lens->to_page, lens->blur);
    for (int32_t y = 0; y < photo.height; y++) {
        rgba *row = (rgba *)image_row(&photo, y);
        for (int32_t x = 0; x < photo.width; x++) {
            const double gain = light_at(lens, centre_of((point){x, y})),
                         lift = 15 + pick(random, -lens->grain, lens->grain);
            row[x] =
                (rgba){(uint8_t)(row[x].r * gain + lift), (uint8_t)(row[x].g * gain * 0.96 + lift),
                       (uint8_t)(row[x].b * gain * 0.88 + lift), OPAQUE};
            const double into_glare = (x - lens->glare_edge.x) * lens->glare_side.x +
                                      (y - lens->glare_edge.y) * lens->glare_side.y;
            if (into_glare > 0)
                row[x] = mixed(row[x], rgba_grey(245), lens->glare * fmin(into_glare / 3, 1));
        }
    }
    return photo;
}

void pass_through_jpeg(image *picture)
{
    void *data = NULL;
    size_t size = 0;
    image *back = NULL;
    need(!mazeimg_picture_save_memory(NULL, picture, MAZEIMG_FORMAT_JPEG, &data, &size) &&
         !mazeimg_picture_load_memory(NULL, data, size, &back));
    image_release(picture);
    *picture = *back;
    free(back);
    free(data);
}
