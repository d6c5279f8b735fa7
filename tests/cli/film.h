// The scene that the program's tests run: springs, hover, a layout transition and script steps between its frames.
#pragma once

#include "support/scratch.h"

// Quoted for the shell.
#define FILM "'" SOURCE_FOLDER "/tests/cli/film.json'"
