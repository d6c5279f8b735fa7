// Recordings: what a scene sent to be drawn, and when it drew. One holds its own glyphs and images, and replays to the
// same bytes with neither the application nor its files. docs/recordings.md gives the format.
#pragma once

#include <stdio.h>

#include <lilt/scene.h>

// These three belong to the scene's thread.

// Creates or replaces the file, and records from the next commit on, which describes the whole scene. Each batch is in
// the file by the time that it is drawn, so a crash loses nothing that was seen.
LILT_API bool lilt_scene_start_recording(lilt_scene *scene, const char *path, lilt_error *error);
// Ends the file. False if a write failed or the file reached LILT_MAX_FILE_BYTES; what came before that still plays.
// With no recording it does nothing. Destroying the scene ends the file too, but reports nothing.
LILT_API bool lilt_scene_stop_recording(lilt_scene *scene, lilt_error *error);
// Goes on with a scene's recording on another that has the same clock and replaces it, as after a reload.
LILT_API bool lilt_scene_pass_recording(lilt_scene *from, lilt_scene *to, lilt_error *error);

// A recording that is being played. It belongs to the thread that opened it. lilt_document_open opens one from a file.
typedef struct lilt_replay lilt_replay;

// Whether the bytes start as a recording does.
LILT_API bool lilt_is_recording(const void *bytes, size_t size);

typedef struct lilt_replay_desc {
    const void *bytes; // aligned to 8, as from malloc, and borrowed until the replay is destroyed
    size_t size;
    // How to draw it. The recording gives the size, so that must be 0; a density replaces the recorded one.
    lilt_scene_desc scene;
    const uint32_t *background; // replaces the recorded one
    bool steady_size;           // every frame is as large as the largest, as a video needs
} lilt_replay_desc;

// Checks the whole recording and plays its first batch. One that was cut short opens, and says so to the scene's log.
// NULL on failure; the error's place is a byte of the file.
LILT_API lilt_replay *lilt_replay_open(const lilt_replay_desc *desc, lilt_error *error);
// Destroys the scene too.
LILT_API void lilt_replay_destroy(lilt_replay *replay);

// Times are milliseconds from the start of the recording.
typedef struct lilt_replay_info {
    uint32_t version;              // of the format
    double width, height, density; // of the first frame
    uint32_t background;           // the least opaque that it has
    double duration;
    size_t batch_count;
    const double *frame_times; // at which the recorded scene drew
    size_t frame_count;
    bool is_cut_short;
} lilt_replay_info;

LILT_API const lilt_replay_info *lilt_replay_get_info(const lilt_replay *replay);

// A scene to render, stream, embed or show in a window. It has no nodes of its own, and edits to it draw nothing. The
// recording starts at the time on its clock at which it was opened.
LILT_API lilt_scene *lilt_replay_scene(const lilt_replay *replay);
// Plays the batches that are due by `time` on the scene's clock. It does not move the clock.
LILT_API bool lilt_replay_advance(lilt_replay *replay, double time, lilt_error *error);
// When the next batch is due, on the scene's clock, or INFINITY.
LILT_API double lilt_replay_next_batch(const lilt_replay *replay);

// Writes the whole recording as one JSON object.
LILT_API bool lilt_replay_dump(const lilt_replay *replay, FILE *to, lilt_error *error);
