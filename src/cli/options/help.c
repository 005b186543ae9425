/* --help, made from the table of options. */
#include "cli/options/help.h"

#include <stdio.h>
#include <string.h>

enum { HELP_COLUMN = 24, LINE_WIDTH = 80, CHOICE_INDENT = 6 };

void print_overview(const command *const *commands)
{
    puts("mazeimg solves pictures of mazes, and generates, checks and draws mazes.\n\nUsage: "
         "mazeimg COMMAND [FILES] [OPTIONS]\n");
    for (const command *const *each = commands; *each; each++)
        printf("  %-10s%s\n", (*each)->name, (*each)->summary);
    puts("\n'mazeimg COMMAND --help' lists a command's options; --version prints the version.\n"
         "\nExit status: 0 done, 1 the answer is no, 2 bad command line or config,\n"
         "3 unreadable or oversized input, 4 cannot write or out of memory.");
}

/* Breaks a long list of choices after a bar. Returns the column that it ends in. */
static int print_value(const char *value, int column)
{
    while (*value) {
        const size_t word = strcspn(value, "|");
        const int length = (int)word + (value[word] == '|');
        if (column + length > LINE_WIDTH) column = printf("\n%*s", CHOICE_INDENT, "") - 1;
        column += printf("%.*s", length, value);
        value += length;
    }
    return column;
}

static void print_option(const option *each)
{
    int column = printf("  --%s ", each->name);
    column = print_value(value_text(each).text, column);
    if (column >= HELP_COLUMN) {
        putchar('\n');
        column = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - column, "", each->help);
}

static void print_section(const command *chosen, const help_section *section,
                          bool shown[OPTION_COUNT])
{
    int column = 0;
    printf("\n%s:\n", section->title);
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        if (shown[id] || !takes_option(chosen, id) ||
            !(section->options[id] || options[id].group & section->groups))
            continue;
        shown[id] = true;
        if (!section->names_only || section->options[id]) {
            print_option(&options[id]);
            continue;
        }
        if (column + (int)strlen(options[id].name) + 4 > LINE_WIDTH) column = printf("\n") - 1;
        column += printf("  --%s", options[id].name);
    }
    if (column) putchar('\n');
}

void print_command_help(const command *chosen)
{
    printf("Usage: mazeimg %s %s [OPTIONS]\n\n%s", chosen->name, chosen->operands, chosen->details);
    bool shown[OPTION_COUNT] = {false};
    for (const help_section *each = chosen->sections; each && each->title; each++)
        print_section(chosen, each, shown);
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (!shown[id] && takes_option(chosen, id))
            print_section(
                chosen,
                &(help_section){group_title(options[id].group), .groups = options[id].group},
                shown);
}
