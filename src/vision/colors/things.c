#include "vision/colors/things.h"

#include "vision/colors/patches.h"
#include "vision/shapes/morphology.h"

enum {
    /* How far off the colours between floor and wall a thing's lies, in levels of blueness and
     * redness. JPEG smears a vivid colour over the dark beside it, so there it must be further. */
    TINGED = 20,
    VIVID = 42,
    DARK = 70,       /* luma */
    OTHER_GREY = 36, /* levels of luma from both the floor and the walls */
    COLOR_STEP = 4,  /* of the table of colours */
    COLOR_STEPS = LEVELS / COLOR_STEP,
    MOST_SPOTS = 6, /* of one hue and size */
    MOST_BLOBS =
        1 << 12, /* of one hue; more are grain, among which no mark or route is looked for */
    IS_TINGED = 0x80,
    STRETCH = 32, /* pixels */
};

hue hue_of(tone color)
{
    const double u = color.of[BLUENESS] - NEUTRAL, v = color.of[REDNESS] - NEUTRAL;
    if (u * u + v * v < TINGED * TINGED / 2.0) return HUE_GREY;
    /* Pure blue lies at -9, magenta at 52, red at 109, yellow at 171 and green at -128. */
    const double degrees = atan2(v, u) * 180 / M_PI;
    if (degrees > 135 || degrees < -165) return HUE_YELLOW;
    return degrees > 75    ? HUE_RED
           : degrees > 15  ? HUE_PURPLE
           : degrees > -85 ? HUE_BLUE
                           : HUE_GREEN;
}

/* From the line between the two colours. It runs on past the walls', since thin ones look paler
 * than they are. */
static double distance_off_line(const color_scheme *scheme, tone color)
{
    const int32_t *floor = scheme->floor.of, *wall = scheme->wall.of;
    const double du = wall[BLUENESS] - floor[BLUENESS], dv = wall[REDNESS] - floor[REDNESS];
    const double u = color.of[BLUENESS] - floor[BLUENESS], v = color.of[REDNESS] - floor[REDNESS];
    const double share = (u * du + v * dv) / (du * du + dv * dv + 1), along = share < 0     ? 0
                                                                              : share < 1.5 ? share
                                                                                            : 1.5;
    return sqrt((u - along * du) * (u - along * du) + (v - along * dv) * (v - along * dv));
}

bool is_thing_color(const color_scheme *scheme, tone color)
{
    return distance_off_line(scheme, color) >= TINGED;
}

/* 0 for no thing, and otherwise its hue + 1. */
static uint8_t class_of_color(const color_scheme *scheme, size_t index)
{
    const tone color = {{0, (int32_t)(index / COLOR_STEPS) * COLOR_STEP + COLOR_STEP / 2,
                         (int32_t)(index % COLOR_STEPS) * COLOR_STEP + COLOR_STEP / 2}};
    const double off = distance_off_line(scheme, color);
    return off < TINGED ? 0 : (uint8_t)((hue_of(color) + 1) | (off < VIVID ? IS_TINGED : 0));
}

/* Thin walls look paler than they are, so a solid one lies beyond their colour. */
static bool is_beyond_walls(const color_scheme *scheme, int32_t luma)
{
    return (luma - scheme->wall.of[LUMA]) * (scheme->wall.of[LUMA] - scheme->floor.of[LUMA]) > 0;
}

static bool is_other_grey(const color_scheme *scheme, int32_t luma)
{
    return !is_beyond_walls(scheme, luma) && abs(luma - scheme->floor.of[LUMA]) >= OTHER_GREY &&
           abs(luma - scheme->wall.of[LUMA]) >= OTHER_GREY;
}

/* A quick test that most stretches of pixels pass: they have nearly the floor's colour, and no
 * other grey that is flat. */
