#include "search/solvers.h"
#include "viewer/record.h"

typedef struct {
    recording *run;
    const graph *map;
    uint32_t *costs; /* of the way to each square that this leg has reached */
    uint8_t visited_mark, goal;
} leg;

static void hear_solver(void *user, step heard)
{
    const leg *current = user;
    const bool visits = heard.kind == MAZEIMG_STEP_VISIT;
    const uint8_t before = current->run->marks[heard.node];
    const uint32_t cost =
        heard.node == heard.other
            ? 0
            : current->costs[heard.other] + cost_of_move(current->map, heard.other, heard.node);
    if (!visits && before == MARK_FRONTIER && cost >= current->costs[heard.node]) return;
    current->costs[heard.node] = cost;
    record_change(current->run,
                  (mark_change){heard.node, before, visits ? current->visited_mark : MARK_FRONTIER,
                                visits, current->goal, cost});
}

static void forget_frontier(recording *run, const block_board *board)
{
    for (uint32_t square = 0; square < board_size(board); square++)
        if (run->marks[square] == MARK_FRONTIER) record_mark(run, square, MARK_NONE);
}

/* Adds each leg's squares to `route`, less its first. */
static bool search_legs(recording *run, const block_board *board, mazeimg_solver solver,
                        search_outcome *outcome, index_list *route)
{
    plane floor;
    if (!board_floor(board, &floor)) return false;
    const graph map = plane_graph(&floor, board->weights);
    leg current = {run, &map, calloc(board_size(board), sizeof(uint32_t)),
                   .visited_mark = MARK_VISITED};
    bool ok = current.costs && index_list_push(route, board->stops[STOP_START]);
    for (unsigned stop = STOP_START + 1; ok && outcome->found && stop <= STOP_END; stop++) {
        if (board->stops[stop] == NO_SQUARE) continue;
        search_result result = {0};
        current.goal = (uint8_t)stop;
        outcome->from = outcome->goal;
        outcome->goal = stop;
        ok = search_graph(&map, solver, route->items[route->count - 1], board->stops[stop],
                          &(step_listener){hear_solver, &current}, &result);
        for (size_t i = 1; ok && i < result.path.count; i++)
            ok = index_list_push(route, result.path.items[i]);
        outcome->found = result.path.count > 0;
        outcome->missed_island = result.missed_island;
        outcome->cost += cost_of_path(&map, &result.path);
        outcome->visited += result.visited;
        free(result.path.items);
        if (stop < STOP_END) forget_frontier(run, board);
        current.visited_mark++;
    }
    free(current.costs);
    plane_release(&floor);
    return ok;
}

bool record_search(recording *run, const block_board *board, mazeimg_solver solver,
                   search_outcome *outcome)
{
    index_list route = {0};
    *outcome = (search_outcome){.known = true, .found = true};
    const bool ok = recording_begin(run, board_size(board), MARK_NONE) &&
                    search_legs(run, board, solver, outcome, &route);
    if (ok && outcome->found) {
        outcome->length = route.count - 1;
        for (size_t i = 0; i < route.count; i++)
            record_step(run, route.items[i], run->marks[route.items[i]] | ON_ROUTE);
    }
    free(route.items);
    return ok;
}
