#include "viewer/history.h"

#include <string.h>

enum { MOST_KEPT_SQUARES = 1 << 25 }; /* 64 MiB of them */

bool history_is_behind(const board_history *history, const block_board *present)
{
    return history->count && !is_same_board(&history->boards[history->count - 1].board, present);
}

static void forget_oldest(board_history *history)
{
    board_release(&history->boards[0].board);
    memmove(history->boards, history->boards + 1, --history->count * sizeof *history->boards);
}

bool history_add(board_history *history, past_board present)
{
    if (history->count && !history_is_behind(history, &present.board)) return true;
    const size_t room =
        min_size(COUNT_OF(history->boards), MOST_KEPT_SQUARES / board_size(&present.board));
    while (history->count && history->count >= room)
        forget_oldest(history);
    past_board *added = &history->boards[history->count];
    *added = present;
    if (!board_copy(&added->board, &present.board)) return false;
    history->count++;
    return true;
}

bool history_take(board_history *history, const block_board *present, past_board *taken)
{
    if (history->count && !history_is_behind(history, present))
        board_release(&history->boards[--history->count].board);
    if (history->count == 0) return false;
    *taken = history->boards[--history->count];
    return true;
}

void history_release(board_history *history)
{
    while (history->count)
        board_release(&history->boards[--history->count].board);
}
