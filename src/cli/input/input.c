#include "cli/input/input.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/documents.h"
#include "base/paths.h"
#include "cli/input/converter.h"
#include "cli/options/values.h"
#include "cli/report/interrupt.h"
#include "cli/report/report.h"

enum { HEAD_BYTES = 4096, MOST_WORDS = 16, MOST_PAGES = 10000, USUAL_MAX_PIXELS = 1 << 28 };
enum { DRAWN_SIDE = 2400 }; /* pixels along a drawing's longer side: A4 at over 200 dpi */

#define PAGES "Pages:"

/* These words are replaced. */
static const char PAGE[] = "", SIDE[] = "side", TIFF_PAGE[] = "page of standard input";

static const struct {
    const char *format, *package;
    const char *converts[MOST_WORDS];
    const char *result;             /* the file that it writes; a second is for one of several */
    const char *counts[MOST_WORDS]; /* prints PAGES and their number, if the format has any */
} converters[] = {
    [DOCUMENT_PDF] = {"PDF",
                      "poppler-utils",
                      {"pdftoppm", "-f", PAGE, "-l", PAGE, "-scale-to", SIDE, "-cropbox",
                       "-singlefile", "-"},
                      PRINTED,
                      {"pdfinfo", "-"}},
    [DOCUMENT_SVG] = {"SVG",
                      "librsvg2-bin",
                      {"rsvg-convert", "--keep-aspect-ratio", "-w", SIDE, "-h", SIDE},
                      .result = PRINTED},
    [DOCUMENT_HEIF] = {"HEIC or AVIF",
                       "libheif-examples",
                       {"heif-convert", "-q", "95", "/dev/stdin", "page.jpg"},
                       .result = "page.jpg"},
    [DOCUMENT_TIFF] = {"TIFF",
                       "imagemagick",
                       {"convert", TIFF_PAGE, "-auto-orient", "-quality", "10", "png32:-"},
                       PRINTED,
                       {"identify", "-ping", "-format", (PAGES " %n\\n"), "tiff:/dev/stdin"}},
};

/* A stream can be read only once, so it is left to the library. */
static document_kind kind_of_input(const char *path)
{
    char head[HEAD_BYTES];
    FILE *file = kind_of_file(path) == REGULAR_FILE ? fopen(path, "rb") : NULL;
    const document_kind kind = kind_of_document(head, file ? fread(head, 1, sizeof head, file) : 0);
    if (file) fclose(file);
    return (size_t)kind < COUNT_OF(converters) ? kind : NO_DOCUMENT;
}

static converter_job job_for(invocation *call, document_kind kind, const char *path)
{
    converter_job job = {.package = converters[kind].package,
                         .format = converters[kind].format,
                         .path = path,
                         .most_pixels = USUAL_MAX_PIXELS};
    read_count(call, OPTION_MAX_PIXELS, 1, MAZEIMG_PIXEL_CEILING, &job.most_pixels);
    return job;
}

/* The last such line counts, since a document's title may come earlier and say anything. */
static uint64_t read_page_count(const char *path)
{
    char line[256];
    uint64_t count = 1;
    FILE *file = fopen(path, "r");
    while (file && fgets(line, sizeof line, file))
        if (strncmp(line, PAGES, strlen(PAGES)) == 0)
            count = strtoull(line + strlen(PAGES), NULL, 10);
    if (file) fclose(file);
    return count;
}

mazeimg_status count_pages(invocation *call, const char *path, uint32_t *count)
{
    const document_kind kind = kind_of_input(path);
    *count = 1;
    if (!converters[kind].counts[0]) return MAZEIMG_OK;
    converter_job job = job_for(call, kind, path);
    converter_run run = {0};
    job.words = converters[kind].counts;
    defer_interrupts(call->context, NULL);
    const mazeimg_status status = run_converter(call, &run, &job);
    const uint64_t pages =
        status == MAZEIMG_OK ? read_page_count(file_of_run(&run, PRINTED).text) : 1;
    end_converter_run(&run);
    resume_interrupts();
    if (pages <= MOST_PAGES) {
        *count = pages ? (uint32_t)pages : 1;
        return status;
    }
    set_error(call, "%s: %" PRIu64 " pages is over the limit of %d", path, pages, MOST_PAGES);
    return MAZEIMG_TOO_LARGE;
}

