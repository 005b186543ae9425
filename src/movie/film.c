#include "movie/film.h"

#include "maze/file/guard.h"
#include "render/write/formats.h"

enum { CENTISECONDS = 100, FASTEST_FRAMES = 1000 };

/* Browsers slow a GIF's delay of under two centiseconds to ten. */
static const double FASTEST_GIF = 50, SLOWEST = 0.1;
static const double USUAL_HOLD = 1.5, LONGEST_USUAL_HOLD = 0.2; /* seconds; a share of the whole */

static const mazeimg_animation default_animation = {.size = sizeof default_animation,
                                                    .show_generating = true,
                                                    .show_solving = true,
                                                    .fps = 25,
                                                    .duration = 10,
                                                    .frames = MAZEIMG_AUTO,
                                                    .hold = MAZEIMG_AUTO};

void mazeimg_animation_init(mazeimg_animation *animation, size_t size)
{
    options_export(animation, size, &default_animation, sizeof default_animation);
}

static mazeimg_status count_frames(film *reel, bool is_gif)
{
    const mazeimg_animation *options = &reel->options;
    const double fastest = is_gif ? FASTEST_GIF : FASTEST_FRAMES;
    if (!(options->fps >= SLOWEST && options->fps <= fastest))
        return FAIL(reel->context, MAZEIMG_BAD_ARGUMENT, "%g frames a second is not in %g..%g%s",
                    options->fps, SLOWEST, fastest,
                    is_gif ? ", which is all that a GIF can do" : "");
    const bool timed = options->frames == MAZEIMG_AUTO;
    if (timed ? !(options->duration > 0) : options->frames < 1)
        return FAIL(reel->context, MAZEIMG_BAD_ARGUMENT,
                    "an animation needs a duration above 0, or at least one frame");
    const double frames =
        timed ? fmax(round(options->duration * options->fps), 1) : options->frames;
    if (frames > MAZEIMG_MAX_FRAMES)
        return FAIL(reel->context, MAZEIMG_TOO_LARGE, "%.0f frames is over the limit of %d", frames,
                    MAZEIMG_MAX_FRAMES);
    const double held = options->hold == MAZEIMG_AUTO
                            ? floor(fmin(USUAL_HOLD * options->fps, LONGEST_USUAL_HOLD * frames))
                            : round(options->hold * options->fps);
    if (!(held >= 0 && held < frames))
        return FAIL(reel->context, MAZEIMG_BAD_ARGUMENT,
                    "a hold of %g s does not fit in an animation of %g s", options->hold,
                    frames / options->fps);
    reel->frames = (int32_t)frames;
    /* The first of the held frames is also the last that moves. */
    reel->moving_frames = (int32_t)(frames - fmax(held - 1, 0));
    /* A GIF's first frame is its still preview. In a loop, the hold simply goes on there. */
    if (is_gif && !options->once && frames > 1) reel->opening_frames = (int32_t)fmax(held / 3, 1);
    return MAZEIMG_OK;
}

mazeimg_status film_prepare(mazeimg_context *context, film *reel, const mazeimg_animation *options,
                            const char *path)
{
    *reel = (film){.context = context, .options = default_animation, .path = path};
    if (options_import(context, &reel->options, sizeof reel->options, options, "animation"))
        return MAZEIMG_BAD_ARGUMENT;
    if (!path == !reel->options.on_frame)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "an animation goes either to a path or to a callback for its frames");
    const mazeimg_animation *own = &reel->options;
    if (max_size(own->racer_count, own->generator_count) > MAZEIMG_MAX_RACERS ||
        (own->racer_count && !own->racers) || (own->generator_count && !own->generators))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "a race takes a list of at most %d solvers or generators", MAZEIMG_MAX_RACERS);
    if (own->racer_count && own->generator_count)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "give a list to either {generator} or {solver}, and not to both");
    if (!path) return count_frames(reel, false);
    const bool is_gif = mazeimg_format_from_path(path) == MAZEIMG_FORMAT_GIF ||
                        is_standard_output(path) || is_device_or_pipe(path);
    const mazeimg_status status = is_gif ? check_destination(context, path)
                                         : parse_frame_pattern(context, path, &reel->names);
    return status == MAZEIMG_OK ? count_frames(reel, is_gif) : status;
}

void film_release(film *reel)
{
    frame_names_release(&reel->names);
    image_release(&reel->finished);
}

void film_report(const film *reel, mazeimg_movie *movie, size_t size)
{
    if (movie) options_export(movie, size, &reel->facts, sizeof reel->facts);
}

void film_note_allocation(film *reel, bool succeeded)
{
    if (!succeeded && reel->status == MAZEIMG_OK) reel->status = out_of_memory(reel->context);
}

