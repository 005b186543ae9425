#include "base/documents.h"

#include <stdbool.h>
#include <string.h>
#include <strings.h>

static bool has_at(const char *head, size_t size, size_t at, const char *text)
{
    return at + strlen(text) <= size && strncasecmp(head + at, text, strlen(text)) == 0;
}

static document_kind kind_of_markup(const char *head, size_t size)
{
    size_t at = 0;
    while (at < size && head[at] && strchr(" \t\r\n\xEF\xBB\xBF", head[at]))
        at++;
    if (!has_at(head, size, at, "<")) return NO_DOCUMENT;
    for (; at < size; at++) {
        if (has_at(head, size, at, "<html") || has_at(head, size, at, "<!DOCTYPE html"))
            return DOCUMENT_WEB_PAGE;
        if (has_at(head, size, at, "<svg") || has_at(head, size, at, "<!DOCTYPE svg"))
            return DOCUMENT_SVG;
    }
    return NO_DOCUMENT;
}

document_kind kind_of_document(const void *head, size_t size)
{
    if (has_at(head, size, 0, "%PDF")) return DOCUMENT_PDF;
    if (has_at(head, size, 4, "ftyp")) return DOCUMENT_HEIF;
    if (has_at(head, size, 0, "II*") || (size >= 4 && memcmp(head, "MM\0*", 4) == 0))
        return DOCUMENT_TIFF;
    return kind_of_markup(head, size);
}
