/* All JSON is written through this. A `key` is NULL for an item of an array, and at the top. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/macros.h"
#include "mazeimg.h"

typedef struct {
    void (*write)(void *user, const void *text, size_t length);
    void *user;
    size_t depth;
    bool follows_value;
} json_writer;

/* Closing the outermost object ends the line. */
void json_open_object(json_writer *json, const char *key);
void json_close_object(json_writer *json);
void json_open_array(json_writer *json, const char *key);
void json_close_array(json_writer *json);

/* Bytes that are not UTF-8 become U+FFFD. Here and for a point, NULL is null. */
void json_put_text(json_writer *json, const char *key, const char *text);
void json_put_point(json_writer *json, const char *key, const mazeimg_point *point);
void json_put_points(json_writer *json, const char *key, const mazeimg_point *points, size_t count);
void json_put_truth(json_writer *json, const char *key, bool truth);
void json_put_count(json_writer *json, const char *key, uint64_t count);

/* A negative count stands for none, and is null. */
void json_put_optional(json_writer *json, const char *key, int64_t count);

/* A short value that printf makes. A fraction then has the locale's point, so it is not for the
 * library. */
void json_put_format(json_writer *json, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);

/* An item of an array that is JSON already. */
void json_put_verbatim(json_writer *json, const char *text, size_t length);

/* The members that describe a maze, for the command's reports, manifests and .json files alike. */
void json_put_description(json_writer *json, const mazeimg_description *facts);

#endif
