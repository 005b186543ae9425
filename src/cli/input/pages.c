#include "cli/input/pages.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

#include "base/paths.h"
#include "cli/input/converter.h"
#include "cli/report/interrupt.h"

#define MOST_PAGES 10000
#define TEXT_OF(number) #number
#define DIGITS_OF(number) TEXT_OF(number)

enum { HEAD_BYTES = 4096, LONGEST_PROLOGUE = 1 << 22 /* before an SVG's first element */ };

/* A stream can be read only once, so it is left to the library. zlib reads a plain file as it is,
 * and unpacks an .svgz. */
static mazeimg_status find_kind(invocation *call, const char *path, document_kind *kind)
{
    *kind = NO_DOCUMENT;
    if (kind_of_file(path) != REGULAR_FILE) return MAZEIMG_OK;
    char *head = malloc(LONGEST_PROLOGUE);
    if (!head) return memory_error(call);
    gzFile file = gzopen(path, "rb");
    size_t size = file ? gzfread(head, 1, HEAD_BYTES, file) : 0;
    if (size == HEAD_BYTES && starts_as_markup(head, size) && !kind_of_document(head, size))
        size += gzfread(head + size, 1, LONGEST_PROLOGUE - size, file);
    const document_kind found = kind_of_document(head, size);
    if (found == DOCUMENT_SVG || (found <= DOCUMENT_TIFF && file && gzdirect(file))) *kind = found;
    if (file) gzclose(file);
    free(head);
    return MAZEIMG_OK;
}

/* What a program that describes a document has printed so far. */
typedef struct {
    input_page *pages; /* with room for one more than the most */
    uint64_t count;
} survey;

static const char *after(const char *line, const char *start)
{
    line += strspn(line, " ");
    return strncmp(line, start, strlen(start)) == 0 ? line + strlen(start) : NULL;
}

static input_page *page_of(survey *found, uint64_t index)
{
    return &found->pages[index < MOST_PAGES ? index : MOST_PAGES];
}

/* Later lines overrule earlier ones, since a document's title comes first and may say anything. */
static void read_pdf_line(survey *found, const char *line)
{
    const char *rest = after(line, "Pages:");
    if (rest) found->count = strtoull(rest, NULL, 10);
    if (!(rest = after(line, "Page "))) return;
    char *next = NULL;
    input_page *page = page_of(found, strtoull(rest, &next, 10) - 1);
    if ((rest = after(next, "size:"))) {
        page->width = strtod(rest, &next) * 25.4 / 72;
        page->height = (rest = after(next, "x")) ? strtod(rest, NULL) * 25.4 / 72 : 0;
    } else if ((rest = after(next, "rot:")) && strtol(rest, NULL, 10) % 180) {
        *page = (input_page){.width = page->height, .height = page->width};
    }
}

/* The primary image is the one that viewers show, so it comes first. */
static void read_heif_line(survey *found, const char *line)
{
    if (after(line, "image:")) {
        const uint32_t image = (uint32_t)found->count++;
        const bool leads = strstr(line, "primary") && image < MOST_PAGES;
        if (leads) memmove(found->pages + 1, found->pages, image * sizeof *found->pages);
        *page_of(found, leads ? 0 : image) = (input_page){.image = image};
    } else if (after(line, "alpha channel: yes") && found->count) {
        input_page *last = page_of(found, found->count - 1);
        (last->image == found->count - 1 ? last : found->pages)->has_alpha = true;
    }
}

static void read_tiff_line(survey *found, const char *line)
{
    const char *rest = after(line, "image ");
    if (rest && !strstr(rest, "REDUCEDIMAGE"))
        page_of(found, found->count++)->image = (uint32_t)strtoul(rest, NULL, 10);
}

static const struct {
    const char *words[8];
    void (*read_line)(survey *found, const char *line);
} surveyors[DOCUMENT_TIFF + 1] = {
    [DOCUMENT_PDF] = {{"pdfinfo", "-f", "1", "-l", DIGITS_OF(MOST_PAGES), "-"}, read_pdf_line},
    [DOCUMENT_HEIF] = {{"heif-info", "/dev/stdin"}, read_heif_line},
    [DOCUMENT_TIFF] = {{"identify", "-ping", "-format", "image %s %[tiff:subfiletype]\\n",
                        "tiff:/dev/stdin"},
                       read_tiff_line},
};

static mazeimg_status run_survey(invocation *call, const char *path, document_kind kind,
                                 survey *found)
{
    converter_run run = {0};
    char line[256];
    defer_interrupts(call->context, NULL);
    const mazeimg_status status = run_converter(call, &run, surveyors[kind].words, kind, path);
    FILE *file = status == MAZEIMG_OK ? fopen(file_of_run(&run, PRINTED).text, "r") : NULL;
    while (file && fgets(line, sizeof line, file))
        surveyors[kind].read_line(found, line);
    if (file) fclose(file);
    end_converter_run(&run);
    resume_interrupts();
    if (found->count <= MOST_PAGES) return status;
    set_error(call, "%s: %" PRIu64 " pages is over the limit of %d", path, found->count,
              MOST_PAGES);
    return MAZEIMG_TOO_LARGE;
}

static mazeimg_status list_all_pages(invocation *call, const char *path, page_list *pages)
{
    document_kind kind;
    mazeimg_status status = find_kind(call, path, &kind);
    if (status != MAZEIMG_OK) return status;
    const bool has_pages = surveyors[kind].read_line != NULL;
    survey found = {.pages = calloc(has_pages ? MOST_PAGES + 1 : 1, sizeof *found.pages)};
    pages->items = found.pages;
    if (!found.pages) return memory_error(call);
    if (has_pages) status = run_survey(call, path, kind, &found);
    if (status != MAZEIMG_OK) return status;
    pages->count = pages->total = found.count ? (uint32_t)found.count : 1;
    for (uint32_t i = 0; i < pages->count; i++) {
        found.pages[i].kind = kind;
        found.pages[i].number = i + 1;
    }
    return MAZEIMG_OK;
}

mazeimg_status list_pages(invocation *call, const char *path, page_list *pages)
{
    int64_t wanted = 0;
    if (read_own(call, "page", &wanted)) return MAZEIMG_BAD_ARGUMENT;
    const mazeimg_status status = list_all_pages(call, path, pages);
    if (status != MAZEIMG_OK || !wanted) return status;
    if ((uint32_t)wanted > pages->total)
        return USAGE_ERROR(call, "%s: there is no page %" PRId64 ": it has %" PRIu32, path, wanted,
                           pages->total);
    pages->items[0] = pages->items[wanted - 1];
    pages->count = 1;
    return MAZEIMG_OK;
}
