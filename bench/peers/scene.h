// The part of a scene file that all the drawing peers can do, and its animation.
#pragma once

#include <array>
#include <cstdint>

#include "geometry.h"
#include "json.h"

// Transforms come before the opacity, and what cuts a stroke after it.
enum property { TRANSLATE_X, TRANSLATE_Y, ROTATE, SCALE_X, SCALE_Y, OPACITY, TRIM_END, DASH_OFFSET, PROPERTY_COUNT };

struct timeline {
    property moves;
    double from, to, duration, delay;
    bool alternate;
    const std::array<point, 2> *curve; // a cubic Bézier's handles; none for linear

    double sample(double time) const;
};

struct color {
    uint8_t red, green, blue, alpha;
};

color color_of(const std::string &hex, double opacity = 1);

struct paint {
    enum { NONE, SOLID, LINEAR, RADIAL } type = NONE;
    std::vector<color> stops; // evenly spread; one if it is solid
    point from{}, to{};       // `from` is a radial gradient's centre
    double radius = 0;

    double offset(size_t stop) const {
        return double(stop) / double(stops.size() - 1);
    }
};

struct node {
    enum { GROUP, RECT, CIRCLE, PATH, TEXT } type = GROUP;
    size_t index = 0; // counts from 0, so that a peer can keep its own objects in an array
    std::vector<node> children;

    std::array<double, PROPERTY_COUNT> values = {0, 0, 0, 1, 1, 1, 1, 0};
    std::vector<timeline> timelines; // in the order of their properties
    matrix transform;
    point origin{};
    box clip;
    bool rigid = true; // no descendant is animated
    box bounds;        // of all that a rigid node paints, in its own coordinates

    box rect; // of a rect or a circle; a text's top left
    double radius = 0;
    path segments;
    std::string text;
    double font_size = 0;

    paint fill, stroke;
    double stroke_width = 1;
    bool round_cap = false, round_join = false;
    bool trimmed = false;
    std::vector<double> dashes; // none, or one on and one off
    ruler lengths;              // if it is trimmed or dashed

    void animate(double time);
    matrix placement() const;
};

constexpr double miter_limit = 4;

struct scene {
    box view;
    color background;
    size_t node_count = 0;
    node root;

    explicit scene(json file);

  private:
    node read_node(json description);
};

template <class visitor> void each_shape(const node &n, const visitor &visit) {
    if (n.type != node::GROUP) visit(n);
    for (const node &child : n.children) each_shape(child, visit);
}

// One frame for an immediate-mode peer: it skips what is out of view, and gives group opacity a tight layer.
template <class peer> void walk(peer &to, node &n, const matrix &outer, box view, double time) {
    n.animate(time);
    matrix placement = outer * n.placement();
    bool clipped = !n.clip.empty(), layered = n.values[OPACITY] < 1;
    if (clipped) view = meet(view, placement * n.clip);
    box area = n.rigid ? meet(view, placement * n.bounds) : view;
    if (area.empty()) return;
    if (clipped) to.clip(view);
    if (layered) to.begin_layer(area.in_pixels());
    if (n.type != node::GROUP) to.draw(n, placement);
    for (node &child : n.children) walk(to, child, placement, view, time);
    if (layered) to.end_layer(n.values[OPACITY]);
    if (clipped) to.unclip();
}
