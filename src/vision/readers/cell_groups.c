#include "vision/readers/cell_groups.h"

#include "vision/readers/captions.h"

/* A cell's look is the mean luma in each of a few overlapping windows, and then its colour. Last
 * comes how far that colour may be off, since a screen that smooths letters with its red, green and
 * blue dots tinges each one differently. */
enum { WINDOWS = 4 /* each way */, SHADES = WINDOWS * WINDOWS, FRINGE = SHADES + 2, TRAITS };
enum { SHIFTS = 2 }; /* each way */

static const double BORDER = 0.1, WINDOW = 0.29; /* of a cell: grid lines lie in its border */
static const float COLOR_WEIGHT = 1.1F * SHADES, LEAST_PATTERN = 30, WIDEST_FRINGE = 8; /* levels */
/* Against the distance between unlike cells. */
static const double LEAST_RADIUS = 0.1, LARGEST_RADIUS = 0.45, WORST_FIT = 0.24;
static const double SHIFTED_RADIUS = 0.15, SHIFT = 0.6 /* pixels */;
static const double SHADOW = 18; /* levels by which a window's shadow may dim a plain cell */

typedef struct {
    float of[TRAITS];
} look;

typedef struct {
    const lattice *grid;
    const canvas *sheet;
    look *looks;
    uint8_t *signs;
    size_t cells;
    look means[MOST_SIGNS];
    uint32_t sizes[MOST_SIGNS];
    size_t count; /* of groups, some of which may be empty */
} grouping;

/* In levels. */
static float look_distance(const look *a, const look *b)
{
    float luma = 0,
          color = -SHADES * (a->of[FRINGE] < b->of[FRINGE] ? a->of[FRINGE] : b->of[FRINGE]);
    for (size_t i = 0; i < SHADES; i++)
        luma += fabsf(a->of[i] - b->of[i]);
    for (size_t i = SHADES; i < FRINGE; i++)
        color += fabsf(a->of[i] - b->of[i]);
    return (luma + (color > 0 ? color : 0)) / SHADES;
}

/* Pixels count for the share of them that lies in the window, so that a pitch may be a fraction. */
static inline float window_mean(const level_map *map, position from, position size)
{
    const int32_t left = (int32_t)floor(from.x), right = (int32_t)(from.x + size.x),
                  first = clamp_int(left, 0, map->width - 1),
                  last = clamp_int(right, 0, map->width - 1);
    /* Beyond the map's sides, its outermost pixels repeat. */
    const int32_t before = min_int(first, right) - left, after = right - max_int(last, left);
    const double bottom = from.y + size.y;
    double sum = 0;
    for (int32_t y = (int32_t)floor(from.y); y < bottom; y++) {
        const uint8_t *row = level_row(map, clamp_int(y, 0, map->height - 1));
        int32_t whole = max_int(before, 0) * row[first] + max_int(after, 0) * row[last];
        for (int32_t x = first; x < last; x++)
            whole += row[x];
        sum += ((y + 1 < bottom ? y + 1 : bottom) - (y > from.y ? y : from.y)) *
               (whole - (from.x - left) * row[first] + (from.x + size.x - right) * row[last]);
    }
    return (float)(sum / (size.x * size.y));
}

/* Small letters stand on whole pixels, each a little off its place. */
static double window_for(double pitch)
{
    return fmax(WINDOW * pitch, fmin(4, pitch / 2));
}

static float depth_of_pattern(const look *seen)
{
    float least = seen->of[0], most = least;
    for (size_t i = 1; i < SHADES; i++)
        least = fminf(least, seen->of[i]), most = fmaxf(most, seen->of[i]);
    return most - least;
}

static look look_of_cell(const lattice *grid, const canvas *sheet, position cell)
{
    const comb across = grid->lines[ACROSS], down = grid->lines[DOWN];
    const position corner = {tooth_at(across, cell.x + BORDER), tooth_at(down, cell.y + BORDER)};
    const position inner = {(1 - 2 * BORDER) * across.pitch, (1 - 2 * BORDER) * down.pitch};
    const position window = {window_for(across.pitch), window_for(down.pitch)};
    look seen;
    for (int32_t y = 0; y < WINDOWS; y++)
        for (int32_t x = 0; x < WINDOWS; x++)
            seen.of[y * WINDOWS + x] =
                window_mean(&sheet->channels[LUMA],
                            (position){corner.x + x * (inner.x - window.x) / (WINDOWS - 1),
                                       corner.y + y * (inner.y - window.y) / (WINDOWS - 1)},
                            window);
    for (size_t i = BLUENESS; i < CHANNELS; i++)
        seen.of[SHADES + i - BLUENESS] =
            COLOR_WEIGHT * window_mean(&sheet->channels[i], corner, inner);
    seen.of[FRINGE] = fminf(depth_of_pattern(&seen) / 5, WIDEST_FRINGE);
    return seen;
}