static inline bool has_no_thing(const uint8_t *y, const uint8_t *u, const uint8_t *v, size_t width,
                                const color_scheme *scheme)
{
    enum { NEAR = TINGED * 7 / 10 - COLOR_STEP / 2 }; /* both ways at once is still not tinged */
    const int32_t *floor = scheme->floor.of;
    uint8_t doubts = 0;
    for (size_t i = 0; i < STRETCH; i++) { /* with no branch, so that it is vectorised */
        const uint8_t bluer = level_distance(u[i], (uint8_t)floor[BLUENESS]) > NEAR,
                      redder = level_distance(v[i], (uint8_t)floor[REDNESS]) > NEAR,
                      flat = !((y[i] ^ y[i + 1]) | (y[i] ^ y[i + width])),
                      no_floor = level_distance(y[i], (uint8_t)floor[LUMA]) >= OTHER_GREY,
                      no_wall = level_distance(y[i], (uint8_t)scheme->wall.of[LUMA]) >= OTHER_GREY;
        doubts |= (uint8_t)(bluer | redder | (flat & no_floor & no_wall));
    }
    return !doubts;
}

/* Soft edges and shadows pass through every grey, so a grey thing must be flat. */
VECTORISED static void classify(const level_map *classes, const canvas *sheet,
                                const color_scheme *scheme, bool seen[HUE_COUNT + 1])
{
    uint8_t of_color[COLOR_STEPS * COLOR_STEPS], of_grey[LEVELS];
    memset(of_color, UINT8_MAX, sizeof of_color); /* until it is met */
    for (int32_t luma = 0; luma < LEVELS; luma++)
        of_grey[luma] = is_other_grey(scheme, luma) ? HUE_GREY + 1 : 0;
    const uint8_t *y = sheet->channels[LUMA].levels, *u = sheet->channels[BLUENESS].levels,
                  *v = sheet->channels[REDNESS].levels;
    const size_t width = (size_t)classes->width, count = level_count(classes);
    for (size_t i = 0; i < count; i++) {
        while (i % STRETCH == 0 && i + STRETCH + width < count &&
               has_no_thing(y + i, u + i, v + i, width, scheme))
            i += STRETCH;
        const size_t color = (size_t)u[i] / COLOR_STEP * COLOR_STEPS + v[i] / COLOR_STEP;
        if (of_color[color] == UINT8_MAX) of_color[color] = class_of_color(scheme, color);
        uint8_t kind = of_color[color];
        if (!(kind | of_grey[y[i]])) continue;
        if (!kind && i + width + 1 < count && y[i] == y[i + 1] && y[i] == y[i + width] &&
            y[i] == y[i + width + 1])
            kind = of_grey[y[i]];
        kind = kind & IS_TINGED && y[i] < DARK ? 0 : kind & (uint8_t)~IS_TINGED;
        seen[classes->levels[i] = kind] = true;
    }
}

static unsigned doubling_of(uint32_t area)
{
    return 32 - (unsigned)__builtin_clz(area | 1);
}

void count_size(size_census *census, uint32_t area)
{
    census->by_doubling[doubling_of(area)]++;
}

uint32_t count_of_like_size(const size_census *census, uint32_t area)
{
    const uint32_t *counts = &census->by_doubling[doubling_of(area)];
    return counts[-1] + counts[0] + counts[1];
}

static bool paint_spots(plane *spots, const regions *blobs)
{
    bool *chosen = calloc(blobs->count + 1, sizeof *chosen);
    if (!chosen) return false;
    size_census census = {{0}};
    for (size_t i = 0; i < blobs->count; i++)
        count_size(&census, blobs->items[i].area);
    for (size_t i = 0; i < blobs->count; i++)
        chosen[i] = is_compact(&blobs->items[i], longer_side(plane_rect(spots)) / 4 + 1) &&
                    count_of_like_size(&census, blobs->items[i].area) <= MOST_SPOTS;
    paint_regions(spots, (point){0, 0}, blobs, chosen);
    free(chosen);
    return true;
}

/* A patch may spill onto the floor. And among thin walls a thick piece of one is a patch too, but
 * less round than a black ball. */
static bool is_floor_or_wall(const color_scheme *scheme, const region *patch, tone color)
{
    const double side = longer_side(patch->box);
    return tone_distance(color, scheme->floor) < TINGED / 2 ||
           tone_distance(color, scheme->wall) < OTHER_GREY ||
           (is_beyond_walls(scheme, color.of[LUMA]) && 1.6 * patch->area < side * side &&
            hue_of(color) == HUE_GREY);
}

