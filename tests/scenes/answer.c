#include "answer.h"

#include <stdlib.h>

#include "paint.h"

#define FAR UINT32_MAX

static size_t index_of(const answer *truth, point p)
{
    return (size_t)p.y * (size_t)truth->floor.width + (size_t)p.x;
}

void complete_answer(answer *truth)
{
    const size_t pixels = (size_t)rect_area(plane_rect(&truth->floor));
    point *queue = malloc(pixels * sizeof *queue);
    for (size_t end = 0; end < 2; end++) {
        uint32_t *walks = truth->walks[end] = malloc(pixels * sizeof *walks);
        need(queue && walks &&
             plane_nearest(&truth->floor, truth->ends[end], INFINITY, &truth->ends[end]));
        memset(walks, 0xFF, pixels * sizeof *walks);
        walks[index_of(truth, queue[0] = truth->ends[end])] = 0;
        for (size_t done = 0, count = 1; done < count; done++) {
            for (size_t side = 0; side < SQUARE_SIDES; side++) {
                const point next = point_plus(queue[done], side_moves[side]);
                if (!plane_has(&truth->floor, next) || walks[index_of(truth, next)] != FAR)
                    continue;
                walks[index_of(truth, next)] = walks[index_of(truth, queue[done])] + 1;
                queue[count++] = next;
            }
        }
    }
    free(queue);
}

void answer_release(answer *truth)
{
    plane_release(&truth->floor);
    free(truth->walks[0]);
    free(truth->walks[1]);
    *truth = (answer){0};
}

static point pixel_at(position at)
{
    return (point){(int32_t)floor(at.x), (int32_t)floor(at.y)};
}

static uint32_t walk_to(const answer *truth, size_t end, point p)
{
    return plane_has(&truth->floor, p) ? truth->walks[end][index_of(truth, p)] : FAR;
}

bool is_blocked(const answer *truth)
{
    return walk_to(truth, 0, truth->ends[1]) == FAR;
}

double walk_from_end(const answer *truth, position at)
{
    const uint32_t walk = walk_to(truth, walk_to(truth, 0, pixel_at(at)) == FAR, pixel_at(at));
    return walk == FAR ? -1 : (double)walk;
}

/* A point in a gap or on a mark may be off the floor that is known. */
static bool is_at_end(const answer *truth, size_t end, position at, double reaches)
{
    const point p = pixel_at(at);
    if (walk_to(truth, end, p) != FAR) return walk_to(truth, end, p) <= reaches * truth->reach;
    return point_distance(p, truth->ends[end]) <= 0.8 * reaches * truth->reach;
}

bool are_the_ends(const answer *truth, position a, position b, double reaches)
{
    return (is_at_end(truth, 0, a, reaches) && is_at_end(truth, 1, b, reaches)) ||
           (is_at_end(truth, 0, b, reaches) && is_at_end(truth, 1, a, reaches));
}

/* The last of some points whose walks from the start follow on from each other. */
typedef struct {
    double walked, since; /* `since` is the length of line after it */
    int points;
} stretch;

static bool follows_on(const stretch *before, double walked, double slack)
{
    return before->points > 0 && fabs(walked - before->walked) <= 1.3 * before->since + slack;
}

/* A point or two may graze a crack in the true walls. Across a wall, all the rest differ. */
const char *fault_in_line(const answer *truth, const position *line, size_t count, double slack)
{
    if (count == 0 || !are_the_ends(truth, line[0], line[count - 1], USUAL_SLACK))
        return "misses an end";
    if (is_blocked(truth)) return "goes through a blocked maze";
    const double length = walk_to(truth, 0, truth->ends[1]), reach = truth->reach;
    stretch good = {0}, stray = {0};
    for (size_t i = 0; i < count; i++) {
        point p = pixel_at(line[i]);
        if (!plane_has(&truth->floor, p)) plane_nearest(&truth->floor, p, slack, &p);
        const double walked = walk_to(truth, 0, p),
                     step =
                         i ? fabs(line[i].x - line[i - 1].x) + fabs(line[i].y - line[i - 1].y) : 0;
        good.since += step, stray.since += step;
        if (good.since > 2.5 * reach + slack) return "leaves the corridors";
        if (walked == FAR) continue;
        const bool strays_on = follows_on(&stray, walked, slack);
        if (good.points > 0 && (strays_on || !follows_on(&good, walked, reach / 4 + slack))) {
            stray = (stretch){walked, 0, strays_on ? stray.points + 1 : 1};
            if (stray.points > 2) return "crosses a wall";
            continue;
        }
        if (walked + walk_to(truth, 1, p) - length > fmax(4 * reach, 0.1 * length))
            return "is not the shortest way";
        good = (stretch){walked, 0, 1}, stray.points = 0;
    }
    return NULL;
}
