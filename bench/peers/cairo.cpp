// Cairo, which has one thread and no modes. Its patterns and fonts last as long as the process.
#include <map>

#include "font.h"
#include "peer.h"

namespace {

struct sink {
    cairo_t *context;

    void move(point p) {
        cairo_move_to(context, p.x, p.y);
    }
    void line(point p) {
        cairo_line_to(context, p.x, p.y);
    }
    void cubic(point a, point b, point p) {
        cairo_curve_to(context, a.x, a.y, b.x, b.y, p.x, p.y);
    }
    void close() {
        cairo_close_path(context);
    }
};

double unit(uint8_t channel) {
    return double(channel) / UINT8_MAX;
}

cairo_pattern_t *pattern_of(const paint &p) {
    if (!p.type) return nullptr;
    color c = p.stops[0];
    if (p.type == paint::SOLID)
        return cairo_pattern_create_rgba(unit(c.red), unit(c.green), unit(c.blue), unit(c.alpha));
    cairo_pattern_t *gradient = p.type == paint::LINEAR
                                    ? cairo_pattern_create_linear(p.from.x, p.from.y, p.to.x, p.to.y)
                                    : cairo_pattern_create_radial(p.from.x, p.from.y, 0, p.from.x, p.from.y, p.radius);
    for (size_t i = 0; i < p.stops.size(); i++) {
        c = p.stops[i];
        cairo_pattern_add_color_stop_rgba(gradient, p.offset(i), unit(c.red), unit(c.green), unit(c.blue),
                                          unit(c.alpha));
    }
    return gradient;
}

class cairo_peer final : public peer {
  public:
    explicit cairo_peer(const job &j)
        : shown(j.file), items(shown.node_count), background(pattern_of({paint::SOLID, {shown.background}})),
          context(cairo_create(j.surface)) {
        cairo_set_miter_limit(context, miter_limit);
        each_shape(shown.root, [this](const node &n) {
            item &made = items[n.index] = {pattern_of(n.fill), pattern_of(n.stroke), nullptr, {}};
            if (n.type != node::TEXT) return;
            made.font = font_of_size(n.font_size);
            made.glyphs = typeface.glyphs(n);
        });
    }

    void frame(double time) override {
        cairo_set_source(context, background);
        cairo_paint(context);
        walk(*this, shown.root, {}, shown.view, time);
        cairo_surface_flush(cairo_get_target(context));
    }

    void clip(const box &area) {
        cairo_save(context);
        cairo_identity_matrix(context);
        cairo_rectangle(context, area.left, area.top, area.width(), area.height());
        cairo_clip(context);
    }

    void unclip() {
        cairo_restore(context);
    }

    void begin_layer(const box &area) {
        clip(area);
        cairo_push_group(context);
    }

    void end_layer(double opacity) {
        cairo_pop_group_to_source(context);
        cairo_paint_with_alpha(context, opacity);
        unclip();
    }

    void draw(const node &n, const matrix &m) {
        const item &kept = items[n.index];
        cairo_matrix_t placement = {m.a, m.b, m.c, m.d, m.e, m.f};
        cairo_set_matrix(context, &placement);
        if (kept.fill) cairo_set_source(context, kept.fill);
        if (kept.font) {
            cairo_set_scaled_font(context, kept.font);
            cairo_show_glyphs(context, kept.glyphs.data(), int(kept.glyphs.size()));
            return;
        }
        add_path(n);
        if (kept.fill) cairo_fill_preserve(context);
        if (kept.stroke) stroke(n, kept.stroke);
        cairo_new_path(context);
    }

  private:
    struct item {
        cairo_pattern_t *fill, *stroke;
        cairo_scaled_font_t *font;
        std::vector<cairo_glyph_t> glyphs;
    };

    scene shown;
    std::vector<item> items;
    font typeface;
    std::map<double, cairo_scaled_font_t *> fonts;
    cairo_pattern_t *background;
    cairo_t *context;

    cairo_scaled_font_t *font_of_size(double size) {
        cairo_scaled_font_t *&scaled = fonts[size];
        if (scaled) return scaled;
        cairo_font_options_t *options = cairo_font_options_create();
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
        cairo_matrix_t scale = {size, 0, 0, size, 0, 0}, identity = {1, 0, 0, 1, 0, 0};
        scaled = cairo_scaled_font_create(cairo_ft_font_face_create_for_ft_face(typeface.face(), 0), &scale, &identity,
                                          options);
        cairo_font_options_destroy(options);
        return scaled;
    }

    void add_path(const node &n) {
        if (n.trimmed) return n.lengths.cut(0, n.values[TRIM_END] * n.lengths.length(), sink{context});
        if (n.type == node::PATH) return trace(n.segments, sink{context});
        if (!n.radius) return cairo_rectangle(context, n.rect.left, n.rect.top, n.rect.width(), n.rect.height());
        box centres = n.rect.grown(-n.radius);
        if (n.type == node::CIRCLE) {
            cairo_arc(context, centres.left, centres.top, n.radius, 0, 2 * M_PI);
        } else {
            cairo_arc(context, centres.right, centres.bottom, n.radius, 0, M_PI_2);
            cairo_arc(context, centres.left, centres.bottom, n.radius, M_PI_2, M_PI);
            cairo_arc(context, centres.left, centres.top, n.radius, M_PI, 3 * M_PI_2);
            cairo_arc(context, centres.right, centres.top, n.radius, 3 * M_PI_2, 2 * M_PI);
        }
        cairo_close_path(context);
    }

    void stroke(const node &n, cairo_pattern_t *pattern) {
        cairo_set_source(context, pattern);
        cairo_set_line_width(context, n.stroke_width);
        cairo_set_line_cap(context, n.round_cap ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
        cairo_set_line_join(context, n.round_join ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
        cairo_set_dash(context, n.dashes.data(), int(n.dashes.size()), n.values[DASH_OFFSET]);
        cairo_stroke(context);
    }
};

} // namespace

std::unique_ptr<peer> make_peer(const job &j) {
    return std::make_unique<cairo_peer>(j);
}

std::string peer_version() {
    return cairo_version_string();
}
