#include "grade/line/ink.h"

#define UNSORTED (NO_PIECE - 1)

/* Contrasts. A pale pen beside a dark one is over the first. A floor that has shifted by more than
 * the second is painted over. */
enum { MOST_THRESHOLD = 70, MOST_TINT = 60 };
static const double THRESHOLD_SHARE = 0.4; /* of the pen's contrast */
static const double LEAST_BARE = 0.1;      /* of the floor, to measure its tint on */
static const double SMEAR_SHARE = 0.01; /* of the pixels at one clearance, over the ink's share */

/* Corridors. A piece that gets no further from a wall has spilled over it from a line that brushes
 * the other side, and one that is no longer is a speck. */
static const double SPILL_DEPTH = 0.15, SPECK_LENGTH = 0.15;
static const double MOST_BLUR = 0.36;

static bool is_open_floor(const sheet *page, size_t pixel)
{
    return page->cells[pixel] != NO_CELL &&
           page->clearance[pixel] >= CLEAR_OF_WALLS * page->corridor;
}

static uint8_t shifted(uint8_t level, int by)
{
    return (uint8_t)clamp_int(level - by, 0, UINT8_MAX);
}

/* Returns false if too little of the floor is left as it was. */
static bool remove_tint(sheet *page)
{
    size_t counts[3][LEVELS] = {{0}}, bare = 0, all = 0;
    for (size_t i = 0; i < page->count; i++) {
        const rgba seen = page->answer[i], own = page->own[i];
        if (!is_open_floor(page, i)) continue;
        all++;
        if (contrast_of(seen, own) > MOST_TINT) continue;
        bare++;
        counts[0][MOST_TINT + seen.r - own.r]++;
        counts[1][MOST_TINT + seen.g - own.g]++;
        counts[2][MOST_TINT + seen.b - own.b]++;
    }
    if ((double)bare <= LEAST_BARE * (double)all) return false;
    const int r = quantile_of(counts[0], 0.5) - MOST_TINT,
              g = quantile_of(counts[1], 0.5) - MOST_TINT,
              b = quantile_of(counts[2], 0.5) - MOST_TINT;
    for (rgba *each = page->answer; (r || g || b) && each < page->answer + page->count; each++)
        *each = (rgba){shifted(each->r, r), shifted(each->g, g), shifted(each->b, b), OPAQUE};
    return true;
}

/* From the bolder of the changed pixels, since the rest are a line's soft edge. */
static void measure_pen(const sheet *page, ink_map *ink)
{
    size_t counts[LEVELS] = {0}, channels[3][LEVELS] = {{0}};
    for (size_t i = 0; i < page->count; i++) {
        const int contrast = contrast_of(page->answer[i], page->own[i]);
        if (contrast > LEAST_THRESHOLD && is_open_floor(page, i)) counts[contrast]++;
    }
    const int bold = max_int(quantile_of(counts, 0.6), LEAST_THRESHOLD);
    for (size_t i = 0; i < page->count; i++) {
        const rgba seen = page->answer[i];
        if (contrast_of(seen, page->own[i]) >= bold && is_open_floor(page, i))
            channels[0][seen.r]++, channels[1][seen.g]++, channels[2][seen.b]++;
    }
    ink->threshold = clamp_int((int)(THRESHOLD_SHARE * bold), LEAST_THRESHOLD, MOST_THRESHOLD);
    ink->color =
        (rgba){(uint8_t)quantile_of(channels[0], 0.5), (uint8_t)quantile_of(channels[1], 0.5),
               (uint8_t)quantile_of(channels[2], 0.5), OPAQUE};
}

/* Even a grey line is no more common near a wall than further from it, and a smear is. */
static int measure_blur(const sheet *page, int threshold)
{
    size_t changed[LEVELS] = {0}, all[LEVELS] = {0};
    for (size_t i = 0; i < page->count; i++) {
        if (page->cells[i] == NO_CELL) continue;
        all[page->clearance[i]]++;
        changed[page->clearance[i]] +=
            contrast_of(page->answer[i], page->own[i]) > threshold &&
            contrast_with_blends(page->answer[i], page->own[i], page->wall_color) <= threshold;
    }
    const int middle = (int)(page->corridor / 2), reach = (int)fmin(3 * page->grain, middle - 1);
    int blur = 1;
    for (int near = 1; near <= reach; near++) {
        const double share = (double)changed[near] / (double)max_size(all[near], 1);
        bool is_smear = false;
        for (int far = near + 1; far <= min_int(near + (int)ceil(page->grain), middle); far++)
            is_smear |= share > (double)changed[far] / (double)max_size(all[far], 1) + SMEAR_SHARE;
        if (!is_smear) break;
        blur = near + 1;
    }
    return blur;
}

