#include "movie/stage.h"

#include <stdlib.h>

enum {
    KIND_SHIFT = 4, /* a mark's kind is kept above its cover, and a weight above a wall's */
    COVER_MASK = (1 << KIND_SHIFT) - 1,
};

static uint8_t brightened(const theme *look, uint8_t level)
{
    return (uint8_t)min_size(level * look->glow / 100, UINT8_MAX);
}

static rgba color_of_tint(const theme *look, unsigned which)
{
    const rgba plain[TINT_FLOOD] = {look->floor, look->ground, look->frontier, look->head,
                                    look->pattern};
    if (which < TINT_FLOOD) return plain[which];
    const rgba heat = heat_color(look, (which - TINT_FLOOD) % FLOOD_LEVELS * (HEAT_LEVELS - 1) /
                                           (FLOOD_LEVELS - 1));
    const rgba flood = {brightened(look, heat.r), brightened(look, heat.g),
                        brightened(look, heat.b), OPAQUE};
    return which < TINT_DIMMED ? flood : rgba_over(with_cover(flood, look->afterglow), look->floor);
}

static rgba color_of_mark(const theme *look, unsigned kind)
{
    return kind == MARK_START ? look->start : kind == MARK_END ? look->end : look->checkpoint;
}

/* As far as there is room: the last index is the GIF's transparent one. */
static void offer(palette *colors, rgba color)
{
    if (colors->count < PALETTE_CAPACITY - 1) palette_append(colors, color);
}

/* Under the flood every other shade will do. */
static void offer_shades(palette *colors, const theme *look)
{
    for (unsigned weight = 2; weight <= HEAVIEST; weight++)
        offer(colors, weighed_color(look, look->floor, weight));
    for (unsigned cover = FULL_COVER / 2; cover < FULL_COVER; cover++)
        offer(colors, rgba_over(with_cover(look->wall, cover), look->floor));
    for (unsigned which = TINT_FRONTIER; which < TINT_COUNT; which++)
        for (unsigned weight = 3; weight <= HEAVIEST; weight += 2)
            offer(colors, weighed_color(look, color_of_tint(look, which), weight));
}

/* Soft edges need no exact shade, so only the half-way ones are listed for most colours. */
static void fill_palette(stage *set, unsigned needs)
{
    const bool smooth = needs & SOFT_EDGES;
    palette *colors = &set->canvas.palette;
    const theme *look = &set->look;
    set->first_tint = (uint8_t)colors->count;
    for (unsigned which = 0; which < TINT_COUNT; which++)
        offer(colors, color_of_tint(look, which));
    offer(colors, look->wall);
    offer(colors, look->route);
    for (unsigned kind = MARK_START; kind <= MARK_CHECKPOINT; kind++) {
        offer(colors, color_of_mark(look, kind));
        offer(colors,
              rgba_over(with_cover(color_of_mark(look, kind), FULL_COVER / 2), look->floor));
    }
    if (needs & WEIGHT_SHADES) offer_shades(colors, look);
    for (unsigned which = TINT_DIMMED; smooth && which < TINT_COUNT; which += 3)
        for (unsigned cover = 2; cover < FULL_COVER; cover += 2)
            offer(colors, rgba_over(with_cover(look->route, cover), color_of_tint(look, which)));
    for (unsigned which = 0; smooth && which < TINT_COUNT; which++)
        for (unsigned cover = which ? 2 : 1; cover < FULL_COVER; cover += which ? 2 : 1)
            offer(colors, rgba_over(with_cover(look->wall, cover), color_of_tint(look, which)));
}

bool stage_create(stage *set, image canvas, const theme *look, unsigned needs)
{
    *set = (stage){.canvas = canvas, .changed = image_rect(&canvas), .look = *look};
    fill_palette(set, needs);
    const size_t pixels = canvas.stride * (size_t)canvas.height;
    set->ground = calloc(1 + LAYER_COUNT, pixels);
    if (!set->ground) return false;
    memcpy(set->ground, canvas.pixels, pixels);
    for (size_t i = 0; i < LAYER_COUNT; i++)
        set->layers[i] =
            (layer){.band = image_rect(&canvas), .cover = set->ground + (i + 1) * pixels};
    return true;
}

void stage_release(stage *set)
{
    image_release(&set->canvas);
    free(set->ground);
    set->ground = NULL;
}

static void fill_bytes(const stage *set, uint8_t *plane_start, rect area, uint8_t value)
{
    area = rect_overlap(area, image_rect(&set->canvas));
    for (int32_t y = area.y; y < area.y + area.height; y++)
        memset(plane_start + (size_t)y * set->canvas.stride + area.x, value, (size_t)area.width);
}