/* Each patch takes one hue, that of its middle. `scheme` is NULL if they are known to be things. */
static bool add_patches(things *found, const level_map *classes, const canvas *sheet,
                        const color_scheme *scheme, bool seen[HUE_COUNT + 1])
{
    regions patches;
    const bool ok = find_regions(&patches, &found->patches, JOIN_AT_SIDES);
    for (size_t i = 0; ok && i < patches.run_count; i++) {
        const run each = patches.runs[i];
        const region *patch = &patches.items[each.region];
        const hue color = hue_of(tone_at(sheet, rect_middle(patch->box)));
        for (point p = {each.from, each.y}; p.x < each.to; p.x++) {
            if (scheme && is_floor_or_wall(scheme, patch, tone_at(sheet, p)))
                plane_fill_span(&found->patches, p.y, p.x, p.x + 1, false);
            else
                seen[level_row(classes, p.y)[p.x] = (uint8_t)(color + 1)] = true;
        }
    }
    regions_release(&patches);
    plane_add(&found->spots, &found->patches);
    return ok;
}

static bool is_there(const plane *bits)
{
    return bits && bits->words;
}

/* A grey is only a spot as a patch, since walls and the ground have greys too. */
static bool add_hue(things *found, const level_map *classes, hue kind, known_things known)
{
    plane pixels;
    if (!select_levels(&pixels, classes, (int32_t)kind + 1, (int32_t)kind + 1)) return false;
    if (kind == HUE_GREY) {
        drop_thin_parts(&pixels, 3);
        /* The test of flatness left out each one's last row and column. */
        plane_add_shifted(&pixels, &pixels, (point){1, 0});
        plane_add_shifted(&pixels, &pixels, (point){0, 1});
    }
    if (found->has_cells) plane_subtract(&pixels, known.plain);
    if (is_there(known.trail)) plane_subtract(&pixels, known.trail);
    plane_add(&found->all, &pixels);
    const bool ok = find_regions(&found->blobs[kind], &pixels, JOIN_AT_CORNERS) &&
                    (kind == HUE_GREY || paint_spots(&found->spots, &found->blobs[kind]));
    if (found->blobs[kind].count > MOST_BLOBS) regions_release(&found->blobs[kind]);
    plane_release(&pixels);
    return ok;
}

bool find_things(things *found, const canvas *sheet, const color_scheme *scheme, known_things known)
{
    const rect whole = canvas_rect(sheet);
    level_map classes;
    bool seen[HUE_COUNT + 1] = {false};
    *found = (things){.has_cells = is_there(known.plain)};
    bool ok = level_map_create(&classes, whole.width, whole.height) &&
              plane_create(&found->all, whole.width, whole.height) &&
              plane_copy(&found->spots, &found->all) &&
              plane_copy(&found->patches, is_there(known.patches) ? known.patches : &found->all);
    ok = ok && (found->has_cells || add_colorless_spots(&found->patches, sheet, scheme));
    if (ok) classify(&classes, sheet, scheme, seen);
    ok = ok && add_patches(found, &classes, sheet, found->has_cells ? NULL : scheme, seen);
    for (hue kind = HUE_RED; ok && kind < HUE_INK; kind++)
        ok = !seen[kind + 1] || add_hue(found, &classes, kind, known);
    free(classes.levels);
    found->has_trail = is_there(known.trail) && plane_count(known.trail) > 0;
    if (ok && found->has_trail) plane_add(&found->all, known.trail);
    ok = ok && find_regions(&found->blobs[HUE_INK], found->has_trail ? known.trail : &found->all,
                            JOIN_AT_CORNERS);
    if (found->blobs[HUE_INK].count > MOST_BLOBS) regions_release(&found->blobs[HUE_INK]);
    return ok;
}

void things_release(things *found)
{
    plane_release(&found->all);
    plane_release(&found->spots);
    plane_release(&found->patches);
    for (size_t i = 0; i < HUE_COUNT; i++)
        regions_release(&found->blobs[i]);
}
