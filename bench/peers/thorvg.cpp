// ThorVG, as a retained scene: only what is animated is set again, and what is out of view is switched off. In the
// mode "partial" it repaints only what changed, and in "async" it starts the job's threads. It also reads SVG.
#include <thorvg.h>

#include <optional>
#include <stdexcept>

#include "font.h"
#include "peer.h"

namespace {

struct sink {
    tvg::Shape *shape;

    void move(point p) {
        shape->moveTo(p.x, p.y);
    }
    void line(point p) {
        shape->lineTo(p.x, p.y);
    }
    void cubic(point a, point b, point p) {
        shape->cubicTo(a.x, a.y, b.x, b.y, p.x, p.y);
    }
    void close() {
        shape->close();
    }
};

tvg::Matrix matrix_of(const matrix &m) {
    return {float(m.a), float(m.c), float(m.e), float(m.b), float(m.d), float(m.f), 0, 0, 1};
}

tvg::Shape *rect_of(const box &area, double radius = 0) {
    tvg::Shape *shape = tvg::Shape::gen();
    shape->appendRect(area.left, area.top, area.width(), area.height(), radius, radius);
    return shape;
}

tvg::Fill *gradient_of(const paint &p) {
    tvg::Fill *gradient;
    if (p.type == paint::LINEAR) {
        auto *linear = tvg::LinearGradient::gen();
        linear->linear(p.from.x, p.from.y, p.to.x, p.to.y);
        gradient = linear;
    } else {
        auto *radial = tvg::RadialGradient::gen();
        radial->radial(p.from.x, p.from.y, p.radius, p.from.x, p.from.y, 0);
        gradient = radial;
    }
    std::vector<tvg::Fill::ColorStop> stops;
    stops.reserve(p.stops.size());
    for (color c : p.stops) stops.push_back({float(p.offset(stops.size())), c.red, c.green, c.blue, c.alpha});
    gradient->colorStops(stops.data(), stops.size());
    return gradient;
}

void cut_stroke(const node &n, tvg::Shape *shape) {
    if (n.trimmed) shape->trimpath(0, n.values[TRIM_END]);
    if (n.dashes.empty()) return;
    float dashes[] = {float(n.dashes[0]), float(n.dashes[1])};
    shape->strokeDash(dashes, 2, n.values[DASH_OFFSET]);
}

tvg::Shape *shape_of(const node &n) {
    tvg::Shape *shape = n.type == node::RECT ? rect_of(n.rect, n.radius) : tvg::Shape::gen();
    if (n.type == node::CIRCLE) shape->appendCircle(n.rect.centre().x, n.rect.centre().y, n.radius, n.radius);
    trace(n.segments, sink{shape});
    if (n.fill.type == paint::SOLID) {
        color c = n.fill.stops[0];
        shape->fill(c.red, c.green, c.blue, c.alpha);
    } else if (n.fill.type) {
        shape->fill(gradient_of(n.fill));
    }
    if (!n.stroke.type) return shape;
    color c = n.stroke.stops[0];
    shape->strokeFill(c.red, c.green, c.blue, c.alpha);
    shape->strokeWidth(n.stroke_width);
    shape->strokeCap(n.round_cap ? tvg::StrokeCap::Round : tvg::StrokeCap::Butt);
    shape->strokeJoin(n.round_join ? tvg::StrokeJoin::Round : tvg::StrokeJoin::Miter);
    cut_stroke(n, shape);
    return shape;
}

tvg::Picture *picture_of(const std::string &file) {
    tvg::Picture *picture = tvg::Picture::gen();
    if (picture->load(file.c_str()) != tvg::Result::Success) throw std::runtime_error("ThorVG cannot load " + file);
    return picture;
}

class thorvg_peer final : public peer {
  public:
    explicit thorvg_peer(const job &j) {
        tvg::Initializer::init(j.has_mode("async") ? j.threads : 0);
        canvas.reset(
            tvg::SwCanvas::gen(j.has_mode("partial") ? tvg::EngineOption::SmartRender : tvg::EngineOption::None));
        int width = cairo_image_surface_get_width(j.surface), height = cairo_image_surface_get_height(j.surface);
        auto *pixels = reinterpret_cast<uint32_t *>(cairo_image_surface_get_data(j.surface));
        canvas->target(pixels, width, width, height, tvg::ColorSpace::ARGB8888);
        if (json src = j.file["root"]["children"].item(0)["src"]) {
            canvas->add(picture_of(j.folder + '/' + src.string()));
            return;
        }
        shown.emplace(j.file);
        paints.resize(shown->node_count);
        tvg::Shape *background = rect_of(shown->view);
        background->fill(shown->background.red, shown->background.green, shown->background.blue);
        canvas->add(background);
        canvas->add(build(shown->root));
    }

