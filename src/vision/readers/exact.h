/* Readers that take each pixel for what it is. */
#ifndef VISION_READERS_EXACT_H
#define VISION_READERS_EXACT_H

#include "image/image.h"
#include "vision/ends/given.h"

/* Whether it has just the greys of a robot's map, as ROS saves one. Its unseen grey is wall. */
bool is_occupancy_map(const image *picture);

/* All that is not ink is floor, and the gaps are where it meets the picture's edge. */
bool read_raw(const image *picture, const mazeimg_solve_options *options, floor_plan *plan,
              candidate_list *ends);

/* For a maze that was typed as text. */
bool read_typed(const image *picture, floor_plan *plan, candidate_list *ends);

/* Counts the gaps along a line. Unless `ends` is NULL, it lists them and raises `widest`. */
size_t gaps_along(const plane *walls, point from, point move, int32_t length, int32_t *widest,
                  candidate_list *ends);

/* Sides 0 and 1 are the top and bottom; the left and right leave the corners to them. */
size_t gaps_in_side(const plane *walls, rect box, int side, int32_t *widest, candidate_list *ends);

#endif
