#include "search/queries.h"

#include "core/files.h"

#define BETWEEN_FIELDS ",;\t ()[]"

enum { NUMBERS = 4, MOST_FIELDS = 32, SCENARIO_FIELDS = 9 };

/* How far before the end of a scenario's line these stand, for the map's name may have blanks. */
enum { MAP_SIZE_AT = 7, ENDS_AT = 5 };

typedef struct {
    span of[MOST_FIELDS];
    size_t count;
} field_list;

typedef struct {
    point size; /* of the map */
    bool is_scenario;
    size_t columns[NUMBERS], width; /* of a table: where the numbers are, among how many */
    point_list *ends;
} query_reader;

/* Beside a comma, a semicolon or a tab, blanks part nothing and a field may be empty. */
static field_list split_fields(span line, bool keeps_empty)
{
    field_list fields = {.count = 0};
    const char *between = span_find(line, ";\t") < line.length                ? ";\t"
                          : keeps_empty && span_find(line, ",") < line.length ? ","
                                                                              : BETWEEN_FIELDS;
    for (; line.length && fields.count < MOST_FIELDS;) {
        const span field = {line.at, span_find(line, between)};
        if (trim(field).length || (keeps_empty && strcmp(between, BETWEEN_FIELDS) != 0))
            fields.of[fields.count++] = unquote(trim(field));
        line = span_after(line, field.length + 1);
    }
    return fields;
}

/* A spreadsheet or NumPy may write 3 as 3.0. */
static bool read_coordinate(span text, int32_t *value)
{
    double number = 0;
    if (!text.length || !parse_number(text, &number) || !(fabs(number) < INT32_MAX)) return false;
    *value = (int32_t)number;
    return *value == number;
}

static bool read_point(span x, span y, point *at)
{
    return read_coordinate(x, &at->x) && read_coordinate(y, &at->y);
}

/* A header that names all four says which columns they are. */
static void read_header(query_reader *reader, const field_list *fields)
{
    static const char *const names[NUMBERS] = {"x1|start_x|sx", "y1|start_y|sy",
                                               "x2|end_x|goal_x|gx", "y2|end_y|goal_y|gy"};
    size_t columns[NUMBERS] = {0}, found = 0;
    for (size_t i = 0; i < NUMBERS; i++) {
        while (columns[i] < fields->count && !span_among(fields->of[columns[i]], names[i]))
            columns[i]++;
        found += columns[i] < fields->count;
    }
    if (found == NUMBERS) memcpy(reader->columns, columns, sizeof columns);
    if (found == NUMBERS) reader->width = fields->count;
}

static bool has_number(const field_list *fields)
{
    int32_t value = 0;
    for (size_t i = 0; i < fields->count; i++)
        if (read_coordinate(fields->of[i], &value)) return true;
    return false;
}

static mazeimg_status read_ends(mazeimg_context *context, const query_reader *reader,
                                const field_list *fields, point ends[2])
{
    const span *of = fields->of, *last = of + fields->count;
    const size_t *at = reader->columns;
    point size = reader->size;
    if (!reader->is_scenario)
        return fields->count <= reader->width && read_point(of[at[0]], of[at[1]], &ends[0]) &&
                       read_point(of[at[2]], of[at[3]], &ends[1])
                   ? MAZEIMG_OK
                   : FAIL(context, MAZEIMG_BAD_INPUT, "a query is four whole numbers: x1,y1,x2,y2");
    if (fields->count < SCENARIO_FIELDS ||
        !read_point(last[-MAP_SIZE_AT], last[1 - MAP_SIZE_AT], &size) ||
        !read_point(last[-ENDS_AT], last[1 - ENDS_AT], &ends[0]) ||
        !read_point(last[2 - ENDS_AT], last[3 - ENDS_AT], &ends[1]))
        return FAIL(
            context, MAZEIMG_BAD_INPUT,
            "a scenario's line has a bucket, a map, its size, a start, a goal and a length");
    return same_point(size, reader->size)
               ? MAZEIMG_OK
               : FAIL(context, MAZEIMG_BAD_INPUT, "it is for a map of %dx%d, and this one is %dx%d",
                      size.x, size.y, reader->size.x, reader->size.y);
}

static mazeimg_status read_line(mazeimg_context *context, query_reader *reader, span line)
{
    const field_list fields = split_fields(line, reader->width > NUMBERS);
    point ends[2] = {{0, 0}, {0, 0}};
    if (!reader->ends->count && span_is((span){line.at, min_size(line.length, 7)}, "version"))
        return reader->is_scenario = true, MAZEIMG_OK;
    if (!split_fields(line, false).count) return MAZEIMG_OK;
    if (!reader->ends->count && !reader->is_scenario && !has_number(&fields)) {
        const field_list names = split_fields(line, true);
        read_header(reader, &names);
        return MAZEIMG_OK;
    }
    if (read_ends(context, reader, &fields, ends)) return MAZEIMG_BAD_INPUT;
    for (size_t i = 0; i < 2; i++) {
        if (!rect_contains((rect){0, 0, reader->size.x, reader->size.y}, ends[i]))
            return FAIL(context, MAZEIMG_BAD_INPUT, "%d,%d is outside the map of %dx%d", ends[i].x,
                        ends[i].y, reader->size.x, reader->size.y);
        if (!point_list_push(reader->ends, ends[i])) return out_of_memory(context);
    }
    return MAZEIMG_OK;
}

/* And not a spreadsheet's error, such as #REF!, in a query. */
static bool is_comment(span line)
{
    const field_list fields = split_fields(line, false);
    return line.at[0] == '#' && (blank_length(span_after(line, 1)) || !has_number(&fields));
}

mazeimg_status parse_queries(mazeimg_context *context, span text, point map_size, point_list *ends)
{
    query_reader reader = {map_size, .columns = {0, 1, 2, 3}, .width = NUMBERS, .ends = ends};
    line_reader lines = {text, 0};
    for (span line; next_line(&lines, &line);) {
        const mazeimg_status status =
            line.length && !is_comment(line) ? read_line(context, &reader, line) : MAZEIMG_OK;
        if (status != MAZEIMG_OK)
            return FAIL(context, status, "line %zu: %s", lines.number,
                        mazeimg_context_message(context));
    }
    return ends->count ? MAZEIMG_OK : FAIL(context, MAZEIMG_BAD_INPUT, "the file holds no queries");
}

mazeimg_status mazeimg_queries_load(mazeimg_context *context, const char *path, int32_t width,
                                    int32_t height, mazeimg_point **ends, size_t *count)
{
    point_list found = {0};
    source input;
    mazeimg_status status = open_file(context, &input, path);
    if (status == MAZEIMG_OK && !starts_as_text(&input))
        status = FAIL(context, MAZEIMG_BAD_INPUT, "this is not a text file of queries");
    if (status == MAZEIMG_OK) status = read_maze_text(context, &input);
    if (status == MAZEIMG_OK)
        status = parse_queries(context, source_text(&input), (point){width, height}, &found);
    blame(context, status, input.name);
    source_close(&input);
    if (status != MAZEIMG_OK) free(found.items);
    *ends = status == MAZEIMG_OK ? found.items : NULL;
    *count = status == MAZEIMG_OK ? found.count / 2 : 0;
    return status;
}
