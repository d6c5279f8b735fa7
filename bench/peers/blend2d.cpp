// Blend2D. A stroke whose geometry never changes is turned into a fill, once. In the mode "async", commands are queued
// and drawn in bands by the job's threads; otherwise they are drawn at once.
#include <blend2d/blend2d.h>

#include <stdexcept>

#include "font.h"
#include "peer.h"

namespace {

struct sink {
    BLPath &into;

    void move(point p) {
        into.move_to(p.x, p.y);
    }
    void line(point p) {
        into.line_to(p.x, p.y);
    }
    void cubic(point a, point b, point p) {
        into.cubic_to(a.x, a.y, b.x, b.y, p.x, p.y);
    }
    void close() {
        into.close();
    }
};

BLRgba32 rgba_of(color c) {
    return BLRgba32(c.red, c.green, c.blue, c.alpha);
}

BLRect rect_of(const box &area) {
    return {area.left, area.top, area.width(), area.height()};
}

BLCircle circle_of(const node &n) {
    return {n.rect.centre().x, n.rect.centre().y, n.radius};
}

BLVar style_of(const paint &p) {
    if (!p.type) return {};
    if (p.type == paint::SOLID) return BLVar(rgba_of(p.stops[0]));
    BLGradient gradient = p.type == paint::LINEAR
                              ? BLGradient(BLLinearGradientValues(p.from.x, p.from.y, p.to.x, p.to.y))
                              : BLGradient(BLRadialGradientValues(p.from.x, p.from.y, p.from.x, p.from.y, p.radius));
    for (size_t i = 0; i < p.stops.size(); i++) gradient.add_stop(p.offset(i), rgba_of(p.stops[i]));
    return BLVar(gradient);
}

class blend2d_peer final : public peer {
  public:
    explicit blend2d_peer(const job &j) : shown(j.file), items(shown.node_count) {
        threading.thread_count = j.has_mode("async") ? j.threads : 0;
        threading.flags = BL_CONTEXT_CREATE_FLAG_ISOLATED_THREAD_POOL;
        image.create_from_data(int(shown.view.width()), int(shown.view.height()), BL_FORMAT_PRGB32,
                               cairo_image_surface_get_data(j.surface), cairo_image_surface_get_stride(j.surface));
        if (screen.begin(image, threading)) throw std::runtime_error("cannot make a Blend2D context");
        each_shape(shown.root, [this](const node &n) { prepare(n, items[n.index]); });
    }

    void frame(double time) override {
        screen.fill_all(rgba_of(shown.background));
        walk(*this, shown.root, {}, shown.view, time);
        flush();
    }

    void clip(const box &area) {
        context->save();
        context->reset_transform();
        context->clip_to_rect(area.left - shift.x, area.top - shift.y, area.width(), area.height());
    }

    void unclip() {
        context->restore();
    }

    // Layers that are drawn at once all use one corner of `scratch`, which stays in the cache. Queued ones are packed
    // on shelves, so that the threads share large batches. They do not nest.
    void begin_layer(const box &area) {
        if (scratch.is_empty()) {
            scratch.create(image.width(), image.height(), BL_FORMAT_PRGB32);
            layers.begin(scratch, threading);
        }
        if (slot.right + area.width() > shown.view.right) slot = {0, slot.bottom, 0, slot.bottom};
        if (!threading.thread_count || slot.top + area.height() > shown.view.bottom) flush();
        slot = {slot.right, slot.top, slot.right + area.width(), std::max(slot.bottom, slot.top + area.height())};
        context = &layers;
        layer = area;
        shift = {area.left - slot.left, area.top - slot.top};
        clip(area);
        layers.clear_all();
    }

    void end_layer(double opacity) {
        unclip();
        context = &screen;
        shift = {};
        screen.reset_transform();
        screen.set_global_alpha(opacity);
        screen.blit_image(BLPointI(int(layer.left), int(layer.top)), scratch,
                          BLRectI(int(slot.left), int(slot.top), int(layer.width()), int(layer.height())));
        screen.set_global_alpha(1);
    }

