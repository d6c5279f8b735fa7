// Joins a descriptor to Node's event loop.
//
// Node-API has no call for that, and libuv's is outside its stable ABI. So a thread sleeps on the descriptor, has the
// loop call a function, and sleeps again once that has run. A watcher keeps the process alive.
#pragma once

#include "js.h"

typedef struct watcher watcher;

// NULL on failure.
watcher *watcher_create(napi_env env, int descriptor, napi_value on_readable);
// Once this returns, the descriptor is not touched and the function is not called. The function may call it.
void watcher_destroy(watcher *w);
