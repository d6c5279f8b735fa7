// What the model's tests watch a scene with: its events, its batches and a mock presenter.
#pragma once

#include "base/array.h"
#include "support/stage.h"
#include "wire/command.h"

#define RED 0xffff0000u
#define BLUE 0xff0000ffu
#define WHITE 0xffffffffu

enum { MOST_WITNESSED = 64 };

// Keeps the end events of a scene.
typedef struct {
    lilt_event events[MOST_WITNESSED];
    int count;
} end_log;

void end_log_start(end_log *log, stage *s);

// Commits, and counts what that sends.
typedef struct {
    size_t bytes;
    int commands, values;
    int of_kind[COMMAND_DROP_RESOURCE + 1];
} sent;

sent commit_and_count(stage *s);

// Gives every offer the same answer, and records it.
typedef struct {
    lilt_answer answer;
    int animates, cancels;
    lilt_node node;
    lilt_property property;
    const lilt_motion *entry; // NULL once it is cancelled
} mock_presenter;

void mock_presenter_start(mock_presenter *mock, stage *s, lilt_answer answer);

// Runs a group of tests once on each presenter; each opens its stage with stage_for.
int run_on_both_presenters(const struct CMUnitTest *tests, size_t count);
stage stage_for(void **state);
