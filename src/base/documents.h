/* Formats that people have mazes in, and that only a converter reads. */
#ifndef BASE_DOCUMENTS_H
#define BASE_DOCUMENTS_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    NO_DOCUMENT,
    DOCUMENT_PDF,
    DOCUMENT_SVG,
    DOCUMENT_HEIF, /* HEIC and AVIF */
    DOCUMENT_TIFF,
    DOCUMENT_WEB_PAGE,
    DOCUMENT_GZIP,
} document_kind;

/* Whether it is XML or HTML, of which the first few kilobytes may not tell the kind. */
bool starts_as_markup(const void *head, size_t size);

/* By a file's first few kilobytes. */
document_kind kind_of_document(const void *head, size_t size);

#endif
