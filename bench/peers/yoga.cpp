// Yoga, which lays out a scene of boxes and draws nothing. A script may change widths and heights.
#include <yoga/Yoga.h>

#include <map>
#include <optional>

#include "peer.h"
#include "scene.h"

namespace {

// A style with its JSON already read, as an application would have it. NaN is not given.
struct layout {
    float width, height, gap, padding, grow, shrink;
    bool row, wrap, centred;

    explicit layout(json style)
        : width(style["width"].number(NAN)), height(style["height"].number(NAN)), gap(style["gap"].number(NAN)),
          padding(style["padding"].number(NAN)), grow(style["flexGrow"].number(NAN)),
          shrink(style["flexShrink"].number(NAN)), row(style["flexDirection"]), wrap(style["flexWrap"]),
          centred(style["alignItems"]) {}

    void apply(YGNodeRef to) const {
        if (!std::isnan(width)) YGNodeStyleSetWidth(to, width);
        if (!std::isnan(height)) YGNodeStyleSetHeight(to, height);
        if (!std::isnan(gap)) YGNodeStyleSetGap(to, YGGutterAll, gap);
        if (!std::isnan(padding)) YGNodeStyleSetPadding(to, YGEdgeAll, padding);
        if (!std::isnan(grow)) YGNodeStyleSetFlexGrow(to, grow);
        if (!std::isnan(shrink)) YGNodeStyleSetFlexShrink(to, shrink);
        if (row) YGNodeStyleSetFlexDirection(to, YGFlexDirectionRow);
        if (wrap) YGNodeStyleSetFlexWrap(to, YGWrapWrap);
        if (centred) YGNodeStyleSetAlignItems(to, YGAlignCenter);
    }
};

class yoga_peer final : public peer {
  public:
    explicit yoga_peer(const job &j) : surface(j.surface) {
        std::map<std::string, size_t> named;
        read_box(j.file["root"], 0, named);
        boxes[0].background = color_of(j.file["background"].string());
        json script = j.file["script"];
        for (size_t i = 0; i < script.size(); i++) {
            json step = script.item(i);
            edits.push_back({step["at"].number(), named.at(step["node"].string()), layout(step["style"])});
        }
    }

    void build() {
        for (laid_box &each : boxes) {
            each.made = YGNodeNew();
            each.style.apply(each.made);
            YGNodeRef parent = boxes[each.parent].made;
            if (parent != each.made) YGNodeInsertChild(parent, each.made, YGNodeGetChildCount(parent));
        }
    }

    // The nodes are made in the first frame, so that reading JSON is no part of a mount.
    void frame(double time) override {
        if (!boxes[0].made) build();
        for (; next < edits.size() && edits[next].at <= time; next++)
            edits[next].style.apply(boxes[edits[next].target].made);
        YGNodeCalculateLayout(boxes[0].made, float(cairo_image_surface_get_width(surface)),
                              float(cairo_image_surface_get_height(surface)), YGDirectionLTR);
    }

    void illustrate() override {
        cairo_t *context = cairo_create(surface);
        for (laid_box &each : boxes) {
            point outer = boxes[each.parent].corner;
            each.corner = {outer.x + YGNodeLayoutGetLeft(each.made), outer.y + YGNodeLayoutGetTop(each.made)};
            if (!each.background) continue;
            color c = *each.background;
            cairo_set_source_rgb(context, c.red / 255.0, c.green / 255.0, c.blue / 255.0);
            cairo_rectangle(context, each.corner.x, each.corner.y, YGNodeLayoutGetWidth(each.made),
                            YGNodeLayoutGetHeight(each.made));
            cairo_fill(context);
        }
        cairo_destroy(context);
    }

  private:
    struct laid_box {
        size_t parent; // the root is its own
        layout style;
        std::optional<color> background;
        YGNodeRef made = nullptr; // lasts as long as the process
        point corner{};
    };

    struct edit {
        double at;
        size_t target;
        layout style;
    };

    cairo_surface_t *surface;
    std::vector<laid_box> boxes; // each parent before its children
    std::vector<edit> edits;
    size_t next = 0;

    void read_box(json description, size_t parent, std::map<std::string, size_t> &named) {
        size_t index = boxes.size();
        json style = description["style"], children = description["children"];
        boxes.push_back({parent, layout(style), std::nullopt});
        if (json hex = style["backgroundColor"]) boxes.back().background = color_of(hex.string());
        if (json id = description["id"]) named[id.string()] = index;
        for (size_t i = 0; i < children.size(); i++) read_box(children.item(i), index, named);
    }
};

} // namespace

std::unique_ptr<peer> make_peer(const job &j) {
    return std::make_unique<yoga_peer>(j);
}

// Yoga's headers and library do not say.
std::string peer_version() {
    return "native";
}
