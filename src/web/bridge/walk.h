/* A person's way through a drawn maze, by heading or by pointing. */
#ifndef WEB_BRIDGE_WALK_H
#define WEB_BRIDGE_WALK_H

#include "render/scene.h"

/* Starts zeroed but for its scene; its owner frees `trail.items`. */
typedef struct {
    const scene *view;
    index_list trail; /* from the start, without what was walked back */
    uint64_t moves;
    uint32_t left; /* the cell that the last move came from */
} walk;

/* Each returns false when out of memory. The maze has both its ends. */
bool begin_walk(walk *self);
bool walk_along(walk *self, position heading);
bool walk_towards(walk *self, position target);

position middle_of_cell(const scene *view, uint32_t cell);

static inline bool has_arrived(const walk *self)
{
    return self->trail.items[self->trail.count - 1] == self->view->ends[END].cell;
}

#endif
