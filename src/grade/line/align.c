#include "grade/line/align.h"

#include "render/figure.h"

enum { PROBED_WALLS = 300, PROBES_ACROSS = 9, MOST_PROBES = PROBED_WALLS * PROBES_ACROSS };
enum { CHANNELS = 3, MOST_NUDGES = 8 /* of one size */ };

static const double FIRST_NUDGE = 0.25;  /* corridors */
static const double LAST_NUDGE = 0.1;    /* pixels of the copy */
static const double MOST_MISMATCH = 0.9; /* after nudging, against before, for that to count */

typedef struct {
    double level[CHANNELS];
} shade;

/* Points on and beside a sample of the walls, with their colours in the own picture. */
typedef struct {
    const scene *view;
    size_t walls, stride, count;
    position at[MOST_PROBES];
    shade wanted[MOST_PROBES];
    const image *copy;
    rgba paper;
} probe_list;

rgba color_on_paper(const image *picture, rgba paper, position at)
{
    const rgba color = image_color(picture, (int32_t)fmin(fmax(at.x, 0), picture->width - 1),
                                   (int32_t)fmin(fmax(at.y, 0), picture->height - 1));
    return color.a == OPAQUE ? color : rgba_over(color, paper);
}

/* Blended from four pixels, so that the match improves with each part of a pixel. */
static shade shade_at(const image *picture, rgba paper, position at)
{
    const position corner = {floor(at.x - 0.5), floor(at.y - 0.5)},
                   share = {at.x - 0.5 - corner.x, at.y - 0.5 - corner.y};
    shade sum = {{0}};
    for (int i = 0; i < 4; i++) {
        const int right = i & 1, down = i >> 1;
        const rgba color =
            color_on_paper(picture, paper, (position){corner.x + right, corner.y + down});
        const double weight = (right ? share.x : 1 - share.x) * (down ? share.y : 1 - share.y);
        sum.level[0] += weight * color.r;
        sum.level[1] += weight * color.g;
        sum.level[2] += weight * color.b;
    }
    return sum;
}

static void probe_wall(void *user, curve wall)
{
    probe_list *probes = user;
    if (probes->walls++ % probes->stride || probes->count == MOST_PROBES) return;
    const scene *view = probes->view;
    const double half = view->wall / 2.0, far = (half + view->pitch / 2.0) / 2;
    const double across[PROBES_ACROSS] = {0,   half - 0.5, 0.5 - half, half + 0.5, -half - 0.5,
                                          far, -far,       half,       -half};
    const pose middle = pose_along(wall, 0.5);
    for (size_t i = 0; i < PROBES_ACROSS; i++)
        probes->at[probes->count++] =
            position_along(middle.at, to_the_right(middle.way), across[i]);
}

/* The correlation of the two pictures at the probes, but for a constant factor. */
static double match_of(const probe_list *probes, const alignment *fit)
{
    shade seen = {{0}}, wanted = {{0}};
    double product = 0, square = 0;
    for (size_t i = 0; i < probes->count; i++) {
        const shade here = shade_at(probes->copy, probes->paper, aligned(fit, probes->at[i]));
        for (size_t c = 0; c < CHANNELS; c++) {
            seen.level[c] += here.level[c];
            wanted.level[c] += probes->wanted[i].level[c];
            product += here.level[c] * probes->wanted[i].level[c];
            square += here.level[c] * here.level[c];
        }
    }
    for (size_t c = 0; probes->count && c < CHANNELS; c++) {
        product -= seen.level[c] * wanted.level[c] / (double)probes->count;
        square -= seen.level[c] * seen.level[c] / (double)probes->count;
    }
    return product / sqrt(fmax(square, 1));
}

/* Unlike the correlation, it gains nothing by moving a probe from ink onto a wall. */
static double mismatch_of(const probe_list *probes, const alignment *fit)
{
    double sum = 0;
    for (size_t i = 0; i < probes->count; i++) {
        const shade here = shade_at(probes->copy, probes->paper, aligned(fit, probes->at[i]));
        double most = 0;
        for (size_t c = 0; c < CHANNELS; c++)
            most = fmax(most, fabs(here.level[c] - probes->wanted[i].level[c]));
        sum += fmin(most, LEVELS / 2.0);
    }
    return sum;
}

/* Moves the left, right, top or bottom edge of the picture by so many pixels of the copy. */
static alignment nudged(alignment fit, position size, unsigned side, double by)
{
    const bool is_near = side % 2 == 0;
    *(side < 2 ? &fit.scale.x : &fit.scale.y) +=
        (is_near ? -by : by) / (side < 2 ? size.x : size.y);
    if (is_near) *(side < 2 ? &fit.shift.x : &fit.shift.y) += by;
    return fit;
}

static double refine(const probe_list *probes, position size, alignment *fit)
{
    const scene *view = probes->view;
    const double first = FIRST_NUDGE * view->pitch * view->board->cells.shape->roominess *
                         fmin(fit->scale.x, fit->scale.y);
    const alignment start = *fit;
    double best = match_of(probes, fit);
    for (int halvings = 0; ldexp(first, -halvings) > LAST_NUDGE; halvings++) {
        bool has_gained = true;
        for (int round = 0; has_gained && round < MOST_NUDGES; round++) {
            has_gained = false;
            for (unsigned i = 0; i < 2 * SQUARE_SIDES; i++) {
                const alignment next =
                    nudged(*fit, size, i / 2, ldexp(i % 2 ? first : -first, -halvings));
                const double match = match_of(probes, &next);
                if (match > best) best = match, *fit = next, has_gained = true;
            }
        }
    }
    if (mismatch_of(probes, fit) > MOST_MISMATCH * mismatch_of(probes, &start)) *fit = start;
    return match_of(probes, fit);
}

static alignment centred(position size, const image *copy, double scale)
{
    return (alignment){{scale, scale},
                       {(copy->width - scale * size.x) / 2, (copy->height - scale * size.y) / 2}};
}

bool align_copy(const scene *view, const image *own, const image *copy, alignment *fit)
{
    probe_list *probes = calloc(1, sizeof *probes);
    if (!probes) return false;
    probes->view = view;
    probes->stride = (2 * (size_t)view->board->cells.count / PROBED_WALLS) | 1;
    probes->copy = copy;
    probes->paper = view->look.floor;
    stroke strokes[STROKE_COUNT];
    list_strokes(view, strokes);
    strokes[WALL_STROKE].trace(view, &(pen){probe_wall, probes});
    for (size_t i = 0; i < probes->count; i++)
        probes->wanted[i] = shade_at(own, probes->paper, probes->at[i]);
    const position size = {own->width, own->height},
                   stretch = {copy->width / size.x, copy->height / size.y};
    alignment starts[] = {{.scale = stretch},
                          centred(size, copy, fmin(stretch.x, stretch.y)),
                          centred(size, copy, fmax(stretch.x, stretch.y)),
                          {.scale = {1, 1}} /* padded at the right and the bottom */};
    double best = -INFINITY;
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        if (i > 0 && starts[i].scale.x == stretch.x && starts[i].scale.y == stretch.y) continue;
        const double match = refine(probes, size, &starts[i]);
        if (match > best) best = match, *fit = starts[i];
    }
    free(probes);
    return true;
}
