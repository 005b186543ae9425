/* A PDF's objects and pages, written as they come. It has no date, so equal pages give equal bytes.
 * Failures are left in the sink. */
#ifndef RENDER_WRITE_PDF_FILE_H
#define RENDER_WRITE_PDF_FILE_H

#include "core/sink.h"
#include "render/write/page.h"

typedef struct {
    sink *out;
    position paper;       /* points */
    sink content;         /* the page's operators, with y downwards from its top */
    uint32_t pictures[2]; /* the objects that "/Picture0 Do" and "/Picture1 Do" draw; or 0 */
    index_list streams, pages;
    uint64_t *offsets; /* of each object */
    size_t object_count, capacity;
} pdf_file;

/* The paper is in millimetres. Always close the file. `title` may be NULL. */
void pdf_open(pdf_file *pdf, sink *out, position paper);
void pdf_close(pdf_file *pdf, const char *title);

/* Pages may be written in any order. Their places count from 0, and must leave no gap. */
void pdf_begin_page(pdf_file *pdf);
void pdf_end_page(pdf_file *pdf, size_t place);

/* Call between paths, so that a huge page is not held whole. */
void pdf_flush_if_full(pdf_file *pdf);

/* Begins an object, and returns its number. */
uint32_t pdf_begin_object(pdf_file *pdf);

/* Ends an object whose dictionary is open with this stream. */
void pdf_end_with_stream(pdf_file *pdf, const uint8_t *data, size_t size);

#endif
