// Turning JSON into structs, with errors that say where.
//
// A reader knows the path to the value that it is on. An object is described by a table of fields, so its unknown and
// missing keys are found in one place. A function that fails has already reported why; its caller goes on to the next
// value unless the reader has stopped, which is how one pass finds every error.
#pragma once

#include <lilt/document.h>

#include "base/arena.h"
#include "base/array.h"
#include "base/error.h"
#include "load/json.h"
#include "load/names.h"
#include "style/keyword.h"

// One step of a path: a key, or without one an index.
typedef struct place {
    const struct place *outer;
    const char *key;
    size_t index;
} place;

// A timeline whose left-out stop could not be interpolated when it was read. An edit before the commit may mend that.
typedef struct {
    lilt_node node;
    lilt_property property;
    lilt_error error; // with its whole place
} doubt;

typedef struct {
    lilt_scene *scene;
    const place *at;

    lilt_error *error;            // gets the first failure
    lilt_report_function *report; // gets each; without one, the first stops the reader
    void *report_user;
    bool failed, stopped;

    name_table ids; // the handle of each node that the file names; zero for one that could not be made
    bool tries_sources;
    name_table sources; // whether each file that has been tried was found
    ARRAY(doubt) doubts;

    // What values point at, until reader_release.
    arena scratch;
    ARRAY(lilt_path *) paths;
} reader;

void reader_release(reader *r);
void reader_finish(reader *r);
// Zeroed room for `count` items, which may be none. NULL is a reported failure.
void *reader_allocate(reader *r, size_t count, size_t size);

// Each of these reports a failure at the current place, and returns false.
bool reader_report(reader *r, const lilt_error *error);
PRINTF_LIKE(2) bool reader_fail(reader *r, const char *format, ...);
bool reader_expected(reader *r, const char *what, const json_value *found);
bool reader_unknown(reader *r, const char *what, const char *name, const char *const *known, size_t count);
bool reader_no_memory(reader *r);
// Reports a failure that carries its whole place, and that nothing can be read after.
bool reader_stop(reader *r, const lilt_error *error);
// Passes on the result of an edit of the scene, and reports its failure.
bool reader_edit(reader *r, bool succeeded);
// The same, at a place further out.
bool reader_edit_at(reader *r, const place *at, bool succeeded);

// Notes whether the timeline that has just been declared is in doubt.
bool reader_note_timeline(reader *r, lilt_node node, lilt_property property);
// Reports and removes those that still are. The commit would name only the first, and not the step that declared it.
bool reader_settle_doubts(reader *r);

typedef bool read_function(reader *r, const json_value *json, void *into);

// Read a value one step further along the path.
bool read_under(reader *r, const char *key, const json_value *json, read_function *read, void *into);
bool read_item(reader *r, size_t index, const json_value *json, read_function *read, void *into);

// Reads a list, or one item that stands alone, into scratch items of `size` bytes. NULL on failure.
void *read_list(reader *r, const json_value *json, read_function *read, size_t size, uint32_t *count);

typedef struct {
    const char *key; // NULL ends a table
    read_function *read;
    size_t offset;
    bool required;
} field;

#define FIELD(key, read, type, member) \
    { key, read, offsetof(type, member), false }
#define REQUIRED(key, read, type, member) \
    { key, read, offsetof(type, member), true }
// For a function that fills in several members, and so is given the whole struct.
#define WHOLE(key, read) \
    { key, read, 0, false }
#define REQUIRED_WHOLE(key, read) \
    { key, read, 0, true }

// Reads an object's members into the struct. A member that is missing or null leaves its part of the struct alone.
bool read_fields(reader *r, const json_value *json, const field *fields, void *into);

// The member, or NULL if it is missing or null.
const json_value *given(const json_value *object, const char *key);

// Exactly `count` numbers.
bool read_numbers(reader *r, const json_value *json, double *numbers, size_t count);
// Stores the keyword's index in an enum.
bool read_keyword(reader *r, const json_value *json, const keyword_list *list, void *into);
// For a list of two.
bool read_choice(reader *r, const json_value *json, const keyword_list *list, bool *is_second);
#define KEYWORDS(what, names) (&(keyword_list){what, names, COUNT_OF(names)})

read_function read_nothing;
read_function read_bool;         // bool
read_function read_string;       // const char *, borrowed
read_function read_source;       // the same, for the name of a file
read_function read_number;       // double
read_function read_positive;     // double
read_function read_not_negative; // double
read_function read_count;        // uint32_t
read_function read_color;        // uint32_t
read_function read_point;        // lilt_point
read_function read_rect;         // lilt_rect
read_function read_property;     // lilt_property
