/* A seed's maze is kept for good, so these letters may never change. */
#include "maze/shape/lettering.h"

#include "base/utf8.h"
#include "image/color.h"
#include "image/type.h"

/* Pixels. A stroke must be a few cells wide, and so must the space under a dot. A link is a
 * corridor, about one cell wide. */
enum { BOLDNESS = 5, LETTER_SPACE = 2 * BOLDNESS, TALL_BOLDNESS = 4, MARK_BOLDNESS = 3 };
enum { MARK_LIFT = 12, LINK_WIDTH = 5, LONGEST_NECK = TYPE_PIXELS / 2 };

/* One letter's own plane, and its baseline's left end there. */
enum { GLYPH_SIDE = 4 * TYPE_PIXELS, GLYPH_LEFT = TYPE_PIXELS, GLYPH_BASE = 2 * TYPE_PIXELS };

/* Of a mark's width, or the two dots of an umlaut would merge. */
static const double MARK_SPREAD = 1.6;

/* Width over height: of a page on its side, and of the text that is left as the font has it. */
static const double PAGE_PROPORTIONS = 1.5, WIDEST_PLAIN = 3;

/* In ems, and in times the font's own height. */
static const double LONGEST_WORD = 9, LINE_HEIGHT = 1.05, LEAST_STRETCH = 1.5, MOST_STRETCH = 2.2;

typedef struct {
    plane *ink;
    plane glyph;
    double stretch;
    bool is_tall, has_marks;
    int32_t last_foot; /* the right end of the line so far, on its baseline; 0 for none */
} letterer;

static void ink_glyph(void *glyph, point pixel, uint8_t cover)
{
    if (cover >= LEVELS / 2) plane_fill_rect(glyph, (rect){pixel.x, pixel.y, 1, 1}, true);
}

static bool has_ink(const plane *glyph, int32_t y)
{
    return plane_find(glyph, y, 0, true) < glyph->width;
}

/* The rows above this one hold a mark: they are above the baseline and over an empty row. */
static int32_t end_of_mark(const plane *glyph, rect box, bool is_accent)
{
    int32_t y = min_int(box.y + box.height, GLYPH_BASE - TYPE_PIXELS / 2);
    if (is_accent && y == box.y + box.height) return y;
    while (y > box.y && has_ink(glyph, y))
        y--;
    return y;
}

/* Where a pixel of the glyph goes, if its baseline's left end is to be at `corner`. */
static point place_pixel(const letterer *self, point corner, rect box, point pixel, bool is_mark)
{
    const double axis = box.x + box.width / 2.0;
    return (point){corner.x - GLYPH_LEFT +
                       (is_mark ? (int32_t)(axis + (pixel.x - axis) * MARK_SPREAD) : pixel.x),
                   corner.y + (int32_t)floor((pixel.y - GLYPH_BASE) * self->stretch) -
                       (is_mark ? MARK_LIFT : 0)};
}

/* Left alone, a dot would be joined to whichever letter is nearest, and "li" would read as "fi". */
static void link_marks(letterer *self, point corner, rect box, int32_t mark_end)
{
    int32_t y = mark_end - 1;
    while (!has_ink(&self->glyph, y))
        y--;
    for (int32_t from, to = 0; (from = plane_find(&self->glyph, y, to, true)) < GLYPH_SIDE;) {
        to = plane_find(&self->glyph, y, from, false);
        const point top = place_pixel(self, corner, box, (point){(from + to) / 2, y}, true);
        int32_t length = 2 * MARK_BOLDNESS + 1;
        while (length < LONGEST_NECK && !plane_get(self->ink, top.x, top.y + length))
            length++;
        if (length < LONGEST_NECK)
            plane_fill_rect(self->ink, (rect){top.x - LINK_WIDTH / 2, top.y, LINK_WIDTH, length},
                            true);
    }
}

/* As in handwriting, letters are joined at their feet, where that changes none into another. */
static void link_feet(letterer *self, point corner)
{
    const int32_t y = GLYPH_BASE - 2, shift = corner.x - GLYPH_LEFT,
                  first = plane_find(&self->glyph, y, 0, true);
    if (first == GLYPH_SIDE) return;
    if (self->last_foot)
        plane_fill_rect(self->ink,
                        (rect){self->last_foot, corner.y - 2,
                               max_int(first + shift - self->last_foot, 0), LINK_WIDTH},
                        true);
    for (int32_t x = first; x < GLYPH_SIDE; x++)
        if (plane_get(&self->glyph, x, y)) self->last_foot = x + shift;
}