static tone tone_of_look(const look *seen)
{
    float luma = 0;
    for (size_t i = 0; i < SHADES; i++)
        luma += seen->of[i];
    return (tone){{(int32_t)(luma / SHADES), (int32_t)(seen->of[SHADES] / COLOR_WEIGHT),
                   (int32_t)(seen->of[SHADES + 1] / COLOR_WEIGHT)}};
}

static bool is_patterned(const look *seen)
{
    return depth_of_pattern(seen) > LEAST_PATTERN;
}

/* Most cells have their like nearby, which shows the noise. Most of the difference between
 * neighbours lies between unlike ones. */
static double choose_radius(const grouping *work, size_t columns, double *unlike)
{
    double pairs[LEVELS] = {0}, weights[LEVELS] = {0};
    for (size_t i = columns; i < work->cells; i++) {
        int32_t nearest = UINT8_MAX;
        const size_t backs[] = {1, columns, 2, 3, 2 * columns};
        for (size_t j = 0; j < COUNT_OF(backs) && backs[j] <= i; j++) {
            const float apart = look_distance(&work->looks[i], &work->looks[i - backs[j]]);
            const int32_t level = min_int((int32_t)apart, UINT8_MAX);
            nearest = min_int(nearest, level);
            if (backs[j] == 1 || backs[j] == columns) weights[level] += apart;
        }
        pairs[nearest]++;
    }
    *unlike = level_at_share(weights, 0.5) + 1;
    return fmin(LEAST_RADIUS * *unlike + 2.5 * level_at_share(pairs, 0.5),
                LARGEST_RADIUS * *unlike);
}

/* Among the groups of over `least` cells but for `other`. MOST_SIGNS if there is none. */
static size_t nearest_group(const grouping *work, const look *seen, uint32_t least, size_t other,
                            float *distance)
{
    size_t nearest = MOST_SIGNS;
    *distance = INFINITY;
    for (size_t i = 0; i < work->count; i++) {
        if (work->sizes[i] <= least || i == other) continue;
        const float apart = look_distance(seen, &work->means[i]);
        if (apart < *distance) *distance = apart, nearest = i;
    }
    return nearest;
}

static void add_to_group(grouping *work, size_t group, const look *seen, uint32_t cells)
{
    const float share = (float)cells / (float)(work->sizes[group] += cells);
    for (size_t i = 0; i < TRAITS; i++)
        work->means[group].of[i] += share * (seen->of[i] - work->means[group].of[i]);
}

/* A cell that is near no group starts one. Returns false if there would be too many. */
static bool gather(grouping *work, double radius)
{
    memset(work->sizes, 0, sizeof work->sizes);
    work->count = 0;
    for (size_t i = 0; i < work->cells; i++) {
        float distance;
        size_t group = nearest_group(work, &work->looks[i], 0, MOST_SIGNS, &distance);
        if (distance > radius) group = work->count++;
        if (group == MOST_SIGNS) return false;
        add_to_group(work, group, &work->looks[i], 1);
        work->signs[i] = (uint8_t)group;
    }
    return true;
}

static void join_groups(grouping *work, size_t from, size_t to)
{
    add_to_group(work, to, &work->means[from], work->sizes[from]);
    work->sizes[from] = 0;
    for (size_t i = 0; i < work->cells; i++)
        if (work->signs[i] == from) work->signs[i] = (uint8_t)to;
}

/* Joins the group that is nearest to a common one to that, if they are nearly alike or there are
 * too many common ones. Returns false if there is no need. */
static bool join_nearest(grouping *work, double radius, double shadow)
{
    size_t common = 0, from = MOST_SIGNS, to = 0;
    float least = INFINITY, distance;
    for (size_t i = 0; i < work->count; i++)
        common += work->sizes[i] > MOST_OF_RARE_SIGN;
    for (size_t i = 0; i < work->count; i++) {
        const size_t other = nearest_group(work, &work->means[i], MOST_OF_RARE_SIGN, i, &distance);
        const bool is_surplus = common > MOST_COMMON_SIGNS && work->sizes[i] > MOST_OF_RARE_SIGN;
        const bool is_shaded = distance < shadow && depth_of_pattern(&work->means[i]) < SHADOW &&
                               depth_of_pattern(&work->means[other]) < SHADOW;
        if (work->sizes[i] && distance < least &&
            (is_surplus || is_shaded || distance < 1.25 * radius))
            least = distance, from = i, to = other;
    }
    if (from == MOST_SIGNS) return false;
    join_groups(work, from, to);
    return true;
}

