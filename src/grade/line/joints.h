/* Where pieces of ink come close: across a break in a line, or through a wall. */
#ifndef GRADE_LINE_JOINTS_H
#define GRADE_LINE_JOINTS_H

#include "grade/line/ink.h"
#include "maze/sets.h"

/* A dot of the pen's own colour hides the line's tip, so it counts as a piece after the others. */
static inline uint32_t piece_of_dot(const ink_map *ink, unsigned end)
{
    return (uint32_t)ink->lengths.count + end;
}

/* Starts zeroed. */
typedef struct {
    set_entry *lines;     /* the pieces, as breaks and cut corners join them */
    index_list crossings; /* pairs of inked pixels, with a wall and no bare floor between them */
} joint_list;

/* Release the joints even if this fails. */
bool find_joints(const sheet *page, const ink_map *ink, joint_list *joints);
void joints_release(joint_list *joints);

#endif
