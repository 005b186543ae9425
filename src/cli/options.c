#include "cli/options.h"

const command *const commands[] = {&solve_command, &generate_command, &render_command,
                                   &check_command, &extract_command,  &animate_command,
                                   &batch_command, &play_command,     NULL};

const option options[OPTION_COUNT] = {
    [OPTION_FROM] = {"from", "FILE", GROUP_ANIMATION, "search this maze file or picture"},
    [OPTION_SHOW] = {"show", "PHASES", GROUP_ANIMATION, "generate, solve or generate,solve (both)"},
    [OPTION_DURATION] = {"duration", "SECONDS", GROUP_ANIMATION,
                         "of the whole, the hold included (10)"},
    [OPTION_FRAMES] = {"frames", "N", GROUP_ANIMATION, "exactly this many, in place of a duration"},
    [OPTION_FPS] = {"fps", "N", GROUP_ANIMATION, "frames a second (25); a GIF has at most 50"},
    [OPTION_HOLD] = {"hold", "SECONDS", GROUP_ANIMATION,
                     "how long the finished picture stays (1.5)"},
    [OPTION_ONCE] = {"once", NULL, GROUP_ANIMATION, "the GIF does not loop"},
    [OPTION_MAZES] = {"count", "N", GROUP_BATCH, "how many mazes (10)"},
    [OPTION_FORMATS] = {"format", "LIST", GROUP_BATCH,
                        "of png, jpg, bmp, svg, hex and animated gif (png)"},
    [OPTION_UNIQUE] = {"unique", NULL, GROUP_BATCH, "skip a maze that equals an earlier one"},
    [OPTION_MIN_STEPS] = {"min-steps", "N", GROUP_BATCH, "skip a maze whose route is shorter"},
    [OPTION_JOBS] = {"jobs", "N", GROUP_BATCH, "threads (one for each core)"},
    [OPTION_SHARD] = {"shard", "I/N", GROUP_BATCH, "write only the mazes whose number mod N is I"},
    [OPTION_CONFIG] = {"config", "FILE", GROUP_RECIPE,
                       "an A-Maze-ing config; other options override it"},
    [OPTION_SIZE] = {"size", "WxH", GROUP_RECIPE, "in cells (20x15); on a circle, its rings (10)"},
    [OPTION_SEED] = {"seed", "N", GROUP_RECIPE, "a number or any text (a fresh one, reported)"},
    [OPTION_GRID] = {"grid", "square|hexagon|triangle|circle", GROUP_RECIPE,
                     "the cells' shape (square)"},
    [OPTION_GENERATOR] = {"generator",
                          "dfs|prim|kruskal|wilson|aldous-broder|hunt-and-kill|growing-tree|eller|"
                          "sidewinder|binary-tree|division",
                          GROUP_RECIPE, "the algorithm (dfs); the last four need squares"},
    [OPTION_MASK] = {"mask", "PICTURE", GROUP_RECIPE, "keep the cells on its dark parts"},
    [OPTION_PATTERN] = {"pattern", "none|42", GROUP_RECIPE,
                        "closed cells in the middle (42 with --config)"},
    [OPTION_PERFECT] = {"perfect", NULL, GROUP_RECIPE, "no loops (the default)"},
    [OPTION_PACMAN] = {"pacman", NULL, GROUP_RECIPE, "a Pac-Man board: loops and no dead ends"},
    [OPTION_BRAID] = {"braid", "SHARE", GROUP_RECIPE, "open this share, 0..1, of the dead ends"},
    [OPTION_START] = {"start", "X,Y", GROUP_ENDS,
                      "where the route starts, from 0,0 at the top left"},
    [OPTION_END] = {"end", "X,Y", GROUP_ENDS, "where the route ends"},
    [OPTION_VIA] = {"via", "X,Y", GROUP_SEARCH, "a point to pass; repeat it for several, in order"},
    [OPTION_SOLVER] = {"solver", "bfs|astar|dijkstra|dfs", GROUP_SEARCH, "how to search (bfs)"},
    [OPTION_THRESHOLD] = {"threshold", "N", GROUP_PICTURE,
                          "luma, 0..255, from which a pixel is light"},
    [OPTION_INK] = {"ink", "dark|light", GROUP_PICTURE, "which pixels are the walls"},
    [OPTION_CROP] = {"crop", "X,Y,W,H", GROUP_PICTURE, "look only at this part"},
    [OPTION_MAZE] = {"maze", "N", GROUP_PICTURE, "take only this maze of several, from 1"},
    [OPTION_RAW] = {"raw", NULL, GROUP_PICTURE,
                    "no cleaning, no outline: all light pixels are floor"},
    [OPTION_EXPLAIN] = {"explain", "FILE", GROUP_PICTURE,
                        "draw what was seen, also when solving fails"},
    [OPTION_PATH_COLOR] = {"path-color", "COLOR", GROUP_STYLE, "#rrggbb or a basic CSS name (red)"},
    [OPTION_PATH_WIDTH] = {"path-width", "PX", GROUP_STYLE,
                           "the route's width (a third of a corridor)"},
    [OPTION_THEME] = {"theme", "light|dark|blueprint|contrast", GROUP_MAZE_STYLE,
                      "the colours (light)"},
    [OPTION_CELL] = {"cell", "PX", GROUP_MAZE_STYLE,
                     "from one cell to the next (by the maze's size)"},
    [OPTION_WALL_WIDTH] = {"wall-width", "PX", GROUP_MAZE_STYLE, "(by the cell and the theme)"},
    [OPTION_MARGIN] = {"margin", "PX", GROUP_MAZE_STYLE, "round the maze (by the cell)"},
    [OPTION_WALL_COLOR] = {"wall-color", "COLOR", GROUP_MAZE_STYLE, "in place of the theme's"},
    [OPTION_FLOOR_COLOR] = {"floor-color", "COLOR", GROUP_MAZE_STYLE, "in place of the theme's"},
    [OPTION_HEAT] = {"heat", NULL, GROUP_MAZE_STYLE,
                     "colour the floor by its distance from the start"},
    [OPTION_BLOCKS] = {"blocks", NULL, GROUP_MAZE_STYLE,
                       "walls and floors as equal squares of --cell px (1)"},
    [OPTION_SOLVED] = {"solved", NULL, GROUP_ANSWER, "draw the route"},
    [OPTION_ANSWER] = {"answer", NULL, GROUP_ANSWER, "also write NAME-solved.EXT, with the route"},
    [OPTION_FORMAT] = {"format", "png|jpg|bmp|gif|svg|hex|text", GROUP_OUTPUT,
                       "the output's type (by its extension)"},
    [OPTION_MAX_PIXELS] = {"max-pixels", "N", GROUP_GENERAL,
                           "the largest picture, in or out (268435456)"},
    [OPTION_MAX_CELLS] = {"max-cells", "N", GROUP_GENERAL, "the largest maze (67108864)"},
    [OPTION_JSON] = {"json", NULL, GROUP_GENERAL, "report as one JSON object on standard output"},
    [OPTION_QUIET] = {"quiet", NULL, GROUP_GENERAL, "print errors only"},
    [OPTION_HELP] = {"help", NULL, GROUP_GENERAL, "show this help"},
};

const char *group_title(option_group group)
{
    switch (group) {
    case GROUP_ENDS: return "Ends";
    case GROUP_SEARCH: return "Search";
    case GROUP_PICTURE: return "Reading a picture (all chosen from the picture unless given)";
    case GROUP_STYLE: return "The route";
    case GROUP_ANIMATION: return "Animation";
    case GROUP_BATCH: return "Batch";
    case GROUP_RECIPE: return "Recipe";
    case GROUP_MAZE_STYLE: return "Drawing a maze";
    case GROUP_ANSWER: return "Solutions";
    case GROUP_OUTPUT: return "Output";
    case GROUP_GENERAL: return "General";
    }
    return "";
}

bool takes_option(const command *chosen, option_id id)
{
    return !(options[id].group & chosen->groups) != !(OPTION_BIT(id) & chosen->exceptions);
}
