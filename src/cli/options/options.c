#include "cli/options/options.h"

#define IS(group_bit, kind_name) .group = (group_bit), .kind = MAZEIMG_KIND_##kind_name
#define FORMATS .choices = MAZEIMG_ENUM_FORMAT, .least = MAZEIMG_FORMAT_PNG

/* Those about files, threads and reporting. The rest are in src/options/table.c. */
static const option own_options[] = {
    {"into", "DIR", "solve every IN, and write NAME-solved.png here", IS(GROUP_MANY, TEXT)},
    {"queries", "FILE", "solve each start and end of this CSV or MovingAI .scen",
     IS(GROUP_MANY, FILE)},
    {"from", "FILE", "search this maze file or picture", IS(MAZEIMG_GROUP_ANIMATION, FILE)},
    {"from", "MAZE", "print this maze file; repeat it for several", IS(MAZEIMG_GROUP_BOOK, FILE),
     .repeats = true},
    {"format", "LIST", "such as png,hex,json,route; a gif is animated (png)",
     IS(GROUP_BATCH, CHOICE), FORMATS, .is_list = true},
    {"shard", "I/N", "write only the mazes whose number mod N is I", IS(GROUP_BATCH, TEXT)},
    {"moves", "TEXT", "NESW, UDLR or their words, with any separators", IS(GROUP_GRADE, TEXT)},
    {"answers", "FILE", "JSON lines, each the answer to a maze of DIR", IS(GROUP_GRADE, FILE)},
    {"unit", NULL, "what a move covers (a cell; among blocks, either)", IS(GROUP_GRADE, CHOICE),
     .choices = MAZEIMG_ENUM_UNIT, .least = MAZEIMG_UNIT_CELL},
    {"exclude", "FILE", "skip the mazes of this manifest; may be repeated",
     IS(MAZEIMG_GROUP_CHOICE, FILE), .repeats = true},
    {"page", "N", "take only this page of a PDF or TIFF, from 1", IS(MAZEIMG_GROUP_PICTURE, WHOLE),
     .least = 1, .most = INT32_MAX},
    {"explain", "FILE", "draw what was seen, also when solving fails",
     IS(MAZEIMG_GROUP_PICTURE, FILE)},
    {"solved", NULL, "draw the route", IS(GROUP_ANSWER, SWITCH)},
    {"answer", NULL, "also write NAME-solved.EXT, with the route", IS(GROUP_ANSWER, SWITCH)},
    {"output", "FILE", "another way to name the output; also -o FILE", IS(GROUP_OUTPUT, FILE),
     .repeats = true},
    {"format", NULL, "the output's type (by its extension)", IS(GROUP_OUTPUT, CHOICE), FORMATS},
    {"jobs", "N", "threads (one for each core)", IS(GROUP_GENERAL, WHOLE), .least = 1,
     .most = MAZEIMG_THREAD_CEILING},
    {"max-pixels", "N", "the largest picture, in or out (268435456)", IS(GROUP_GENERAL, WHOLE),
     .least = 1, .most = MAZEIMG_PIXEL_CEILING},
    {"max-cells", "N", "the largest maze (67108864)", IS(GROUP_GENERAL, WHOLE), .least = 1,
     .most = MAZEIMG_CELL_CEILING},
    {"json", NULL, "report as one JSON object on standard output", IS(GROUP_GENERAL, SWITCH)},
    {"quiet", NULL, "print errors only", IS(GROUP_GENERAL, SWITCH)},
    {"help", NULL, "show this help", IS(GROUP_GENERAL, SWITCH)},
};

const help_section group_sections[] = {
    {"Many inputs", .groups = GROUP_MANY},
    {"Animation", .groups = MAZEIMG_GROUP_ANIMATION},
    {"Grading", .groups = GROUP_GRADE},
    {"Book", .groups = MAZEIMG_GROUP_BOOK},
    {"Batch", .groups = GROUP_BATCH},
    {"Which mazes", .groups = MAZEIMG_GROUP_CHOICE},
    {"Recipe", .groups = MAZEIMG_GROUP_RECIPE},
    {"Ends", .groups = MAZEIMG_GROUP_ENDS},
    {"Search", .groups = MAZEIMG_GROUP_SEARCH},
    {"Reading a picture (all chosen from the picture unless given)",
     .groups = MAZEIMG_GROUP_PICTURE},
    {"The route and the picture", .groups = MAZEIMG_GROUP_STYLE},
    {"Drawing a maze", .groups = MAZEIMG_GROUP_MAZE_STYLE},
    {"Printing", .groups = MAZEIMG_GROUP_PAPER},
    {"Solutions", .groups = GROUP_ANSWER},
    {"Output", .groups = GROUP_OUTPUT},
    {"General", .groups = GROUP_GENERAL},
    {0},
};

const option *option_at(size_t index)
{
    if (mazeimg_option_at(index)) return mazeimg_option_at(index);
    size_t own = 0;
    while (!mazeimg_option_at(index - own - 1))
        own++;
    return own < COUNT_OF(own_options) ? &own_options[own] : NULL;
}

bool is_own_option(const option *each)
{
    for (size_t i = 0; i < COUNT_OF(own_options); i++)
        if (each == &own_options[i]) return true;
    return false;
}

short_text value_text(const option *each)
{
    short_text value = choices_text(each);
    if (each->value) snprintf(value.text, sizeof value.text, "%s", each->value);
    return value;
}

bool is_named_in(const char *names, const char *name)
{
    const size_t length = strcspn(name, "=");
    for (const char *at = names; at && *at; at += strcspn(at, " "), at += strspn(at, " "))
        if (strcspn(at, " ") == length && strncmp(at, name, length) == 0) return true;
    return false;
}

bool takes_option(const command *chosen, const option *each)
{
    return !(each->group & chosen->groups) != !is_named_in(chosen->exceptions, each->name);
}

const option *find_option(const command *chosen, const char *name)
{
    const option *each = NULL;
    for (size_t i = 0; (each = option_at(i)); i++)
        if (is_named_in(each->name, name) && takes_option(chosen, each)) break;
    return each;
}
