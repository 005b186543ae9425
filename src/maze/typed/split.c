#include "maze/typed/split.h"

#include <ctype.h>

#include "base/utf8.h"

#define BETWEEN_WORDS " \t\r\n,;|[](){}"
#define QUOTES "\"'"

enum { TAB_STOP = 8, LONGEST_NUMBER = 40, ESCAPE_LENGTH = 6, NEW_ARRAY = 2 };
enum { FIRST_FULL_WIDTH = 0xFF01 }; /* ASCII again, as East Asian keyboards type it */

static const char delimiters[SPLITTINGS] = {
    [BY_COMMAS] = ',', [BY_SEMICOLONS] = ';', [BY_TABS] = '\t'};

static inline __attribute__((always_inline)) bool starts_among(span text, const char *characters)
{
    return text.length && sign_is_among((uint8_t)text.at[0], characters);
}

static bool starts_with(span text, const char *start)
{
    return text.length >= strlen(start) && memcmp(text.at, start, strlen(start)) == 0;
}

/* As JSON writes a character beyond ASCII. */
static bool read_escape(span text, sign *character)
{
    char digits[ESCAPE_LENGTH - 1] = "", *end = NULL;
    if (text.length < ESCAPE_LENGTH || !starts_with(text, "\\u")) return false;
    memcpy(digits, text.at + 2, sizeof digits - 1);
    *character = (sign)strtoul(digits, &end, 16);
    return isxdigit((unsigned char)digits[0]) && !*end;
}

/* Whether it starts with such a character, and no mark of style can follow that. */
static bool is_box_drawing(span text)
{
    const uint8_t *at = (const uint8_t *)text.at;
    return text.length > 3 && at[0] == 0xE2 && at[1] / 2 == 0x94 / 2 && at[2] / 64 == 2 &&
           at[3] != 0xEF;
}

/* Returns its length. A byte that is not UTF-8 is taken for Latin-1. */
static size_t read_character(span text, sign *character)
{
    static const char emoji_style[] = "\xEF\xB8\x8F";
    char code[5] = "";
    *character = (uint8_t)text.at[0];
    if (*character >= ' ' && *character <= INT8_MAX && *character != '\\') return 1;
    if (is_box_drawing(text)) return decode_utf8(text.at, character);
    if (blank_length(text)) return *character = BLANK, blank_length(text);
    if (read_escape(text, character)) return ESCAPE_LENGTH;
    memcpy(code, text.at, min_size(text.length, sizeof code - 1));
    const size_t length = decode_utf8(code, character);
    if (!length) return *character = (uint8_t)text.at[0], 1;
    if (*character >= FIRST_FULL_WIDTH && *character <= FIRST_FULL_WIDTH + '~' - '!')
        *character -= FIRST_FULL_WIDTH - '!';
    return length + (starts_with(span_after(text, length), emoji_style) ? strlen(emoji_style) : 0);
}

/* With a decimal point or a decimal comma. */
static bool read_whole_number(span word, int32_t *whole)
{
    char text[LONGEST_NUMBER];
    double value = 0;
    if (word.length >= sizeof text || !starts_among(word, "0123456789+-")) return false;
    for (size_t i = 0; i < word.length; i++)
        text[i] = (char)(word.at[i] == ',' ? '.' : word.at[i]);
    if (!parse_number((span){text, word.length}, &value) || !(fabs(value) < FIRST_WORD))
        return false;
    *whole = (int32_t)value;
    return *whole == value;
}

/* 0 if it is no word that we know. */
static sign sign_of_name(span word)
{
    if (span_among(word, "true|false")) return span_is(word, "true") ? '1' : '0';
    if (span_among(word, "start|begin")) return 'S';
    if (span_among(word, "end|goal|exit|finish")) return 'E';
    return span_among(word, "nan|null|none") ? BLANK : 0;
}

sign sign_of_word(span word)
{
    sign character = BLANK;
    int32_t number = 0;
    if (word.length == 0 || read_character(word, &character) == word.length) return character;
    if (read_whole_number(word, &number))
        return (sign)(number + (number >= 0 && number <= 9 ? '0' : NUMBER_ZERO));
    if (isalpha((unsigned char)word.at[0]) && (character = sign_of_name(word))) return character;
    sign hash = 0;
    for (size_t i = 0; i < word.length; i++)
        hash = hash * 131 + (uint8_t)word.at[i];
    return FIRST_WORD + hash % FIRST_WORD;
}

bool may_split(splitting way, span text)
{
    const char needed[] = {delimiters[way], '\0'};
    return way == BY_BLANKS || way == BY_CHARACTERS ||
           span_find(text, way == IN_BRACKETS ? "[({"
                           : way == IN_QUOTES ? QUOTES
                                              : needed) < text.length;
}

/* Of the string that the text starts with, its quotes included; 0 unless its line closes it. */
static size_t quoted_length(span text)
{
    if (!starts_among(text, QUOTES)) return 0;
    for (size_t i = 1; i < text.length && text.at[i] != '\n' && text.at[i] != '\r'; i++)
        if (text.at[i] == text.at[0]) return i + 1;
    return 0;
}

/* A comment's sign and then a word, which no row of walls has. */
static bool starts_remark(span text)
{
    if (!starts_among(text, "#/") || !(starts_with(text, "# ") || starts_with(text, "//")))
        return false;
    text = span_after(text, 2);
    if (starts_among(text, " ")) text = span_after(text, 1);
    return text.length >= 2 && isalpha((unsigned char)text.at[0]) &&
           isalpha((unsigned char)text.at[1]);
}

