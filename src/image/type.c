#include "image/type.h"

#include <inttypes.h>
#include <stdalign.h>
#include <stdlib.h>

#include "base/utf8.h"

/* stb_truetype does not survive an allocation that fails, so it gets scratch memory that is ample
 * for any one glyph. */
enum { OUTLINE_SCRATCH = 1 << 15, RASTER_SCRATCH = 1 << 20 };

typedef struct {
    unsigned char *next;
    size_t left;
} scratch;

static void *take_scratch(scratch *memory, size_t size)
{
    size = (size / alignof(max_align_t) + 1) * alignof(max_align_t);
    if (size > memory->left) return NULL;
    memory->left -= size;
    return (memory->next += size) - size;
}

#ifndef __clang_analyzer__
#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#endif
#define STBTT_malloc(size, memory) take_scratch(memory, size)
#define STBTT_free(block, memory) ((void)(block), (void)(memory))
#define STBTT_assert(condition) ((void)0)
#include <stb_truetype.h>

extern const unsigned char built_in_font[]; /* the Makefile writes it */

/* Moves along a text, a glyph at a time. Lengths are in the font's units. */
typedef struct {
    stbtt_fontinfo font;
    double em;
    const char *rest, *end;
    int glyph, x, next_x;
} typesetter;

static typesetter begin_setting(const char *text, size_t length)
{
    typesetter line = {.rest = text, .end = text + length};
    stbtt_InitFont(&line.font, built_in_font, 0);
    line.em = round(1 / (double)stbtt_ScaleForMappingEmToPixels(&line.font, 1));
    return line;
}

bool is_invisible(uint32_t character)
{
    static const uint32_t ranges[][2] = {
        {0xAD, 0xAD},     {0x34F, 0x34F},   {0x61C, 0x61C},   {0x180B, 0x180F}, {0x200B, 0x200F},
        {0x202A, 0x202E}, {0x2060, 0x206F}, {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}, {0xE0000, 0xE0FFF}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        if (character >= ranges[i][0] && character <= ranges[i][1]) return true;
    return false;
}

bool is_blank(const char *text)
{
    for (uint32_t character = 0; text && *text;) {
        text += decode_utf8(text, &character);
        if (character != ' ' && !is_invisible(character)) return false;
    }
    return true;
}

static bool next_glyph(typesetter *line)
{
    uint32_t character = 0;
    do {
        if (line->rest >= line->end) return false;
        line->rest += decode_utf8(line->rest, &character);
    } while (is_invisible(character));
    const int before = line->glyph;
    int advance = 0;
    line->glyph = stbtt_FindGlyphIndex(&line->font, (int)character);
    stbtt_GetGlyphHMetrics(&line->font, line->glyph, &advance, NULL);
    line->x =
        line->next_x + (before ? stbtt_GetGlyphKernAdvance(&line->font, before, line->glyph) : 0);
    line->next_x = line->x + advance;
    return true;
}

/* The font has Hebrew and Arabic too, but their letters must be reordered and joined. */
static bool is_set_in_a_row(uint32_t character)
{
    return (character < 0x590 || character >= 0x1D00) && (character < 0xFB1D || character > 0xFEFC);
}

mazeimg_status check_lettering(mazeimg_context *context, const char *text, const char *role)
{
    const typesetter line = begin_setting(text, 0);
    for (size_t count = 0, length = 0; *text; text += length) {
        uint32_t character = 0;
        if (!(length = decode_utf8(text, &character)))
            return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the %s is not UTF-8, at the byte 0x%02X",
                        role, (unsigned char)*text);
        if (++count > LONGEST_TEXT)
            return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the %s is over the limit of %d characters",
                        role, LONGEST_TEXT);
        if (is_invisible(character)) continue;
        if (is_control(character))
            return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                        "the %s has the control character U+%04" PRIX32 "; give it on one line",
                        role, character);
        if (!is_set_in_a_row(character) || !stbtt_FindGlyphIndex(&line.font, (int)character))
            return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                        "the %s has '%.*s' (U+%04" PRIX32
                        "), which the font lacks; it has Latin, Greek and Cyrillic",
                        role, (int)length, text, character);
    }
    return MAZEIMG_OK;
}

double words_width(const char *text, size_t length)
{
    typesetter line = begin_setting(text, length);
    while (next_glyph(&line))
        continue;
    return line.next_x / line.em;
}