mazeimg_status choose_pages(invocation *call, const char *path, uint32_t *first, uint32_t *last,
                            uint32_t *count)
{
    int32_t page = 0;
    if (!read_integer(call, OPTION_PAGE, 1, INT32_MAX, &page)) return MAZEIMG_BAD_ARGUMENT;
    const mazeimg_status status = count_pages(call, path, count);
    *first = page ? (uint32_t)page : 1;
    *last = page ? (uint32_t)page : *count;
    if (status != MAZEIMG_OK || *last <= *count) return status;
    return USAGE_ERROR(call, "%s: there is no page %d: it has %" PRIu32, path, page, *count);
}

/* The library's message names a temporary file, which means nothing to the user. */
static mazeimg_status load_result(invocation *call, const converter_run *run, document_kind kind,
                                  const char *path, mazeimg_picture **picture)
{
    path_text result = file_of_run(run, converters[kind].result);
    if (kind_of_file(result.text) == NO_FILE) result = file_of_run(run, "page-1.jpg");
    const mazeimg_status status = mazeimg_picture_load(call->context, result.text, picture);
    const char *message = mazeimg_context_message(call->context);
    if (strncmp(message, result.text, strlen(result.text)) == 0) message += strlen(result.text) + 2;
    if (status != MAZEIMG_OK)
        set_error(call, "%s: converted from %s: %s", path, converters[kind].format, message);
    return status;
}

static mazeimg_status convert_page(invocation *call, document_kind kind, const char *path,
                                   uint32_t page, mazeimg_picture **picture)
{
    converter_job job = job_for(call, kind, path);
    converter_run run = {0};
    const char *words[MOST_WORDS];
    char number[16], side[16], tiff_page[48];
    snprintf(number, sizeof number, "%" PRIu32, page);
    snprintf(side, sizeof side, "%d",
             (int)fmin(DRAWN_SIDE, fmax(sqrt((double)job.most_pixels) - 1, 1)));
    snprintf(tiff_page, sizeof tiff_page, "tiff:/dev/stdin[%" PRIu32 "]", page - 1);
    for (size_t i = 0; i < MOST_WORDS; i++) {
        const char *word = converters[kind].converts[i];
        words[i] = word == PAGE        ? number
                   : word == SIDE      ? side
                   : word == TIFF_PAGE ? tiff_page
                                       : word;
    }
    job.words = words;
    defer_interrupts(call->context, NULL);
    mazeimg_status status = run_converter(call, &run, &job);
    if (status == MAZEIMG_OK) status = load_result(call, &run, kind, path, picture);
    end_converter_run(&run);
    resume_interrupts();
    return status;
}

mazeimg_status load_page(invocation *call, const char *path, uint32_t page,
                         mazeimg_picture **picture, mazeimg_maze **maze)
{
    const document_kind kind = kind_of_input(path);
    if (kind != NO_DOCUMENT) return convert_page(call, kind, path, page, picture);
    return maze ? mazeimg_load_either(call->context, path, picture, maze)
                : mazeimg_picture_load(call->context, path, picture);
}

mazeimg_status load_input(invocation *call, const char *path, mazeimg_picture **picture,
                          mazeimg_maze **maze)
{
    uint32_t first = 1, last = 1, count = 1;
    const mazeimg_status status = choose_pages(call, path, &first, &last, &count);
    if (status != MAZEIMG_OK) return status;
    if (last > first)
        warn_user(call, "more_pages", "%s: only the first of its %" PRIu32 " pages is read", path,
                  count);
    return load_page(call, path, first, picture, maze);
}
