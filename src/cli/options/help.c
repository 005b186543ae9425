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

void print_command_help(const command *chosen)
{
    printf("Usage: mazeimg %s %s [OPTIONS]\n\n%s", chosen->name, chosen->operands, chosen->details);
    unsigned shown = 0;
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        const option *each = &options[id];
        if (!takes_option(chosen, id)) continue;
        if (each->group != shown) printf("\n%s:\n", group_title(each->group));
        shown = each->group;
        print_option(each);
    }
}