    void draw(const node &n, const matrix &m) {
        const item &kept = items[n.index];
        context->set_transform(BLMatrix2D(m.a, m.b, m.c, m.d, m.e - shift.x, m.f - shift.y));
        if (n.fill.type) fill(n, kept);
        if (n.lengths.length() > 0)
            stroke_in_pieces(n, kept);
        else if (n.stroke.type)
            context->fill_path(kept.outline, kept.stroke);
    }

  private:
    struct item {
        BLVar fill, stroke;
        BLPath shape, outline;
        BLStrokeOptions pen;
    };

    scene shown;
    std::vector<item> items;
    font typeface;
    BLFontFace face;
    BLContextCreateInfo threading{};
    BLImage image, scratch;
    BLContext screen, layers, *context = &screen;
    box layer;            // on the screen
    box slot{0, 0, 0, 0}; // its place in `scratch`, down to the bottom of its shelf
    point shift{};        // from there to the screen
    BLPath pieces;

    // Blend2D keeps no glyphs, so a kept outline is faster than a kept run of glyphs.
    void add_text(const node &n, BLPath &into) {
        if (!face.is_valid()) face.create_from_file(typeface.file());
        BLFont sized;
        BLGlyphBuffer glyphs;
        sized.create_from_face(face, float(n.font_size));
        glyphs.set_utf8_text(n.text.c_str());
        sized.shape(glyphs);
        double baseline = n.rect.top + font::ascent * n.font_size;
        sized.get_glyph_run_outlines(glyphs.glyph_run(), BLMatrix2D::make_translation(n.rect.left, baseline), into);
    }

    void prepare(const node &n, item &made) {
        made.fill = style_of(n.fill);
        trace(n.segments, sink{made.shape});
        if (n.type == node::TEXT) add_text(n, made.shape);
        if (!n.stroke.type) return;

        made.stroke = style_of(n.stroke);
        made.pen.width = n.stroke_width;
        made.pen.miter_limit = miter_limit;
        made.pen.set_caps(n.round_cap ? BL_STROKE_CAP_ROUND : BL_STROKE_CAP_BUTT);
        made.pen.join = n.round_join ? BL_STROKE_JOIN_ROUND : BL_STROKE_JOIN_MITER_BEVEL;
        if (n.type == node::CIRCLE) made.shape.add_circle(circle_of(n));
        if (n.type == node::RECT) made.shape.add_round_rect(BLRoundRect(rect_of(n.rect), n.radius));
        if (n.lengths.length() == 0)
            made.outline.add_stroked_path(made.shape, made.pen, bl_default_approximation_options);
    }

    void fill(const node &n, const item &kept) {
        if (n.type == node::CIRCLE)
            context->fill_circle(circle_of(n), kept.fill);
        else if (n.type != node::RECT)
            context->fill_path(kept.shape, kept.fill);
        else if (n.radius > 0)
            context->fill_round_rect(BLRoundRect(rect_of(n.rect), n.radius), kept.fill);
        else
            context->fill_rect(rect_of(n.rect), kept.fill);
    }

    // Blend2D has no trim, and accepts dashes without drawing them.
    void stroke_in_pieces(const node &n, const item &kept) {
        double length = n.lengths.length();
        pieces.clear();
        if (n.trimmed) {
            n.lengths.cut(0, n.values[TRIM_END] * length, sink{pieces});
        } else {
            double period = n.dashes[0] + n.dashes[1], first = -fmod(n.values[DASH_OFFSET], period);
            for (int dash = 0; first + dash * period < length; dash++)
                n.lengths.cut(first + dash * period, first + dash * period + n.dashes[0], sink{pieces});
        }
        context->set_stroke_options(kept.pen);
        context->stroke_path(pieces, kept.stroke);
    }

    // The layers come first, since the screen reads them.
    void flush() {
        if (!scratch.is_empty()) layers.flush(BL_CONTEXT_FLUSH_SYNC);
        screen.flush(BL_CONTEXT_FLUSH_SYNC);
        slot = {0, 0, 0, 0};
    }
};

} // namespace

std::unique_ptr<peer> make_peer(const job &j) {
    return std::make_unique<blend2d_peer>(j);
}

std::string peer_version() {
    BLRuntimeBuildInfo info;
    BLRuntime::query_build_info(&info);
    return std::to_string(info.major_version) + '.' + std::to_string(info.minor_version) + '.' +
           std::to_string(info.patch_version);
}
