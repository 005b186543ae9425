/* The one table of options, from which parsing, help, the manual and the completions are made. */
#ifndef CLI_OPTIONS_OPTIONS_H
#define CLI_OPTIONS_OPTIONS_H

#include "base/macros.h"
#include "mazeimg.h"

typedef enum {
    OPTION_INTO,
    OPTION_FROM,
    OPTION_SHOW,
    OPTION_DURATION,
    OPTION_FRAMES,
    OPTION_FPS,
    OPTION_HOLD,
    OPTION_ONCE,
    OPTION_PER_PAGE,
    OPTION_NO_ANSWERS,
    OPTION_FORMATS,
    OPTION_SHARD,
    OPTION_MAZES,
    OPTION_UNIQUE,
    OPTION_MIN_STEPS,
    OPTION_EXCLUDE,
    OPTION_CONFIG,
    OPTION_SIZE,
    OPTION_SEED,
    OPTION_GRID,
    OPTION_GENERATOR,
    OPTION_MASK,
    OPTION_SHAPE,
    OPTION_TEXT,
    OPTION_ENDS,
    OPTION_PATTERN,
    OPTION_PERFECT,
    OPTION_PACMAN,
    OPTION_BRAID,
    OPTION_START,
    OPTION_END,
    OPTION_VIA,
    OPTION_SOLVER,
    OPTION_WEIGHTS,
    OPTION_THRESHOLD,
    OPTION_INK,
    OPTION_CROP,
    OPTION_PAGE,
    OPTION_MAZE,
    OPTION_RAW,
    OPTION_WEIGHTED,
    OPTION_EXPLAIN,
    OPTION_PATH_COLOR,
    OPTION_PATH_WIDTH,
    OPTION_TITLE,
    OPTION_FIT,
    OPTION_THEME,
    OPTION_CELL,
    OPTION_WALL_WIDTH,
    OPTION_MARGIN,
    OPTION_WALL_COLOR,
    OPTION_FLOOR_COLOR,
    OPTION_HEAT,
    OPTION_BLOCKS,
    OPTION_MARKS,
    OPTION_CLOSED,
    OPTION_PAPER,
    OPTION_SOLVED,
    OPTION_ANSWER,
    OPTION_OUTPUT,
    OPTION_FORMAT,
    OPTION_JOBS,
    OPTION_MAX_PIXELS,
    OPTION_MAX_CELLS,
    OPTION_JSON,
    OPTION_QUIET,
    OPTION_HELP,
    OPTION_COUNT
} option_id;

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
    GROUP_MANY = 1 << 11,
    GROUP_THREADS = 1 << 12,
    GROUP_BOOK = 1 << 13,
    GROUP_CHOICE = 1 << 14,
    GROUP_PAPER = 1 << 15,
} option_group;

/* The names of one of the library's enums, from this value on. */
typedef struct {
    mazeimg_enum kind;
    int32_t first;
} choice_list;

typedef struct {
    const char *name;  /* without the dashes */
    const char *value; /* what stands for it in help; NULL for a switch, and for a choice */
    option_group group;
    bool repeats;
    const char *help;
    const choice_list *choices; /* or NULL */
} option;

extern const option options[OPTION_COUNT];

static inline bool takes_value(const option *each)
{
    return each->value || each->choices;
}

typedef struct {
    char text[256];
} short_text;

/* What stands for an option's value in help: a word, its choices between bars, or nothing. */
short_text value_text(const option *each);

const char *group_title(option_group group);

struct invocation;

/* A part of a command's help. It has these groups and options, less those of an earlier part. */
typedef struct {
    const char *title;
    unsigned groups;
    bool options[OPTION_COUNT];
    bool names_only; /* of its groups' options */
} help_section;

typedef struct {
    const char *name, *operands, *summary;
    const char *details; /* whole lines, with examples */
    size_t least_operands, most_operands;
    bool reads_first;    /* its first operand is an input, for which -o cannot stand */
    bool replaces_mazes; /* with no backup, as their files can hold no mark */
    unsigned groups;
    /* The options that it takes without their group, or leaves out of one. */
    bool exceptions[OPTION_COUNT];
    const help_section *sections; /* up to one with no title; NULL: one for each group */
    mazeimg_status (*run)(struct invocation *call);
} command;

bool takes_option(const command *chosen, option_id id);

#endif
