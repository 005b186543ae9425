#include "cli/options/parse.h"

#include <stdlib.h>
#include <string.h>

#include "cli/options/values.h"

/* OPTION_COUNT if the command has no such option. */
static option_id find_option(const command *chosen, const char *name, size_t length)
{
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (takes_option(chosen, id) && strncmp(options[id].name, name, length) == 0 &&
            !options[id].name[length])
            return id;
    return OPTION_COUNT;
}

/* Abbreviations are refused, so that a new option never breaks a script, but they get a hint. */
static mazeimg_status refuse_option(invocation *call, const char *word)
{
    const char *name = word + strspn(word, "-");
    const size_t length = strcspn(name, "=");
    name_guess guess = {name, length, NULL, 0};
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (takes_option(call->command, id)) consider_name(&guess, options[id].name);
    if (guess.best)
        return USAGE_ERROR(call, "unknown option '%s'; did you mean --%s?", word, guess.best);
    return USAGE_ERROR(call, "%s has no option '%s'; see 'mazeimg %s --help'", call->command->name,
                       word, call->command->name);
}

/* Moves `at` past the value if that is the next word. */
static mazeimg_status parse_option(invocation *call, size_t count, char *const *words, size_t *at)
{
    const char *word = strcmp(words[*at], "-h") == 0 ? "--help"
                       : strcmp(words[*at], "-o") == 0 && takes_option(call->command, OPTION_OUTPUT)
                           ? "--output"
                           : words[*at];
    const size_t length = strcspn(word, "=");
    const option_id id =
        word[1] == '-' ? find_option(call->command, word + 2, length - 2) : OPTION_COUNT;
    if (id == OPTION_COUNT) return refuse_option(call, word);
    const option *known = &options[id];
    const char *value = word[length] ? word + length + 1 : NULL;
    if (!takes_value(known) && value) return USAGE_ERROR(call, "--%s takes no value", known->name);
    if (takes_value(known) && !value) {
        if (*at + 1 == count || strncmp(words[*at + 1], "--", 2) == 0)
            return USAGE_ERROR(call, "--%s needs a value: %s", known->name, value_text(known).text);
        value = words[++*at];
    }
    call->values[id] = value ? value : "";
    if (known->repeats) call->repeats[call->repeat_count++] = (given_value){id, value};
    return MAZEIMG_OK;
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
    if (strchr(words[0], '.'))
        return USAGE_ERROR(call, "unknown command '%s'; did you mean 'mazeimg solve %s'?", words[0],
                           words[0]);
    return USAGE_ERROR(call, "unknown command '%s'; see 'mazeimg --help'", words[0]);
}

static mazeimg_status check_operands(invocation *call)
{
    const command *chosen = call->command;
    if (has_option(call, OPTION_HELP)) return MAZEIMG_OK;
    for (size_t i = 0; i < call->repeat_count; i++)
        if (call->repeats[i].id == OPTION_OUTPUT && call->operand_count >= chosen->reads_first)
            call->operands[call->operand_count++] = call->repeats[i].text;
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
        if (strcmp(words[i], "--json") == 0) call->values[OPTION_JSON] = "";
    call->operands = calloc(count + 1, sizeof *call->operands);
    call->repeats = calloc(count + 1, sizeof *call->repeats);
    if (!call->operands || !call->repeats) return memory_error(call);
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
