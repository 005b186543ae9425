#include "cli/input/converter.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/paths.h"
#include "cli/report/interrupt.h"

extern char **environ;

#define COMPLAINED "complained"

enum { LONGEST_SECONDS = 60, POLLS_A_SECOND = 250, NOT_INSTALLED = 127, NOT_STARTED = 126 };
enum { BYTES_PER_PIXEL = 8, SPARE_BYTES = 512 << 20, USUAL_MAX_PIXELS = 1 << 28 };

typedef struct {
    const char *const *words;
    document_kind kind;
    const char *path;
    uint64_t most_pixels;
} converter_job;

/* With the Debian package that has their programs. */
static const struct {
    const char *name, *package;
} documents[] = {[DOCUMENT_PDF] = {"PDF", "poppler-utils"},
                 [DOCUMENT_SVG] = {"SVG", "librsvg2-bin"},
                 [DOCUMENT_HEIF] = {"HEIC or AVIF", "libheif-examples"},
                 [DOCUMENT_TIFF] = {"TIFF", "imagemagick"}};

#define PAST_POLICY                                                                                \
    "it is larger than ImageMagick's policy allows; raise the limits in its policy.xml, or save "  \
    "the picture as PNG"
#define LACKS_PLUGIN                                                                               \
    "libheif has no decoder for it; install the package libheif-plugin-libde265 for HEIC, or "     \
    "libheif-plugin-dav1d for AVIF"

/* Complaints that would make a sound file seem damaged. */
static const struct {
    const char *said, *meant;
    mazeimg_status status;
} complaints[] = {{"cache resources exhausted", PAST_POLICY, MAZEIMG_TOO_LARGE},
                  {"exceeds limit", PAST_POLICY, MAZEIMG_TOO_LARGE},
                  {"Unsupported codec", LACKS_PLUGIN, MAZEIMG_BAD_INPUT},
                  {"No decoding plugin", LACKS_PLUGIN, MAZEIMG_BAD_INPUT},
                  {"compression format has not been built in", LACKS_PLUGIN, MAZEIMG_BAD_INPUT}};

const char *name_of_document(document_kind kind)
{
    return documents[kind].name;
}

uint64_t most_pixels(invocation *call)
{
    int64_t most = USUAL_MAX_PIXELS;
    read_own(call, "max-pixels", &most);
    return (uint64_t)most;
}

path_text file_of_run(const converter_run *run, const char *name)
{
    path_text path;
    snprintf(path.text, sizeof path.text, "%s/%s", run->folder, name);
    return path;
}

static bool make_own_folder(converter_run *run)
{
    const char *parent = getenv("TMPDIR");
    snprintf(run->folder, sizeof run->folder, "%s/mazeimg-XXXXXX",
             parent && *parent ? parent : "/tmp");
    if (mkdtemp(run->folder)) return true;
    run->folder[0] = '\0';
    return false;
}

/* Ours, but with the converter's own temporary files in its folder, where it runs. */
static char **environment_for_converter(void)
{
    static char here[] = "TMPDIR=.", magick_here[] = "MAGICK_TEMPORARY_PATH=.";
    size_t count = 0;
    while (environ[count])
        count++;
    char **settings = calloc(count + 3, sizeof *settings), **next = settings;
    if (!settings) return NULL;
    *next++ = here, *next++ = magick_here;
    for (size_t i = 0; i < count; i++)
        if (strncmp(environ[i], "TMPDIR=", strlen("TMPDIR=")) != 0) *next++ = environ[i];
    return settings;
}

static bool redirect(int stream, const char *path, int flags)
{
    const int file = open(path, flags, NEW_FILE_MODE);
    return file >= 0 && dup2(file, stream) == stream;
}

static void lower_limit(int resource, uint64_t most)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0 && most < limit.rlim_cur)
        setrlimit(resource, &(struct rlimit){(rlim_t)most, (rlim_t)most});
}