double text_width(const char *text)
{
    return words_width(text, strlen(text));
}

/* At least one glyph, however narrow the line is. */
static size_t first_line(const char *text, double width)
{
    typesetter line = begin_setting(text, strlen(text));
    const char *fitting = text, *word_end = NULL;
    while (next_glyph(&line) && (fitting == text || line.next_x / line.em <= width)) {
        fitting = line.rest;
        if (fitting[-1] != ' ' && fitting[0] == ' ') word_end = fitting;
    }
    const bool is_whole = line.rest >= line.end && line.next_x / line.em <= width;
    return (size_t)((is_whole ? line.end : word_end ? word_end : fitting) - text);
}

size_t break_lines(const char *text, double width, caption *lines, size_t capacity)
{
    size_t count = 0;
    for (size_t length = 0; *(text += strspn(text, " ")); text += length, count++) {
        length = first_line(text, width);
        if (count < capacity) lines[count] = (caption){text, .length = length};
    }
    return count;
}

text_block set_block(const char *text, double size, double least, double width)
{
    static const double ASCENT = 0.95, SLACK = 1e-6; /* ems; the first has room for accents */
    text_block block = {.count = 0};
    size = fmax(fmin(size, width / fmax(text_width(text), 1)), fmin(least, size));
    while ((block.count = break_lines(text, width / size + SLACK, block.lines, MOST_LINES)) >
           MOST_LINES)
        size *= 0.9;
    for (caption *line = block.lines; line < block.lines + block.count; line++) {
        line->size = size;
        line->at = (position){-size * words_width(line->text, line->length) / 2,
                              block.height + ASCENT * size};
        block.height += LINE_PITCH * size;
    }
    return block;
}

void trace_caption(const caption *words, const outline_pen *pen)
{
    alignas(max_align_t) unsigned char memory[OUTLINE_SCRATCH];
    typesetter line = begin_setting(words->text, words->length);
    const double scale = words->size / line.em;
    while (next_glyph(&line)) {
        stbtt_vertex *corners = NULL;
        line.font.userdata = &(scratch){memory, sizeof memory};
        const int count = stbtt_GetGlyphShape(&line.font, line.glyph, &corners);
        for (int i = 0; i < count; i++) {
            const stbtt_vertex each = corners[i];
            const position to = {words->at.x + (line.x + each.x) * scale,
                                 words->at.y - each.y * scale},
                           control = {words->at.x + (line.x + each.cx) * scale,
                                      words->at.y - each.cy * scale};
            if (each.type == STBTT_vmove)
                pen->move(pen->user, to);
            else
                pen->draw(pen->user, each.type == STBTT_vcurve ? &control : NULL, to);
        }
    }
}

static bool cover_glyph(typesetter *line, const caption *words, cover_taker *take, void *user)
{
    const double left = words->at.x + line->x * words->size / line->em;
    const float scale = (float)(words->size / line->em), shift = (float)(left - floor(left));
    point from, to;
    stbtt_GetGlyphBitmapBoxSubpixel(&line->font, line->glyph, scale, scale, shift, 0, &from.x,
                                    &from.y, &to.x, &to.y);
    const point size = point_minus(to, from),
                corner =
                    point_plus(from, (point){(int32_t)floor(left), (int32_t)lround(words->at.y)});
    unsigned char *memory = malloc(RASTER_SCRATCH + (size_t)size.x * (size_t)size.y);
    if (!memory) return false;
    unsigned char *cover = memset(memory + RASTER_SCRATCH, 0, (size_t)size.x * (size_t)size.y);
    scratch rest = {memory, RASTER_SCRATCH};
    line->font.userdata = &rest;
    stbtt_MakeGlyphBitmapSubpixel(&line->font, cover, size.x, size.y, size.x, scale, scale, shift,
                                  0, line->glyph);
    line->font.userdata = NULL;
    for (point p = {0, 0}; p.y < size.y; p.y++)
        for (p.x = 0; p.x < size.x; p.x++, cover++)
            if (*cover) take(user, point_plus(corner, p), *cover);
    free(memory);
    return true;
}

bool cover_caption(const caption *words, cover_taker *take, void *user)
{
    typesetter line = begin_setting(words->text, words->length);
    while (next_glyph(&line))
        if (!cover_glyph(&line, words, take, user)) return false;
    return true;
}
