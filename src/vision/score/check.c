#include "vision/score/check.h"

#include "vision/shapes/morphology.h"

static const double SPANNING = 0.45;      /* of a corridor's width */
static const double IN_MOST_CELLS = 0.35; /* pieces for each square of that width */

/* As thick as the walls, and no busier than a bent piece of one: letters and arrows have more ink
 * for their size, and specks have less. */
static bool is_piece_of_wall(const region *piece, const floor_plan *plan)
{
    const double length = length_of(piece->box.width, piece->box.height);
    return longer_side(piece->box) >= plan->wall && piece->area >= 0.45 * length * plan->wall &&
           piece->area <= length * (1.3 * plan->wall + 1) && (plan->wall > 2 || length > 4);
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

/* Free-standing walls are set aside as loose with the specks, if they are short. */
static bool add_pieces(plane *barriers, const floor_plan *plan, const sketch *seen, bool is_loose)
{
    regions pieces = {0};
    if (!is_loose && !seen->missed.words) return true;
    const bool found = find_on_floor(&pieces, is_loose ? &plan->loose : &seen->missed, plan);
    bool *chosen = calloc(pieces.count + 1, sizeof *chosen);
    const bool ok = found && chosen, repeats = ok && is_pattern(&pieces, plan);
    for (size_t i = 0; ok && i < pieces.count; i++) {
        const bool spans = longer_side(pieces.items[i].box) >= SPANNING * plan->corridor;
        chosen[i] = is_loose ? is_piece_of_wall(&pieces.items[i], plan) && (spans || !repeats)
                             : spans && !(repeats && seen->reader == READER_EDGES);
    }
    if (ok) paint_regions(barriers, (point){0, 0}, &pieces, chosen);
    free(chosen);
    regions_release(&pieces);
    return ok;
}

bool find_barriers(plane *barriers, const floor_plan *plan, const sketch *seen)
{
    const bool ok = plane_create(barriers, plan->floor.width, plan->floor.height) &&
                    add_pieces(barriers, plan, seen, false);
    if (ok) grow_square(barriers, 1); /* up to the walls, whose soft sides were left out */
    if (!ok || !add_pieces(barriers, plan, seen, true)) return false;
    if (plane_count(barriers) == 0) plane_release(barriers);
    return true;
}

void clear_at_stops(plane *barriers, const point *stops, size_t count, int32_t corridor)
{
    for (size_t i = 0; i < count; i++)
        plane_fill_rect(barriers,
                        rect_grown((rect){stops[i].x, stops[i].y, 1, 1}, corridor / 2 + 2), false);
}
