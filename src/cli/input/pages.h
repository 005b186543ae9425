/* What kind of file an input is, and which pages it has. */
#ifndef CLI_INPUT_PAGES_H
#define CLI_INPUT_PAGES_H

#include "base/documents.h"
#include "cli/invocation.h"

typedef struct {
    document_kind kind; /* NO_DOCUMENT for what the library reads itself */
    uint32_t number;    /* from 1, as the user counts */
    uint32_t image;     /* from 0, as the file does: with thumbnails, and in its own order */
    bool has_alpha;
    double width, height; /* of a PDF's page, in millimetres; otherwise 0 */
} input_page;

/* Starts zeroed. */
typedef struct {
    input_page *items;
    uint32_t count;
    uint32_t total; /* in the file */
} page_list;

/* Those that --page leaves, which are at least one; a plain picture is one page. Free the items
 * even if this fails. */
mazeimg_status list_pages(invocation *call, const char *path, page_list *pages);

#endif
