/* A person's way through a drawn maze, by heading or by pointing. */
#ifndef VIEWER_WALK_H
#define VIEWER_WALK_H

#include "render/scene.h"

/* Starts zeroed; its owner releases the scene and frees `trail.items`. */
typedef struct {
    scene view;
    index_list trail; /* from the start, without what was walked back */
    uint64_t moves;
    uint32_t left;     /* the cell that the last move came from */
    bool is_tentative; /* a finger made that move, and takes it back by returning */
} walk;

/* Forgets an earlier maze. The maze must outlive the walk. */
mazeimg_status walk_open(mazeimg_context *context, walk *self, const maze *board,
                         const mazeimg_style *style);

/* Each returns false when out of memory. The maze has both its ends. */
bool begin_walk(walk *self);
bool walk_along(walk *self, position heading);
bool walk_towards(walk *self, position target);

position middle_of_cell(const scene *view, uint32_t cell);

static inline bool has_arrived(const walk *self)
{
    return self->trail.items[self->trail.count - 1] == self->view.ends[END].cell;
}

#endif
