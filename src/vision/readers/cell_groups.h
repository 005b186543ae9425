/* Sorts the cells of a lattice into groups that look alike, and gives each group a sign. */
#ifndef VISION_READERS_CELL_GROUPS_H
#define VISION_READERS_CELL_GROUPS_H

#include "maze/signs.h"
#include "vision/readers/lattice.h"

/* Starts zeroed; its owner frees the signs. */
typedef struct {
    lattice grid;
    sign_grid text; /* with no signs if the cells are no repeats of a few things */
    rect board;     /* the cells without margins and captions */
    tone colors[MOST_SIGNS];
    bool is_patterned[MOST_SIGNS]; /* as a letter is, whose mean colour says little */
    double contrast;               /* levels between unlike cells */
    double misfit; /* how far a cell is from its group's look, against how far unlike cells are */
    double cost;   /* set by find_cell_grids: the lower it is, the better the cells repeat */
} cell_groups;

/* Of the lattice that the groups hold. */
bool group_cells(cell_groups *groups, const canvas *sheet);

#endif
