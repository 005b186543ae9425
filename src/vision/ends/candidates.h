/* The points of a maze that may be its ends, and what speaks for each. Detectors only say what they
 * saw and how strongly; pairs.h decides. */
#ifndef VISION_ENDS_CANDIDATES_H
#define VISION_ENDS_CANDIDATES_H

#include "vision/colors/things.h"
#include "vision/outline/plan.h"
#include "vision/shapes/mesh.h"

enum { MOST_CANDIDATES = 24, MOST_PLAIN_GAPS = 4 /* that a maze with no signs has on purpose */ };

/* Where several are found at one point, the earliest of these says just where it is. */
typedef enum {
    EVIDENCE_MARK, /* a spot of colour or a sprite on the floor */
    EVIDENCE_GAP,  /* an opening in the outer wall */
    EVIDENCE_STUB, /* floor that sticks out of the rest */
    EVIDENCE_INK,  /* a word or a disc on the floor, in the walls' ink */
    EVIDENCE_TIP,  /* of a route that is drawn already */
    EVIDENCE_CENTRE,
    EVIDENCE_ROOM,
    EVIDENCE_PLUG,    /* something on the outer wall, which may have inked a gap shut */
    EVIDENCE_POINTER, /* an arrow, a word or a drawing just outside */
    EVIDENCE_KINDS
} evidence_kind;

/* How a mark looks, each from 0 to about 1. All are 0 where there is no mark. */
enum {
    LOOK_CONTRAST,
    LOOK_SOLID,
    LOOK_ROUND,
    LOOK_PARTS,
    LOOK_SHARP,
    LOOK_PATCH,
    LOOK_BLOT,
    LOOKS
};

typedef struct {
    point at;                       /* on the floor */
    float evidence[EVIDENCE_KINDS]; /* each from 0 to 1 */
    float size;                     /* of its mark, or else its gap or room, in corridors */
    hue color;                      /* of its mark or pointer */
    float looks[LOOKS];
    float elbow_room; /* the floor near it, against that near a point of a straight corridor */
    int heading;      /* 1 if an arrow points in there, and -1 if one points out */
    rect mark;        /* its box; empty if there is none */
} end_candidate;

/* Starts zeroed. */
typedef struct {
    end_candidate items[MOST_CANDIDATES];
    size_t count;
    size_t gap_count; /* of the main floor, listed or not */
    float ringed;     /* the share of its corridors that run round its centre */
    bool is_solved;   /* a route is drawn in it */
    bool is_typed;    /* the maze was text or a weave, so each of them is meant */
    bool is_cut;      /* the picture's edge has taken off an outer wall */
    /* The walk between each two, in pixels; negative if there is none. All 0 with no mesh. */
    float walks[MOST_CANDIDATES][MOST_CANDIDATES];
} candidate_list;

/* When the list is full, the weakest of the commonest kind gives way. Returns NULL if that is the
 * new one. */
end_candidate *add_candidate(candidate_list *list, point at, evidence_kind kind, double strength,
                             double size, hue color);

evidence_kind first_evidence(const end_candidate *end);

/* What the detectors look at. */
typedef struct {
    const floor_plan *plan;
    const mesh *net;
    const things *objects;
    const plane *edges;
    double tilt;
    const canvas *sheet;
    color_scheme scheme;
    thread_pool *threads;
} end_search;

typedef bool end_detector(const end_search *maze, candidate_list *list);
end_detector find_gaps, find_stubs, find_plugs, find_marks, find_tips, find_centre, find_rooms;

/* Runs every detector, and makes one candidate of those that stand together. */
bool find_candidates(const end_search *maze, candidate_list *list);

/* A thing that repeats is no end, but there may be one at each end. */
static inline double rarity(size_t count)
{
    return count <= 2 ? 1 : 2.0 / (double)count;
}

#endif
