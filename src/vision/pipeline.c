/*                      ┌─ free-form ─┐
 * picture ─► locate ─►─┼─ tiles ─────┼─► sketches ─► outline ─► plans ─► ends ─► judge ─► docket
 *            places    └─ edges ─────┘
 *
 * Readers take turns at each place, until the judge is sure of a route there. If it is sure
 * of none, the picture is read again from afar. */
#include "vision/pipeline.h"

#include "vision/canvas/prepare.h"
#include "vision/hearing.h"
#include "vision/readers/boxed.h"
#include "vision/readers/exact.h"
#include "vision/readers/free_form.h"
#include "vision/readers/lattice.h"

static reader *const readers[] = {read_free_form, read_lattice, read_free_form_again};

static bool read_place(hearing *court, const canvas *sheet, const canvas *evened,
                       const mazeimg_solve_options *options)
{
    subject task = {sheet,        court->edges,       *court->where,
                    options->ink, options->threshold, .take = hear_sketch,
                    .user = court};
    const bool is_free = options->threshold == MAZEIMG_AUTO;
    bool ok = list_colorings(&task.colorings, sheet, is_free ? evened : NULL, task.where.box,
                             court->edges->step, options->ink);
    /* Beside a maze that is sure, other places are mostly toolbars and drawings, and get one try.
     */
    for (size_t i = 0; ok && is_free && i < (court->is_sure_elsewhere ? 1 : COUNT_OF(readers)); i++)
        ok = readers[i](&task);
    ok = ok && (is_free || read_at_threshold(&task));
    colorings_release(&task.colorings);
    return ok || court->has_adjourned;
}

static bool read_canvas(hearing *court, const canvas *sheet, const mazeimg_solve_options *options)
{
    level_map even = {0};
    edge_map edges = {0};
    place_list places = {0};
    bool ok = even_out_light(&even, &sheet->channels[LUMA]) && find_edges(&edges, sheet) &&
              ((options->threshold == MAZEIMG_AUTO && is_all_noise(sheet)) ||
               find_places(&places, sheet, &edges));
    const canvas evened = {{even, sheet->channels[BLUENESS], sheet->channels[REDNESS]}};
    court->edges = &edges;
    for (size_t i = 0; ok && i < places.count; i++)
        ok = !open_place(court, &places.items[i]) ||
             read_place(court, sheet, even.levels ? &evened : NULL, options);
    court->edges = NULL, court->where = NULL;
    plane_release(&edges.pixels);
    free(even.levels);
    return ok;
}

/* From further off, textures and hatching blend into flat walls, and broken walls into whole. */
static bool read_from_afar(hearing *court, const image *picture, point size,
                           const mazeimg_solve_options *options)
{
    picture_readings *near = court->found;
    const int32_t zoom = distant_zoom(size, near->scale);
    picture_readings far = {.scale = zoom * near->scale};
    canvas sheet = {0};
    if (!zoom || options->threshold != MAZEIMG_AUTO || !reopen_hearing(court, &far)) return true;
    const bool ok = canvas_of_picture(&sheet, picture, far.scale) &&
                    read_canvas(court, &sheet, options) &&
                    docket_add_distant(&near->proposals, &far.proposals, zoom, size);
    court->found = near;
    picture_readings_release(&far);
    canvas_release(&sheet);
    return ok;
}

static bool read_reduced(hearing *court, const image *picture, const mazeimg_solve_options *options)
{
    canvas sheet = {0};
    const bool ok = reduce_picture(&sheet, &court->found->scale, picture) &&
                    read_canvas(court, &sheet, options);
    const point size = {canvas_rect(&sheet).width, canvas_rect(&sheet).height};
    canvas_release(&sheet);
    return ok && read_from_afar(court, picture, size, options);
}

mazeimg_status read_picture(mazeimg_context *context, const image *picture,
                            const mazeimg_solve_options *options, const itinerary *asked,
                            const pipeline_probe *probe, picture_readings *found)
{
    hearing court = {.context = context, .asked = asked, .probe = probe, .found = found};
    proposal exact = {.reader = READER_EXACT, .maze_odds = INFINITY};
    found->scale = 1;
    bool ok = picture->is_typed ? read_typed(picture, options, asked, &exact.plan, &exact.ends)
              : options->raw    ? read_raw(picture, options, &exact.plan, &exact.ends)
                                : read_boxed(picture, options, asked, &exact.plan, &exact.ends);
    ok = ok && (exact.plan.floor.words ? hear_proposal(&court, &exact)
                                       : read_reduced(&court, picture, options));
    proposal_release(&exact);
    return court.status != MAZEIMG_OK ? court.status : status_of_allocation(context, ok);
}

void picture_readings_release(picture_readings *found)
{
    docket_release(&found->proposals);
    plane_release(&found->first_walls);
}
