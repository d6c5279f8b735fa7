// What main.cpp asks of a peer. Each is a program of its own, so that none pays for another's libraries.
#pragma once

#include <cairo.h>

#include <memory>

#include "json.h"

struct job {
    json file; // lasts until the peer is made
    std::string folder, mode;
    unsigned threads = 1;
    cairo_surface_t *surface = nullptr; // an image of 32-bit pixels, to draw on

    bool has_mode(const char *word) const {
        return mode.find(word) != std::string::npos;
    }
};

struct peer {
    virtual ~peer() = default;
    // The pixels are finished when it returns.
    virtual void frame(double time) = 0;
    // For a peer whose frames draw nothing: paints the last one, so that it can be checked.
    virtual void illustrate() {}
};

std::unique_ptr<peer> make_peer(const job &j);
std::string peer_version();