void stage_tint(stage *set, rect area, tint color)
{
    fill_bytes(set, set->ground, area, (uint8_t)(set->first_tint + color));
}

void stage_weigh(stage *set, rect area, uint8_t weight)
{
    fill_bytes(set, set->layers[LAYER_WEIGHTS].cover, area, (uint8_t)(weight - 1));
}

void stage_erase(stage *set, layer_id id, rect area)
{
    fill_bytes(set, set->layers[id].cover, area, 0);
}

void stage_fill(stage *set, layer_id id, rect area)
{
    fill_bytes(set, set->layers[id].cover, area, FULL_COVER);
}

void stage_draw(stage *set, layer_id id, curve line, double width, bool square)
{
    if (square)
        stage_fill(set, id, square_line_box(line, width));
    else
        layer_add_curve(&set->layers[id], line, width);
}

rect reach_of(curve line, double width)
{
    const double chord = length_of(line.to.x - line.from.x, line.to.y - line.from.y);
    const double bulge = line.radius > 0 ? chord * chord / (4 * line.radius) : 0;
    return rect_grown(square_line_box(line, width + 2 * bulge), 1);
}

static uint8_t nearest_index(const palette *colors, rgba color)
{
    unsigned nearest = 0;
    for (unsigned i = 1; i < colors->count; i++)
        if (rgba_distance(colors->colors[i], color) < rgba_distance(colors->colors[nearest], color))
            nearest = i;
    return (uint8_t)nearest;
}

static uint8_t blend(stage *set, uint8_t ground, uint8_t wall, uint8_t route, uint8_t mark)
{
    const uint32_t key =
        (uint32_t)ground << 24 | (uint32_t)wall << 16 | (uint32_t)route << 8 | mark;
    const size_t slot = (key * UINT32_C(0x9E3779B1) >> 16) % BLEND_SLOTS;
    if (set->blends[slot].key != key) {
        rgba color = weighed_color(&set->look, set->canvas.palette.colors[ground],
                                   (wall >> KIND_SHIFT) + 1U);
        color = rgba_over(with_cover(set->look.wall, wall & COVER_MASK), color);
        color = rgba_over(with_cover(set->look.route, route), color);
        color = rgba_over(
            with_cover(color_of_mark(&set->look, (unsigned)mark >> KIND_SHIFT), mark & COVER_MASK),
            color);
        set->blends[slot].key = key;
        set->blends[slot].index = nearest_index(&set->canvas.palette, color);
    }
    return set->blends[slot].index;
}

static void refresh_pixel(stage *set, size_t at)
{
    const uint8_t wall = (uint8_t)(set->layers[LAYER_WALLS].cover[at] |
                                   set->layers[LAYER_WEIGHTS].cover[at] << KIND_SHIFT),
                  route = set->layers[LAYER_ROUTE].cover[at];
    const uint8_t mark = set->layers[LAYER_MARKS].cover[at];
    set->canvas.pixels[at] =
        wall | route | mark ? blend(set, set->ground[at], wall, route, mark) : set->ground[at];
}

void stage_refresh(stage *set, rect area)
{
    area = rect_overlap(area, image_rect(&set->canvas));
    set->changed = rect_union(set->changed, area);
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            refresh_pixel(set, (size_t)y * set->canvas.stride + (size_t)x);
}

/* An earlier mark's pixels have a kind, so they count as more covered and stay as they are. */
void stage_mark(stage *set, mark_kind kind, position centre, double width, bool square)
{
    const curve dot = {.from = centre, .to = centre};
    const rect area = rect_overlap(reach_of(dot, width), image_rect(&set->canvas));
    stage_draw(set, LAYER_MARKS, dot, width, square);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        uint8_t *row = set->layers[LAYER_MARKS].cover + (size_t)y * set->canvas.stride;
        for (int32_t x = area.x; x < area.x + area.width; x++)
            if (row[x] && row[x] <= FULL_COVER) row[x] |= (uint8_t)(kind << KIND_SHIFT);
    }
    stage_refresh(set, area);
}

void stage_dim(stage *set, unsigned level)
{
    const int bright = set->first_tint + TINT_FLOOD + (int)level;
    const uint8_t *end = set->ground + set->canvas.stride * (size_t)set->canvas.height;
    for (uint8_t *at = set->ground; (at = memchr(at, bright, (size_t)(end - at))); at++) {
        *at += FLOOD_LEVELS;
        refresh_pixel(set, (size_t)(at - set->ground));
    }
    set->changed = image_rect(&set->canvas);
}
