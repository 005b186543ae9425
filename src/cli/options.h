/* The one table of options and commands, from which parsing and help are both made. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "base/macros.h"
#include "mazeimg.h"

typedef enum {
    OPTION_FROM,
    OPTION_SHOW,
    OPTION_DURATION,
    OPTION_FRAMES,
    OPTION_FPS,
    OPTION_HOLD,
    OPTION_ONCE,
    OPTION_MAZES,
    OPTION_FORMATS,
    OPTION_UNIQUE,
    OPTION_MIN_STEPS,
    OPTION_JOBS,
    OPTION_SHARD,
    OPTION_CONFIG,
    OPTION_SIZE,
    OPTION_SEED,
    OPTION_GRID,
    OPTION_GENERATOR,
    OPTION_MASK,
    OPTION_PATTERN,
    OPTION_PERFECT,
    OPTION_PACMAN,
    OPTION_BRAID,
    OPTION_START,
    OPTION_END,
    OPTION_VIA,
    OPTION_SOLVER,
    OPTION_THRESHOLD,
    OPTION_INK,
    OPTION_CROP,
    OPTION_MAZE,
    OPTION_RAW,
    OPTION_EXPLAIN,
    OPTION_PATH_COLOR,
    OPTION_PATH_WIDTH,
    OPTION_THEME,
    OPTION_CELL,
    OPTION_WALL_WIDTH,
    OPTION_MARGIN,
    OPTION_WALL_COLOR,
    OPTION_FLOOR_COLOR,
    OPTION_HEAT,
    OPTION_BLOCKS,
    OPTION_SOLVED,
    OPTION_ANSWER,
    OPTION_FORMAT,
    OPTION_MAX_PIXELS,
    OPTION_MAX_CELLS,
    OPTION_JSON,
    OPTION_QUIET,
    OPTION_HELP,
    OPTION_COUNT
} option_id;

#define OPTION_BIT(id) (UINT64_C(1) << (id))
_Static_assert(OPTION_COUNT <= 64, "a bit for each option");

/* A command takes whole groups. */
typedef enum {
    GROUP_ENDS = 1 << 0,
    GROUP_SEARCH = 1 << 1,
    GROUP_PICTURE = 1 << 2,
    GROUP_STYLE = 1 << 3,
    GROUP_OUTPUT = 1 << 4,
    GROUP_GENERAL = 1 << 5,
    GROUP_RECIPE = 1 << 6,
    GROUP_MAZE_STYLE = 1 << 7,
    GROUP_ANSWER = 1 << 8,
    GROUP_ANIMATION = 1 << 9,
    GROUP_BATCH = 1 << 10,
} option_group;

typedef struct {
    const char *name; /* without the dashes */
    /* What stands for the value in help; NULL for a switch. Words between bars are the only
     * choices, in the order of the library's enum. */
    const char *value;
    option_group group;
    const char *help;
} option;

extern const option options[OPTION_COUNT];

const char *group_title(option_group group);

struct invocation;

typedef struct {
    const char *name, *operands, *summary;
    const char *details; /* whole lines, with examples */
    size_t least_operands, most_operands;
    unsigned groups;
    uint64_t exceptions; /* options that it takes without their group, or leaves out of one */
    mazeimg_status (*run)(struct invocation *call);
} command;

extern const command solve_command, generate_command, render_command, check_command,
    extract_command, animate_command, batch_command, play_command;

/* Ends with NULL. */
extern const command *const commands[];

bool takes_option(const command *chosen, option_id id);

#endif
