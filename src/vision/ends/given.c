#include "vision/ends/given.h"

#include <stdlib.h>
#include <strings.h>

static const double NAMED_WITHIN = 0.2; /* of the maze's side */
/* In corridors, further than the nearest floor. */
static const double MAIN_WITHIN = 0.67, GAP_WITHIN = 4;

static const struct {
    const char *text;
    point way;
} names[] = {{"top-left", {-1, -1}},  {"top", {0, -1}},         {"top-right", {1, -1}},
             {"left", {-1, 0}},       {"centre", {0, 0}},       {"center", {0, 0}},
             {"right", {1, 0}},       {"bottom-left", {-1, 1}}, {"bottom", {0, 1}},
             {"bottom-right", {1, 1}}};

/* Pixels, or a percentage of `extent`. Read by hand, as strtod would follow the caller's locale. */
static bool parse_coordinate(const char **text, int32_t extent, int32_t *value)
{
    const char *next = *text + strspn(*text, " ");
    const size_t digits = strspn(next, "0123456789");
    double number = 0, unit = 1;
    for (size_t i = 0; i < digits; i++)
        number = 10 * number + (*next++ - '0');
    const bool has_fraction = *next == '.';
    for (next += has_fraction; has_fraction && *next >= '0' && *next <= '9'; next++)
        number += (*next - '0') * (unit /= 10);
    const bool is_percentage = *next == '%';
    *text = next + is_percentage;
    if (digits == 0 || (is_percentage ? number > 100 : has_fraction || number > INT32_MAX))
        return false;
    *value =
        is_percentage ? min_int((int32_t)(number * extent / 100), extent - 1) : (int32_t)number;
    return true;
}

static bool parse_waypoint(const char *text, point size, waypoint *stop)
{
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        *stop = (waypoint){true, names[i].way};
        if (strcasecmp(text, names[i].text) == 0) return true;
    }
    stop->is_name = false;
    return parse_coordinate(&text, size.x, &stop->at.x) && *text++ == ',' &&
           parse_coordinate(&text, size.y, &stop->at.y) && !*text;
}

typedef struct {
    mazeimg_context *context;
    point size;
    rect area;
    itinerary *asked;
} planner;

static mazeimg_status add_stop(const planner *trip, const char *role, const point *given,
                               const char *text)
{
    const rect area = trip->area;
    waypoint stop = {false, given ? *given : (point){0, 0}};
    if (!given && !text) return MAZEIMG_OK;
    if (!given && !parse_waypoint(text, trip->size, &stop))
        return FAIL(trip->context, MAZEIMG_BAD_ARGUMENT,
                    "the %s '%s' is not X,Y in pixels, 25%%,90%% or a name such as top-left", role,
                    text);
    if (!stop.is_name && !rect_contains(area, stop.at))
        return FAIL(trip->context, MAZEIMG_BAD_ARGUMENT,
                    "the %s %d,%d is outside the picture or its crop: x goes from %d to %d, y from "
                    "%d to %d",
                    role, stop.at.x, stop.at.y, area.x, area.x + area.width - 1, area.y,
                    area.y + area.height - 1);
    if (!stop.is_name) stop.at = point_minus(stop.at, rect_corner(area));
    trip->asked->stops[trip->asked->count++] = stop;
    return MAZEIMG_OK;
}

mazeimg_status make_itinerary(mazeimg_context *context, const mazeimg_solve_options *options,
                              point size, rect area, itinerary *asked)
{
    *asked = (itinerary){calloc(options->via_count + 2, sizeof(waypoint)), 0,
                         options->start || options->start_text, options->end || options->end_text};
    if (!asked->stops) return out_of_memory(context);
    const planner trip = {context, size, area, asked};
    mazeimg_status status = add_stop(&trip, "start", options->start, options->start_text);
    for (size_t i = 0; status == MAZEIMG_OK && i < options->via_count; i++)
        status = add_stop(&trip, "via point", options->via ? &options->via[i] : NULL,
                          options->via ? NULL : options->via_text[i]);
    return status == MAZEIMG_OK ? add_stop(&trip, "end", options->end, options->end_text) : status;
}

static const plane *main_floor(const floor_plan *plan)
{
    return plan->main.words ? &plan->main : &plan->floor;
}

/* A side's name takes in all of that side. */
static bool is_meant(rect box, point name, point target, const end_candidate *end)
{
    const bool is_side = !name.x != !name.y;
    const evidence_kind kind = first_evidence(end);
    if (!name.x && !name.y && (kind == EVIDENCE_GAP || kind == EVIDENCE_STUB)) return false;
    return ((is_side && !name.x) || abs(end->at.x - target.x) <= NAMED_WITHIN * box.width) &&
           ((is_side && !name.y) || abs(end->at.y - target.y) <= NAMED_WITHIN * box.height) &&
           (kind <= EVIDENCE_TIP || (kind == EVIDENCE_CENTRE && !name.x && !name.y));
}

point find_named_point(const floor_plan *plan, const candidate_list *ends, point name)
{
    const rect box = plan->box;
    const int32_t inset = min_int(plan->wall + plan->corridor / 2, shorter_side(box) / 2);
    const point target = {rect_middle(box).x + name.x * (box.width / 2 - inset),
                          rect_middle(box).y + name.y * (box.height / 2 - inset)};
    point best = target;
    double distance = INFINITY;
    plane_nearest(main_floor(plan), target, INFINITY, &best);
    for (const end_candidate *end = ends->items; end < ends->items + ends->count; end++)
        if (is_meant(box, name, target, end) && point_distance(end->at, target) < distance)
            best = end->at, distance = point_distance(end->at, target);
    return best;
}

/* A drawing's outline shuts off the floor within it, but a point there means the drawing. The main
 * floor reaches into the corners of its box, as it does not where walls shut a mark in. */
static bool is_in_drawing(const floor_plan *plan, const end_candidate *end, point given)
{
    const rect box = end->mark;
    if (!rect_contains(box, given) || plane_has(&plan->main, given)) return false;
    int32_t corners = 0;
    for (int32_t i = 0; i < 4; i++)
        corners += plane_has(&plan->main, (point){box.x + i % 2 * (box.width - 1),
                                                  box.y + i / 2 * (box.height - 1)});
    return corners >= 2 && plane_has(&plan->main, end->at);
}

point snap_to_floor(const floor_plan *plan, const candidate_list *ends, point given)
{
    point nearest = given;
    for (size_t i = 0; i < ends->count && plane_has(&plan->floor, given); i++)
        if (is_in_drawing(plan, &ends->items[i], given)) return ends->items[i].at;
    if (plane_has(&plan->floor, given) || !plane_nearest(&plan->floor, given, INFINITY, &nearest))
        return given;
    const double distance = point_distance(given, nearest);
    if (!plan->inside.words) return nearest;
    /* A point in ink may belong to either side of it. One on the paper outside has a wall between
     * it and all but the nearest floor. */
    if (plane_has(&plan->inside, given) || plane_has(&plan->walls, given))
        plane_nearest(&plan->main, given, distance + MAIN_WITHIN * plan->corridor, &nearest);
    if (plane_has(&plan->inside, given)) return nearest;
    double within = distance + GAP_WITHIN * plan->corridor;
    for (const end_candidate *end = ends->items; end < ends->items + ends->count; end++)
        if (end->evidence[EVIDENCE_GAP] > 0 && point_distance(end->at, given) < within)
            nearest = end->at, within = point_distance(end->at, given);
    return nearest;
}
