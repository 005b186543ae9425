#include "vision/score/check.h"

#include "vision/outline/tidy.h"
#include "vision/shapes/morphology.h"

static const double SPANNING = 0.45, LONE_WALL = 0.6; /* of a corridor's width */
static const double IN_MOST_CELLS = 0.35;             /* pieces for each square of that width */

/* As thick as the walls, and no busier than a bent piece of one: letters and arrows have more ink
 * for their size, and specks have less. */
static bool is_piece_of_wall(const region *piece, const floor_plan *plan)
{
    const double length = length_of(piece->box.width, piece->box.height);
    return longer_side(piece->box) >= plan->wall && piece->area >= 0.45 * length * plan->wall &&
           piece->area <= length * (1.3 * plan->wall + 1) && (plan->wall > 2 || length > 4);
}

/* A bent wall has more ink for its size, and so has a thin one that lies between two rows of
 * pixels. */
static bool may_be_wall(const region *piece, const floor_plan *plan)
{
    const int32_t length = piece->box.width + piece->box.height;
    return piece->area >= 0.45 * longer_side(piece->box) * plan->wall &&
           piece->area <= length * (plan->wall + 2.0) && 2 * piece->runs < 3 * (uint32_t)length;
}

static bool find_on_floor(regions *pieces, const plane *ink, const floor_plan *plan)
{
    plane on_floor;
    if (!plane_copy(&on_floor, ink)) return false;
    plane_intersect(&on_floor, &plan->floor);
    const bool ok = find_regions(pieces, &on_floor, JOIN_AT_CORNERS);
    plane_release(&on_floor);
    return ok;
}

/* What lies in most cells is no wall, but pellets, numbers or the lines of squared paper. */
static bool is_pattern(const regions *pieces, const floor_plan *plan)
{
    double count = 0;
    for (size_t i = 0; i < pieces->count; i++)
        count += fmax(1, outline_length(&pieces->items[i]) / (2 * plan->corridor));
    return count * plan->corridor * plan->corridor >
           IN_MOST_CELLS * (double)plane_count(&plan->floor);
}

typedef enum {
    INK_MISSED, /* by the reader */
    INK_GREY,   /* taken for a thing: a stretch of wall that is paler than the rest */
    INK_LOOSE,  /* set aside with the specks: a short wall that stands alone */
} ink_kind;

static bool is_barrier(const region *piece, const floor_plan *plan, const sketch *seen,
                       ink_kind kind, bool repeats)
{
    const int32_t length = longer_side(piece->box);
    const bool spans = length >= SPANNING * plan->corridor;
    if (kind == INK_LOOSE && !repeats)
        return is_piece_of_wall(piece, plan) ||
               (length >= LONE_WALL * plan->corridor && may_be_wall(piece, plan));
    if (kind == INK_LOOSE)
        return is_piece_of_wall(piece, plan) &&
               (spans || length >= max_int(5 * plan->wall, plan->corridor / 4));
    if (kind == INK_MISSED) return spans && !(repeats && seen->reader == READER_EDGES);
    return spans && !repeats && length <= 3 * plan->corridor &&
           piece->area < SPANNING * plan->corridor * length;
}

static bool add_pieces(plane *barriers, const plane *ink, const floor_plan *plan,
                       const sketch *seen, ink_kind kind)
{
    regions pieces = {0};
    const bool found = find_on_floor(&pieces, ink, plan);
    bool *chosen = calloc(pieces.count + 1, sizeof *chosen);
    const bool ok = found && chosen, repeats = ok && is_pattern(&pieces, plan);
    for (size_t i = 0; ok && i < pieces.count; i++)
        chosen[i] = is_barrier(&pieces.items[i], plan, seen, kind, repeats);
    if (ok) drop_floating_pieces(chosen, &pieces, &plan->walls, plan->corridor);
    if (ok) paint_regions(barriers, (point){0, 0}, &pieces, chosen);
    free(chosen);
    regions_release(&pieces);
    return ok;
}

static bool add_grey_pieces(plane *barriers, const floor_plan *plan, const sketch *seen)
{
    const regions *blobs = &seen->objects->blobs[HUE_GREY];
    plane grey;
    if (!blobs->count || seen->reader != READER_FREE_FORM) return true;
    if (!plane_create(&grey, barriers->width, barriers->height)) return false;
    for (const run *each = blobs->runs; each < blobs->runs + blobs->run_count; each++)
        plane_fill_span(&grey, each->y, each->from, each->to, true);
    const bool ok = add_pieces(barriers, &grey, plan, seen, INK_GREY);
    plane_release(&grey);
    return ok;
}

bool find_barriers(plane *barriers, const floor_plan *plan, const sketch *seen)
{
    const bool ok =
        plane_create(barriers, plan->floor.width, plan->floor.height) &&
        (!seen->missed.words || add_pieces(barriers, &seen->missed, plan, seen, INK_MISSED)) &&
        add_grey_pieces(barriers, plan, seen);
    if (ok) grow_square(barriers, 1); /* up to the walls, whose soft sides were left out */
    if (!ok || !add_pieces(barriers, &plan->loose, plan, seen, INK_LOOSE)) return false;
    if (plane_count(barriers) == 0) plane_release(barriers);
    return true;
}

void clear_at_stops(plane *barriers, const point *stops, size_t count, int32_t corridor)
{
    for (size_t i = 0; i < count; i++) {
        point near;
        if (plane_nearest(barriers, stops[i], corridor / 4.0 + 1, &near))
            plane_fill_rect(barriers,
                            rect_grown((rect){stops[i].x, stops[i].y, 1, 1}, corridor * 3 / 4 + 2),
                            false);
    }
}
