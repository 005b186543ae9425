#include "core/text.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/utf8.h"

static mazeimg_status refuse_binary(mazeimg_context *context)
{
    return FAIL(context, MAZEIMG_BAD_INPUT,
                "this is not a text file in UTF-8, or in UTF-16 with a byte order mark");
}

/* What Windows PowerShell's ">" and Notepad's "Unicode" write. Half a last character, such as
 * a newline that another program appended, is dropped. */
static mazeimg_status convert_utf16(mazeimg_context *context, byte_list *content, const char *from)
{
    iconv_t converter = iconv_open("UTF-8", from);
    if ((intptr_t)converter == -1)
        return FAIL(context, MAZEIMG_BAD_INPUT, "UTF-16 cannot be read here: %s", strerror(errno));
    const size_t capacity = content->count / 2 * 3;
    char *text = malloc(capacity), *in = (char *)content->items, *out = text;
    size_t left = content->count, room = capacity;
    const bool is_text =
        text && (iconv(converter, &in, &left, &out, &room) != (size_t)-1 || errno == EINVAL);
    iconv_close(converter);
    if (!text) return out_of_memory(context);
    free(content->items);
    *content =
        (byte_list){.items = (uint8_t *)text, .count = capacity - room, .capacity = capacity};
    return is_text ? MAZEIMG_OK : refuse_binary(context);
}

/* NULL unless a byte order mark says that it is UTF-16. */
static const char *wide_encoding(bytes head)
{
    if (bytes_match(head, 0, "\xFF\xFE")) return "UTF-16LE";
    return bytes_match(head, 0, "\xFE\xFF") ? "UTF-16BE" : NULL;
}

mazeimg_status decode_text(mazeimg_context *context, byte_list *content)
{
    const char *wide = wide_encoding((bytes){content->items, content->count});
    const mazeimg_status status = wide ? convert_utf16(context, content, wide) : MAZEIMG_OK;
    if (status != MAZEIMG_OK) return status;
    if (content->count && memchr(content->items, 0, content->count)) return refuse_binary(context);
    if (content->count && bytes_match((bytes){content->items, content->count}, 0, "\xEF\xBB\xBF"))
        memmove(content->items, content->items + 3, content->count -= 3);
    return MAZEIMG_OK;
}

/* Tries the start of the file, so that an endless or binary one is not read to its end. */
bool starts_as_text(const source *input)
{
    const bytes head = source_bytes(input);
    return wide_encoding(head) || head.size == 0 || !memchr(head.data, 0, head.size);
}

mazeimg_status read_maze_text(mazeimg_context *context, source *input)
{
    /* Two digits and a blank a cell and a move, twice over in UTF-16; and room for comments. */
    enum { MOST_BYTES_PER_CELL = 10, COMMENT_ALLOWANCE = 1 << 20 };
    const mazeimg_status status = source_read_all(
        context, input, max_cells(context) * MOST_BYTES_PER_CELL + COMMENT_ALLOWANCE);
    return status == MAZEIMG_OK ? decode_text(context, &input->content) : status;
}

span span_after(span text, size_t count)
{
    count = min_size(count, text.length);
    return (span){text.at + count, text.length - count};
}

/* A stretch at a time, so that a character which never comes is not sought to the very end. */
size_t span_find(span text, const char *characters)
{
    enum { STRETCH = 256 };
    for (size_t from = 0; from < text.length; from += STRETCH) {
        const char *start = text.at + from, *end = start + min_size(STRETCH, text.length - from),
                   *first = end;
        for (const char *c = characters; *c; c++) {
            const char *found = memchr(start, *c, (size_t)(first - start));
            if (found) first = found;
        }
        if (first < end) return (size_t)(first - text.at);
    }
    return text.length;
}

static bool starts_with(span text, const char *start)
{
    return bytes_match((bytes){(const uint8_t *)text.at, text.length}, 0, start);
}

bool next_whole_line(line_reader *lines, span *line)
{
    if (lines->rest.length == 0) return false;
    const size_t length = span_find(lines->rest, "\r\n");
    *line = (span){lines->rest.at, length};
    lines->rest = span_after(lines->rest, length);
    lines->rest = span_after(lines->rest, starts_with(lines->rest, "\r\r\n") ? 3
                                          : starts_with(lines->rest, "\r\n") ? 2
                                                                             : 1);
    lines->number++;
    return true;
}

bool next_line(line_reader *lines, span *line)
{
    if (!next_whole_line(lines, line)) return false;
    *line = trim(*line);
    return true;
}

static bool is_visible_ascii(char c)
{
    return (unsigned char)c > ' ' && (unsigned char)c < 0x7F;
}

