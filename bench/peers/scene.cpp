#include "scene.h"

#include <stdexcept>

namespace {

const char *const property_names[PROPERTY_COUNT] = {"translateX", "translateY", "rotate",  "scaleX",
                                                    "scaleY",     "opacity",    "trimEnd", "strokeDashoffset"};

constexpr std::array<point, 2> ease_out = {{{0.33, 1}, {0.68, 1}}}, ease_in_out = {{{0.65, 0}, {0.35, 1}}};

double bezier(double p, double q, double t) {
    return 3 * (1 - t) * t * ((1 - t) * p + t * q) + t * t * t;
}

// By Newton's method, kept inside a bracket.
double ease(const std::array<point, 2> &curve, double x) {
    constexpr int most_rounds = 40;
    constexpr double tolerance = 1e-7;
    double t = x, low = 0, high = 1, p = curve[0].x, q = curve[1].x;
    for (int round = 0; round < most_rounds; round++) {
        double error = bezier(p, q, t) - x;
        if (fabs(error) < tolerance) break;
        (error > 0 ? high : low) = t;
        t -= error / (3 * ((1 - t) * (1 - t) * p + 2 * (1 - t) * t * (q - p) + t * t * (1 - q)));
        if (!(t > low && t < high)) t = (low + high) / 2;
    }
    return bezier(curve[0].y, curve[1].y, t);
}

point point_of(json list, size_t first = 0) {
    return {list.item(first).number(), list.item(first + 1).number()};
}

box box_at(point corner, point size) {
    return {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
}

paint paint_of(json description, const char *otherwise, double opacity) {
    if (!description["type"]) {
        std::string name = description.string(otherwise);
        return name == "none" ? paint{} : paint{paint::SOLID, {color_of(name, opacity)}};
    }
    paint result = description["radius"]
                       ? paint{paint::RADIAL, {}, point_of(description["center"]), {}, description["radius"].number()}
                       : paint{paint::LINEAR, {}, point_of(description["from"]), point_of(description["to"])};
    json stops = description["stops"];
    for (size_t i = 0; i < stops.size(); i++) result.stops.push_back(color_of(stops.item(i).string(), opacity));
    return result;
}

void read_path(node &n, std::string data) {
    for (char *at = data.data(); *at;) {
        segment &next = n.segments.emplace_back(segment{*at++, {}});
        int count = next.verb == 'C' ? 3 : next.verb != 'Z';
        for (int i = 0; i < count; i++) {
            next.points[i] = {strtod(at, &at), strtod(at, &at)};
            n.bounds = join(n.bounds, box_at(next.points[i], {}));
        }
    }
}

void read_geometry(node &n, json description) {
    json style = description["style"];
    std::string type = description["type"].string();
    point corner = {style["x"].number(), style["y"].number()};
    if (type == "rect") {
        n.type = node::RECT;
        n.radius = style["rx"].number();
        n.bounds = n.rect = box_at(corner, {style["width"].number(), style["height"].number()});
    } else if (type == "circle") {
        n.type = node::CIRCLE;
        n.radius = style["r"].number();
        n.bounds = n.rect = box_at({style["cx"].number(), style["cy"].number()}, {}).grown(n.radius);
    } else if (type == "text") {
        n.type = node::TEXT;
        n.text = description["text"].string();
        n.font_size = style["fontSize"].number();
        n.rect = box_at(corner, {double(n.text.size()) * n.font_size, n.font_size});
        n.bounds = n.rect.grown(n.font_size / 4);
    } else if (type == "path") {
        n.type = node::PATH;
        read_path(n, style["d"].string());
    } else if (type != "group" && type != "canvas") {
        throw std::runtime_error("the drawing peers have no " + type);
    }
}

void read_paints(node &n, json style) {
    n.fill = paint_of(style["fill"], "#000000", style["fillOpacity"].number(1));
    n.stroke = paint_of(style["stroke"], "none", 1);
    n.stroke_width = style["strokeWidth"].number(1);
    n.round_cap = style["strokeLinecap"].string() == "round";
    n.round_join = style["strokeLinejoin"].string() == "round";
    n.trimmed = bool(style["animation"]["trimEnd"]);
    if (json dashes = style["strokeDasharray"]) n.dashes = {dashes.item(0).number(), dashes.item(1).number()};
    if (n.trimmed || !n.dashes.empty()) n.lengths.measure(n.segments);
    if (n.stroke.type) n.bounds = n.bounds.grown(n.stroke_width / 2 * (n.round_join ? 1 : miter_limit));
}

void read_motion(node &n, json style) {
    n.origin = point_of(style["transformOrigin"]);
    if (json list = style["transform"]) {
        point x = point_of(list, 0), y = point_of(list, 2), shift = point_of(list, 4);
        n.transform = {x.x, x.y, y.x, y.y, shift.x, shift.y};
    }
    for (int i = 0; i < PROPERTY_COUNT; i++) {
        json given = style["animation"][property_names[i]];
        if (!given) continue;
        std::string easing = given["easing"].string();
        const auto *curve = easing == "linear" ? nullptr : easing == "ease-out" ? &ease_out : &ease_in_out;
        n.timelines.push_back({property(i), given["from"].number(), given["to"].number(), given["duration"].number(),
                               given["delay"].number(), given["alternate"].is_true(), curve});
    }
}

} // namespace

color color_of(const std::string &hex, double opacity) {
    unsigned long bits = std::stoul(hex.substr(1), nullptr, 16);
    return {uint8_t(bits >> 16), uint8_t(bits >> 8), uint8_t(bits), uint8_t(lround(opacity * UINT8_MAX))};
}

double timeline::sample(double time) const {
    double passes = (time - delay) / duration;
    auto pass = int64_t(passes);
    double progress = alternate && pass % 2 ? double(pass + 1) - passes : passes - double(pass);
    return from + (to - from) * (curve ? ease(*curve, progress) : progress);
}

void node::animate(double time) {
    for (const timeline &each : timelines) values[each.moves] = each.sample(time);
}

matrix node::placement() const {
    double angle = values[ROTATE] * M_PI / 180, sine = angle ? sin(angle) : 0, cosine = angle ? cos(angle) : 1;
    matrix own = {cosine * values[SCALE_X], sine * values[SCALE_X], -sine * values[SCALE_Y], cosine * values[SCALE_Y]};
    own.e = values[TRANSLATE_X] + origin.x - own.a * origin.x - own.c * origin.y;
    own.f = values[TRANSLATE_Y] + origin.y - own.b * origin.x - own.d * origin.y;
    return transform * own;
}

scene::scene(json file)
    : view{0, 0, file["width"].number(), file["height"].number()}, background(color_of(file["background"].string())),
      root(read_node(file["root"])) {}

node scene::read_node(json description) {
    json style = description["style"], children = description["children"];
    node n;
    n.index = node_count++;
    read_motion(n, style);
    read_geometry(n, description);
    if (n.type != node::GROUP) read_paints(n, style);
    if (json clip = style["clip"].item(0)["rect"]) n.clip = box_at(point_of(clip, 0), point_of(clip, 2));
    n.children.reserve(children.size());
    for (size_t i = 0; i < children.size(); i++) {
        const node &child = n.children.emplace_back(read_node(children.item(i)));
        n.rigid &= child.rigid && child.timelines.empty();
        n.bounds = join(n.bounds, child.placement() * child.bounds);
    }
    return n;
}
