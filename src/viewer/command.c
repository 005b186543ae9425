#include "viewer/command.h"

#include <ctype.h>
#include <string.h>

#include "viewer/board.h"

static const struct {
    const char *characters;
    command_kind kind;
    int32_t number;
} bindings[] = {
    {"q", DO_SOLVE, MAZEIMG_SOLVER_DFS},
    {"w", DO_SOLVE, MAZEIMG_SOLVER_BFS},
    {"e", DO_SOLVE, MAZEIMG_SOLVER_DIJKSTRA},
    {"r", DO_SOLVE, MAZEIMG_SOLVER_ASTAR},
    {"t", DO_SOLVE, MAZEIMG_SOLVER_GREEDY},
    {"y", DO_SOLVE, MAZEIMG_SOLVER_BIDIRECTIONAL},
    {"u", DO_SOLVE, MAZEIMG_SOLVER_WALL_FOLLOWER},
    {"i", DO_SOLVE, MAZEIMG_SOLVER_DEAD_END_FILL},
    {"o", DO_SOLVE_ALL, 0},
    {"m", DO_NEXT_BRUSH, 0},
    {" ", DO_GENERATE, 0},
    {"g", DO_NEXT_GENERATOR, 0},
    {"p", DO_PAUSE, 0},
    {".", DO_STEP, 1},
    {",", DO_STEP, -1},
    {"+=", DO_SPEED, 1},
    {"-_", DO_SPEED, -1},
    {"z", DO_CLEAR_RUN, 0},
    {"\r\n", DO_PAINT, 0},
    {"\b\177", DO_ERASE, 0},
    {"a", DO_PLACE, STOP_START},
    {"b", DO_PLACE, STOP_END},
    {"0", DO_ADD_CHECKPOINT, 0},
    {"x", DO_CLEAR_BOARD, 0},
    {"v", DO_UNDO, 0},
    {"]", DO_ZOOM, 1},
    {"[", DO_ZOOM, -1},
    {"h", DO_TOGGLE_ROUTE, 0},
    {"c", DO_NEXT_THEME, 0},
    {"s", DO_SAVE, 0},
    {"?", DO_HELP, 0},
    {"\033", DO_QUIT, 0},
};

const help_line help_lines[] = {
    {"q w e r", "run DFS, BFS, Dijkstra, A*"},
    {"t y u i", "greedy, bidirectional, wall follower, filling"},
    {"o", "run all, and mark who visited least"},
    {"space, g", "generate a new maze; pick the next generator"},
    {"p . ,", "pause or resume; step forward; step back"},
    {"+ -", "faster; slower"},
    {"z, x, v", "clear the last run; clear the board; undo"},
    {"arrows", "move the cursor, as the mouse does"},
    {"left drag, Enter; m", "paint; choose walls or weights to paint"},
    {"right drag, Backspace", "erase walls, weights and checkpoints"},
    {"1-9, 0", "put that checkpoint at the cursor, or the next"},
    {"a, b", "put the start or the end there (or drag it)"},
    {"wheel, [ ]", "zoom"},
    {"middle drag, Shift-arrows", "pan"},
    {"h, c", "hide or show the route; next colour theme"},
    {"s", "save a PNG and a maze file"},
    {"?, Esc", "this help; quit"},
    {NULL, NULL},
};

viewer_command command_of_character(int character)
{
    if (character >= '1' && character <= '9')
        return (viewer_command){.kind = DO_PLACE, .number = character - '0'};
    for (size_t i = 0; character > 0 && character <= INT8_MAX && i < COUNT_OF(bindings); i++)
        if (strchr(bindings[i].characters, tolower(character)))
            return (viewer_command){.kind = bindings[i].kind, .number = bindings[i].number};
    return (viewer_command){.kind = DO_NOTHING};
}

char key_of_solver(mazeimg_solver solver)
{
    size_t i = 0;
    while (bindings[i].kind != DO_SOLVE || bindings[i].number != (int32_t)solver)
        i++;
    return bindings[i].characters[0];
}

viewer_command command_of_mouse(int32_t code, point place, bool released)
{
    enum { BUTTON_BITS = 3, MOVED = 32, WHEEL = 64, EXTRA_BUTTONS = 128 };
    const int32_t button = code & BUTTON_BITS;
    const point at = {place.x - 1, place.y - 1};
    if (code & EXTRA_BUTTONS || (code & WHEEL && button > 1)) /* the second is a sideways wheel */
        return (viewer_command){.kind = DO_NOTHING};
    if (code & WHEEL) return (viewer_command){DO_WHEEL, button == 0 ? 1 : -1, at};
    if (released || button == NO_BUTTON) return (viewer_command){DO_HOVER, NO_BUTTON, at};
    return (viewer_command){code & MOVED ? DO_DRAG : DO_PRESS, button, at};
}

viewer_command command_of_report(const char *report)
{
    int32_t numbers[3];
    char last = 0;
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        char *rest = NULL;
        const long number = strtol(report, &rest, 10);
        last = *rest;
        const bool ends_well = i + 1 < COUNT_OF(numbers) ? last == ';' : tolower(last) == 'm';
        if (rest == report || number < 0 || number > INT16_MAX || !ends_well)
            return (viewer_command){.kind = DO_NOTHING};
        numbers[i] = (int32_t)number;
        report = rest + 1;
    }
    return command_of_mouse(numbers[0], (point){numbers[1], numbers[2]}, last == 'm');
}
