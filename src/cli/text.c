#include "cli/text.h"

#include <stdbool.h>
#include <stdint.h>

/* The length of the UTF-8 character that `text` starts with, or 0 if it is not a valid one. */
static size_t decode(const unsigned char *text, uint32_t *character)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const size_t length = text[0] < 0x80   ? 1
                          : text[0] < 0xC0 ? 0
                          : text[0] < 0xE0 ? 2
                          : text[0] < 0xF0 ? 3
                          : text[0] < 0xF8 ? 4
                                           : 0;
    *character = length == 1 ? text[0] : text[0] & 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80) return 0;
        *character = *character << 6 | (text[i] & 0x3FU);
    }
    const bool surrogate = *character >= 0xD800 && *character <= 0xDFFF;
    return *character < least[length] || *character > 0x10FFFF || surrogate ? 0 : length;
}

static bool is_control(uint32_t character)
{
    return character < ' ' || (character >= 0x7F && character < 0xA0);
}

void print_for_terminal(FILE *stream, const char *text)
{
    for (const unsigned char *next = (const unsigned char *)text; *next;) {
        uint32_t character;
        const size_t length = decode(next, &character);
        if (length && !is_control(character)) {
            fwrite(next, 1, length, stream);
            next += length;
        } else {
            fprintf(stream, "\\x%02X", *next++);
        }
    }
}

void print_json_string(const char *text)
{
    putchar('"');
    for (const unsigned char *next = (const unsigned char *)text; *next;) {
        uint32_t character;
        const size_t length = decode(next, &character);
        if (!length || is_control(character))
            printf("\\u%04x", length ? character : 0xFFFD);
        else if (character == '"' || character == '\\')
            printf("\\%c", *next);
        else
            fwrite(next, 1, length, stdout);
        next += length ? length : 1;
    }
    putchar('"');
}

void begin_json_notice(const char *code, const char *message)
{
    fputs("{\"code\": ", stdout);
    print_json_string(code);
    fputs(", \"message\": ", stdout);
    print_json_string(message);
}