size_t blank_length(span text)
{
    /* No-break (twice: UTF-8, then Latin-1), narrow no-break, thin, zero-width and ideographic
     * spaces, a stray byte order mark, and DOS's end of file. */
    static const char *const blanks[] = {"\xC2\xA0",     "\xA0",         "\xE2\x80\xAF",
                                         "\xE2\x80\x89", "\xE2\x80\x8B", "\xE3\x80\x80",
                                         "\xEF\xBB\xBF", "\x1A"};
    if (text.length == 0 || is_visible_ascii(text.at[0])) return 0;
    if (text.at[0] == ' ' || ((uint8_t)text.at[0] < ' ' && strchr("\t\f\v", text.at[0]))) return 1;
#pragma GCC unroll 8
    for (size_t i = 0; i < COUNT_OF(blanks); i++) {
        const size_t length = strlen(blanks[i]);
        if (text.length >= length && text.at[0] == blanks[i][0] &&
            (length == 1 || text.at[1] == blanks[i][1]) && starts_with(text, blanks[i]))
            return length;
    }
    return 0;
}

/* A byte that is not UTF-8 counts as a character. */
static size_t character_length(span text)
{
    char start[5] = "";
    uint32_t character = 0;
    memcpy(start, text.at, min_size(text.length, sizeof start - 1));
    return max_size(decode_utf8(start, &character), 1);
}

span trim(span text)
{
    while (blank_length(text))
        text = span_after(text, blank_length(text));
    if (text.length && is_visible_ascii(text.at[text.length - 1])) return text;
    /* Characters can only be read forwards, so go back to the start of one that is no blank. */
    size_t end = text.length - (text.length > 0);
    while (end > 0 && ((text.at[end] & 0xC0) == 0x80 || blank_length(span_after(text, end))))
        end--;
    for (size_t at = end; at < text.length;) {
        const size_t blank = blank_length(span_after(text, at));
        at += blank ? blank : character_length(span_after(text, at));
        if (!blank) end = at;
    }
    return (span){text.at, end};
}

span without_comment(span text)
{
    return trim((span){text.at, span_find(text, "#")});
}

bool split_quoted(span text, span *inside, span *after)
{
    static const char *const pairs[][2] = {{"\"", "\""},
                                           {"'", "'"},
                                           {"\xE2\x80\x9C", "\xE2\x80\x9D"},
                                           {"\xE2\x80\x98", "\xE2\x80\x99"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (!starts_with(text, pairs[i][0])) continue;
        const span body = span_after(text, strlen(pairs[i][0]));
        for (size_t length = 0; length < body.length; length++) {
            if (!starts_with(span_after(body, length), pairs[i][1])) continue;
            *inside = (span){body.at, length};
            *after = trim(span_after(body, length + strlen(pairs[i][1])));
            return true;
        }
    }
    return false;
}

span unquote(span text)
{
    span inside, after;
    return split_quoted(text, &inside, &after) && after.length == 0 ? trim(inside) : text;
}

bool span_is(span text, const char *word)
{
    return strlen(word) == text.length && strncasecmp(text.at, word, text.length) == 0;
}

bool span_among(span text, const char *words)
{
    for (span rest = {words, strlen(words)}; rest.length;) {
        const size_t length = span_find(rest, "|");
        if (length == text.length && strncasecmp(rest.at, text.at, length) == 0) return true;
        rest = span_after(rest, length + 1);
    }
    return false;
}

bool parse_whole(span text, int32_t *value)
{
    text = trim(text);
    const bool negative = starts_with(text, "-");
    if (negative || starts_with(text, "+")) text = span_after(text, 1);
    int64_t number = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (!isdigit((unsigned char)text.at[i])) return false;
        number = number * 10 + (text.at[i] - '0');
        if (number > INT32_MAX) number = INT32_MAX;
    }
    *value = (int32_t)(negative ? -number : number);
    return text.length > 0;
}

/* strtod's decimal point depends on the locale, so it is given the digits and an exponent. */
bool parse_number(span text, double *value)
{
    enum { MOST_CHARACTERS = 400 };
    const span digits = {text.at, span_find(text, "eE")};
    const size_t point_at = span_find(digits, ".");
    const span decimals = span_after(digits, point_at + 1);
    int32_t exponent = 0;
    if (text.length > MOST_CHARACTERS || span_find(decimals, "+- ") < decimals.length ||
        (digits.length < text.length &&
         !parse_whole(span_after(text, digits.length + 1), &exponent)))
        return false;
    char plain[MOST_CHARACTERS + 16], *rest = NULL;
    snprintf(plain, sizeof plain, "%.*s%.*se%lld", (int)point_at, digits.at, (int)decimals.length,
             decimals.at, (long long)exponent - (long long)decimals.length);
    *value = strtod(plain, &rest);
    return !*rest && !strpbrk(plain, "xX.,");
}

bool parse_length(span number, span unit, double *length)
{
    if (!span_among(unit, "mm|in") || !parse_number(number, length)) return false;
    if (span_is(unit, "in")) *length *= 25.4;
    return true;
}

bool parse_pair(span text, point *pair)
{
    text = unquote(trim(text));
    if (text.length >= 2) {
        const char first = text.at[0], last = text.at[text.length - 1];
        if ((first == '(' && last == ')') || (first == '[' && last == ']'))
            text = trim((span){text.at + 1, text.length - 2});
    }
    size_t split = span_find(text, ",;");
    if (split == text.length) split = span_find(text, " \t");
    return parse_whole((span){text.at, split}, &pair->x) &&
           parse_whole(span_after(text, split + 1), &pair->y);
}
