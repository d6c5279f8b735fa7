#include "signals.h"

#include "cli.h"

// A handler can tell the program of a signal in no other way.
static volatile sig_atomic_t caught_signal;

static void note_signal(int number) {
    caught_signal = number;
}

bool signal_was_caught(void) {
    return caught_signal != 0;
}

sigset_t catch_signals(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    sigset_t all;
    sigemptyset(&all);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        sigaddset(&all, numbers[i]);
        struct sigaction before;
        if (sigaction(numbers[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(numbers[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
    }
    return all;
}

void pass_signal_on(void) {
    if (!caught_signal) return;
    signal(caught_signal, SIG_DFL);
    raise(caught_signal);
}
