#include "cli/options/parse.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/paths.h"

/* What other programs call our options. The first that the command takes is meant. */
static const struct {
    const char *words, *meant, *or_else;
} other_names[] = {
    {"width height", "size", "fit"},
    {"rows cols columns rings", "size", ""},
    {"scale", "fit", ""},
    {"algorithm algo", "generator", "solver"},
    {"color colour", "path-color", "theme"},
    {"thickness", "path-width", ""},
    {"solution", "solved", ""},
};

/* NULL if the word is none of those. */
static const option *find_by_other_name(const command *chosen, const char *word)
{
    for (size_t i = 0; i < COUNT_OF(other_names); i++) {
        if (!is_named_in(other_names[i].words, word)) continue;
        const option *meant = find_option(chosen, other_names[i].meant);
        return meant ? meant : find_option(chosen, other_names[i].or_else);
    }
    return NULL;
}

/* Abbreviations are refused, so that a new option never breaks a script, but they get a hint. */
static mazeimg_status refuse_option(invocation *call, const char *word)
{
    const char *name = word + strspn(word, "-");
    const size_t length = strcspn(name, "=");
    name_guess guess = {name, length, NULL, 0};
    for (size_t i = 0; option_at(i); i++)
        if (takes_option(call->command, option_at(i))) consider_name(&guess, option_at(i)->name);
    const option *meant = find_by_other_name(call->command, name);
    if (meant)
        return USAGE_ERROR(call, "unknown option '%s'; did you mean --%s%s%s?", word, meant->name,
                           takes_value(meant) ? " " : "", value_text(meant).text);
    if (guess.best)
        return USAGE_ERROR(call, "unknown option '%s'; did you mean --%s?", word, guess.best);
    return USAGE_ERROR(call, "%s has no option '%s'; see 'mazeimg %s --help'", call->command->name,
                       word, call->command->name);
}

/* Moves `at` past the value if that is the next word. */
static mazeimg_status parse_option(invocation *call, size_t count, char *const *words, size_t *at)
{
    const char *word = strcmp(words[*at], "-h") == 0 ? "--help"
                       : strcmp(words[*at], "-o") == 0 && find_option(call->command, "output")
                           ? "--output"
                           : words[*at];
    const size_t length = strcspn(word, "=");
    const option *known = word[1] == '-' ? find_option(call->command, word + 2) : NULL;
    if (!known) return refuse_option(call, word);
    const char *value = word[length] ? word + length + 1 : NULL;
    if (!takes_value(known) && value) return USAGE_ERROR(call, "--%s takes no value", known->name);
    if (takes_value(known) && !value) {
        if (*at + 1 == count || strncmp(words[*at + 1], "--", 2) == 0)
            return USAGE_ERROR(call, "--%s needs a value: %s", known->name, value_text(known).text);
        value = words[++*at];
    }
    size_t slot = known->repeats ? call->given_count : 0;
    while (slot < call->given_count && call->given[slot].option != known)
        slot++;
    call->given[slot] = (given_value){known, value ? value : ""};
    call->given_count += slot == call->given_count;
    return MAZEIMG_OK;
}

static bool is_config(const char *path)
{
    mazeimg_config *config = NULL;
    const bool loads = kind_of_file(path) == REGULAR_FILE &&
                       mazeimg_config_load(NULL, path, &config) == MAZEIMG_OK;
    mazeimg_config_free(config);
    return loads;
}

/* The name is quoted for a shell, unless nothing in it means anything there. */
static mazeimg_status suggest_command(invocation *call, const char *path)
{
    char quoted[ERROR_CAPACITY / 2] = "";
    const char *quote = "";
    size_t used = 0;
    for (const char *c = path; *c && used + sizeof "'\\''" < sizeof quoted; c++) {
        if (!isalnum((unsigned char)*c) && !strchr("./_-+,:@", *c)) quote = "'";
        used +=
            (size_t)snprintf(quoted + used, sizeof quoted - used, *c == '\'' ? "%c\\''" : "%c", *c);
    }
    return USAGE_ERROR(call, "unknown command '%s'; did you mean: mazeimg %s %s%s%s%s", path,
                       strstr(path, "config") || is_config(path) ? "generate --config" : "solve",
                       quote, path[0] == '-' ? "./" : "", quoted, quote);
}

static mazeimg_status find_command(invocation *call, const command *const *commands, size_t count,
                                   char *const *words)
{
    if (count == 0)
        return USAGE_ERROR(
            call, "no command; try 'mazeimg solve in.png out.png', or see 'mazeimg --help'");
    name_guess guess = {words[0], strlen(words[0]), NULL, 0};
    for (const command *const *each = commands; *each; each++) {
        if (strcmp((*each)->name, words[0]) == 0) call->command = *each;
        consider_name(&guess, (*each)->name);
    }
    if (call->command) return MAZEIMG_OK;
    if (guess.best)
        return USAGE_ERROR(call, "unknown command '%s'; did you mean %s?", words[0], guess.best);
    if (strpbrk(words[0], "./")) return suggest_command(call, words[0]);
    return USAGE_ERROR(call, "unknown command '%s'; see 'mazeimg --help'", words[0]);
}

static mazeimg_status check_operands(invocation *call)
{
    const command *chosen = call->command;
    if (has_option(call, "help")) return MAZEIMG_OK;
    for (size_t i = 0; i < call->given_count; i++)
        if (strcmp(call->given[i].option->name, "output") == 0 &&
            call->operand_count >= chosen->reads_first)
            call->operands[call->operand_count++] = call->given[i].text;
    if (call->operand_count < chosen->least_operands)
        return USAGE_ERROR(call, "a file name is missing: mazeimg %s %s", chosen->name,
                           chosen->operands);
    if (call->operand_count > chosen->most_operands)
        return USAGE_ERROR(call, "'%s' is one name too many: mazeimg %s %s",
                           call->operands[chosen->most_operands], chosen->name, chosen->operands);
    return MAZEIMG_OK;
}

mazeimg_status parse_command_line(invocation *call, const command *const *commands, size_t count,
                                  char *const *words)
{
    for (size_t i = 0; i < count && strcmp(words[i], "--") != 0; i++)
        if (strcmp(words[i], "--json") == 0) call->wants_json = true;
    call->operands = calloc(count + 1, sizeof *call->operands);
    call->given = calloc(count + 1, sizeof *call->given);
    if (!call->operands || !call->given) return memory_error(call);
    mazeimg_status status = find_command(call, commands, count, words);
    bool options_ended = false;
    for (size_t at = 1; status == MAZEIMG_OK && at < count; at++) {
        const char *word = words[at];
        if (options_ended || word[0] != '-' || !word[1])
            call->operands[call->operand_count++] = word;
        else if (strcmp(word, "--") == 0)
            options_ended = true;
        else
            status = parse_option(call, count, words, &at);
    }
    return status == MAZEIMG_OK ? check_operands(call) : status;
}
