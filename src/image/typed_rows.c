#include "image/typed_rows.h"

#include <string.h>

#include "base/utf8.h"

#define SEPARATORS " \t,;|[](){}\"'"

enum { FIRST_BOX_DRAWING = 0x2500, LAST_BOX_DRAWING = 0x257F, LAST_BLOCK = 0x25A0 };

static bool is_among(char c, const char *characters)
{
    return c && strchr(characters, c);
}

static sign sign_of_letter(char letter)
{
    return is_among(letter, "SsA")     ? SIGN_START
           : is_among(letter, "EeBGF") ? SIGN_END
                                       : SIGN_STRANGE;
}

static sign sign_of_character(uint32_t character)
{
    static const struct {
        uint32_t character;
        sign meaning;
    } signs[] = {
        {' ', SIGN_BLANK},    {0xA0, SIGN_BLANK},   {'.', SIGN_FLOOR},    {0xB7, SIGN_FLOOR},
        {0x2022, SIGN_FLOOR}, {0x2591, SIGN_FLOOR}, {0x2B1C, SIGN_FLOOR}, {'#', SIGN_WALL},
        {'X', SIGN_WALL},     {'x', SIGN_WALL},     {'-', SIGN_WALL},     {0x2500, SIGN_WALL},
        {0x2501, SIGN_WALL},  {0x254C, SIGN_WALL},  {0x2550, SIGN_WALL},  {0x2B1B, SIGN_WALL},
        {'+', SIGN_POST},     {'|', SIGN_POST},     {'*', SIGN_STAR},
    };
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (signs[i].character == character) return signs[i].meaning;
    if (character >= FIRST_BOX_DRAWING && character <= LAST_BLOCK)
        return character <= LAST_BOX_DRAWING ? SIGN_POST : SIGN_WALL;
    return character <= INT8_MAX ? sign_of_letter((char)character) : SIGN_STRANGE;
}

static sign next_in_art(row_reader *row)
{
    char code[5] = "";
    uint32_t character = 0;
    memcpy(code, row->rest.at, min_size(row->rest.length, sizeof code - 1));
    const size_t length = decode_utf8(code, &character);
    row->last = (span){row->rest.at, max_size(length, 1)};
    row->rest = span_after(row->rest, row->last.length);
    return length ? sign_of_character(character) : SIGN_STRANGE;
}

/* A spreadsheet or NumPy may write 1 as 1.0 or as 1.000e+00. */
static bool is_one_digit(span number)
{
    for (size_t i = 1; i < number.length; i++)
        if (i == 1 ? !is_among(number.at[i], ".eE") : !is_among(number.at[i], "0eE+")) return false;
    return true;
}

static size_t separator_length(span text)
{
    return text.length && is_among(text.at[0], SEPARATORS) ? 1 : blank_length(text);
}

static span skip_separators(span text)
{
    while (separator_length(text))
        text = span_after(text, separator_length(text));
    return text;
}

static sign next_in_digits(row_reader *row)
{
    size_t length = 1;
    while (row->is_listed && length < row->rest.length &&
           !separator_length(span_after(row->rest, length)))
        length++;
    row->last = (span){row->rest.at, length};
    row->rest = skip_separators(span_after(row->rest, length));
    const char first = row->last.at[0];
    if (!is_one_digit(row->last)) return SIGN_STRANGE;
    return first == '0' ? SIGN_FLOOR : first == '1' ? SIGN_WALL : sign_of_letter(first);
}

row_reader begin_row(typing way, span line)
{
    row_reader row = {.way = way, .rest = line};
    if (way == OF_ART) return row;
    const size_t equals = span_find(line, "="); /* as in "maze = [[1, 0], ..." */
    row.rest = skip_separators(
        without_comment(equals < line.length ? span_after(line, equals + 1) : line));
    size_t first = 0;
    while (first < row.rest.length && !separator_length(span_after(row.rest, first)))
        first++;
    row.is_listed = skip_separators(span_after(row.rest, first)).length > 0;
    return row;
}

sign next_sign(row_reader *row)
{
    if (row->rest.length == 0) return NO_SIGN;
    return row->way == OF_ART ? next_in_art(row) : next_in_digits(row);
}