static position most_typical_cell(const grouping *work, size_t group)
{
    size_t best = 0;
    float least = INFINITY;
    for (size_t i = 0; i < work->cells; i++) {
        if (work->signs[i] != group) continue;
        const float apart = look_distance(&work->looks[i], &work->means[group]);
        if (apart < least) least = apart, best = i;
    }
    const size_t columns = (size_t)work->grid->columns, row = best / columns;
    return (position){(double)(best % columns), (double)row};
}

/* A letter stands on whole pixels, or the pitch is a little off. So it has several groups, each of
 * which looks like another once it is moved by about a pixel. */
static void join_if_shifted(grouping *work, size_t group, double radius)
{
    const position cell = most_typical_cell(work, group);
    const comb *lines = work->grid->lines;
    size_t nearest = MOST_SIGNS;
    for (int32_t y = -SHIFTS; y <= SHIFTS; y++) {
        for (int32_t x = -SHIFTS; x <= SHIFTS; x++) {
            const look seen = look_of_cell(work->grid, work->sheet,
                                           (position){cell.x + x * SHIFT / lines[ACROSS].pitch,
                                                      cell.y + y * SHIFT / lines[DOWN].pitch});
            float distance;
            const size_t other = nearest_group(work, &seen, MOST_OF_RARE_SIGN, group, &distance);
            if (distance < radius && is_patterned(&work->means[other]))
                radius = distance, nearest = other;
        }
    }
    if (nearest != MOST_SIGNS) join_groups(work, group, nearest);
}

/* Returns the misfit. A cell weighs as much as it differs from the last, so the page weighs little.
 */
static double sort_cells(grouping *work, size_t columns, double *contrast)
{
    double unlike, radius = choose_radius(work, columns, &unlike), sum = 0, weight = 0;
    *contrast = unlike;
    while (!gather(work, radius))
        if ((radius *= 1.4) > 1.4 * LARGEST_RADIUS * unlike) return INFINITY;
    while (join_nearest(work, radius, fmin(SHADOW, unlike / 3))) {
    }
    for (size_t i = 1; i < work->cells; i++) {
        const double differs = work->signs[i] != work->signs[i - 1];
        const bool is_rare = work->sizes[work->signs[i]] <= MOST_OF_RARE_SIGN;
        sum += differs * (is_rare ? unlike / 2
                                  : look_distance(&work->looks[i], &work->means[work->signs[i]]));
        weight += differs;
    }
    const double misfit = sum / fmax(weight, 1) / unlike;
    for (size_t i = work->count; misfit <= WORST_FIT && i-- > 0;)
        if (work->sizes[i] && is_patterned(&work->means[i]))
            join_if_shifted(work, i, fmin(radius, SHIFTED_RADIUS * unlike));
    return misfit;
}

static double describe_groups(grouping *work, cell_groups *groups)
{
    const double misfit = sort_cells(work, (size_t)groups->grid.columns, &groups->contrast);
    for (size_t i = 0; i < min_size(work->count, MOST_SIGNS); i++) {
        groups->colors[i] = tone_of_look(&work->means[i]);
        groups->is_patterned[i] = is_patterned(&work->means[i]);
    }
    return misfit;
}

/* Captions take up groups, and their letters would pass for ends. Returns whether there are any. */
static bool erase_captions(grouping *work, cell_groups *groups)
{
    page_layout all = {&groups->text, groups->is_patterned, .paper = 0};
    bool has_captions = false;
    lay_out_page(&all);
    groups->board = all.board;
    for (int32_t i = 0; i < all.text->columns * all.text->rows; i++)
        if (is_in_caption(&all, (point){i % all.text->columns, i / all.text->columns}))
            work->looks[i] = work->means[all.paper], has_captions = true;
    return has_captions;
}

bool group_cells(cell_groups *groups, const canvas *sheet)
{
    const lattice *grid = &groups->grid;
    const size_t cells = (size_t)grid->columns * (size_t)grid->rows;
    look *looks = calloc(cells, sizeof *looks), *next = looks;
    uint8_t *signs = calloc(cells, sizeof *signs);
    grouping work = {grid, sheet, looks, signs, .cells = cells};
    const bool ok = looks && signs;
    for (point cell = {0, 0}; ok && cell.y < grid->rows; cell.y++)
        for (cell.x = 0; cell.x < grid->columns; cell.x++)
            *next++ = look_of_cell(grid, sheet, (position){cell.x, cell.y});
    groups->text = (sign_grid){grid->columns, grid->rows, .signs = signs};
    groups->misfit = ok ? describe_groups(&work, groups) : INFINITY;
    if (ok && isfinite(groups->misfit) && erase_captions(&work, groups))
        groups->misfit = describe_groups(&work, groups);
    if (groups->misfit > WORST_FIT) free(signs), groups->text.signs = NULL;
    free(looks);
    return ok;
}
