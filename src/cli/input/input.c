#include "cli/input/input.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/paths.h"
#include "cli/input/converter.h"
#include "cli/input/detail.h"
#include "cli/report/interrupt.h"
#include "cli/report/report.h"

enum { USUAL_SIDE = 2400 }; /* pixels along a drawing's longer side: A4 at over 200 dpi */

typedef struct {
    invocation *call;
    const char *path;
    const input_page *page;
    char side[16]; /* for a drawing */
    converter_run run;
    path_text result;
} conversion;

static mazeimg_status run(conversion *job, const char *const *words)
{
    const mazeimg_status status =
        run_converter(job->call, &job->run, words, job->page->kind, job->path);
    job->result = file_of_run(&job->run, PRINTED);
    return status;
}

static mazeimg_status convert_pdf(conversion *job)
{
    char number[16];
    snprintf(number, sizeof number, "%" PRIu32, job->page->number);
    return run(job, (const char *[]){"pdftoppm", "-f", number, "-l", number, "-scale-to", job->side,
                                     "-cropbox", "-singlefile", "-", NULL});
}

/* By its name, so that the pictures that it links to are found. A full path is never an option. */
static mazeimg_status convert_svg(conversion *job)
{
    char whole[PATH_MAX];
    return run(job, (const char *[]){"rsvg-convert", "--keep-aspect-ratio", "-w", job->side, "-h",
                                     job->side, realpath(job->path, whole), NULL});
}

/* heif-convert turns the pixels upright, and before 1.18.2 still copies the EXIF that says to turn
 * them. Under another name it is skipped, in a JPEG and in a PNG. */
static void hide_exif(const char *path)
{
    static const char names[][6] = {"Exif\0", "eXIfM", "eXIfI"};
    enum { NAME_SIZE = 5, HEAD_BYTES = 1 << 16 };
    char head[HEAD_BYTES];
    FILE *file = fopen(path, "r+b");
    if (!file) return;
    const size_t size = fread(head, 1, sizeof head, file);
    size_t at = 0;
    while (at + NAME_SIZE <= size && memcmp(head + at, names[0], NAME_SIZE) != 0 &&
           memcmp(head + at, names[1], NAME_SIZE) != 0 &&
           memcmp(head + at, names[2], NAME_SIZE) != 0)
        at++;
    if (at + NAME_SIZE <= size && fseek(file, (long)at, SEEK_SET) == 0) fputc('x', file);
    fclose(file);
}

/* JPEG is three times as quick, but has no transparency. Of several images each gets a number. */
static mazeimg_status convert_heif(conversion *job)
{
    const char *single = job->page->has_alpha ? "page.png" : "page.jpg";
    const mazeimg_status status =
        run(job, (const char *[]){"heif-convert", "-q", "95", "/dev/stdin", single, NULL});
    char numbered[32];
    snprintf(numbered, sizeof numbered, "page-%" PRIu32 "%s", job->page->image + 1,
             strchr(single, '.'));
    job->result = file_of_run(&job->run, single);
    if (kind_of_file(job->result.text) == NO_FILE) job->result = file_of_run(&job->run, numbered);
    if (status == MAZEIMG_OK) hide_exif(job->result.text);
    return status;
}

static mazeimg_status convert_tiff(conversion *job)
{
    char image[48];
    snprintf(image, sizeof image, "tiff:/dev/stdin[%" PRIu32 "]", job->page->image);
    return run(
        job, (const char *[]){"convert", image, "-auto-orient", "-quality", "10", "png32:-", NULL});
}

/* The library's message names a temporary file, which means nothing to the user. */
static mazeimg_status load_result(const conversion *job, mazeimg_picture **picture)
{
    const char *result = job->result.text;
    const mazeimg_status status = mazeimg_picture_load(job->call->context, result, picture);
    const char *message = mazeimg_context_message(job->call->context);
    if (strncmp(message, result, strlen(result)) == 0) message += strlen(result) + 2;
    if (status != MAZEIMG_OK)
        set_error(job->call, "%s: converted from %s: %s", job->path,
                  name_of_document(job->page->kind), message);
    return status;
}

static mazeimg_status convert(conversion job, int side, mazeimg_picture **picture)
{
    static mazeimg_status (*const converters[])(conversion *) = {[DOCUMENT_PDF] = convert_pdf,
                                                                 [DOCUMENT_SVG] = convert_svg,
                                                                 [DOCUMENT_HEIF] = convert_heif,
                                                                 [DOCUMENT_TIFF] = convert_tiff};
    snprintf(job.side, sizeof job.side, "%d", side);
    defer_interrupts(job.call->context, NULL);
    mazeimg_status status = converters[job.page->kind](&job);
    if (status == MAZEIMG_OK) status = load_result(&job, picture);
    end_converter_run(&job.run);
    resume_interrupts();
    return status;
}

/* A drawing whose lines come out too close to be told apart is drawn again, larger. */
static mazeimg_status draw(conversion job, mazeimg_picture **picture)
{
    const double largest = fmax(sqrt((double)most_pixels(job.call)) - 1, 1);
    double side = fmin(USUAL_SIDE, largest), enlargement = 1;
    for (;;) {
        mazeimg_status status = convert(job, (int)side, picture);
        if (status != MAZEIMG_OK || side == largest) return status;
        if (!find_enlargement(*picture, &enlargement)) status = memory_error(job.call);
        if (status == MAZEIMG_OK && enlargement == 1) return status;
        mazeimg_picture_free(*picture);
        *picture = NULL;
        if (status != MAZEIMG_OK) return status;
        side = fmin(side * enlargement, largest);
    }
}

mazeimg_status load_page(invocation *call, const char *path, const input_page *page,
                         mazeimg_picture **picture, mazeimg_maze **maze)
{
    if (page->kind == NO_DOCUMENT)
        return maze ? mazeimg_load_either(call->context, path, picture, maze)
                    : mazeimg_picture_load(call->context, path, picture);
    const conversion job = {call, path, .page = page};
    return page->kind == DOCUMENT_PDF || page->kind == DOCUMENT_SVG ? draw(job, picture)
                                                                    : convert(job, 0, picture);
}

mazeimg_status load_input(invocation *call, const char *path, mazeimg_picture **picture,
                          mazeimg_maze **maze)
{
    page_list pages = {0};
    mazeimg_status status = list_pages(call, path, &pages);
    if (status == MAZEIMG_OK && pages.count > 1)
        warn_user(call, "more_pages", "%s: only the first of its %" PRIu32 " pages is read", path,
                  pages.total);
    if (status == MAZEIMG_OK) status = load_page(call, path, pages.items, picture, maze);
    free(pages.items);
    return status;
}
