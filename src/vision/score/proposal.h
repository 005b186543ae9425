/* One reading of one maze, with all that is needed to score any ends in it. */
#ifndef VISION_SCORE_PROPOSAL_H
#define VISION_SCORE_PROPOSAL_H

#include "vision/ends/candidates.h"
#include "vision/readers/sketch.h"

/* Lengths are in corridors, and counts are for each square of a corridor's width. Most are taken as
 * logarithms or roots. */
enum {
    MAZE_CORRIDOR, /* in pixels */
    MAZE_SIZE,     /* of the main floor */
    MAZE_WALL,     /* its thickness */
    MAZE_REACHED,  /* the main floor's share of the floor */
    MAZE_FLOORS,   /* how many others there are */
    MAZE_FILL,     /* the floor's share of the outline's area */
    MAZE_OPEN,     /* its share that is open space */
    MAZE_NARROW,   /* and that is far narrower than a corridor */
    MAZE_RAGGED,   /* the length of its walls for its area */
    MAZE_LOOPS,
    MAZE_LOOP_DENSITY,
    MAZE_ENCIRCLED, /* the share of the walls that the floor runs right round */
    MAZE_SPECKS,    /* ink that was set aside */
    MAZE_WINDING,   /* the longest walk, against the outline's side */
    MAZE_DEAD_ENDS,
    MAZE_DEAD_END_DENSITY,
    MAZE_OPEN_RIM, /* the outline's share that is not wall */
    MAZE_GAPS,
    MAZE_TWO_GAPS,
    MAZE_EXPLAINED,  /* the share of the edges within the outline that walls account for */
    MAZE_SUPPORTED,  /* and of the walls' sides that show as edges */
    MAZE_EXTENT,     /* the outline's share of all the picture's edges */
    MAZE_CUT_OUT,    /* how busy the picture is just outside it */
    MAZE_FAINT,      /* the floor's share that is nearly wall */
    MAZE_THINGS,     /* and that lies under things */
    MAZE_DARK_WALLS, /* how much darker than the floor */
    MAZE_IS_CELLS,
    MAZE_IS_EDGES,
    MAZE_IS_BOARD,
    MAZE_RETOUCHED, /* its walls were thickened */
    MAZE_TWO_SPOTS, /* of colour on the floor, which a bar code or a table has not */
    MAZE_DENTED,    /* the share of its box that the outline leaves out */
    MAZE_MISFIT,    /* these three are a sketch's of cells */
    MAZE_OUTDONE,
    MAZE_RULED,
    MAZE_BARRIERS, /* the floor's share that they cover */
    MAZE_SPOTS,    /* how many there are on the floor */
    MAZE_DENSITY,  /* the edges' length against the outline's side: a drawing has few */
    MAZE_FEATURES
};

enum { MOST_LOOPS = 30 }; /* that are counted */

/* Starts zeroed. Its points are the canvas's. */
typedef struct {
    reader_kind reader;
    bool is_distant; /* it was read on a smaller canvas */
    floor_plan plan;
    mesh net;
    plane wary_floor; /* without what is nearly wall */
    plane things;
    plane stray_edges; /* on its floor, away from the walls and the spots */
    plane answer;      /* the floor along a route that is drawn already; absent if there is none */
    plane barriers;    /* absent if there are none */
    candidate_list ends;
    rect island;         /* a walled box, nearly as large as itself, that its floor runs round */
    double longest_walk; /* pixels */
    size_t loops, dead_ends;
    float features[MAZE_FEATURES];
    double maze_odds;
} proposal;

/* Takes over the plan, and finds all but the ends of an unlikely maze. Release the proposal even if
 * this fails. */
bool make_proposal(proposal *maze, floor_plan *plan, const sketch *seen, const edge_map *edges,
                   double tilt, thread_pool *threads);
/* The mesh is most of a proposal's memory, and only its block is kept for making it again. */
void forget_mesh(proposal *maze);
/* Moves one that has no mesh to a canvas `zoom` times larger. */
bool enlarge_proposal(proposal *maze, int32_t zoom, point size);
void proposal_release(proposal *maze);

/* The pixel at the middle of one that is `zoom` times as large. */
static inline point enlarged_point(point p, int32_t zoom, point size)
{
    return (point){min_int(p.x * zoom + zoom / 2, size.x - 1),
                   min_int(p.y * zoom + zoom / 2, size.y - 1)};
}

/* Below these log odds, a plan is not worth a search for its ends. */
#define UNLIKELY_MAZE (-5.0)

#endif
