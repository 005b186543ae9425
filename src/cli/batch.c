/* mazeimg batch */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/paths.h"
#include "cli/batch_run.h"
#include "cli/interrupt.h"
#include "cli/report.h"
#include "cli/text.h"

/* Without --seed, running the command again takes up the seed of the batch that is there. */
static mazeimg_status claim_folder(invocation *call, batch_plan *plan)
{
    const folder_survey found = survey_folder(plan->folder);
    uint64_t *seed = &plan->request.recipe.seed;
    if (found.known && !found.foreign && *seed == MAZEIMG_FRESH_SEED) *seed = found.seed;
    const mazeimg_status status = seal_batch_plan(call, plan);
    if (status != MAZEIMG_OK) return status;
    if (found.foreign || (found.known && found.fingerprint != plan->fingerprint))
        return USAGE_ERROR(call,
                           "%s holds a batch with another recipe, style or seed, and the two would "
                           "mix; choose another folder",
                           plan->folder);
    if (found.has_mazes && !found.has_manifest)
        return USAGE_ERROR(call,
                           "%s holds mazes that no manifest lists, and they would be replaced; "
                           "choose another folder",
                           plan->folder);
    if (make_folders(plan->folder)) return MAZEIMG_OK;
    set_error(call, "%s: the folder cannot be made: %s", plan->folder, strerror(errno));
    return MAZEIMG_CANNOT_WRITE;
}

static void report(const invocation *call, const batch_plan *plan, const manifest *list,
                   batch_totals totals)
{
    const uint64_t seed = plan->request.recipe.seed;
    if (has_option(call, OPTION_JSON)) {
        printf("{\"count\": %" PRIu64 ", \"resumed\": %" PRIu64 ", \"rejected\": %" PRIu64
               ", \"seed\": %" PRIu64 ", \"manifest\": ",
               totals.mazes, totals.resumed, totals.rejected, seed);
        print_json_string(list->path);
        finish_json(call);
    }
    char resumed[64] = "";
    if (totals.resumed)
        snprintf(resumed, sizeof resumed, " (%" PRIu64 " from an earlier run)", totals.resumed);
    report_summary(call, "batch: %" PRIu64 " maze%s%s, seed %" PRIu64 "; wrote %s", totals.mazes,
                   totals.mazes == 1 ? "" : "s", resumed, seed, list->path);
}

static mazeimg_status run(invocation *call)
{
    batch_plan plan = {0};
    manifest list = {.descriptor = -1};
    batch_totals totals = {0};
    mazeimg_status status = read_batch_plan(call, &plan);
    if (status == MAZEIMG_OK) status = claim_folder(call, &plan);
    defer_interrupts(call->context);
    if (status == MAZEIMG_OK) status = manifest_open(call, &plan, &list);
    if (status == MAZEIMG_OK) status = run_batch(call, &plan, &list, &totals);
    status = manifest_close(call, &list, status);
    if (was_interrupted())
        report_summary(call,
                       "interrupted after %" PRIu64 " mazes; the same command finishes the batch",
                       list.lines);
    resume_interrupts();
    if (status == MAZEIMG_OK) report(call, &plan, &list, totals);
    free(list.path);
    recipe_release(&plan.request);
    return status;
}

const command batch_command = {
    .name = "batch",
    .operands = "DIR",
    .summary = "make many mazes, with answers and a manifest",
    .details = "Writes numbered mazes and manifest.jsonl into a folder, on all cores. If it is\n"
               "stopped, the same command finishes the job.\n"
               "\n"
               "  mazeimg batch book --count 50 --size 25x35 --answer --min-steps 200\n"
               "  mazeimg batch data --count 100000 --seed 1 --format png,hex --unique\n",
    .least_operands = 1,
    .most_operands = 1,
    .groups = GROUP_BATCH | GROUP_RECIPE | GROUP_ENDS | GROUP_STYLE | GROUP_MAZE_STYLE |
              GROUP_ANSWER | GROUP_GENERAL,
    .run = run,
};
