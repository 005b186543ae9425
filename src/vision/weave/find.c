#include "vision/weave/find.h"

#include "vision/locate/slant.h"
#include "vision/weave/fit.h"
#include "vision/weave/proposal.h"

enum { MOST_ZOOM = 3 };    /* of a second look */
enum { CLEAR_PITCH = 20 }; /* pixels, at which the ground between two corridors is sure to show */

/* Pixels by which a place's lines rise from one side of it to the other. */
static const double LEAST_SLANTED_DRIFT = 3, MOST_UPRIGHT_DRIFT = 20;
static const double MOST_EDGES = 10; /* pixels in a cell, for each pixel of its side */

typedef struct {
    const image *picture;
    picture_readings *found;
    weave_list *weaves;
    bool is_thorough;
    canvas sheet;
    edge_map edges;
    int32_t scale;
    double finest; /* the least pitch of a place in which no weave was found */
} weave_search;

static projection enlarged(projection map, double scale)
{
    position *parts[] = {&map.origin, &map.across, &map.down};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        *parts[i] = (position){parts[i]->x * scale, parts[i]->y * scale};
    return map;
}

static rect rescaled(rect box, int32_t from, int32_t to)
{
    return (rect){box.x * from / to, box.y * from / to, box.width * from / to,
                  box.height * from / to};
}

static bool is_known(const weave_search *search, const weave *woven)
{
    const position middle =
        pixel_in_weave(woven, (position){woven->grid.columns / 2.0, woven->grid.rows / 2.0});
    const int32_t scale = search->found->scale;
    for (size_t i = 0; i < search->weaves->count; i++)
        if (rect_contains(search->weaves->items[i].box,
                          (point){(int32_t)middle.x / scale, (int32_t)middle.y / scale}))
            return true;
    return false;
}

static bool read_place(weave_search *search, const place *where, weave *woven)
{
    projection map = projection_of_box(canvas_rect(&search->sheet)), slanted;
    canvas upright = {0};
    double pitch = 0;
    const double drift = fabs(where->tilt) * longer_side(where->box);
    bool ok = drift > MOST_UPRIGHT_DRIFT || fit_weave(&search->sheet, where->box, woven, &pitch);
    if (ok && !woven->board && drift > LEAST_SLANTED_DRIFT &&
        (where->is_square || search->is_thorough) &&
        find_slant(&slanted, where, &search->edges.pixels)) {
        map = slanted;
        ok = straighten_canvas(&upright, &search->sheet, &map) &&
             fit_weave(&upright, canvas_rect(&upright), woven, &pitch);
    }
    if (!woven->board && pitch > 0) search->finest = fmin(search->finest, pitch);
    woven->map = enlarged(map, search->scale);
    if (!woven->board && woven->shows_bridges && !search->weaves->count)
        search->weaves->unread = rescaled(where->box, search->scale, search->found->scale);
    if (woven->board && is_known(search, woven)) weave_release(woven);
    woven->shows_bridges = false;
    canvas_release(&upright);
    return ok;
}

/* Its walls stand too far apart for one place to hold them all. */
static bool read_small_weave(const weave_search *search, weave *woven)
{
    const plane *edges = &search->edges.pixels;
    const rect box = plane_bounds(edges);
    const bool ok = (double)plane_count(edges) > MOST_EDGES * FEW_ACROSS * longer_side(box) ||
                    fit_small_weave(&search->sheet, box, woven);
    woven->map = enlarged(projection_of_box(canvas_rect(&search->sheet)), search->scale);
    return ok;
}

static bool replace_proposals(const weave_search *search, weave *woven)
{
    proposal_list *list = &search->found->proposals;
    const int32_t scale = search->found->scale;
    scored_proposal entry = {.merit = INFINITY};
    bool ok = propose_weave(woven, search->picture, scale, &entry.maze) &&
              score_route(&entry.own, &entry.maze, &(itinerary){0}, scale, NULL, NULL);
    woven->box = entry.maze.plan.box;
    for (size_t i = list->count; ok && i-- > 0;) {
        if (!are_rivals(list->items[i].maze.plan.box, woven->box)) continue;
        proposal_release(&list->items[i].maze);
        list->items[i] = list->items[--list->count];
    }
    ok = ok && add_proposal(list, &entry);
    proposal_release(&entry.maze);
    return ok;
}

/* So that the next places are elsewhere. */
static void forget_edges(weave_search *search, const weave *woven)
{
    const rect box = rescaled(woven->box, search->found->scale, search->scale);
    plane_fill_rect(&search->edges.pixels,
                    rect_grown(box, (int32_t)woven->grid.lines[ACROSS].pitch / 2), false);
}

/* Adds the weave of the busiest place that has one. */
static bool find_next(weave_search *search)
{
    weave_list *weaves = search->weaves;
    weave *woven = &weaves->items[weaves->count];
    place_list places = {.count = 0};
    bool ok = find_places(&places, &search->sheet, &search->edges);
    if (!search->is_thorough && !weaves->count) places.count = min_size(places.count, 1);
    for (size_t i = 0; ok && !woven->board && i < places.count; i++)
        ok = read_place(search, &places.items[i], woven);
    if (ok && !woven->board && !weaves->count) ok = read_small_weave(search, woven);
    if (!woven->board) return ok;
    weaves->count++;
    ok = ok && replace_proposals(search, woven);
    if (ok) forget_edges(search, woven);
    return ok;
}

static bool search_at_scale(weave_search *search, int32_t scale)
{
    const weave_list *weaves = search->weaves;
    search->scale = scale;
    bool ok = canvas_of_picture(&search->sheet, search->picture, scale, NULL) &&
              find_edges(&search->edges, &search->sheet);
    for (size_t tries = 0; ok && tries == weaves->count && tries < MOST_WEAVES; tries++)
        ok = find_next(search);
    plane_release(&search->edges.pixels);
    canvas_release(&search->sheet);
    search->edges = (edge_map){.step = 0};
    return ok;
}

/* The other readers may have shrunk the picture until its corridors touch. */
bool find_weaves(const image *picture, picture_readings *found, bool is_thorough,
                 weave_list *weaves)
{
    weave_search search = {picture, found, weaves, is_thorough, .finest = INFINITY};
    if (!search_at_scale(&search, found->scale)) return false;
    if (weaves->count || found->scale == 1 || search.finest >= CLEAR_PITCH) return true;
    const double zoom = fmin(CLEAR_PITCH / search.finest, MOST_ZOOM);
    return search_at_scale(&search, max_int((int32_t)(found->scale / zoom), 1));
}

const weave *weave_of(const weave_list *weaves, const proposal *maze)
{
    for (size_t i = 0; maze && maze->reader == READER_EXACT && i < weaves->count; i++)
        if (same_point(rect_corner(weaves->items[i].box), rect_corner(maze->plan.box)))
            return &weaves->items[i];
    return NULL;
}
