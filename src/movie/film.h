/* Takes frames of a stage while a story is acted out on it, and writes each at once.
 *
 * The story tells how far along it is, from 0 to 1, and the film takes as many frames as have come
 * due. So any number of steps fits any number of frames, and none is kept. */
#ifndef MOVIE_FILM_H
#define MOVIE_FILM_H

#include "image/encode/gif.h"
#include "movie/frame_names.h"
#include "movie/stage.h"

typedef struct film film;

typedef struct {
    void (*act)(film *reel, void *actors);
    void (*before_frame)(void *actors); /* brings the stage up to date; may be NULL */
    void *actors;
} story;

struct film {
    mazeimg_context *context;
    mazeimg_status status; /* after a failure no more frames are taken */
    mazeimg_animation options;
    const char *path; /* NULL: the frames go to the callback */
    int32_t frames, moving_frames, taken;
    int32_t opening_frames; /* of the finished picture, which a looping GIF moves to its start */
    bool is_dry_run;        /* no frames are taken, and only that picture is kept */
    image finished;
    frame_names names; /* empty for a GIF */
    gif_writer gif;
    stage *set;
    story plot;
    mazeimg_movie facts; /* once it is shot */
};

/* Checks the options and the path. Release the film even if this fails. */
mazeimg_status film_prepare(mazeimg_context *context, film *reel, const mazeimg_animation *options,
                            const char *path);
void film_release(film *reel);

static inline mazeimg_format film_format(const film *reel)
{
    return reel->path && !reel->names.name ? MAZEIMG_FORMAT_GIF : MAZEIMG_FORMAT_PNG;
}

/* Gives a caller the facts, which are zero after a failure. `movie` may be NULL. */
void film_report(const film *reel, mazeimg_movie *movie, size_t size);

/* Stops the film, unless `succeeded`. */
void film_note_allocation(film *reel, bool succeeded);

/* Sets a stage, calls film_shoot and releases the stage. */
typedef mazeimg_status story_teller(film *reel, void *subject);

/* Calls `tell`, and where the film opens on the finished picture, calls it for a dry run first. */
mazeimg_status film_story(film *reel, story_teller *tell, void *subject);

/* Acts the story out, then holds its last picture. Adds its own figures to `facts`. */
mazeimg_status film_shoot(film *reel, stage *set, story plot, mazeimg_movie facts);

/* Takes the frames that are due before `time`. */
void film_advance(film *reel, double time);

#endif
