#include "camera.h"

static double uniform(rng *random, double low, double high)
{
    return low + (high - low) * rng_below(random, 1001) / 1000;
}

camera random_camera(rng *random, const image *page, double zoom)
{
    const double turn = uniform(random, -0.12, 0.12), width = 1.2 * page->width,
                 height = 1.2 * page->height;
    const point size = {(int32_t)(width * zoom), (int32_t)(height * zoom)};
    const position across = {width * cos(turn), width * sin(turn)},
                   down = {-height * sin(turn), height * cos(turn)};
    const position origin = {(page->width - across.x - down.x) / 2,
                             (page->height - across.y - down.y) / 2};
    camera lens = {.to_page = {size, origin, across, down, {0, 0}}};
    lens.to_page.lean.x = uniform(random, -0.08, 0.08);
    lens.to_page.lean.y = uniform(random, -0.08, 0.08);
    lens.shadow.x = uniform(random, 0, size.x);
    lens.shadow.y = uniform(random, 0, size.y);
    lens.shadow_radius = size.x / 3.0;
    lens.shadow_depth = uniform(random, 0, 0.45);
    lens.slope = uniform(random, 0, 0.4);
    lens.blur = uniform(random, 0.3, 0.8);
    lens.grain = random_between(random, 2, 8);
    lens.table = rng_below(random, 2) ? (rgba){110, 80, 50, OPAQUE} : rgba_grey(200);
    return lens;
}

position page_position(const void *user, position at)
{
    return project(&((const camera *)user)->to_page, at);
}

static double light_at(const camera *lens, position at)
{
    const double beyond =
        hypot(at.x - lens->shadow.x, at.y - lens->shadow.y) / lens->shadow_radius - 1;
    return (0.9 - lens->slope * at.y / lens->to_page.size.y) *
           (1 - lens->shadow_depth * fmin(fmax(0.5 - 5 * beyond, 0), 1));
}

static rgba expose(rng *random, const camera *lens, const image *page, position at)
{
    static const position spread[] = {{-1, -0.4}, {0.4, -1}, {1, 0.4}, {-0.4, 1}};
    double sums[3] = {0};
    for (size_t i = 0; i < COUNT_OF(spread); i++) {
        const position seen = page_position(
            lens, (position){at.x + spread[i].x * lens->blur, at.y + spread[i].y * lens->blur});
        const point p = {(int32_t)floor(seen.x), (int32_t)floor(seen.y)};
        const rgba color =
            rect_contains(image_rect(page), p) ? image_color(page, p.x, p.y) : lens->table;
        sums[0] += color.r, sums[1] += color.g, sums[2] += color.b;
    }
    const double gain = light_at(lens, at) / 4,
                 lift = 15 + random_between(random, -lens->grain, lens->grain);
    return (rgba){(uint8_t)(sums[0] * gain + lift), (uint8_t)(sums[1] * gain * 0.96 + lift),
                  (uint8_t)(sums[2] * gain * 0.88 + lift), OPAQUE};
}

image *photograph(rng *random, const camera *lens, const image *page)
{
    image *photo = blank_picture(lens->to_page.size.x, lens->to_page.size.y, white);
    for (int32_t y = 0; y < photo->height; y++)
        for (int32_t x = 0; x < photo->width; x++)
            require(
                image_put(photo, x, y, expose(random, lens, page, (position){x + 0.5, y + 0.5})));
    return photo;
}

image *through_jpeg(image *picture)
{
    assert_ok(mazeimg_picture_save(test_context, picture, "through.jpg", MAZEIMG_FORMAT_AUTO));
    mazeimg_picture_free(picture);
    return loaded("through.jpg");
}