/* Rounded from the start rather than frame by frame, so that the errors do not add up. */
static long centiseconds_until(const film *reel, int32_t frame)
{
    return lround(frame * (CENTISECONDS / reel->options.fps));
}

static void add_gif_frame(film *reel, const image *canvas, rect changed, int32_t index)
{
    const long delay = centiseconds_until(reel, index + 1) - centiseconds_until(reel, index);
    gif_add_frame(&reel->gif, canvas, changed, (int)delay);
    reel->status = reel->gif.out->status;
}

static bool wants_frames(const film *reel)
{
    return reel->status == MAZEIMG_OK && !reel->is_dry_run &&
           reel->taken + reel->opening_frames < reel->frames;
}

static void take_frame(film *reel)
{
    stage *set = reel->set;
    if (reel->plot.before_frame) reel->plot.before_frame(reel->plot.actors);
    film_note_allocation(reel, !set->layers[LAYER_WALLS].failed);
    if (reel->status != MAZEIMG_OK) return;
    if (!reel->path) {
        if (!reel->options.on_frame(reel->options.frame_user, &set->canvas, reel->taken))
            reel->status = FAIL(reel->context, MAZEIMG_CANCELLED, "cancelled");
    } else if (reel->names.name) {
        reel->status = mazeimg_picture_save(
            reel->context, &set->canvas, frame_name(&reel->names, reel->taken), MAZEIMG_FORMAT_PNG);
    } else {
        add_gif_frame(reel, &set->canvas, set->changed, reel->opening_frames + reel->taken);
    }
    set->changed = (rect){0};
    reel->taken++;
    if (reel->status == MAZEIMG_OK)
        reel->status =
            report_progress(reel->context, (uint64_t)reel->opening_frames + (uint64_t)reel->taken,
                            (uint64_t)reel->frames);
}

void film_advance(film *reel, double time)
{
    while (wants_frames(reel) && reel->taken < fmin(time, 1) * (reel->moving_frames - 1))
        take_frame(reel);
}

static void run_story(film *reel)
{
    reel->plot.act(reel, reel->plot.actors);
    while (wants_frames(reel))
        take_frame(reel);
}

static void write_gif(sink *out, const void *subject)
{
    film *reel = *(film *const *)subject;
    gif_open(&reel->gif, out, &reel->set->canvas, reel->options.once ? GIF_PLAY_ONCE : GIF_LOOP);
    for (int32_t i = 0; i < reel->opening_frames; i++)
        add_gif_frame(reel, &reel->finished, (rect){0}, i);
    gif_start_afresh(&reel->gif);
    run_story(reel);
    if (out->status == MAZEIMG_OK) out->status = reel->status;
    gif_close(&reel->gif);
}

static void keep_finished_picture(film *reel)
{
    run_story(reel);
    if (reel->plot.before_frame) reel->plot.before_frame(reel->plot.actors);
    film_note_allocation(reel, !reel->set->layers[LAYER_WALLS].failed);
    reel->finished = reel->set->canvas;
    reel->set->canvas = (image){0};
}

/* The dry run has a context of its own, so that warnings are given once. */
mazeimg_status film_story(film *reel, story_teller *tell, void *subject)
{
    if (!reel->opening_frames) return tell(reel, subject);
    film dry = *reel;
    dry.context = silent_twin(reel->context);
    dry.is_dry_run = true;
    if (!dry.context) return out_of_memory(reel->context);
    const mazeimg_status status = tell(&dry, subject);
    reel->finished = dry.finished;
    if (status != MAZEIMG_OK)
        set_message(reel->context, "%s", mazeimg_context_message(dry.context));
    mazeimg_context_free(dry.context);
    return status == MAZEIMG_OK ? tell(reel, subject) : status;
}

mazeimg_status film_shoot(film *reel, stage *set, story plot, mazeimg_movie facts)
{
    reel->set = set;
    reel->plot = plot;
    if (reel->is_dry_run) {
        keep_finished_picture(reel);
        return reel->status;
    }
    if (!reel->path) {
        run_story(reel);
    } else if (reel->names.name) {
        reel->status =
            prepare_frame_folder(reel->context, &reel->names, reel->frames, reel->options.input);
        if (reel->status == MAZEIMG_OK) run_story(reel);
    } else {
        reel->status =
            check_format_limit(reel->context, (point){set->canvas.width, set->canvas.height},
                               reel->path, format_row(MAZEIMG_FORMAT_GIF));
        if (reel->status == MAZEIMG_OK)
            reel->status =
                write_output(reel->context, (destination){.path = reel->path}, write_gif, &reel);
    }
    facts.width = set->canvas.width;
    facts.height = set->canvas.height;
    facts.frames = reel->frames;
    facts.duration = reel->frames / reel->options.fps;
    if (reel->status == MAZEIMG_OK) reel->facts = facts;
    return reel->status;
}