/* Passes a string, a remark or a character, and counts the lines. */
static void pass_one(line_reader *lines, bool is_in_row)
{
    const span rest = lines->rest;
    size_t length = max_size(quoted_length(rest), 1);
    if (starts_remark(rest) || (!is_in_row && (rest.at[0] == '#' || starts_with(rest, "//"))))
        length = span_find(rest, "\r\n");
    lines->number += rest.at[0] == '\n' || (rest.at[0] == '\r' && !starts_with(rest, "\r\n"));
    lines->rest = span_after(rest, length);
}

/* MATLAB ends a row with a semicolon. */
static bool next_list(line_reader *lines, typed_row *row)
{
    const char *first = starts_among(lines->rest, ";") ? lines->rest.at + 1 : NULL;
    if (first) lines->rest = span_after(lines->rest, 1);
    for (row->line = lines->number + 1; lines->rest.length; pass_one(lines, first)) {
        const char *at = lines->rest.at;
        if (*at == ' ' || *at == ',' || isdigit((unsigned char)*at)) continue;
        if (starts_among(lines->rest, "[({")) first = at + 1, row->line = lines->number + 1;
        if (!starts_among(lines->rest, first ? "])};" : "])}")) continue;
        if (!first) {
            row->gap = NEW_ARRAY;
            continue;
        }
        row->rest = (span){first, (size_t)(at - first)};
        if (*at != ';') lines->rest = span_after(lines->rest, 1);
        if (starts_among(lines->rest, ";") && *at != ';') lines->rest = span_after(lines->rest, 1);
        return true;
    }
    return false;
}

static bool next_string(line_reader *lines, typed_row *row)
{
    while (lines->rest.length) {
        const size_t length = quoted_length(lines->rest);
        if (length) row->rest = (span){lines->rest.at + 1, length - 2};
        row->line = lines->number + 1;
        pass_one(lines, false);
        if (length) return true;
    }
    return false;
}

/* Python's long string may open on the first row, and close on the last. */
static span within_long_string(span line)
{
    const size_t at = span_find(line, QUOTES);
    const span rest = span_after(line, at), before = {line.at, at};
    if (!starts_with(rest, "\"\"\"") && !starts_with(rest, "'''")) return line;
    return !trim(before).length || span_find(before, "=(") < at ? span_after(rest, 3) : before;
}

static span without_remark(span line)
{
    for (size_t at = 0; at + 3 < line.length; at++) /* its fourth byte is a letter */
        if ((uint8_t)line.at[at + 3] >= 'A' && starts_remark(span_after(line, at)))
            return trim((span){line.at, at});
    return line;
}

static bool next_filled_line(splitting way, line_reader *lines, typed_row *row)
{
    for (span line; next_whole_line(lines, &line);) {
        row->line = lines->number;
        row->rest = way != BY_CHARACTERS || starts_among(line, "01") ? without_remark(line)
                                                                     : within_long_string(line);
        if (trim(row->rest).length || (way == BY_TABS && starts_among(row->rest, "\t")))
            return true;
        row->gap += row->rest.length == line.length;
    }
    return false;
}

bool next_row(row_reader *reader, typed_row *row)
{
    *row = (typed_row){.way = reader->way};
    return reader->way == IN_BRACKETS ? next_list(&reader->lines, row)
           : reader->way == IN_QUOTES ? next_string(&reader->lines, row)
                                      : next_filled_line(reader->way, &reader->lines, row);
}

/* A tab is as many blanks as it shows. */
static bool next_character(typed_row *row, typed_cell *cell)
{
    if (!row->rest.length) return false;
    cell->text = (span){row->rest.at, read_character(row->rest, &cell->looks)};
    if (row->rest.at[0] != '\t' || (row->read + 1) % TAB_STOP == 0)
        row->rest = span_after(row->rest, cell->text.length);
    return true;
}

static void take_word(span word, typed_cell *cell)
{
    const bool is_quoted = word.length > 1 && quoted_length(word) == word.length;
    cell->text = is_quoted ? (span){word.at + 1, word.length - 2} : word;
    cell->looks = sign_of_word(cell->text.length > 1 ? trim(cell->text) : cell->text);
}

/* The last one leaves no text at all, where a delimiter at the end leaves an empty one. */
static bool next_field(typed_row *row, typed_cell *cell)
{
    if (!row->rest.at) return false;
    const char delimiter[] = {delimiters[row->way], '\0'};
    const size_t quoted = quoted_length(row->rest),
                 length = quoted + span_find(span_after(row->rest, quoted), delimiter);
    span field = trim((span){row->rest.at, length});
    while (!quoted && span_find(field, "[{") + 1 < field.length) /* as in "m[] = {1" */
        field = trim(span_after(field, span_find(field, "[{") + 1));
    while (field.length > 1 && starts_among(span_after(field, field.length - 1), "]};"))
        field.length--;
    take_word(field, cell);
    row->rest = length < row->rest.length ? span_after(row->rest, length + 1) : (span){0};
    return true;
}

static size_t separator_length(span text)
{
    return starts_among(text, BETWEEN_WORDS) ? 1 : blank_length(text);
}

static bool next_word(typed_row *row, typed_cell *cell)
{
    for (size_t length; (length = separator_length(row->rest)) || starts_remark(row->rest);)
        row->rest = span_after(row->rest, length ? length : span_find(row->rest, "\r\n"));
    size_t length = quoted_length(row->rest);
    while (length < row->rest.length && !separator_length(span_after(row->rest, length)))
        length++;
    take_word((span){row->rest.at, length}, cell);
    row->rest = span_after(row->rest, length);
    return length > 0;
}

bool next_any_cell(typed_row *row, typed_cell *cell)
{
    const bool has_one = is_drawn(row->way)       ? next_character(row, cell)
                         : is_delimited(row->way) ? next_field(row, cell)
                                                  : next_word(row, cell);
    row->read += has_one;
    return has_one;
}