/* Other threads may have held locks at the fork, so nothing here takes one. */
static _Noreturn void become_converter(const converter_run *run, const converter_job *job,
                                       char **settings)
{
    const uint64_t bytes = job->most_pixels * BYTES_PER_PIXEL + SPARE_BYTES;
    if (!redirect(STDIN_FILENO, job->path, O_RDONLY) || chdir(run->folder) != 0 ||
        !redirect(STDOUT_FILENO, PRINTED, O_WRONLY | O_CREAT) ||
        !redirect(STDERR_FILENO, COMPLAINED, O_WRONLY | O_CREAT))
        _exit(NOT_STARTED);
    lower_limit(RLIMIT_DATA, bytes);
    lower_limit(RLIMIT_FSIZE, bytes);
    lower_limit(RLIMIT_CORE, 0);
    environ = settings;
    execvp(job->words[0], (char *const *)job->words);
    _exit(errno == ENOENT ? NOT_INSTALLED : NOT_STARTED);
}

/* Returns false if it had to be stopped. */
static bool wait_for(pid_t child, int *outcome)
{
    for (int polls = 0; polls < LONGEST_SECONDS * POLLS_A_SECOND && !was_interrupted(); polls++) {
        if (waitpid(child, outcome, WNOHANG) != 0) return true;
        nanosleep(&(struct timespec){.tv_nsec = 1000000000 / POLLS_A_SECOND}, NULL);
    }
    kill(child, SIGKILL);
    waitpid(child, outcome, 0);
    return false;
}

/* ImageMagick 7 opens with a notice, and ImageMagick 6 with one for each image that has no type. */
static const char *first_complaint(char *said)
{
    char *rest = NULL;
    for (char *line = strtok_r(said, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        if (!strstr(line, "is deprecated") && !strstr(line, "unknown image property")) return line;
    return "it gave no reason";
}

static mazeimg_status explain_failure(invocation *call, const converter_run *run,
                                      const converter_job *job, int outcome)
{
    const char *format = documents[job->kind].name;
    if (WIFEXITED(outcome) && WEXITSTATUS(outcome) == NOT_INSTALLED) {
        set_error(call, "%s: reading %s needs the program %s; install the package %s", job->path,
                  format, job->words[0], documents[job->kind].package);
        return MAZEIMG_BAD_INPUT;
    }
    char said[4096] = "";
    FILE *file = fopen(file_of_run(run, COMPLAINED).text, "r");
    if (file) said[fread(said, 1, sizeof said - 1, file)] = '\0';
    if (file) fclose(file);
    size_t known = 0;
    while (known < COUNT_OF(complaints) && !strstr(said, complaints[known].said))
        known++;
    const bool is_known = known < COUNT_OF(complaints);
    set_error(call, "%s: %s could not read this %s file: %.200s", job->path, job->words[0], format,
              is_known ? complaints[known].meant : first_complaint(said));
    return is_known ? complaints[known].status : MAZEIMG_BAD_INPUT;
}

mazeimg_status run_converter(invocation *call, converter_run *run, const char *const *words,
                             document_kind kind, const char *path)
{
    const converter_job *job = &(converter_job){words, kind, path, most_pixels(call)};
    char **settings = environment_for_converter();
    if (!settings) return memory_error(call);
    const pid_t child = make_own_folder(run) ? fork() : -1;
    if (child == 0) become_converter(run, job, settings);
    if (child < 0)
        set_error(call, "%s: %s cannot be started in a temporary folder: %s", job->path,
                  job->words[0], strerror(errno));
    free(settings);
    int outcome = 0;
    if (child < 0) return MAZEIMG_CANNOT_WRITE;
    if (wait_for(child, &outcome))
        return outcome == 0 ? MAZEIMG_OK : explain_failure(call, run, job, outcome);
    set_error(call, "%s: %s was stopped, as it may take %d s for a page", job->path, job->words[0],
              LONGEST_SECONDS);
    return was_interrupted() ? MAZEIMG_CANCELLED : MAZEIMG_TOO_LARGE;
}

static bool remove_file(void *run, const char *name)
{
    unlink(file_of_run(run, name).text);
    return true;
}

void end_converter_run(converter_run *run)
{
    if (!run->folder[0]) return;
    visit_folder(run->folder, remove_file, run);
    rmdir(run->folder);
}
