#include "cli/commands/outputs.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/report/report.h"

const char *output_name(const char *path)
{
    return is_standard_output(path) ? "standard output" : path;
}

const char *extension_of_format(mazeimg_format format)
{
    return format == MAZEIMG_FORMAT_ROUTE ? "png"
           : format == MAZEIMG_FORMAT_TEXT || format == MAZEIMG_FORMAT_BLOCKS
               ? "txt"
               : mazeimg_enum_name(MAZEIMG_ENUM_FORMAT, (int32_t)format);
}

mazeimg_status choose_format(invocation *call, const char *path, mazeimg_format streamed,
                             mazeimg_format *format)
{
    int64_t choice = MAZEIMG_FORMAT_AUTO;
    if (read_own(call, "format", &choice)) return MAZEIMG_BAD_ARGUMENT;
    *format = choice ? (mazeimg_format)choice : mazeimg_format_from_path(path);
    if (*format == MAZEIMG_FORMAT_AUTO && (is_standard_output(path) || is_device_or_pipe(path)))
        *format = streamed;
    if (*format != MAZEIMG_FORMAT_AUTO) return MAZEIMG_OK;
    return USAGE_ERROR(call,
                       "%s: the extension names no output type; use .png, .jpg, .bmp, .gif, .svg "
                       "or .pdf, .json or .csv for data, "
                       ".hex or .txt for a maze file, or pass --format",
                       path);
}

static bool find_regular_file(const char *path, int standard_stream, struct stat *facts)
{
    return (strcmp(path, "-") == 0 ? fstat(standard_stream, facts) : stat(path, facts)) == 0 &&
           S_ISREG(facts->st_mode);
}

static bool would_replace(const char *path, const char *input)
{
    struct stat read, written;
    return find_regular_file(input, STDIN_FILENO, &read) &&
           find_regular_file(path, STDOUT_FILENO, &written) && read.st_dev == written.st_dev &&
           read.st_ino == written.st_ino;
}

mazeimg_status check_output(invocation *call, const char *path, const char *input)
{
    if (is_standard_output(path) && call->wants_json)
        return USAGE_ERROR(call,
                           "--json needs standard output to itself; name a file for the result");
    bool replaces = input && would_replace(path, input);
    for (const given_value *each = call->given; each < call->given + call->given_count; each++)
        replaces |= names_file(each->option) && !is_own_option(each->option) &&
                    would_replace(path, each->text);
    return replaces ? USAGE_ERROR(
                          call, "%s: the output would replace the input; choose another name", path)
                    : MAZEIMG_OK;
}

void warn_of_idle_answers(invocation *call)
{
    if (has_option(call, "solved") || has_option(call, "answer"))
        report_warning(call, "idle_option",
                       "--solved and --answer draw on still pictures, and none is written");
    else if (has_option(call, "hint"))
        report_warning(call, "idle_option",
                       "--hint shortens a drawn route: add --solved or --answer");
}

static bool find_folder(const char *path, struct stat *facts, const char **name)
{
    const char *slash = strrchr(path, '/');
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", slash ? (int)(slash + 1 - path) : 0, path);
    *name = slash ? slash + 1 : path;
    return stat(folder, facts) == 0;
}

bool lies_in_working_folder(const char *path)
{
    struct stat folder, working, file;
    const char *name;
    return find_folder(path, &folder, &name) && stat(".", &working) == 0 &&
           folder.st_dev == working.st_dev && folder.st_ino == working.st_ino &&
           !(lstat(path, &file) == 0 && S_ISLNK(file.st_mode));
}

mazeimg_status check_distinct(invocation *call, const char *path, const char *other)
{
    struct stat folders[2];
    const char *names[2];
    const bool same = is_standard_output(path) || is_standard_output(other)
                          ? is_standard_output(path) && is_standard_output(other)
                          : find_folder(path, &folders[0], &names[0]) &&
                                find_folder(other, &folders[1], &names[1]) &&
                                folders[0].st_dev == folders[1].st_dev &&
                                folders[0].st_ino == folders[1].st_ino &&
                                strcmp(names[0], names[1]) == 0;
    return same ? USAGE_ERROR(call, "%s would be written twice", output_name(path)) : MAZEIMG_OK;
}
