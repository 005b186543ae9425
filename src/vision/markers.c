#include "vision/markers.h"

#include "vision/regions.h"
#include "vision/shade.h"

enum {
    /* Levels between a colour's strongest and weakest channels. */
    VIVID = 50,
    TINGED = 20,
    LEAST_SOFT_AREA = 6,  /* pixels; in a photo or a JPEG, less is noise */
    MOST_OF_A_HUE = 6,    /* words or spots; more are the maze's own colour, or decoration */
    LARGEST_ONE_IN = 4,   /* of the picture's longer side */
    LONGEST_SHAPE = 7,    /* length over width: a word; anything longer is a line */
    SMALLEST_ONE_IN = 12, /* of the area of the hue's largest spot; less is a speck of it */
    MOST_COMMON_HUES = 3, /* in a picture with more, a spot of the last means nothing */
    SIMILAR_COLOR = 40 * 40,
};

static const double FRINGE = 1.5; /* pixels */
static const double FILLS_ITS_BOX = 0.9;
static const double SOLID = 0.75; /* of the square round it */

static int chroma_of(rgba color)
{
    return max_int(max_int(color.r, color.g), color.b) -
           min_int(min_int(color.r, color.g), color.b);
}

static hue hue_with(rgba color, int least_chroma)
{
    const int chroma = chroma_of(color), r = color.r, g = color.g, b = color.b;
    if (chroma < least_chroma) return NO_HUE;
    const int degrees = r >= g && r >= b ? 60 * (g - b) / chroma
                        : g >= b         ? 120 + 60 * (b - r) / chroma
                                         : 240 + 60 * (r - g) / chroma;
    if (degrees < -30 || degrees >= 262) return HUE_PURPLE;
    return degrees < 18    ? HUE_RED
           : degrees < 70  ? HUE_YELLOW
           : degrees < 172 ? HUE_GREEN
                           : HUE_BLUE;
}

hue hue_of(rgba color)
{
    return hue_with(color, VIVID);
}

static bool stand_together(const marker *a, const marker *b)
{
    const int32_t space = min_int(longer_side(a->box), longer_side(b->box)) / 2 + 1;
    return a->tone == b->tone && a->area > 1 &&
           rect_overlap(rect_grown(a->box, space), b->box).width > 0;
}

void group_markers(marker_list *markers)
{
    for (size_t i = 1; i < markers->count; i++) {
        for (marker *other = markers->items; other < markers->items + i; other++) {
            if (!stand_together(other, &markers->items[i])) continue;
            const rect box = other->box = rect_union(other->box, markers->items[i].box);
            other->area += markers->items[i].area;
            other->middle = (point){box.x + (box.width - 1) / 2, box.y + (box.height - 1) / 2};
            markers->items[i] = markers->items[--markers->count];
            i = 0; /* the larger group may now reach an earlier one */
            break;
        }
    }
}

/* A patch of a gradient or of tinted paper fades into what is round it, and a marker does not. */
static bool stands_out(const image *picture, rgba paper, const marker *spot)
{
    const rect ring = rect_grown(spot->box, 2 + shorter_side(spot->box) / 6);
    size_t similar = 0, all = 0;
    for (int32_t y = ring.y; y < ring.y + ring.height; y++) {
        const bool whole_row = y == ring.y || y == ring.y + ring.height - 1;
        for (int32_t x = ring.x; x < ring.x + ring.width; x += whole_row ? 1 : ring.width - 1) {
            if (!rect_contains(image_rect(picture), (point){x, y})) continue;
            const rgba color = rgba_over(image_color(picture, x, y), paper);
            similar += rgba_distance(color, spot->color) < SIMILAR_COLOR ||
                       hue_with(color, chroma_of(spot->color) * 3 / 5 + 1) == spot->tone;
            all++;
        }
    }
    return 25 * similar <= all;
}

