// Another program, run from an argument vector and fed through a pipe. What it prints is kept to explain a failure.
#pragma once

#include <pthread.h>
#include <sys/types.h>

#include "base/error.h"

// It runs one program at a time.
typedef struct {
    const char *name;
    int input, log; // descriptors, or -1
    pthread_mutex_t lock;
    pid_t id; // 0 once it is reaped
    bool killed;
} process;

void process_init(process *p);
// Kills the program if it still runs.
void process_finish(process *p);

// Looks for arguments[0] on the PATH; the error is LILT_ERROR_UNSUPPORTED if it is not there.
bool process_start(process *p, const char *const *arguments, lilt_error *error);
// Ends its input and waits for it to exit. False, with its last words, unless it succeeded.
bool process_wait(process *p, lilt_error *error);
// Ends the program, and refuses to start another. Any thread may call it.
void process_kill(process *p);
