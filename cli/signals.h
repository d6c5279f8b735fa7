// Tidying up before a signal ends the program.
#pragma once

#include <signal.h>
#include <stdbool.h>

// Returns those that ask a program to stop. Any that whoever started us chose to ignore, as nohup does, stay ignored.
sigset_t catch_signals(void);
bool signal_was_caught(void);
// Dying of the signal, once all is tidy, is what makes a shell's loop stop too.
void pass_signal_on(void);
