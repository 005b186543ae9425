/* The options of the command: the library's, and then its own. */
#ifndef CLI_OPTIONS_OPTIONS_H
#define CLI_OPTIONS_OPTIONS_H

#include "base/macros.h"
#include "base/spelling.h"
#include "mazeimg.h"

/* A command takes whole groups: the library's, and these. */
enum {
    GROUP_MANY = 1 << 16,
    GROUP_BATCH = 1 << 17,
    GROUP_ANSWER = 1 << 18,
    GROUP_OUTPUT = 1 << 19,
    GROUP_GENERAL = 1 << 20,
    GROUP_GRADE = 1 << 22,
    GROUPS_OF_STYLE = MAZEIMG_GROUP_STYLE | MAZEIMG_GROUP_MAZE_STYLE | MAZEIMG_GROUP_PAPER,
};

typedef mazeimg_option option;

/* NULL after the last. */
const option *option_at(size_t index);
bool is_own_option(const option *each);

static inline bool takes_value(const option *each)
{
    return each->kind != MAZEIMG_KIND_SWITCH;
}

static inline bool names_file(const option *each)
{
    return each->kind == MAZEIMG_KIND_FILE || each->kind == MAZEIMG_KIND_PICTURE;
}

/* What stands for an option's value in help: a word, its choices between bars, or nothing. */
short_text value_text(const option *each);

/* A part of a command's help. It has these groups and options, less those of an earlier part. */
typedef struct {
    const char *title;
    const char *options; /* between spaces, or NULL */
    unsigned groups;
    bool names_only; /* of its groups' options */
} help_section;

/* One for each group, up to one with no title. */
extern const help_section group_sections[];

/* Here and below, a name ends at an equals sign. */
bool is_named_in(const char *names, const char *name);

struct invocation;

typedef struct {
    const char *name, *operands, *summary;
    const char *details; /* whole lines, with examples */
    size_t least_operands, most_operands;
    bool reads_first;    /* its first operand is an input, for which -o cannot stand */
    bool replaces_mazes; /* with no backup, as their files can hold no mark */
    unsigned groups;
    /* The options that it takes without their group, or leaves out of one, between spaces. */
    const char *exceptions;
    const help_section *sections; /* up to one with no title; NULL: one for each group */
    mazeimg_status (*run)(struct invocation *call);
} command;

bool takes_option(const command *chosen, const option *each);

/* NULL if the command has no such option. */
const option *find_option(const command *chosen, const char *name);

#endif
