#include "vision/readers/cell_groups.h"

/* A cell's look is the mean luma in each of a few overlapping windows, and then its colour. */
enum { WINDOWS = 4 /* each way */, SHADES = WINDOWS * WINDOWS, TRAITS = SHADES + 2 };

static const double BORDER = 0.1, WINDOW = 0.29; /* of a cell: grid lines lie in its border */
static const float COLOR_WEIGHT = 0.7F * SHADES;
/* Against the distance between unlike cells. */
static const double LEAST_RADIUS = 0.13, LARGEST_RADIUS = 0.45, WORST_FIT = 0.24;

typedef struct {
    float of[TRAITS];
} look;

typedef struct {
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
    float sum = 0;
    for (size_t i = 0; i < TRAITS; i++)
        sum += fabsf(a->of[i] - b->of[i]);
    return sum / SHADES;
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

static look look_of_cell(const lattice *grid, const canvas *sheet, point cell)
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

/* Many neighbours are alike, and show the noise. Most of the difference lies between the others. */
static double choose_radius(const grouping *work, size_t columns, double *unlike)
{
    double pairs[LEVELS] = {0}, weights[LEVELS] = {0};
    for (size_t i = columns; i < work->cells; i++) {
        for (size_t back = 1; back; back = back == 1 ? columns : 0) {
            const float apart = look_distance(&work->looks[i], &work->looks[i - back]);
            const int32_t level = min_int((int32_t)apart, UINT8_MAX);
            pairs[level]++, weights[level] += apart;
        }
    }
    *unlike = level_at_share(weights, 0.5) + 1;
    return fmin(LEAST_RADIUS * *unlike + 2.5 * level_at_share(pairs, 0.25),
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

/* Joins the group that is nearest to a common one to that, if they are nearly alike or there are
 * too many common ones. Returns false if there is no need. */
static bool join_nearest(grouping *work, double radius)
{
    size_t common = 0, from = MOST_SIGNS, to = 0;
    float least = INFINITY, distance;
    for (size_t i = 0; i < work->count; i++)
        common += work->sizes[i] > MOST_OF_RARE_SIGN;
    for (size_t i = 0; i < work->count; i++) {
        const size_t other = nearest_group(work, &work->means[i], MOST_OF_RARE_SIGN, i, &distance);
        const bool is_surplus = common > MOST_COMMON_SIGNS && work->sizes[i] > MOST_OF_RARE_SIGN;
        if (work->sizes[i] && distance < least && (is_surplus || distance < 1.25 * radius))
            least = distance, from = i, to = other;
    }
    if (from == MOST_SIGNS) return false;
    add_to_group(work, to, &work->means[from], work->sizes[from]);
    work->sizes[from] = 0;
    for (size_t i = 0; i < work->cells; i++)
        if (work->signs[i] == from) work->signs[i] = (uint8_t)to;
    return true;
}

/* Returns the misfit. A cell weighs as much as it differs from the last, so the page weighs little.
 */
static double sort_cells(grouping *work, size_t columns)
{
    double unlike, radius = choose_radius(work, columns, &unlike), sum = 0, weight = 0;
    while (!gather(work, radius))
        if ((radius *= 1.4) > 1.4 * LARGEST_RADIUS * unlike) return INFINITY;
    while (join_nearest(work, radius)) {
    }
    for (size_t i = 1; i < work->cells; i++) {
        const double differs = work->signs[i] != work->signs[i - 1];
        const bool is_rare = work->sizes[work->signs[i]] <= MOST_OF_RARE_SIGN;
        sum += differs * (is_rare ? unlike / 2
                                  : look_distance(&work->looks[i], &work->means[work->signs[i]]));
        weight += differs;
    }
    return sum / fmax(weight, 1) / unlike;
}

bool group_cells(cell_groups *groups, const canvas *sheet)
{
    const lattice *grid = &groups->grid;
    const size_t cells = (size_t)grid->columns * (size_t)grid->rows;
    look *looks = calloc(cells, sizeof *looks), *next = looks;
    uint8_t *signs = calloc(cells, sizeof *signs);
    grouping work = {looks, signs, .cells = cells};
    const bool ok = looks && signs;
    for (point cell = {0, 0}; ok && cell.y < grid->rows; cell.y++)
        for (cell.x = 0; cell.x < grid->columns; cell.x++)
            *next++ = look_of_cell(grid, sheet, cell);
    groups->misfit = ok ? sort_cells(&work, (size_t)grid->columns) : INFINITY;
    for (size_t i = 0; i < min_size(work.count, MOST_SIGNS); i++)
        groups->colors[i] = tone_of_look(&work.means[i]);
    if (groups->misfit <= WORST_FIT)
        groups->text = (sign_grid){grid->columns, grid->rows, signs};
    else
        free(signs);
    free(looks);
    return ok;
}