    ~thorvg_peer() override {
        canvas.reset();
        tvg::Initializer::term();
    }

    void frame(double time) override {
        if (shown) update(shown->root, {}, false, shown->view, time);
        canvas->update();
        canvas->draw(false);
        canvas->sync();
    }

  private:
    std::optional<scene> shown; // none for an SVG
    std::vector<tvg::Paint *> paints;
    std::unique_ptr<tvg::SwCanvas> canvas;
    font typeface;

    // Word by word, since the rasteriser is quadratic in the edges on a line.
    tvg::Paint *build_text(const node &n) {
        constexpr double points_in_pixel = 0.75;
        tvg::Scene *line = tvg::Scene::gen();
        std::vector<cairo_glyph_t> glyphs = typeface.glyphs(n);
        color c = n.fill.stops[0];
        tvg::Text::load(typeface.file());
        for (size_t start = 0, end; start < n.text.size(); start = end + 1) {
            end = std::min(n.text.find(' ', start), n.text.size());
            tvg::Text *word = tvg::Text::gen();
            word->font("DejaVuSans");
            word->size(n.font_size * points_in_pixel);
            word->text(n.text.substr(start, end - start).c_str());
            word->fill(c.red, c.green, c.blue);
            word->translate(glyphs[start].x, n.rect.top);
            line->add(word);
        }
        return line;
    }

    tvg::Paint *build_group(const node &n) {
        tvg::Scene *group = tvg::Scene::gen();
        for (const node &child : n.children) group->add(build(child));
        return group;
    }

    tvg::Paint *build(const node &n) {
        tvg::Paint *made = n.type == node::GROUP ? build_group(n) : n.type == node::TEXT ? build_text(n) : shape_of(n);
        made->transform(matrix_of(n.placement()));
        if (!n.clip.empty()) {
            tvg::Shape *clipper = rect_of(n.clip); // in the parent's coordinates
            clipper->transform(matrix_of(n.placement()));
            made->clip(clipper);
        }
        return paints[n.index] = made;
    }

    // `carried` says that an ancestor moves.
    void update(node &n, const matrix &outer, bool carried, const box &view, double time) {
        carried |= !n.timelines.empty();
        if (n.rigid && !carried) return;
        tvg::Paint *made = paints[n.index];
        n.animate(time);
        matrix own = n.placement(), placement = outer * own;
        if (!n.timelines.empty()) {
            if (n.timelines.front().moves < OPACITY) made->transform(matrix_of(own));
            if (n.timelines.back().moves > OPACITY) cut_stroke(n, static_cast<tvg::Shape *>(made));
        }
        // Unlike visible(false), no opacity also skips rasterising.
        bool unseen = n.rigid && meet(view, placement * n.bounds).empty();
        auto opacity = uint8_t(unseen ? 0 : lround(n.values[OPACITY] * UINT8_MAX));
        if (opacity != made->opacity()) made->opacity(opacity);
        if (unseen) return;
        for (node &child : n.children) update(child, placement, carried, view, time);
    }
};

} // namespace

std::unique_ptr<peer> make_peer(const job &j) {
    return std::make_unique<thorvg_peer>(j);
}

std::string peer_version() {
    return std::to_string(TVG_VERSION_MAJOR) + '.' + std::to_string(TVG_VERSION_MINOR) + '.' +
           std::to_string(TVG_VERSION_MICRO);
}
