#include "vision/score/proposal_list.h"

enum { MOST_RIVALS = 8 };

static const double SAME_MAZE = 0.3; /* of the smaller box lies in the other */

bool are_rivals(rect a, rect b)
{
    return rect_area(rect_overlap(a, b)) > SAME_MAZE * fmin(rect_area(a), rect_area(b));
}

bool add_proposal(proposal_list *list, scored_proposal *entry)
{
    scored_proposal *items =
        array_reserve(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items) return false;
    list->items = items;
    scored_proposal *worst = &items[list->count++];
    *worst = *entry;
    entry->maze = (proposal){0};
    const rect box = worst->maze.plan.box;
    size_t rivals = 0;
    for (scored_proposal *each = items; each < items + list->count; each++) {
        if (!are_rivals(each->maze.plan.box, box)) continue;
        rivals++;
        if (each->merit < worst->merit) worst = each;
    }
    if (rivals > MOST_RIVALS) {
        proposal_release(&worst->maze);
        *worst = items[--list->count];
    }
    return true;
}

void proposal_list_release(proposal_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        proposal_release(&list->items[i].maze);
    free(list->items);
    *list = (proposal_list){0};
}

bool has_rival(const proposal_list *list, rect box)
{
    for (size_t i = 0; i < list->count; i++)
        if (are_rivals(list->items[i].maze.plan.box, box)) return true;
    return false;
}

double best_merit(const proposal_list *list)
{
    double best = -INFINITY;
    for (size_t i = 0; i < list->count; i++)
        best = fmax(best, list->items[i].merit);
    return best;
}

bool add_distant_proposals(proposal_list *list, proposal_list *distant, int32_t zoom, point size)
{
    for (size_t i = 0; i < distant->count; i++) {
        scored_proposal *entry = &distant->items[i];
        for (size_t end = 0; end < 2; end++)
            entry->own.ends[end].at = enlarged_point(entry->own.ends[end].at, zoom, size);
        entry->own.walk *= zoom;
        if (!enlarge_proposal(&entry->maze, zoom, size) || !add_proposal(list, entry)) return false;
    }
    return true;
}
