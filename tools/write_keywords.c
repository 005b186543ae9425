/* Prints the Python package's _table.py: a typed dictionary for each group of options, and what the
 * package needs to know of each option. */
#include <stdio.h>
#include <string.h>

#include "base/macros.h"
#include "base/spelling.h"

static const char opening[] =
    "\"\"\"Written from the library's table of options when the package is built.\"\"\"\n\n"
    "from __future__ import annotations\n\n"
    "from collections.abc import Sequence\n"
    "from typing import TypedDict\n\n"
    "from ._pictures import PictureLike\n"
    "from ._values import FilePath, Option, Point\n";

static const struct {
    const char *name, *type;
} kinds[] = {
    [MAZEIMG_KIND_SWITCH] = {"switch", "bool"},
    [MAZEIMG_KIND_WHOLE] = {"whole", "int"},
    [MAZEIMG_KIND_NUMBER] = {"number", "float"},
    [MAZEIMG_KIND_LENGTH] = {"text", "str"},
    [MAZEIMG_KIND_TEXT] = {"text", "str"},
    [MAZEIMG_KIND_CHOICE] = {"text", "str"},
    [MAZEIMG_KIND_COLOR] = {"color", "str | tuple[int, int, int]"},
    [MAZEIMG_KIND_POINT] = {"point", "Point | str"},
    [MAZEIMG_KIND_RECT] = {"rect", "tuple[int, int, int, int]"},
    [MAZEIMG_KIND_SIZE] = {"size", "int | tuple[int, int]"},
    [MAZEIMG_KIND_SEED] = {"seed", "int | str"},
    [MAZEIMG_KIND_PICTURE] = {"picture", "PictureLike"},
    [MAZEIMG_KIND_FILE] = {"file", "FilePath"},
};

/* In the order of their bits. */
static const char *const groups[] = {"Recipe",    "Sides",  "Ends",      "Search",
                                     "Picture",   "Style",  "MazeStyle", "Paper",
                                     "Animation", "Choice", "Book"};

static void print_keyword(const mazeimg_option *each)
{
    for (const char *c = each->name; *c; c++)
        putchar(*c == '-' ? '_' : *c);
}

/* The count is an argument of its own. */
static void print_group(size_t bit)
{
    const mazeimg_option *each = NULL;
    printf("\n\nclass %sGroup(TypedDict, total=False):\n", groups[bit]);
    for (size_t i = 0; (each = mazeimg_option_at(i)); i++) {
        if (each->group != 1U << bit || strcmp(each->name, "count") == 0) continue;
        const char *type = kinds[each->kind].type;
        fputs("    ", stdout);
        print_keyword(each);
        printf(each->repeats ? ": Sequence[%s]" : ": %s", type);
        if (each->is_list) printf(" | Sequence[%s]", type);
        if (each->is_range) printf(" | tuple[%s, %s]", type, type);
        puts(" | None");
    }
}

static void print_option(const mazeimg_option *each)
{
    const char *form = each->repeats    ? "repeats"
                       : each->is_list  ? "list"
                       : each->is_range ? "range"
                                        : "one";
    fputs("    \"", stdout);
    print_keyword(each);
    printf("\": Option(\"%s\", \"%s\", \"", kinds[each->kind].name, form);
    for (const char *c = each->help; *c; c++)
        printf(strchr("\"\\", *c) ? "\\%c" : "%c", *c);
    printf("\", \"%s\"),\n", choices_text(each).text);
}

int main(void)
{
    fputs(opening, stdout);
    for (size_t bit = 0; bit < COUNT_OF(groups); bit++)
        print_group(bit);
    puts("\n\nOPTIONS = {");
    for (size_t i = 0; mazeimg_option_at(i); i++)
        print_option(mazeimg_option_at(i));
    puts("}");
    return fflush(stdout) != 0;
}
