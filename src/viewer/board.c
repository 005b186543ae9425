#include "viewer/board.h"

#include <string.h>

bool board_create(block_board *board, int32_t width, int32_t height)
{
    *board = (block_board){.width = width, .height = height};
    for (unsigned stop = 0; stop < STOP_COUNT; stop++)
        board->stops[stop] = NO_SQUARE;
    board->squares = calloc(board_size(board), 2);
    if (!board->squares) return false;
    board->weights = memset(board->squares + board_size(board), 1, board_size(board));
    return true;
}

bool board_copy(block_board *copy, const block_board *board)
{
    if (!board_create(copy, board->width, board->height)) return false;
    memcpy(copy->squares, board->squares, board_size(board));
    memcpy(copy->weights, board->weights, board_size(board));
    memcpy(copy->stops, board->stops, sizeof copy->stops);
    return true;
}

bool is_same_board(const block_board *a, const block_board *b)
{
    return a->width == b->width && a->height == b->height &&
           memcmp(a->stops, b->stops, sizeof a->stops) == 0 &&
           memcmp(a->squares, b->squares, board_size(a)) == 0 &&
           memcmp(a->weights, b->weights, board_size(a)) == 0;
}

void board_release(block_board *board)
{
    free(board->squares);
    board->squares = NULL;
}

uint32_t square_at(const block_board *board, point p)
{
    return rect_contains(board_rect(board), p) ? (uint32_t)(p.y * board->width + p.x) : NO_SQUARE;
}

point point_of_square(const block_board *board, uint32_t square)
{
    return (point){(int32_t)square % board->width, (int32_t)square / board->width};
}

square_kind kind_at(const block_board *board, point p)
{
    const uint32_t square = square_at(board, p);
    return square == NO_SQUARE ? SQUARE_OUTSIDE : (square_kind)board->squares[square];
}

unsigned stop_on(const block_board *board, uint32_t square)
{
    for (unsigned stop = 0; square != NO_SQUARE && stop < STOP_COUNT; stop++)
        if (board->stops[stop] == square) return stop;
    return NO_STOP;
}

static bool is_checkpoint(unsigned stop)
{
    return stop > STOP_START && stop < STOP_END;
}

static bool change_square(block_board *board, uint32_t square, square_kind kind)
{
    if (square == NO_SQUARE || board->squares[square] == kind) return false;
    board->squares[square] = (uint8_t)kind;
    board->weights[square] = 1;
    return true;
}

bool build_wall_on(block_board *board, uint32_t square)
{
    return stop_on(board, square) == NO_STOP && change_square(board, square, SQUARE_WALL);
}

bool weigh_square(block_board *board, uint32_t square, uint8_t weight)
{
    if (square == NO_SQUARE || board->squares[square] != SQUARE_FLOOR ||
        board->weights[square] == weight || (weight > 1 && stop_on(board, square) != NO_STOP))
        return false;
    board->weights[square] = weight;
    return true;
}

bool erase_square(block_board *board, uint32_t square)
{
    const unsigned stop = stop_on(board, square);
    if (!is_checkpoint(stop))
        return change_square(board, square, SQUARE_FLOOR) || weigh_square(board, square, 1);
    board->stops[stop] = NO_SQUARE;
    return true;
}

bool place_stop(block_board *board, unsigned stop, uint32_t square)
{
    const unsigned there = stop_on(board, square);
    if (square == NO_SQUARE || there == stop || there == STOP_START || there == STOP_END)
        return false;
    if (there != NO_STOP) board->stops[there] = NO_SQUARE;
    change_square(board, square, SQUARE_FLOOR);
    board->stops[stop] = square;
    return true;
}

char label_of_stop(unsigned stop)
{
    static const char labels[] = "S123456789E";
    return labels[stop];
}

void empty_board(block_board *board)
{
    const rect room = rect_grown(board_rect(board), -1);
    for (unsigned stop = STOP_START + 1; stop < STOP_END; stop++)
        board->stops[stop] = NO_SQUARE;
    for (uint32_t square = 0; square < board_size(board); square++) {
        erase_square(board, square);
        if (!rect_contains(room, point_of_square(board, square))) build_wall_on(board, square);
    }
}

bool board_floor(const block_board *board, plane *floor)
{
    if (!plane_create(floor, board->width, board->height)) return false;
    for (point p = {0, 0}; p.y < board->height; p.y++)
        for (p.x = 0; p.x < board->width; p.x++)
            if (kind_at(board, p) == SQUARE_FLOOR) plane_set(floor, p.x, p.y);
    return true;
}
