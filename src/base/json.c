#include "base/json.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

static void emit(json_writer *json, const char *text)
{
    json->write(json->user, text, strlen(text));
}

static void emit_string(json_writer *json, const char *text)
{
    emit(json, "\"");
    while (*text) {
        uint32_t character;
        size_t plain = 0, length;
        while ((length = decode_utf8(text + plain, &character)) && !is_control(character) &&
               character != '"' && character != '\\')
            plain += length;
        json->write(json->user, text, plain);
        if (!*(text += plain)) break;
        char escape[16];
        if (*text == '\n' || (length && !is_control(character)))
            snprintf(escape, sizeof escape, "\\%c", *text == '\n' ? 'n' : *text);
        else
            snprintf(escape, sizeof escape, "\\u%04" PRIx32, length ? character : 0xFFFD);
        emit(json, escape);
        text += length ? length : 1;
    }
    emit(json, "\"");
}

static void begin_value(json_writer *json, const char *key)
{
    if (json->follows_value) emit(json, ", ");
    json->follows_value = true;
    if (!key) return;
    emit_string(json, key);
    emit(json, ": ");
}

static void open_bracket(json_writer *json, const char *key, const char *bracket)
{
    begin_value(json, key);
    emit(json, bracket);
    json->depth++;
    json->follows_value = false;
}

static void close_bracket(json_writer *json, const char *bracket)
{
    emit(json, bracket);
    json->follows_value = --json->depth > 0;
    if (json->depth == 0) emit(json, "\n");
}

void json_open_object(json_writer *json, const char *key)
{
    open_bracket(json, key, "{");
}

void json_close_object(json_writer *json)
{
    close_bracket(json, "}");
}

void json_open_array(json_writer *json, const char *key)
{
    open_bracket(json, key, "[");
}

void json_close_array(json_writer *json)
{
    close_bracket(json, "]");
}

void json_put_format(json_writer *json, const char *key, const char *format, ...)
{
    char value[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    begin_value(json, key);
    emit(json, value);
}

void json_put_text(json_writer *json, const char *key, const char *text)
{
    begin_value(json, key);
    if (text)
        emit_string(json, text);
    else
        emit(json, "null");
}

void json_put_point(json_writer *json, const char *key, const mazeimg_point *point)
{
    if (point)
        json_put_format(json, key, "[%" PRId32 ", %" PRId32 "]", point->x, point->y);
    else
        json_put_text(json, key, NULL);
}

void json_put_points(json_writer *json, const char *key, const mazeimg_point *points, size_t count)
{
    json_open_array(json, key);
    for (size_t i = 0; i < count; i++)
        json_put_point(json, NULL, &points[i]);
    json_close_array(json);
}

void json_put_truth(json_writer *json, const char *key, bool truth)
{
    begin_value(json, key);
    emit(json, truth ? "true" : "false");
}

void json_put_count(json_writer *json, const char *key, uint64_t count)
{
    json_put_format(json, key, "%" PRIu64, count);
}

void json_put_optional(json_writer *json, const char *key, int64_t count)
{
    if (count < 0)
        json_put_text(json, key, NULL);
    else
        json_put_count(json, key, (uint64_t)count);
}

void json_put_verbatim(json_writer *json, const char *text, size_t length)
{
    begin_value(json, NULL);
    json->write(json->user, text, length);
}

void json_put_description(json_writer *json, const mazeimg_description *facts)
{
    json_put_text(json, "grid", mazeimg_enum_name(MAZEIMG_ENUM_GRID, (int32_t)facts->grid));
    json_put_optional(json, "width", facts->width);
    json_put_optional(json, "height", facts->height);
    json_put_point(json, "start", facts->start);
    json_put_point(json, "end", facts->end);
    json_put_optional(json, "steps", facts->steps);
    json_put_text(json, "path", facts->path);
    json_put_text(json, "moves", facts->moves);
    if (facts->route)
        json_put_points(json, "route", facts->route, (size_t)facts->steps + 1);
    else
        json_put_text(json, "route", NULL);
    json_put_count(json, "loops", facts->loops);
    json_put_count(json, "dead_ends", facts->dead_ends);
    json_put_count(json, "closed_cells", facts->closed_cells);
    json_put_truth(json, "perfect", facts->perfect);
    const int tenths = (int)(10 * facts->difficulty + 0.5);
    if (tenths)
        json_put_format(json, "difficulty", "%d.%d", tenths / 10, tenths % 10);
    else
        json_put_text(json, "difficulty", NULL);
    json_put_format(json, "hash", "\"%016" PRIx64 "\"", facts->hash);
    json_put_format(json, "layout_hash", "\"%016" PRIx64 "\"", facts->layout_hash);
    json_put_count(json, "bridges", facts->bridges);
}
