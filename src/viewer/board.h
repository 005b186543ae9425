/* The board: a square maze as blocks, so that a wall takes a square and any square can be painted.
 *
 * Square x,y has the number y * width + x. */
#ifndef VIEWER_BOARD_H
#define VIEWER_BOARD_H

#include "core/array.h"
#include "core/plane.h"

#define NO_SQUARE UINT32_MAX

typedef enum {
    SQUARE_FLOOR,
    SQUARE_WALL,
    SQUARE_PATTERN, /* a closed cell, such as one of the 42 */
    SQUARE_OUTSIDE, /* masked out */
} square_kind;

/* A route passes its stops in this order. The checkpoints are 1 to 9. */
enum { STOP_START = 0, STOP_END = 10, STOP_COUNT, NO_STOP = STOP_COUNT };

typedef struct {
    int32_t width, height;
    uint8_t *squares;           /* each a square_kind */
    uint8_t *weights;           /* what a step onto each costs */
    uint32_t stops[STOP_COUNT]; /* on floor and all different; NO_SQUARE if unused */
} block_board;

/* All floor, with no stops. */
bool board_create(block_board *board, int32_t width, int32_t height);
bool board_copy(block_board *copy, const block_board *board);
void board_release(block_board *board);

bool is_same_board(const block_board *a, const block_board *b);

static inline rect board_rect(const block_board *board)
{
    return (rect){0, 0, board->width, board->height};
}

static inline uint32_t board_size(const block_board *board)
{
    return (uint32_t)board->width * (uint32_t)board->height;
}

/* NO_SQUARE off the board. */
uint32_t square_at(const block_board *board, point p);
point point_of_square(const block_board *board, uint32_t square);

/* All round the board is SQUARE_OUTSIDE. */
square_kind kind_at(const block_board *board, point p);

/* NO_STOP if there is none. */
unsigned stop_on(const block_board *board, uint32_t square);

/* Each edit returns whether it changed anything. The start and the end are never lost. Nothing is
 * painted under a stop, and one that is put on a weight leaves it there. */
bool build_wall_on(block_board *board, uint32_t square);
bool weigh_square(block_board *board, uint32_t square, uint8_t weight);
bool erase_square(block_board *board, uint32_t square);
bool place_stop(block_board *board, unsigned stop, uint32_t square);

/* 'S', 'E' or a digit; 0 for NO_STOP. */
char label_of_stop(unsigned stop);

/* Leaves the outer wall, the start and the end. */
void empty_board(block_board *board);

/* Makes a plane of the floor. Its graph's nodes are the squares' numbers. */
bool board_floor(const block_board *board, plane *floor);

#endif