/* Moves the glyph to the text. */
static void copy_boldly(letterer *self, point corner, bool is_accent)
{
    const rect box = plane_bounds(&self->glyph);
    const int32_t mark_end = end_of_mark(&self->glyph, box, is_accent),
                  tall = (int32_t)ceil(self->stretch);
    for (point p = {0, box.y}; p.y < box.y + box.height; p.y++) {
        const bool is_mark = self->is_tall && p.y < mark_end;
        const int32_t boldness = is_mark ? MARK_BOLDNESS : self->is_tall ? TALL_BOLDNESS : BOLDNESS;
        for (p.x = box.x; p.x < box.x + box.width; p.x++) {
            if (!plane_get(&self->glyph, p.x, p.y)) continue;
            const point at = place_pixel(self, corner, box, p, is_mark);
            plane_fill_rect(self->ink, rect_grown((rect){at.x, at.y, 1, tall}, boldness), true);
        }
    }
    self->has_marks |= mark_end > box.y;
    if (self->is_tall && mark_end > box.y) link_marks(self, corner, box, mark_end);
    if (self->is_tall) link_feet(self, corner);
    plane_fill_rect(&self->glyph, box, false);
}

/* In pixels. An accent takes no room, as it stays with its letter. */
static double advance_of(const char *letter, size_t length)
{
    return words_width(letter, length) * TYPE_PIXELS;
}

static double line_width(const caption *line)
{
    double width = 0;
    for (size_t at = 0, length = 0; at < line->length; at += length) {
        length = decode_utf8(line->text + at, &(uint32_t){0});
        const double advance = advance_of(line->text + at, length);
        width += advance > 0 ? advance + LETTER_SPACE : 0;
    }
    return width;
}

/* A letter at a time, to leave room for its boldness. */
static bool draw_line(letterer *self, const caption *line, position at)
{
    self->last_foot = 0;
    for (size_t done = 0, length = 0; done < line->length; done += length) {
        const char *letter = line->text + done;
        length = decode_utf8(letter, &(uint32_t){0});
        const double advance = advance_of(letter, length);
        at.x += advance > 0 ? LETTER_SPACE : 0;
        const caption alone = {
            letter, {GLYPH_LEFT + at.x - floor(at.x), GLYPH_BASE}, TYPE_PIXELS, length};
        if (!cover_caption(&alone, ink_glyph, &self->glyph)) return false;
        if (plane_count(&self->glyph))
            copy_boldly(self, (point){(int32_t)at.x, (int32_t)at.y}, advance == 0);
        at.x += advance;
    }
    return true;
}

static double longest_word(const char *text)
{
    double longest = 0;
    for (; *text; text += strcspn(text, " "), text += strspn(text, " "))
        longest = fmax(longest, words_width(text, strcspn(text, " ")));
    return longest;
}

static size_t break_for_page(const char *text, caption lines[LONGEST_TEXT])
{
    const double even = sqrt(text_width(text) * LINE_HEIGHT * LEAST_STRETCH * PAGE_PROPORTIONS);
    return break_lines(text, fmax(even, fmin(longest_word(text), LONGEST_WORD)), lines,
                       LONGEST_TEXT);
}

static double stretch_for_page(double width, size_t lines)
{
    const double height = (CAPITAL_HEIGHT + (double)(lines - 1) * LINE_HEIGHT) * TYPE_PIXELS,
                 proportions = width / (height + 2 * BOLDNESS);
    return fmin(fmax(proportions / PAGE_PROPORTIONS, LEAST_STRETCH), MOST_STRETCH);
}

static bool draw_text(plane *ink, const char *text, lettering *made)
{
    caption lines[LONGEST_TEXT] = {{text, .length = strlen(text)}};
    const size_t count = made->lines = made->is_tall ? break_for_page(text, lines) : 1;
    double widest = 0;
    for (size_t i = 0; i < count; i++)
        widest = fmax(widest, line_width(&lines[i]));
    letterer self = {ink, .stretch = made->is_tall ? stretch_for_page(widest, count) : 1,
                     .is_tall = made->is_tall};
    const double em = TYPE_PIXELS * self.stretch, leading = LINE_HEIGHT * em + MARK_LIFT;
    bool ok = plane_create(&self.glyph, GLYPH_SIDE, GLYPH_SIDE) &&
              plane_create(ink, (int32_t)widest + 4 * TYPE_PIXELS,
                           (int32_t)(4 * em + leading * (double)(count - 1)));
    for (size_t i = 0; ok && i < count; i++)
        ok = draw_line(&self, &lines[i],
                       (position){TYPE_PIXELS + (widest - line_width(&lines[i])) / 2,
                                  2 * em + leading * (double)i});
    plane_release(&self.glyph);
    made->has_marks = self.has_marks;
    return ok;
}

bool draw_lettering(plane *ink, const char *text, bool fills_page, lettering *made)
{
    *made = (lettering){.is_tall = false};
    if (!draw_text(ink, text, made)) return false;
    const rect box = plane_count(ink) ? plane_bounds(ink) : (rect){0};
    made->is_tall = fills_page && (made->has_marks || box.width > WIDEST_PLAIN * box.height);
    if (made->is_tall) plane_release(ink);
    return !made->is_tall || draw_text(ink, text, made);
}
