#include "paint.h"

int32_t pick(rng *random, int32_t low, int32_t high)
{
    const uint32_t choices = (uint32_t)max_int(high - low, 0) + 1;
    need(choices > 0);
    return low + (int32_t)rng_below(random, choices);
}

double uniform(rng *random, double low, double high)
{
    return low + (high - low) * rng_below(random, 10001) / 10000;
}

bool chance(rng *random, int32_t percent)
{
    return pick(random, 0, 99) < percent;
}

position random_spot(rng *random, rect box)
{
    const double x = uniform(random, box.x, box.x + box.width);
    return (position){x, uniform(random, box.y, box.y + box.height)};
}

rgba any_color(rng *random, int32_t darkest, int32_t lightest)
{
    const int32_t level = pick(random, darkest, lightest),
                  tint = chance(random, 50) ? 0 : pick(random, 5, 70);
    uint8_t channels[3];
    for (size_t i = 0; i < 3; i++)
        channels[i] = (uint8_t)clamp_int(level + pick(random, -tint, tint), 0, UINT8_MAX);
    return (rgba){channels[0], channels[1], channels[2], OPAQUE};
}

rgba vivid_color(rng *random)
{
    static const mazeimg_color colors[] = {0xFF0000, 0xE03030, 0x00C000, 0x20A050,
                                           0x0000FF, 0x3070E0, 0xFFD000, 0xFF8000,
                                           0xE040C0, 0x00D0E0, 0x8030C0, 0xFF90B0};
    return rgba_from_color(colors[pick(random, 0, COUNT_OF(colors) - 1)]);
}

rgba color_unlike(rng *random, rgba wanted, const rgba *others, size_t count)
{
    for (size_t i = 0, tries = 0; i < count && tries < 30;)
        if (rgba_distance(wanted, others[i++]) <= 110 * 110)
            wanted = vivid_color(random), i = 0, tries++;
    return wanted;
}

rgba mixed(rgba a, rgba b, double share_of_b)
{
    const double t = fmin(fmax(share_of_b, 0), 1);
    return (rgba){(uint8_t)(a.r + (b.r - a.r) * t + 0.5), (uint8_t)(a.g + (b.g - a.g) * t + 0.5),
                  (uint8_t)(a.b + (b.b - a.b) * t + 0.5), OPAQUE};
}

static double noise(double x, double y)
{
    return (double)(hash_in(hash_in(0, (uint64_t)(int64_t)x), (uint64_t)(int64_t)y) >> 54) / 1023;
}

static double cloud(double x, double y)
{
    const double left = floor(x), top = floor(y), u = x - left, v = y - top;
    return (noise(left, top) * (1 - u) + noise(left + 1, top) * u) * (1 - v) +
           (noise(left, top + 1) * (1 - u) + noise(left + 1, top + 1) * u) * v;
}

static rgba color_at(const material *paint, int32_t px, int32_t py)
{
    if (paint->kind == FLAT) return paint->color;
    const double x = (px + 0.5 - paint->origin.x) / paint->size.x,
                 y = (py + 0.5 - paint->origin.y) / paint->size.y, u = x - floor(x),
                 v = y - floor(y);
    double other = 0;
    switch (paint->kind) {
    case SPECKLED: other = noise(floor(x), floor(y)); break;
    case CLOUDY: other = 1.3 * cloud(x, y) + 0.5 * cloud(3 * x, 3 * y) - 0.4; break;
    case CHEQUERED: other = (int64_t)(floor(x) + floor(y)) & 1; break;
    case RULED: other = u * paint->size.x <= 1 || v * paint->size.y <= 1; break;
    case BEVELLED: other = fmax(fabs(u - 0.4), fabs(v - 0.4)) * 3 - 0.8; break;
    case BRICKS: other = fmod(2 * v, 1) < 0.2 || fmod(u + (v < 0.5 ? 0 : 0.5), 1) < 0.1; break;
    case STRIPED: other = fmod(u + v, 1) < 0.5; break;
    case DOTTED: other = length_of(u - 0.5, v - 0.5) < 0.28; break;
    default:
        other = !((fabs(fabs(u - 0.5) - 0.17) < 0.08 && fabs(v - 0.5) < 0.36) ||
                  (fabs(fabs(v - 0.5) - 0.13) < 0.06 && fabs(u - 0.5) < 0.42));
    }
    return mixed(paint->color, paint->other, other);
}

static rect bounds_of(const brush *tool)
{
    need(tool->picture || tool->mask);
    return tool->picture ? image_rect(tool->picture) : plane_rect(tool->mask);
}

static void touch(const brush *tool, int32_t x, int32_t y, double cover)
{
    if (tool->picture) {
        rgba *pixel = (rgba *)image_row(tool->picture, y) + x;
        const rgba color = color_at(&tool->paint, x, y);
        *pixel = cover >= 1 ? color : mixed(*pixel, color, cover);
    } else if (cover > 0.15) {
        plane_set(tool->mask, x, y);
    }
}

void paint_pixel(const brush *tool, point at, double cover)
{
    if (rect_contains(bounds_of(tool), at)) touch(tool, at.x, at.y, cover);
}

image blank_page(int32_t width, int32_t height, material paint)
{
    image page;
    need(image_create(&page, width, height, DEPTH_RGBA));
    paint_rect((brush){&page, NULL, paint}, image_rect(&page));
    return page;
}

void paint_rect(brush tool, rect box)
{
    box = rect_overlap(box, bounds_of(&tool));
    if (!tool.picture) plane_fill_rect(tool.mask, box, true);
    for (int32_t y = box.y; tool.picture && y < box.y + box.height; y++) {
        rgba *row = (rgba *)image_row(tool.picture, y);
        for (int32_t x = box.x; x < box.x + box.width; x++)
            row[x] = tool.paint.kind == FLAT ? tool.paint.color : color_at(&tool.paint, x, y);
    }
}

