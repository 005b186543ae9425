#include "cli/options/options.h"

#include <stdio.h>
#include <string.h>

#define CHOICES(kind, first)                                                                       \
    .choices = &(const choice_list)                                                                \
    {                                                                                              \
        MAZEIMG_ENUM_##kind, first                                                                 \
    }

const option options[OPTION_COUNT] = {
    [OPTION_INTO] = {"into", "DIR", GROUP_MANY,
                     .help = "solve every IN, and write NAME-solved.png here"},
    [OPTION_FROM] = {"from", "FILE", GROUP_ANIMATION, .help = "search this maze file or picture"},
    [OPTION_SHOW] = {"show", "PHASES", GROUP_ANIMATION,
                     .help = "generate, solve or generate,solve (both)"},
    [OPTION_DURATION] = {"duration", "SECONDS", GROUP_ANIMATION,
                         .help = "of the whole, the hold included (10)"},
    [OPTION_FRAMES] = {"frames", "N", GROUP_ANIMATION,
                       .help = "exactly this many, in place of a duration"},
    [OPTION_FPS] = {"fps", "N", GROUP_ANIMATION,
                    .help = "frames a second (25); a GIF has at most 50"},
    [OPTION_HOLD] = {"hold", "SECONDS", GROUP_ANIMATION,
                     .help = "how long the finished picture stays (1.5)"},
    [OPTION_ONCE] = {"once", NULL, GROUP_ANIMATION, .help = "the GIF does not loop"},
    [OPTION_MAZES] = {"count", "N", GROUP_CHOICE, .help = "how many mazes (10)"},
    [OPTION_FORMATS] = {"format", "LIST", GROUP_BATCH,
                        .help = "such as png,hex,json,route; a gif is animated (png)"},
    [OPTION_UNIQUE] = {"unique", NULL, GROUP_CHOICE,
                       .help = "skip a maze that equals an earlier one"},
    [OPTION_MIN_STEPS] = {"min-steps", "N", GROUP_CHOICE,
                          .help = "skip a maze whose route is shorter"},
    [OPTION_SHARD] = {"shard", "I/N", GROUP_BATCH,
                      .help = "write only the mazes whose number mod N is I"},
    [OPTION_PER_PAGE] = {"per-page", "N", GROUP_BOOK, .help = "1, 2, 4 or 6 mazes (1)"},
    [OPTION_NO_ANSWERS] = {"no-answers", NULL, GROUP_BOOK,
                           .help = "leave out the answers at the back"},
    [OPTION_EXCLUDE] = {"exclude", "FILE", GROUP_CHOICE,
                        .help = "skip the mazes of this manifest; may be repeated",
                        .repeats = true},
    [OPTION_CONFIG] = {"config", "FILE", GROUP_RECIPE,
                       .help = "an A-Maze-ing config, which other options override"},
    [OPTION_SIZE] = {"size", "WxH", GROUP_RECIPE,
                     .help = "in cells (20x15), or N; a circle's rings (10)"},
    [OPTION_SEED] = {"seed", "N", GROUP_RECIPE,
                     .help = "a number or any text (a fresh one, reported)"},
    [OPTION_GRID] = {"grid", NULL, GROUP_RECIPE, .help = "the cells' shape (square)",
                     CHOICES(GRID, 0)},
    [OPTION_GENERATOR] = {"generator", NULL, GROUP_RECIPE,
                          .help = "the algorithm (dfs); the last four need squares",
                          CHOICES(GENERATOR, 0)},
    [OPTION_MASK] = {"mask", "PICTURE", GROUP_RECIPE, .help = "keep the cells on its dark parts"},
    [OPTION_SHAPE] = {"shape", NULL, GROUP_RECIPE, .help = "a built-in mask",
                      CHOICES(SHAPE, MAZEIMG_SHAPE_HEART)},
    [OPTION_TEXT] = {"text", "WORD", GROUP_RECIPE, .help = "a maze in the shape of these letters"},
    [OPTION_ENDS] = {"ends", NULL, GROUP_RECIPE,
                     .help = "where the ends go unless they are given (corners)",
                     CHOICES(PLACING, 0)},
    [OPTION_PATTERN] = {"pattern", NULL, GROUP_RECIPE,
                        .help = "closed cells in the middle (42 with --config)",
                        CHOICES(PATTERN, 0)},
    [OPTION_PERFECT] = {"perfect", NULL, GROUP_RECIPE, .help = "no loops (the default)"},
    [OPTION_PACMAN] = {"pacman", NULL, GROUP_RECIPE,
                       .help = "a Pac-Man board: loops and no dead ends"},
    [OPTION_BRAID] = {"braid", "SHARE", GROUP_RECIPE,
                      .help = "open this share, 0..1, of the dead ends"},
    [OPTION_START] = {"start", "X,Y", GROUP_ENDS,
                      .help = "where the route starts, from 0,0 at the top left"},
    [OPTION_END] = {"end", "X,Y", GROUP_ENDS, .help = "where the route ends"},
    [OPTION_VIA] = {"via", "X,Y", GROUP_SEARCH,
                    .help = "a point to pass; repeat it for several, in order", .repeats = true},
    [OPTION_SOLVER] = {"solver", NULL, GROUP_SEARCH,
                       .help = "how to search (bfs, or with weights dijkstra)", CHOICES(SOLVER, 0)},
    [OPTION_WEIGHTS] = {"weights", "PICTURE", GROUP_SEARCH,
                        .help = "a maze's cells cost from 1 on its white to 9 on black"},
    [OPTION_THRESHOLD] = {"threshold", "N", GROUP_PICTURE,
                          .help = "luma, 0..255, from which a pixel is light"},
    [OPTION_INK] = {"ink", NULL, GROUP_PICTURE, .help = "which pixels are the walls",
                    CHOICES(INK, MAZEIMG_INK_DARK)},
    [OPTION_CROP] = {"crop", "X,Y,W,H", GROUP_PICTURE, .help = "look only at this part"},
    [OPTION_PAGE] = {"page", "N", GROUP_PICTURE,
                     .help = "take only this page of a PDF or TIFF, from 1"},
    [OPTION_MAZE] = {"maze", "N", GROUP_PICTURE, .help = "take only this maze of several, from 1"},
    [OPTION_RAW] = {"raw", NULL, GROUP_PICTURE,
                    .help = "no cleaning, no outline: all light pixels are floor"},
    [OPTION_WEIGHTED] = {"weighted", NULL, GROUP_PICTURE,
                         .help = "the darker the floor, the more a step costs"},
    [OPTION_EXPLAIN] = {"explain", "FILE", GROUP_PICTURE,
                        .help = "draw what was seen, also when solving fails"},
    [OPTION_PATH_COLOR] = {"path-color", "COLOR", GROUP_STYLE,
                           .help = "#rrggbb or a basic CSS name (red)"},
    [OPTION_PATH_WIDTH] = {"path-width", "PX", GROUP_STYLE,
                           .help = "the route's width (a third of a corridor)"},
    [OPTION_THEME] = {"theme", NULL, GROUP_MAZE_STYLE, .help = "the colours (light)",
                      CHOICES(THEME, 0)},
    [OPTION_CELL] = {"cell", "PX", GROUP_MAZE_STYLE,
                     .help = "from one cell to the next (by the maze's size)"},
    [OPTION_WALL_WIDTH] = {"wall-width", "PX", GROUP_MAZE_STYLE,
                           .help = "(by the cell and the theme)"},
    [OPTION_MARGIN] = {"margin", "PX", GROUP_MAZE_STYLE, .help = "round the maze (by the cell)"},
    [OPTION_WALL_COLOR] = {"wall-color", "COLOR", GROUP_MAZE_STYLE,
                           .help = "in place of the theme's"},
    [OPTION_FLOOR_COLOR] = {"floor-color", "COLOR", GROUP_MAZE_STYLE,
                            .help = "in place of the theme's"},
    [OPTION_HEAT] = {"heat", NULL, GROUP_MAZE_STYLE,
                     .help = "colour the floor by its distance from the start"},
    [OPTION_BLOCKS] = {"blocks", NULL, GROUP_MAZE_STYLE,
                       .help = "walls and floors as equal squares of --cell px (1)"},
    [OPTION_MARKS] = {"marks", NULL, GROUP_MAZE_STYLE,
                      .help = "at the ends (arrows in a PDF, otherwise none)",
                      CHOICES(MARKS, MAZEIMG_MARKS_NONE)},
    [OPTION_CLOSED] = {"closed", NULL, GROUP_MAZE_STYLE,
                       .help = "no gaps in the outer wall; the ends are dots"},
    [OPTION_TITLE] = {"title", "TEXT", GROUP_STYLE,
                      .help = "above the maze, in Latin, Greek or Cyrillic"},
    [OPTION_FIT] = {"fit", "WxH", GROUP_STYLE, .help = "make the picture exactly this many pixels"},
    [OPTION_PAPER] = {"paper", "SIZE", GROUP_PAPER,
                      .help = "of a PDF: a3, a4, a5, letter, legal or WxHmm (a4)"},
    [OPTION_SOLVED] = {"solved", NULL, GROUP_ANSWER, .help = "draw the route"},
    [OPTION_ANSWER] = {"answer", NULL, GROUP_ANSWER,
                       .help = "also write NAME-solved.EXT, with the route"},
    [OPTION_OUTPUT] = {"output", "FILE", GROUP_OUTPUT,
                       .help = "another way to name the output; also -o FILE", .repeats = true},
    [OPTION_FORMAT] = {"format", NULL, GROUP_OUTPUT, .help = "the output's type (by its extension)",
                       CHOICES(FORMAT, MAZEIMG_FORMAT_PNG)},
    [OPTION_JOBS] = {"jobs", "N", GROUP_THREADS, .help = "threads (one for each core)"},
    [OPTION_MAX_PIXELS] = {"max-pixels", "N", GROUP_GENERAL,
                           .help = "the largest picture, in or out (268435456)"},
    [OPTION_MAX_CELLS] = {"max-cells", "N", GROUP_GENERAL, .help = "the largest maze (67108864)"},
    [OPTION_JSON] = {"json", NULL, GROUP_GENERAL,
                     .help = "report as one JSON object on standard output"},
    [OPTION_QUIET] = {"quiet", NULL, GROUP_GENERAL, .help = "print errors only"},
    [OPTION_HELP] = {"help", NULL, GROUP_GENERAL, .help = "show this help"},
};

