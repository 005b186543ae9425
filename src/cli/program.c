#include "cli/program.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/options/help.h"
#include "cli/options/parse.h"
#include "cli/report/report.h"
#include "cli/workers.h"

/* Answers the requests that are about the program itself. */
static bool answer_at_once(const char *word)
{
    if (strcmp(word, "--version") == 0)
        puts("mazeimg " MAZEIMG_VERSION);
    else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0)
        print_overview(commands);
    else
        return false;
    return true;
}

static mazeimg_status run(invocation *call, size_t count, char *const *words)
{
    char help[] = "--help";
    char *const help_on_command[] = {count == 2 ? words[1] : NULL, help};
    if (count == 2 && strcmp(words[0], "help") == 0) words = help_on_command;
    if (count > 0 && answer_at_once(words[0])) return MAZEIMG_OK;
    mazeimg_status status = parse_command_line(call, commands, count, words);
    if (status != MAZEIMG_OK) return status;
    if (has_option(call, "help")) {
        print_command_help(call->command);
        return MAZEIMG_OK;
    }
    call->context = mazeimg_context_new();
    if (!call->context) return memory_error(call);
    mazeimg_context_on_warning(call->context, report_warning, call);
    uint64_t jobs = 1;
    status = prepare_context(call, call->context);
    if (status == MAZEIMG_OK) status = read_jobs(call, &jobs);
    if (status == MAZEIMG_OK) status = mazeimg_context_set_threads(call->context, jobs);
    return status == MAZEIMG_OK ? call->command->run(call) : status;
}

int run_program(size_t count, char *const *words)
{
    invocation call = {0};
    mazeimg_status status = run(&call, count, words);
    if (status == MAZEIMG_OK && (fflush(stdout) != 0 || ferror(stdout))) {
        set_error(&call, "standard output: cannot be written: %s", strerror(errno));
        status = MAZEIMG_CANNOT_WRITE;
    }
    if (status != MAZEIMG_OK) report_failure(&call, status);
    invocation_release(&call);
    return status == MAZEIMG_OK ? call.least_exit_code : exit_code(status);
}
