/* A floor as a small graph, for measuring walks on it many times over.
 *
 * The plane is cut into square blocks, and each separate piece of floor in a block is a node. So
 * nodes are joined exactly where pixels are, however thin a wall or narrow a passage. */
#ifndef VISION_SHAPES_MESH_H
#define VISION_SHAPES_MESH_H

#include "core/array.h"
#include "core/plane.h"

#define NO_NODE UINT32_MAX
#define NO_WALK UINT32_MAX

/* The part of a run that lies in one block. */
typedef struct {
    int32_t from, to;
    uint32_t node;
} mesh_span;

/* Starts zeroed. */
typedef struct {
    int32_t block; /* pixels: about the length of one move */
    int32_t height;
    uint32_t count;
    point *places;                /* a pixel of each node, near its middle */
    uint32_t *first_link, *links; /* node n has links[first_link[n]] up to those of n + 1 */
    uint32_t *first_span;         /* likewise for each row */
    mesh_span *spans;
} mesh;

/* Release the mesh even if this fails. */
bool mesh_create(mesh *net, const plane *floor, int32_t block);
void mesh_release(mesh *net);

/* NO_NODE off the floor. */
uint32_t mesh_node_at(const mesh *net, point pixel);

/* Breadth-first distances. Starts zeroed, and may be used again on the same mesh. */
typedef struct {
    uint32_t *moves; /* to each node; NO_WALK if there is no way */
    uint32_t *order; /* the nodes that were reached, nearest first */
    uint32_t reached;
} mesh_walk;

/* Release the walk even if this fails. */
bool walk_from(mesh_walk *walk, const mesh *net, const uint32_t *sources, size_t count);
/* Keeps to the nodes that `band` reached within `width` moves, as it did the source. */
bool walk_in_band(mesh_walk *walk, const mesh *net, uint32_t source, const mesh_walk *band,
                  uint32_t width);
void walk_release(mesh_walk *walk);

static inline uint32_t furthest_node(const mesh_walk *walk)
{
    return walk->order[walk->reached - 1];
}

/* Appends a shortest way from a node that was reached back to a source. */
bool trace_walk(const mesh_walk *walk, const mesh *net, uint32_t from, index_list *way);

/* Counts the branches that lead at least `depth` moves further from the sources and then end. */
bool count_branches(const mesh_walk *walk, const mesh *net, uint32_t depth, size_t *count);

#endif