short_text value_text(const option *each)
{
    short_text value;
    snprintf(value.text, sizeof value.text, "%s", each->value ? each->value : "");
    if (each->value || !each->choices) return value;
    for (int32_t i = each->choices->first; i < mazeimg_enum_count(each->choices->kind); i++) {
        const size_t used = strlen(value.text);
        snprintf(value.text + used, sizeof value.text - used, "%s%s", used ? "|" : "",
                 mazeimg_enum_name(each->choices->kind, i));
    }
    return value;
}

const char *group_title(option_group group)
{
    switch (group) {
    case GROUP_ENDS: return "Ends";
    case GROUP_SEARCH: return "Search";
    case GROUP_PICTURE: return "Reading a picture (all chosen from the picture unless given)";
    case GROUP_STYLE: return "The route and the picture";
    case GROUP_ANIMATION: return "Animation";
    case GROUP_BATCH: return "Batch";
    case GROUP_RECIPE: return "Recipe";
    case GROUP_MAZE_STYLE: return "Drawing a maze";
    case GROUP_ANSWER: return "Solutions";
    case GROUP_OUTPUT: return "Output";
    case GROUP_BOOK: return "Book";
    case GROUP_CHOICE: return "Which mazes";
    case GROUP_PAPER: return "Printing";
    case GROUP_MANY: return "Many inputs";
    case GROUP_THREADS: return "Cores";
    case GROUP_GENERAL: return "General";
    }
    return "";
}

bool takes_option(const command *chosen, option_id id)
{
    return !(options[id].group & chosen->groups) != !chosen->exceptions[id];
}
