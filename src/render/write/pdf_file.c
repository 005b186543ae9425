#include "render/write/pdf_file.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/utf8.h"
#include "image/encode/encode.h"
#include "render/write/numbers.h"

enum { PAGE_TREE = 1 /* written last, but each page names it */, STREAM_BYTES = 1 << 20 };

uint32_t pdf_begin_object(pdf_file *pdf)
{
    uint64_t *offsets =
        array_reserve(pdf->offsets, &pdf->capacity, pdf->object_count + 1, sizeof *offsets);
    if (!offsets) {
        sink_out_of_memory(pdf->out);
        return 0;
    }
    pdf->offsets = offsets;
    offsets[pdf->object_count++] = pdf->out->written;
    sink_printf(pdf->out, "%zu 0 obj\n", pdf->object_count);
    return (uint32_t)pdf->object_count;
}

void pdf_end_with_stream(pdf_file *pdf, const uint8_t *data, size_t size)
{
    sink packed = {.context = pdf->out->context, .status = pdf->out->status};
    if (can_deflate() && packed.status == MAZEIMG_OK) {
        write_deflated(&packed, data, size);
        data = packed.memory.items, size = packed.memory.count;
        pdf->out->status = packed.status;
        sink_text(pdf->out, "/Filter/FlateDecode");
    }
    sink_printf(pdf->out, "/Length %zu>>\nstream\n", size);
    sink_write(pdf->out, data, size);
    sink_text(pdf->out, "\nendstream\nendobj\n");
    free(packed.memory.items);
}

void pdf_open(pdf_file *pdf, sink *out, position paper)
{
    *pdf = (pdf_file){out,
                      {paper.x * POINTS_A_MILLIMETRE, paper.y * POINTS_A_MILLIMETRE},
                      .content = {.context = out->context},
                      .object_count = PAGE_TREE};
    sink_text(out, "%PDF-1.4\n%\xE2\xE3\xCF\xD3\n");
}

static void remember(pdf_file *pdf, index_list *objects, uint32_t number)
{
    if (!index_list_push(objects, number)) sink_out_of_memory(pdf->out);
}

static void flush_content(pdf_file *pdf)
{
    if (pdf->out->status == MAZEIMG_OK) pdf->out->status = pdf->content.status;
    remember(pdf, &pdf->streams, pdf_begin_object(pdf));
    sink_text(pdf->out, "<<");
    pdf_end_with_stream(pdf, pdf->content.memory.items, pdf->content.memory.count);
    pdf->content.memory.count = 0;
    pdf->content.status = pdf->out->status;
}

void pdf_flush_if_full(pdf_file *pdf)
{
    if (pdf->content.memory.count >= STREAM_BYTES) flush_content(pdf);
}

void pdf_begin_page(pdf_file *pdf)
{
    pdf->streams.count = 0;
    write_number(&pdf->content, "1 0 0 -1 0 ", pdf->paper.y);
    sink_text(&pdf->content, " cm\n");
}

static void write_references(sink *out, const char *key, const index_list *objects)
{
    sink_printf(out, "%s[", key);
    for (size_t i = 0; i < objects->count; i++)
        sink_printf(out, "%" PRIu32 " 0 R\n", objects->items[i]);
    sink_text(out, "]");
}

void pdf_end_page(pdf_file *pdf, size_t place)
{
    flush_content(pdf);
    const uint32_t page = pdf_begin_object(pdf);
    while (pdf->out->status == MAZEIMG_OK && pdf->pages.count <= place)
        remember(pdf, &pdf->pages, page);
    if (place < pdf->pages.count) pdf->pages.items[place] = page;
    write_position(pdf->out, "<</Type/Page/Parent 1 0 R/MediaBox[0 0 ", pdf->paper);
    write_references(pdf->out, "]/Contents", &pdf->streams);
    sink_text(pdf->out, "/Resources<</XObject<<");
    for (size_t i = 0; i < COUNT_OF(pdf->pictures); i++)
        if (pdf->pictures[i])
            sink_printf(pdf->out, "/Picture%zu %" PRIu32 " 0 R", i, pdf->pictures[i]);
    sink_text(pdf->out, ">>>>>>\nendobj\n");
}

/* As the hexadecimal digits of UTF-16, in which no character has a meaning of its own. */
static void write_title(sink *out, const char *title)
{
    sink_text(out, "/Title<FEFF");
    for (uint32_t character = 0; *title;) {
        title += decode_utf8(title, &character);
        if (is_invisible(character)) continue;
        if (character > UINT16_MAX)
            sink_printf(out, "%04" PRIX32 "%04" PRIX32, 0xD7C0 + (character >> 10),
                        0xDC00 | (character & 0x3FF));
        else
            sink_printf(out, "%04" PRIX32, character);
    }
    sink_text(out, ">");
}

static void write_index(pdf_file *pdf, uint32_t catalog, uint32_t about)
{
    sink *out = pdf->out;
    const uint64_t start = out->written;
    sink_printf(out, "xref\n0 %zu\n0000000000 65535 f \n", pdf->object_count + 1);
    for (size_t i = 0; i < pdf->object_count; i++)
        sink_printf(out, "%010" PRIu64 " 00000 n \n", pdf->offsets[i]);
    sink_printf(out, "trailer\n<</Size %zu/Root %" PRIu32 " 0 R/Info %" PRIu32 " 0 R>>\n",
                pdf->object_count + 1, catalog, about);
    char ending[LONGEST_ENDING];
    snprintf(ending, sizeof ending, "startxref\n%" PRIu64 "\n%%%%EOF\n", start);
    sink_end_with_mark(out, "% ", "\n", ending);
}

void pdf_close(pdf_file *pdf, const char *title)
{
    sink *out = pdf->out;
    const uint32_t catalog = pdf_begin_object(pdf);
    sink_text(out, "<</Type/Catalog/Pages 1 0 R>>\nendobj\n");
    const uint32_t about = pdf_begin_object(pdf);
    sink_text(out, "<</Producer(mazeimg)");
    if (title) write_title(out, title);
    sink_text(out, ">>\nendobj\n");
    if (out->status == MAZEIMG_OK) {
        pdf->offsets[PAGE_TREE - 1] = out->written;
        sink_printf(out, "1 0 obj\n<</Type/Pages/Count %zu", pdf->pages.count);
        write_references(out, "/Kids", &pdf->pages);
        sink_text(out, ">>\nendobj\n");
        write_index(pdf, catalog, about);
    }
    free(pdf->content.memory.items);
    free(pdf->streams.items);
    free(pdf->pages.items);
    free(pdf->offsets);
}
