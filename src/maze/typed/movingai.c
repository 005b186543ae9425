#include "maze/typed/movingai.h"

#include "image/pixels.h"

static bool next_content(line_reader *lines, span *line)
{
    while (next_line(lines, line))
        if (line->length) return true;
    return false;
}

/* A header has no '#', and neither has a row. */
static bool next_setting(line_reader *lines, span *key, span *value)
{
    for (span line; next_content(lines, &line);) {
        line = without_comment(line);
        *key = (span){line.at, span_find(line, " \t")};
        *value = trim(span_after(line, key->length));
        if (line.length) return true;
    }
    return false;
}

bool starts_as_map(span text)
{
    span key, value;
    return next_setting(&(line_reader){text, 0}, &key, &value) && span_is(key, "type") &&
           span_is(value, "octile");
}

static mazeimg_status read_header(mazeimg_context *context, line_reader *lines, point *size)
{
    span key = {"", 0}, value;
    bool ok = true;
    while (ok && next_setting(lines, &key, &value) && !span_is(key, "map"))
        ok = span_is(key, "type") ||
             (span_among(key, "width|height") &&
              parse_whole(value, span_is(key, "width") ? &size->x : &size->y));
    if (ok && span_is(key, "map") && min_int(size->x, size->y) > 0)
        return check_picture_size(context, (uint64_t)size->x, (uint64_t)size->y);
    return FAIL(context, MAZEIMG_BAD_INPUT,
                "line %zu: a MovingAI map starts with the lines 'type octile', 'height N', 'width "
                "N' and 'map'",
                lines->number);
}

mazeimg_status find_map_table(mazeimg_context *context, span text, typed_table *table)
{
    line_reader lines = {text, 0};
    point size = {0, 0};
    const mazeimg_status status = read_header(context, &lines, &size);
    if (status != MAZEIMG_OK) return status;
    *table = (typed_table){.way = BY_CHARACTERS, .width = (size_t)size.x, .is_map = true};
    for (span line; next_content(&lines, &line) && line.at[0] != '#';) {
        if (line.length != table->width)
            return FAIL(context, MAZEIMG_BAD_INPUT,
                        "line %zu: this row has %zu cells, but the header says %d", lines.number,
                        line.length, size.x);
        const table_row row = {{BY_CHARACTERS, line, .line = lines.number}, .width = line.length};
        if (!add_table_row(table, row)) return out_of_memory(context);
    }
    return table->count == (size_t)size.y
               ? MAZEIMG_OK
               : FAIL(context, MAZEIMG_BAD_INPUT, "the map has %zu rows, but its header says %d",
                      table->count, size.y);
}
