/* mazeimg batch */
#include <inttypes.h>
#include <stdlib.h>

#include "cli/batch/folder.h"
#include "cli/batch/run.h"
#include "cli/report/interrupt.h"
#include "cli/report/report.h"

static void report(const invocation *call, const batch_plan *plan, const manifest *list,
                   batch_totals totals)
{
    const uint64_t seed = plan->chosen.recipe->seed;
    if (call->wants_json) {
        json_writer json = begin_json(stdout);
        json_put_count(&json, "count", totals.mazes);
        json_put_count(&json, "resumed", totals.resumed);
        json_put_count(&json, "rejected", totals.rejected);
        json_put_count(&json, "seed", seed);
        json_put_text(&json, "manifest", list->path);
        finish_json(&json, call);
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
    folder_claim claim = {.descriptor = -1};
    batch_totals totals = {0};
    mazeimg_status status = read_batch_plan(call, &plan);
    if (status == MAZEIMG_OK) status = claim_folder(call, &plan, &claim);
    defer_interrupts(call->context, claim.path);
    if (status == MAZEIMG_OK) status = manifest_open(call, &plan, &list);
    if (status == MAZEIMG_OK) status = run_batch(call, &plan, &list, &totals);
    status = manifest_close(call, &list, status);
    give_up_claim(&plan, &claim, list.lines > 0);
    if (was_interrupted())
        report_summary(call,
                       "interrupted after %" PRIu64 " mazes; the same command finishes the batch",
                       list.lines);
    resume_interrupts();
    if (status == MAZEIMG_OK) report(call, &plan, &list, totals);
    free(list.path);
    mazeimg_batch_free(plan.mazes);
    return status;
}

const command batch_command = {
    .name = "batch",
    .operands = "DIR",
    .summary = "make many mazes, with answers and a manifest",
    .details = "Writes numbered mazes and manifest.jsonl into a folder, on all cores. If it is\n"
               "stopped, the same command finishes the job. --size may be a range such as\n"
               "10x10..40x40, and --grid and --generator may be lists, used in turn.\n"
               "\n"
               "  mazeimg batch book --count 50 --size 25x35 --answer --min-steps 200\n"
               "  mazeimg batch data --count 100000 --seed 1 --format png,hex --unique\n",
    .least_operands = 1,
    .most_operands = 1,
    .replaces_mazes = true,
    .groups = GROUP_BATCH | MAZEIMG_GROUP_CHOICE | MAZEIMG_GROUP_RECIPE | MAZEIMG_GROUP_ENDS |
              GROUPS_OF_STYLE | GROUP_ANSWER | GROUP_GENERAL,
    .exceptions = "output",
    .run = run,
};
