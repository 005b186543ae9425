#include "cli/options.h"

const command *const commands[] = {&solve_command, NULL};

const option options[OPTION_COUNT] = {
    [OPTION_START] = {"start", "X,Y", GROUP_ENDS,
                      "where the route starts, from 0,0 at the top left"},
    [OPTION_END] = {"end", "X,Y", GROUP_ENDS, "where the route ends"},
    [OPTION_VIA] = {"via", "X,Y", GROUP_SEARCH, "a point to pass; repeat it for several, in order"},
    [OPTION_SOLVER] = {"solver", "bfs|astar|dijkstra|dfs", GROUP_SEARCH, "how to search (bfs)"},
    [OPTION_THRESHOLD] = {"threshold", "N", GROUP_PICTURE,
                          "luma, 0..255, from which a pixel is light"},
    [OPTION_INK] = {"ink", "dark|light", GROUP_PICTURE, "which pixels are the walls"},
    [OPTION_CROP] = {"crop", "X,Y,W,H", GROUP_PICTURE, "look only at this part"},
    [OPTION_RAW] = {"raw", NULL, GROUP_PICTURE,
                    "no cleaning, no outline: all light pixels are floor"},
    [OPTION_PATH_COLOR] = {"path-color", "COLOR", GROUP_STYLE, "#rrggbb or a basic CSS name (red)"},
    [OPTION_PATH_WIDTH] = {"path-width", "PX", GROUP_STYLE,
                           "the route's width (a third of a corridor)"},
    [OPTION_FORMAT] = {"format", "png|jpg|bmp|gif|svg|hex|text", GROUP_OUTPUT,
                       "the output's type (by its extension)"},
    [OPTION_MAX_PIXELS] = {"max-pixels", "N", GROUP_GENERAL,
                           "the largest picture, in or out (268435456)"},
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
    case GROUP_STYLE: return "Style";
    case GROUP_OUTPUT: return "Output";
    case GROUP_GENERAL: return "General";
    }
    return "";
}
