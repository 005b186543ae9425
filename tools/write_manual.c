/* Prints mazeimg.1, from the table of options. */
#include <stdio.h>
#include <string.h>

#include "cli/commands/commands.h"

static const char opening[] =
    ".\\\" Made by `make docs` from the table of options.\n"
    ".TH MAZEIMG 1 2027-01-01 \"mazeimg " MAZEIMG_VERSION "\"\n"
    ".SH NAME\n"
    "mazeimg \\- solve pictures of mazes; generate, check, draw and animate mazes\n"
    ".SH SYNOPSIS\n"
    ".B mazeimg\n"
    ".I COMMAND\n"
    ".RI [ FILES \"] [\" OPTIONS ]\n"
    ".br\n"
    ".BR mazeimg \" \" \\-\\-help \" | \" \\-\\-version\n"
    ".SH DESCRIPTION\n"
    "An input's type comes from its content, and an output's from its extension.\n"
    "The name \\- is standard input or output.\n"
    "A failure leaves an earlier file whole.\n"
    ".PP\n"
    "A point is X,Y from 0 at the top left: pixels of a picture, or cells of a maze.\n"
    "Options go before or after the names, as \\-\\-name value or \\-\\-name=value,\n"
    "and cannot be abbreviated.\n"
    "Their defaults stand in brackets below.\n";

static const char closing[] =
    ".SH EXIT STATUS\n"
    ".TP\n0\nDone.\n"
    ".TP\n1\nThe answer is no: there is no maze, no ends or no route, check found problems,\n"
    "or a batch ran out of mazes.\n"
    ".TP\n2\nThe command line or the config is wrong.\n"
    ".TP\n3\nThe input is unreadable, damaged or over a limit.\n"
    ".TP\n4\nThe output cannot be written, or memory ran out.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B NO_COLOR\nUnless it is empty, messages and the viewer use no colour.\n"
    ".SH SEE ALSO\n"
    "The docs folder of the source has the file formats, the JSON keys and the limits.\n"
    "The library is described in mazeimg.h.\n";

/* Spaces round the bars let a long list of choices break. */
static void print_escaped(const char *text, size_t length)
{
    if (*text == '.' || *text == '\'') fputs("\\&", stdout);
    for (size_t i = 0; i < length && text[i]; i++) {
        if (text[i] == '-') putchar('\\');
        printf(text[i] == '|' ? " %c " : "%c", text[i]);
    }
}

static void print_line(const char *text)
{
    print_escaped(text, strcspn(text, "\n"));
    putchar('\n');
}

/* The details are prose, an empty line and examples. */
static void print_command(const command *each)
{
    printf(".SS mazeimg %s %s\n", each->name, each->operands);
    for (const char *line = each->details; *line; line = strchr(line, '\n') + 1) {
        if (*line == '\n')
            puts(".PP\n.nf");
        else
            print_line(line);
    }
    puts(".fi\n.PP\nOptions:");
    for (size_t i = 0; option_at(i); i++) {
        if (!takes_option(each, option_at(i))) continue;
        fputs("\\-\\-", stdout);
        print_line(option_at(i)->name);
    }
}

static void print_option(const option *each)
{
    fputs(".TP\n\\fB\\-\\-", stdout);
    print_escaped(each->name, SIZE_MAX);
    fputs(takes_value(each) ? "\\fR \\fI" : "", stdout);
    print_escaped(value_text(each).text, SIZE_MAX);
    puts("\\fR");
    print_line(each->help);
}

int main(void)
{
    printf("%s.SH COMMANDS\n", opening);
    for (const command *const *each = commands; *each; each++)
        print_command(*each);
    puts(".SH OPTIONS");
    for (const help_section *section = group_sections; section->title; section++) {
        printf(".SS %s\n", section->title);
        for (size_t i = 0; option_at(i); i++)
            if (option_at(i)->group == section->groups) print_option(option_at(i));
    }
    fputs(closing, stdout);
    return fflush(stdout) != 0;
}