/* Returns false if the hue is too common to be a marker's. */
static bool list_spots(const image *picture, rgba paper, const regions *blobs, hue tone,
                       marker_list *spots)
{
    uint32_t largest = 0;
    for (size_t i = 0; i < blobs->count; i++) {
        if (longer_side(blobs->items[i].box) * LARGEST_ONE_IN >
            longer_side(image_rect(picture)) + LARGEST_ONE_IN)
            return false;
        largest = blobs->items[i].area > largest ? blobs->items[i].area : largest;
    }
    for (uint32_t i = 0; i < blobs->count; i++) {
        const region *blob = &blobs->items[i];
        if (blob->area < largest / SMALLEST_ONE_IN ||
            (!image_is_indexed(picture) && blob->area < LEAST_SOFT_AREA))
            continue;
        if (spots->count == MOST_MARKERS) return false;
        const point middle = middle_of_region(blobs, i);
        spots->items[spots->count++] =
            (marker){blob->box, middle, blob->area, tone,
                     rgba_over(image_color(picture, middle.x, middle.y), paper)};
    }
    size_t tiles = 0; /* which stand as close as letters, but are a pattern */
    for (const marker *spot = spots->items; spot < spots->items + spots->count; spot++)
        tiles += spot->area >= SOLID * longer_side(spot->box) * longer_side(spot->box);
    group_markers(spots);
    return spots->count <= MOST_OF_A_HUE && tiles <= MOST_OF_A_HUE;
}

static bool add_spots_of_hue(const shades *hues, rgba paper, hue tone, marker_list *all,
                             size_t *common)
{
    plane pixels;
    regions blobs = {0};
    marker_list spots = {.count = 0};
    const bool ok = select_levels(hues, (int)tone, (int)tone + 1, &pixels) &&
                    find_regions(&blobs, &pixels, JOIN_AT_CORNERS);
    const bool rare = ok && list_spots(hues->picture, paper, &blobs, tone, &spots);
    *common += !rare;
    for (size_t i = 0; rare && i < spots.count; i++)
        all->items[all->count++] = spots.items[i];
    regions_release(&blobs);
    plane_release(&pixels);
    return ok;
}

/* A marker has one colour, and a drawing has several that touch. */
static bool is_part_of_drawing(const marker_list *all, const marker *spot)
{
    for (const marker *other = all->items; other < all->items + all->count; other++)
        if (other->tone != spot->tone && other->area * SMALLEST_ONE_IN > spot->area &&
            rect_overlap(rect_grown(spot->box, shorter_side(spot->box) / 4), other->box).width)
            return true;
    return false;
}

bool find_markers(const image *picture, rgba paper, marker_list *markers)
{
    _Static_assert((HUE_COUNT - 1) * MOST_OF_A_HUE <= MOST_MARKERS, "every hue's markers must fit");
    markers->count = 0;
    if (image_is_indexed(picture) && !has_color(picture, paper)) return true;
    shades hues;
    marker_list all = {.count = 0};
    size_t common = 0;
    bool ok = shades_create(&hues, picture, paper, SHADE_HUE);
    for (hue tone = HUE_RED; ok && tone < HUE_COUNT; tone++)
        ok = add_spots_of_hue(&hues, paper, tone, &all, &common);
    shades_release(&hues);
    if (common > MOST_COMMON_HUES) return ok;
    for (const marker *spot = all.items; spot < all.items + all.count; spot++)
        if (longer_side(spot->box) <= LONGEST_SHAPE * shorter_side(spot->box) &&
            !is_part_of_drawing(&all, spot) && stands_out(picture, paper, spot))
            markers->items[markers->count++] = *spot;
    return ok;
}

/* A wall beside the marker may be tinged by it too, but is further from the floor than it is. */
void erase_marker(plane *walls, const image *picture, rgba paper, const marker *spot,
                  mazeimg_ink ink)
{
    const rect area =
        rect_overlap(rect_grown(spot->box, 2 + shorter_side(spot->box) / 8), plane_rect(walls));
    const int own = rgba_luma(spot->color);
    const bool is_dot = spot->area < FILLS_ITS_BOX * spot->box.width * spot->box.height;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const rgba color = rgba_over(image_color(picture, x, y), paper);
            const bool towards_floor =
                ink == MAZEIMG_INK_LIGHT ? rgba_luma(color) <= own : rgba_luma(color) >= own;
            const hue tinge = hue_with(
                color, towards_floor ? TINGED : max_int(VIVID, chroma_of(spot->color) * 2 / 3));
            /* On a coloured floor the blend has a hue of its own. */
            const bool is_fringe =
                tinge && towards_floor && is_dot &&
                point_distance((point){x, y}, spot->middle) <= sqrt(spot->area / M_PI) + FRINGE;
            if (tinge == spot->tone || is_fringe ||
                rgba_distance(color, spot->color) < SIMILAR_COLOR)
                plane_fill_span(walls, y, x, x + 1, false);
        }
    }
}

void erase_markers(plane *walls, const image *picture, rgba paper, const marker_list *markers,
                   mazeimg_ink ink)
{
    for (size_t i = 0; i < markers->count; i++)
        erase_marker(walls, picture, paper, &markers->items[i], ink);
}
