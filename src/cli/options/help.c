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

static bool is_in_section(const help_section *section, const option *each)
{
    return is_named_in(section->options, each->name) || each->group & section->groups;
}

/* Prints nothing if the command has none of its options. */
static void print_section(const command *chosen, const help_section *first,
                          const help_section *section)
{
    int column = 0;
    bool has_title = false;
    const option *each = NULL;
    for (size_t i = 0; (each = option_at(i)); i++) {
        const help_section *home = first;
        while (home < section && !is_in_section(home, each))
            home++;
        if (home < section || !is_in_section(section, each) || !takes_option(chosen, each))
            continue;
        if (!has_title) printf("\n%s:\n", section->title);
        has_title = true;
        if (!section->names_only || is_named_in(section->options, each->name)) {
            print_option(each);
            continue;
        }
        if (column + (int)strlen(each->name) + 4 > LINE_WIDTH) column = printf("\n") - 1;
        column += printf("  --%s", each->name);
    }
    if (column) putchar('\n');
}

void print_command_help(const command *chosen)
{
    printf("Usage: mazeimg %s %s [OPTIONS]\n\n%s", chosen->name, chosen->operands, chosen->details);
    const help_section *first = chosen->sections ? chosen->sections : group_sections;
    for (const help_section *each = first; each->title; each++)
        print_section(chosen, first, each);
}
