#include "base/documents.h"

#include <string.h>
#include <strings.h>

#include "base/macros.h"

static bool has_at(const char *head, size_t size, size_t at, const char *text)
{
    return at + strlen(text) <= size && strncasecmp(head + at, text, strlen(text)) == 0;
}

bool starts_as_markup(const void *head, size_t size)
{
    const char *text = head;
    size_t at = 0;
    while (at < size && text[at] && strchr(" \t\r\n\xEF\xBB\xBF", text[at]))
        at++;
    return has_at(text, size, at, "<");
}

static document_kind kind_of_markup(const char *head, size_t size)
{
    bool in_comment = false;
    for (size_t at = 0; at < size; at++) {
        if (has_at(head, size, at, in_comment ? "-->" : "<!--")) in_comment = !in_comment;
        if (in_comment) continue;
        if (has_at(head, size, at, "<html") || has_at(head, size, at, "<!DOCTYPE html"))
            return DOCUMENT_WEB_PAGE;
        if (has_at(head, size, at, "<svg") || has_at(head, size, at, "<!DOCTYPE svg"))
            return DOCUMENT_SVG;
    }
    return NO_DOCUMENT;
}

/* Viewers let some text come first, such as a web server's stray line. A picture that merely quotes
 * the signature has a zero before it. */
static bool is_pdf(const char *head, size_t size)
{
    enum { LATEST_START = 1024 };
    for (size_t at = 0; at < LATEST_START && at < size && head[at]; at++)
        if (has_at(head, size, at, at ? "%PDF-" : "%PDF")) return true;
    return false;
}

static bool is_tiff(const char *head, size_t size)
{
    static const char signatures[][5] = {"II*\0", "MM\0*", "II+\0", "MM\0+"}; /* + is BigTIFF */
    for (size_t i = 0; size >= 4 && i < COUNT_OF(signatures); i++)
        if (memcmp(head, signatures[i], 4) == 0) return true;
    return false;
}

document_kind kind_of_document(const void *head, size_t size)
{
    if (is_pdf(head, size)) return DOCUMENT_PDF;
    if (has_at(head, size, 4, "ftyp")) return DOCUMENT_HEIF;
    if (is_tiff(head, size)) return DOCUMENT_TIFF;
    if (has_at(head, size, 0, "\x1F\x8B")) return DOCUMENT_GZIP;
    return starts_as_markup(head, size) ? kind_of_markup(head, size) : NO_DOCUMENT;
}