void paint_square(brush tool, position middle, double side)
{
    const int32_t pixels = max_int((int32_t)lround(side), 1);
    paint_rect(tool, (rect){(int32_t)lround(middle.x - pixels / 2.0),
                            (int32_t)lround(middle.y - pixels / 2.0), pixels, pixels});
}

void paint_rounded(brush tool, rect box, double radius)
{
    const rect core = rect_grown(box, -(int32_t)radius);
    const double left = core.x, right = core.x + core.width;
    for (int32_t y = core.y; y <= core.y + core.height; y += max_int(core.height, 1))
        paint_line(tool, (position){left, y}, (position){right, y}, 2 * floor(radius));
    paint_rect(tool, (rect){box.x, core.y, box.width, core.height});
}

void paint_frame(brush tool, rect box, int32_t width)
{
    paint_rect(tool, (rect){box.x, box.y, box.width, width});
    paint_rect(tool, (rect){box.x, box.y + box.height - width, box.width, width});
    paint_rect(tool, (rect){box.x, box.y, width, box.height});
    paint_rect(tool, (rect){box.x + box.width - width, box.y, width, box.height});
}

void paint_line(brush tool, position from, position to, double width)
{
    const double dx = to.x - from.x, dy = to.y - from.y, square = fmax(dx * dx + dy * dy, 1e-9);
    const rect box =
        rect_overlap(bounds_of(&tool),
                     rect_grown((rect){(int32_t)fmin(from.x, to.x), (int32_t)fmin(from.y, to.y),
                                       (int32_t)fabs(dx) + 1, (int32_t)fabs(dy) + 1},
                                (int32_t)(width / 2) + 2));
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        /* Only so much of a row is near the line, were it endless. */
        const double crossing = fabs(dy) < 1 ? from.x : from.x + (y + 0.5 - from.y) * dx / dy,
                     near = fabs(dy) < 1 ? fabs(dx) + width + 2
                                         : (width / 2 + 1) * sqrt(square) / fabs(dy) + 1;
        const int32_t last = (int32_t)fmin(box.x + box.width, crossing + near);
        for (int32_t x = (int32_t)fmax(box.x, crossing - near); x < last; x++) {
            const double px = x + 0.5 - from.x, py = y + 0.5 - from.y,
                         along = fmin(fmax((px * dx + py * dy) / square, 0), 1),
                         ox = px - along * dx, oy = py - along * dy,
                         cover = fmin(width / 2 + 0.5 - sqrt(ox * ox + oy * oy), width);
            if (cover > 0) touch(&tool, x, y, cover);
        }
    }
}

void paint_ring(brush tool, position middle, double radius, double width)
{
    enum { PARTS = 40 };
    for (int i = 0; i < PARTS; i++) {
        const double a = 2 * M_PI * i / PARTS, b = 2 * M_PI * (i + 1) / PARTS;
        paint_line(tool, moved(middle, (position){cos(a), sin(a)}, radius),
                   moved(middle, (position){cos(b), sin(b)}, radius), width);
    }
}

void paint_arrow(brush tool, position tail, position tip, double width)
{
    const position way = {tip.x - tail.x, tip.y - tail.y}, side = {-way.y, way.x};
    paint_line(tool, tail, tip, width);
    for (int i = -3; i <= 3; i++)
        paint_line(tool, moved(moved(tip, way, -0.4), side, 0.07 * i), tip, width * 0.7);
}

static void paint_letter(brush tool, rng *random, position middle, double height, double width)
{
    point at = {pick(random, -1, 1), 1};
    for (int strokes = pick(random, 2, 4); strokes > 0; strokes--) {
        point next = {pick(random, -1, 1), pick(random, -1, 1)};
        if (at.y == 1) next.y = -1;
        paint_line(tool,
                   (position){middle.x + at.x * height * 0.24, middle.y + at.y * height * 0.45},
                   (position){middle.x + next.x * height * 0.24, middle.y + next.y * height * 0.45},
                   width);
        at = next;
    }
}

void paint_word(brush tool, rng *random, position middle, double height, int32_t letters)
{
    const double width = fmax(height * uniform(random, 0.09, 0.2), 1);
    for (int32_t i = 0; i < letters; i++)
        paint_letter(tool, random,
                     (position){middle.x + (i - (letters - 1) / 2.0) * height * 0.75, middle.y},
                     height, width);
}

void paint_text(brush tool, rng *random, rect box, double height)
{
    for (int32_t y = box.y; y + height <= box.y + box.height; y += (int32_t)(1.6 * height) + 1) {
        for (int32_t x = box.x, letters = pick(random, 2, 7);
             x + letters * 0.75 * height <= box.x + box.width;
             x += (int32_t)((letters + 1) * 0.75 * height), letters = pick(random, 2, 7))
            paint_word(tool, random, (position){x + letters * 0.375 * height, y + height / 2},
                       height, letters);
    }
}

void paint_sprite(image *picture, rng *random, position middle, double size)
{
    const rgba body = chance(random, 75) ? vivid_color(random) : any_color(random, 0, 255);
    paint_line(ink_pen(picture, body), middle, middle, 0.7 * size);
    for (int parts = pick(random, 2, 6); parts > 0; parts--) {
        const double angle = uniform(random, 0, 2 * M_PI), width = uniform(random, 0.08, 0.3);
        const rgba color = chance(random, 50) ? body : any_color(random, 0, 255);
        const position way = {cos(angle), sin(angle)};
        paint_line(ink_pen(picture, color), moved(middle, way, 0.15 * size),
                   moved(middle, way, (0.5 - width / 2) * size), width * size);
    }
}
