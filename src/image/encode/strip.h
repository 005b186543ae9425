/* Compresses a strip of a picture by itself, so that threads can each take one. libdeflate cannot
 * end a strip without ending the stream, and zlib takes several times as long. */
#ifndef IMAGE_ENCODE_STRIP_H
#define IMAGE_ENCODE_STRIP_H

#include "core/array.h"
#include "core/source.h"

/* Fills an empty list with whole bytes of a deflate stream (RFC 1951), which the next strip's may
 * follow. Each row has `pitch` bytes. */
bool deflate_strip(byte_list *out, bytes rows, size_t pitch, bool is_last);

#endif
