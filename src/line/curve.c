#include "line/curve.h"

static const double ARC_TOLERANCE = 0.05; /* pixels between an arc and its chords */
static const double STRAIGHT = 2e-3;      /* the sine of a turn that does not show */

bool turns_clockwise(curve arc)
{
    return (arc.from.x - arc.centre.x) * (arc.to.y - arc.centre.y) >
           (arc.from.y - arc.centre.y) * (arc.to.x - arc.centre.x);
}

int32_t piece_count(curve line)
{
    return line.radius > 0 ? 1 + (int32_t)(distance_between(line.from, line.to) /
                                           sqrt(8 * ARC_TOLERANCE * line.radius))
                           : 1;
}

/* A point of the chord, pushed out onto the arc. */
static position point_at_share(curve line, double share)
{
    const position at = {line.from.x + (line.to.x - line.from.x) * share,
                         line.from.y + (line.to.y - line.from.y) * share};
    if (line.radius == 0) return at;
    const double stretch = line.radius / distance_between(at, line.centre);
    return (position){line.centre.x + (at.x - line.centre.x) * stretch,
                      line.centre.y + (at.y - line.centre.y) * stretch};
}

position point_along(curve line, int32_t done, int32_t pieces)
{
    if (done == 0 || done == pieces) return done ? line.to : line.from;
    return point_at_share(line, (double)done / pieces);
}

pose pose_along(curve line, double share)
{
    const position at = point_at_share(line, share);
    if (line.radius == 0) return (pose){at, direction_between(line.from, line.to)};
    return (pose){at, to_the_right(turns_clockwise(line) ? direction_between(line.centre, at)
                                                         : direction_between(at, line.centre))};
}

/* An arc meets its chord at the same angle at both ends. */
pose pose_on_arc(position at, pose other)
{
    const position chord = direction_between(at, other.at);
    return (pose){at, position_along((position){-other.way.x, -other.way.y}, chord,
                                     2 * dot_product(chord, other.way))};
}

static curve arc_from(pose from, position to)
{
    const double sine = cross_product(from.way, direction_between(from.at, to));
    if (fabs(sine) < STRAIGHT) return (curve){.from = from.at, .to = to};
    const double radius = distance_between(from.at, to) / (2 * sine);
    return (curve){from.at, to, position_along(from.at, to_the_right(from.way), radius),
                   fabs(radius)};
}

/* The arcs' four tangents are equally long, which leaves a quadratic equation for that length. */
void trace_bend(pose from, pose to, const pen *tip)
{
    const position chord = direction_between(from.at, to.at);
    const double ahead = dot_product(chord, from.way) + dot_product(chord, to.way),
                 divisor =
                     ahead + sqrt(ahead * ahead + 2 * fmax(1 - dot_product(from.way, to.way), 0));
    if (ahead <= 0 ||
        fabs(cross_product(chord, from.way)) + fabs(cross_product(chord, to.way)) < 2 * STRAIGHT) {
        tip->draw(tip->user, (curve){.from = from.at, .to = to.at});
        return;
    }
    const double tangent = distance_between(from.at, to.at) / divisor;
    const position one = position_along(from.at, from.way, tangent),
                   other = position_along(to.at, to.way, -tangent);
    const pose joint = {halfway(one, other), direction_between(one, other)};
    tip->draw(tip->user, arc_from(from, joint.at));
    tip->draw(tip->user, arc_from(joint, to.at));
}
