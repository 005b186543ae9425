/*                      ┌─ free-form ─┐
 * picture ─► locate ─►─┼─ cells ─────┼─► sketches ─► outline ─► plans ─► ends ─► score
 *            places    └─ edges ─────┘
 *
 * Each place gets its tries in turn, until a route there is sure or the effort is spent. If no
 * route is sure, the picture is read again from afar. */
#include "vision/loop/pipeline.h"

#include "vision/canvas/prepare.h"
#include "vision/loop/outlines.h"
#include "vision/loop/tries.h"
#include "vision/readers/boxed.h"
#include "vision/readers/exact.h"
#include "vision/readers/palette.h"

static bool read_place(loop_state *state, const canvas *sheet, const canvas *evened,
                       const mazeimg_solve_options *options)
{
    try_list tries;
    bool ok = list_tries(&tries, state, sheet, evened, options);
    for (size_t i = 0; ok && i < tries.count && state->status == MAZEIMG_OK; i++) {
        if (tries.items[i].kind == TRY_CELLS && !allow_some_effort(state)) continue;
        if (!wants_another_sketch(state)) continue;
        sketch_list sketches = {.count = 0};
        ok = make_sketches(&tries, i, &sketches);
        for (size_t j = 0; ok && j < sketches.count && wants_another_sketch(state); j++) {
            plan_report report = NO_PLAN;
            ok = finish_sketch(&tries, i, &sketches.items[j]) &&
                 score_sketch(state, &sketches.items[j], &report);
            note_result(&tries, i, report);
        }
        for (size_t j = 0; j < sketches.count; j++)
            sketch_release(&sketches.items[j]);
    }
    try_list_release(&tries);
    return ok;
}

static bool read_canvas(loop_state *state, const canvas *sheet,
                        const mazeimg_solve_options *options)
{
    level_map even = {0};
    edge_map edges = {0};
    place_list places = {0};
    bool ok = even_out_light(&even, &sheet->channels[LUMA]) && find_edges(&edges, sheet) &&
              ((options->threshold == MAZEIMG_AUTO && is_all_noise(sheet)) ||
               find_places(&places, sheet, &edges));
    const canvas evened = {.channels = {even, sheet->channels[BLUENESS], sheet->channels[REDNESS]}};
    state->edges = &edges;
    for (size_t i = 0; ok && i < places.count; i++)
        ok = !begin_place(state, &places.items[i]) ||
             read_place(state, sheet, even.levels ? &evened : NULL, options);
    state->edges = NULL, state->where = NULL;
    plane_release(&edges.pixels);
    free(even.levels);
    return ok;
}

/* From further off, textures and hatching blend into flat walls, and broken walls into whole. */
static bool read_from_afar(loop_state *state, const image *picture, point size,
                           const mazeimg_solve_options *options)
{
    picture_readings *near = state->found;
    const int32_t zoom = distant_zoom(size, near->scale);
    picture_readings far = {.scale = zoom * near->scale};
    canvas sheet = {0};
    if (!zoom || options->threshold != MAZEIMG_AUTO || !begin_second_view(state, &far)) return true;
    const bool ok = canvas_of_picture(&sheet, picture, far.scale, state->threads) &&
                    read_canvas(state, &sheet, options) &&
                    add_distant_proposals(&near->proposals, &far.proposals, zoom, size);
    state->found = near;
    picture_readings_release(&far);
    canvas_release(&sheet);
    return ok;
}

static bool read_reduced(loop_state *state, const image *picture,
                         const mazeimg_solve_options *options)
{
    canvas sheet = {0};
    const bool ok = reduce_picture(&sheet, &state->found->scale, picture, state->threads) &&
                    read_canvas(state, &sheet, options);
    const point size = {canvas_rect(&sheet).width, canvas_rect(&sheet).height};
    canvas_release(&sheet);
    return ok && read_from_afar(state, picture, size, options);
}

mazeimg_status read_picture(mazeimg_context *context, const image *picture,
                            const mazeimg_solve_options *options, const itinerary *asked,
                            const pipeline_probe *probe, picture_readings *found)
{
    loop_state state = {context, thread_pool_new(context), .asked = asked, .probe = probe,
                        .found = found};
    proposal exact = {.reader = READER_EXACT, .maze_odds = INFINITY};
    const image visible =
        options->threshold == MAZEIMG_AUTO ? with_visible_colors(picture) : *picture;
    picture = &visible;
    found->scale = 1;
    bool ok = picture->is_typed ? read_typed(picture, &exact.plan, &exact.ends)
              : options->raw || is_occupancy_map(picture)
                  ? read_raw(picture, options, &exact.plan, &exact.ends)
                  : read_boxed(picture, options, asked, &exact.plan, &exact.ends);
    ok = ok && (exact.plan.floor.words ? score_proposal(&state, &exact)
                                       : read_reduced(&state, picture, options));
    proposal_release(&exact);
    thread_pool_free(state.threads);
    return state.status != MAZEIMG_OK ? state.status : status_of_allocation(context, ok);
}

void picture_readings_release(picture_readings *found)
{
    proposal_list_release(&found->proposals);
    plane_release(&found->first_walls);
}
