/* A picture as it was read: its mazes, and the proposals from which other ends can be scored. */
#ifndef VISION_READING_H
#define VISION_READING_H

#include "maze/typed/blocks.h"
#include "vision/loop/pipeline.h"
#include "vision/score/agreement.h"
#include "vision/weave/find.h"

typedef struct {
    chosen_reading best;
    rect box;
    point candidates[MOST_CANDIDATES]; /* best first */
    size_t candidate_count;
} listed_maze;

/* Its boxes and candidates are the whole picture's; the proposals count from the area's corner. */
struct mazeimg_reading {
    point size;
    rect area;
    picture_readings found;
    weave_list weaves;
    listed_maze *mazes; /* in reading order */
    size_t count;
    typed_maze typed; /* with no blocks unless the picture was text */
    bool has_more;    /* than may be listed */
    uint8_t *weights; /* of the area's pixels; NULL unless they were asked for */
};

typedef enum { FIND_WEAVES, SKIP_WEAVES } weave_policy;

/* As mazeimg_picture_read. `probe` may be NULL. */
mazeimg_status make_reading(mazeimg_context *context, const image *picture,
                            const mazeimg_solve_options *options, weave_policy weaves,
                            const pipeline_probe *probe, mazeimg_reading **reading);

listed_maze describe_maze(const mazeimg_reading *reading, chosen_reading best);

/* The number of the one that is solved unless another is asked for: the largest that has a route,
 * if any has. 0 if there is none. */
size_t default_maze(const mazeimg_reading *reading);

/* NULL for 0, and past the last. */
const listed_maze *numbered_maze(const mazeimg_reading *reading, size_t number);

/* From a proposal's pixel to that of the area at its middle. */
static inline point enlarge_point(const mazeimg_reading *reading, point p)
{
    return enlarged_point(p, reading->found.scale,
                          (point){reading->area.width, reading->area.height});
}

#endif