/* Near a wall, or the edge of a dot or a heat colour, a blend of the two sides is only a smear. */
static bool is_ink(const sheet *page, const ink_map *ink, size_t pixel)
{
    const rgba seen = page->answer[pixel], own = page->own[pixel];
    if (!page->clearance[pixel] || contrast_of(seen, own) <= ink->threshold) return false;
    const bool is_near_wall = page->clearance[pixel] <= ink->blur;
    const position middle = pixel_middle(page, pixel);
    const double reach = fmin(ink->blur + page->grain, page->corridor / 4);
    for (int i = 0; i < 9; i++) {
        const int across = i % 3 - 1, down = i / 3 - 1;
        const size_t near =
            pixel_index(page, position_along(middle, (position){across, down}, reach));
        const rgba other = page->own[near];
        if ((page->clearance[near] > 1 &&
             contrast_with_blends(seen, own, other) <= ink->threshold / 2) ||
            (is_near_wall && contrast_with_blends(seen, other, page->wall_color) <= ink->threshold))
            return false;
    }
    return true;
}

/* Lists the unsorted pixels that join the first one in `members`. */
static bool gather_piece(const sheet *page, ink_map *ink, index_list *members)
{
    const bool is_inside = page->cells[members->items[0]] != NO_CELL;
    ink->pieces[members->items[0]] = (uint32_t)ink->lengths.count;
    for (size_t done = 0; done < members->count; done++) {
        const position at = pixel_middle(page, members->items[done]);
        for (int i = 0; i < 9; i++) {
            const int across = i % 3 - 1, down = i / 3 - 1;
            const size_t next = pixel_index(page, (position){at.x + across, at.y + down});
            if (ink->pieces[next] != UNSORTED || (page->cells[next] != NO_CELL) != is_inside)
                continue;
            ink->pieces[next] = (uint32_t)ink->lengths.count;
            if (!index_list_push(members, (uint32_t)next)) return false;
        }
    }
    return true;
}

static bool keep_or_wipe(const sheet *page, ink_map *ink, const index_list *members)
{
    rect box = {0};
    int depth = 0;
    for (size_t i = 0; i < members->count; i++) {
        const position at = pixel_middle(page, members->items[i]);
        box = rect_union(box, (rect){(int32_t)at.x, (int32_t)at.y, 1, 1});
        depth = max_int(depth, page->clearance[members->items[i]]);
    }
    if (depth > fmax(SPILL_DEPTH * page->corridor, ink->blur + 1) &&
        longer_side(box) > SPECK_LENGTH * page->corridor)
        return index_list_push(&ink->lengths, (uint32_t)longer_side(box));
    for (size_t i = 0; i < members->count; i++)
        ink->pieces[members->items[i]] = NO_PIECE;
    return true;
}

static bool sort_into_pieces(const sheet *page, ink_map *ink)
{
    index_list members = {0};
    bool ok = (ink->pieces = calloc(page->count, sizeof *ink->pieces)) != NULL;
    for (size_t i = 0; ok && i < page->count; i++)
        ink->pieces[i] = is_ink(page, ink, i) ? UNSORTED : NO_PIECE;
    for (size_t i = 0; ok && i < page->count; i++) {
        members.count = 0;
        ok = ink->pieces[i] != UNSORTED ||
             (index_list_push(&members, (uint32_t)i) && gather_piece(page, ink, &members) &&
              keep_or_wipe(page, ink, &members));
    }
    free(members.items);
    return ok;
}

bool find_ink(sheet *page, ink_map *ink)
{
    if (!remove_tint(page)) {
        ink->doubt = "the floor is painted over, or the picture is not this maze's";
        return true;
    }
    measure_pen(page, ink);
    ink->blur = measure_blur(page, ink->threshold);
    if (ink->blur > MOST_BLUR * page->corridor) {
        ink->doubt = "the picture is too small or too blurred to follow a line on";
        return true;
    }
    return sort_into_pieces(page, ink);
}

void ink_release(ink_map *ink)
{
    free(ink->pieces);
    free(ink->lengths.items);
}
