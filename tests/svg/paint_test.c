// Paint servers, markers, clips, masks, filters and text: each document must draw as a plainer one does.
#include "svg/viewer.h"

#define BOX "<rect x='10' y='10' width='40' height='40' fill='lime'/>"

static void gradients(void **state) {
    (void)state;
    assert_same("<linearGradient id='s'><stop stop-color='red'/><stop offset='1' stop-color='blue'/></linearGradient>"
                "<linearGradient id='a' href='#s' gradientTransform='rotate(90)'/>"
                "<g fill='url(#a)'><rect x='10' y='10' width='40' height='40'/></g>",
                "<linearGradient id='a' gradientUnits='userSpaceOnUse' x2='0' y1='10' y2='50%'>"
                "<stop stop-color='red'/><stop offset='1' stop-color='blue'/></linearGradient>"
                "<rect x='10' y='10' width='40' height='40' fill='url(#a)'/>");
    assert_same("<rect x='10' y='10' width='40' height='40' fill='url(#missing) lime'/>", BOX);
    assert_same("<radialGradient id='a' r='0'><stop/><stop stop-color='lime'/></radialGradient>"
                "<rect x='10' y='10' width='40' height='40' fill='url(\"#a\")'/>",
                BOX);
    assert_same("<linearGradient id='a'><stop stop-color='red'/><stop offset='1' stop-color='blue'/></linearGradient>"
                "<path d='M10 30h40' stroke-width='40' stroke='url(#a) lime'/>",
                BOX);
}

static void patterns(void **state) {
    (void)state;
    assert_same("<pattern id='p' width='.5' height='1' viewBox='0 0 2 4'>"
                "<rect width='1' height='4'/></pattern>"
                "<g fill='url(#p)' stroke-width='9'><rect x='10' y='10' width='40' height='40'/></g>",
                "<path d='M10 10h10v40H10zM30 10h10v40H30z'/>");
}

static void markers(void **state) {
    (void)state;
    assert_same("<marker id='m' orient='auto' refY='1' markerWidth='4' markerHeight='2'>"
                "<rect width='9' height='9' fill='context-stroke'/></marker>"
                "<path d='M30 0V10' stroke='lime' stroke-width='10' marker-end='url(#m)'/>",
                "<path d='M25 0h10v10h5v40H20V10h5z' fill='lime'/>");
    assert_same("<marker id='m' overflow='visible'><rect width='10' height='10'/></marker>"
                "<polyline points='0 0 20 0 40 0' fill='red' style='marker:url(#m)'/>",
                "<path d='M0 0h10v10H0zm20 0h10v10H20zm20 0h10v10H40z'/>");
}

static void clips_and_masks(void **state) {
    (void)state;
    assert_same("<clipPath id='c' clipPathUnits='objectBoundingBox'>"
                "<rect x='.1' y='.1' width='.4' height='.4'/></clipPath>"
                "<g clip-path='url(#c)'><rect width='100' height='100' fill='lime'/></g>",
                BOX);
    assert_same("<clipPath id='c'><path d='M10 10h30v40H10z'/><path d='M50 10H20v40h30z'/></clipPath>"
                "<rect width='100' height='100' fill='lime' clip-path='url(#c)'/>",
                BOX);
    assert_same("<clipPath id='a'><rect width='50' height='50'/></clipPath>"
                "<clipPath id='c'><rect x='10' y='10' width='90' height='90' opacity='0' fill='none'"
                " clip-path='url(#a)'/></clipPath>"
                "<rect width='100' height='100' fill='lime' clip-path='url(#c)'/>",
                BOX);
    assert_same("<mask id='m' x='.1' y='.1' width='.4' height='.4'>"
                "<rect width='100' height='100' fill='#fff'/><rect x='60' width='9' height='99'/></mask>"
                "<rect width='100' height='100' fill='lime' mask='url(#m)'/>",
                BOX);
    assert_same("<mask id='m' style='mask-type:alpha'><rect x='10' y='10' width='40' height='40'/></mask>"
                "<g fill-opacity='0' mask='url(#m)'><rect width='100' height='100' fill='lime' fill-opacity='1'/></g>",
                BOX);
}

static void filters(void **state) {
    (void)state;
    assert_same("<filter id='f' filterUnits='userSpaceOnUse' color-interpolation-filters='sRGB'>"
                "<feFlood flood-color='lime'/><feComposite in2='SourceAlpha' operator='in'/></filter>"
                "<rect x='10' y='10' width='40' height='40' fill='red' filter='url(#f)'/>",
                BOX);
    assert_same("<filter id='f' filterUnits='userSpaceOnUse' color-interpolation-filters='sRGB'>"
                "<feFlood flood-color='lime' x='10' y='10' width='40' height='40'/></filter>"
                "<rect x='10' y='10' width='40' height='40' fill='red' filter='url(#f)'/>",
                BOX);
    assert_same("<filter id='f' filterUnits='userSpaceOnUse' color-interpolation-filters='sRGB'>"
                "<feColorMatrix values='0 0 0 0 0  1 0 0 0 0  0 0 0 0 0  0 0 0 1 0'/></filter>"
                "<rect x='10' y='10' width='40' height='40' fill='red' filter='url(#f)'/>",
                BOX);
    assert_same("<filter id='f' filterUnits='userSpaceOnUse' color-interpolation-filters='sRGB'>"
                "<feComponentTransfer><feFuncR type='table' tableValues='1 0'/>"
                "<feFuncG type='linear' intercept='1'/></feComponentTransfer></filter>"
                "<rect x='10' y='10' width='40' height='40' fill='red' filter='url(#f)'/>",
                BOX);
    assert_same("<filter id='f' filterUnits='userSpaceOnUse' color-interpolation-filters='sRGB'>"
                "<feMorphology operator='dilate' radius='5'/></filter>"
                "<rect x='15' y='15' width='30' height='30' fill='lime' filter='url(#f)'/>",
                BOX);
    assert_same("<filter id='f' filterUnits='userSpaceOnUse' color-interpolation-filters='sRGB'>"
                "<feOffset in='SourceAlpha' dx='20' result='o'/>"
                "<feMerge><feMergeNode in='o'/><feMergeNode in='SourceGraphic'/></feMerge></filter>"
                "<rect x='10' y='10' width='40' height='40' fill='red' filter='url(#f)'/>",
                "<rect x='30' y='10' width='40' height='40'/>"
                "<rect x='10' y='10' width='40' height='40' fill='red'/>");
    assert_same("<filter id='f' filterUnits='userSpaceOnUse' color-interpolation-filters='sRGB'>"
                "<feDropShadow dx='5' dy='9' stdDeviation='3' flood-color='blue'/></filter>"
                "<rect x='10' y='10' width='40' height='40' fill='red' filter='url(#f)'/>",
                "<rect x='10' y='10' width='40' height='40' fill='red' style='filter:drop-shadow(5px 9px 3px blue)'/>");
    assert_same("<rect x='10' y='10' width='40' height='40' fill='#f0f' filter='invert(100%)'/>", BOX);
}

static void filters_work_in_linear_light_by_default(void **state) {
    (void)state;
    assert_same("<filter id='f'><feComponentTransfer><feFuncG type='linear' slope='.5'/>"
                "</feComponentTransfer></filter>"
                "<rect x='10' y='10' width='40' height='40' fill='lime' filter='url(#f)'/>",
                "<rect x='10' y='10' width='40' height='40' fill='#00bc00'/>");
}

static void text(void **state) {
    (void)state;
    assert_same("<text y='50' font-family='DejaVu Sans' font-size='40'>A<tspan>V</tspan></text>",
                "<text y='50' font-family='DejaVu Sans' font-size='40'>AV</text>");
    assert_same("<text x='10' y='50' font-family='DejaVu Sans Mono' font-size='20'>  a 	 b </text>",
                "<text x='10' y='50' font-family='DejaVu Sans Mono' font-size='20'>a b</text>");
    assert_same("<text x='10 50' y='50' dy='0 9' font-family='DejaVu Sans Mono' font-size='20'>a<tspan "
                "fill='red'>b</tspan></text>",
                "<g font-family='DejaVu Sans Mono' font-size='20'><text x='10' y='50'>a</text>"
                "<text x='50' y='59' fill='red'>b</text></g>");
    assert_same(
        "<text x='90' y='50' text-anchor='end' font-family='DejaVu Sans Mono' font-size='20'>ab</text>",
        "<text x='90' y='50' text-anchor='end' font-family='DejaVu Sans Mono' font-size='20'><tspan>a</tspan>b</text>");
    assert_same("<text x='10' y='50' font-family='DejaVu Sans Mono' font-size='20'><tspan "
                "baseline-shift='50%'>a</tspan></text>",
                "<text x='10' y='40' font-family='DejaVu Sans Mono' font-size='20'>a</text>");
    assert_same(
        "<defs><path id='p' d='M20 0V100'/></defs>"
        "<text font-family='DejaVu Sans Mono' font-size='20'><textPath href='#p' startOffset='30'>a</textPath></text>",
        "<text x='20' y='30' rotate='90' font-family='DejaVu Sans Mono' font-size='20'>a</text>");
    assert_same("<text y='50' color='red' font-family='DejaVu Sans Mono' font-size='20'>a</text>",
                "<text y='50' fill='#000' font-family='DejaVu Sans Mono' font-size='20'>a</text>");
}

#define SAYS(attributes, words) "<text x='5' y='50' font-size='30' " attributes ">" words "</text>"

static void text_as_editors_write_it(void **state) {
    (void)state;
    assert_same(SAYS("font-family='Sans, serif'", "ab"), SAYS("font-family='Sans, monospace'", "ab"));
    assert_same(SAYS("font-family='Nonesuch, SANS-SERIF, monospace'", "ab"),
                SAYS("font-family='Arial, sans-serif'", "ab"));
    assert_same(SAYS("", "a&#x2028;b&#x2029;"), SAYS("", "ab"));
    assert_same(SAYS("letter-spacing='10%' word-spacing='50%'", "a b"),
                SAYS("letter-spacing='3' word-spacing='15'", "a b"));
    assert_same(SAYS("textLength='0'", "ab"), SAYS("", "ab"));
    assert_same(SAYS("dominant-baseline='hanging'", "<tspan dominant-baseline='no-change'>a</tspan>"),
                SAYS("dominant-baseline='hanging'", "a"));
    // A new y starts a chunk, which is not kerned with the one before.
    assert_same(SAYS("", "A<tspan y='80'>V</tspan>"), SAYS("", "A<tspan y='80'>&#x200c;V</tspan>"));
    assert_same(
        "<clipPath id='c'><rect width='100' height='42'/></clipPath>" SAYS("", "<tspan clip-path='url(#c)'>H</tspan>"),
        "<clipPath id='c'><rect width='100' height='42'/></clipPath>" SAYS("clip-path='url(#c)'", "H"));
}

static void a_clipped_group_keeps_blending_inside(void **state) {
    (void)state;
    assert_same("<clipPath id='c'><rect width='50' height='50'/></clipPath><rect width='50' height='50' fill='red'/>"
                "<g clip-path='url(#c)'><rect width='99' height='99' fill='lime' style='mix-blend-mode:multiply'/></g>",
                "<rect width='50' height='50' fill='lime'/>");
}

static void crisp_edges_fill_whole_pixels(void **state) {
    (void)state;
    assert_same("<g shape-rendering='crispEdges'><path d='M9.6 10H30.4V50H9.6z'/><path d='M30.4 10H50V50H30.4z'/></g>",
                "<rect x='10' y='10' width='40' height='40'/>");
}

static void a_non_scaling_stroke_keeps_its_width(void **state) {
    (void)state;
    static const char plain[] = SVG("<path d='M20 20H80V80' fill='red' stroke='blue' stroke-width='4'/>");
    assert_draws_as("<svg viewBox='0 0 10 10'><path d='M2 2H8V8' fill='red' stroke='blue' stroke-width='4' "
                    "vector-effect='non-scaling-stroke'/></svg>",
                    plain);
    assert_draws_as("<svg viewBox='0 0 10 1000' preserveAspectRatio='none'><path d='M2 200H8V800' fill='red' "
                    "stroke='blue' stroke-width='4' vector-effect='non-scaling-stroke'/></svg>",
                    plain);
}

static void the_root_is_a_css_box(void **state) {
    (void)state;
    assert_draws_as("<svg viewBox='5 0 10 10' transform='scale(-1 1)'><rect x='5' width='2' height='3'/></svg>",
                    SVG("<rect x='80' width='20' height='30'/>"));
    assert_draws_as("<svg width='100%' height='100%'><rect width='50%' height='20%'/></svg>",
                    SVG("<rect width='50' height='20'/>"));
    assert_same("<style>@media (prefers-color-scheme: light) { rect { fill: lime } }"
                "@media (prefers-color-scheme:dark) { rect { fill: red } }</style><rect width='50' height='50'/>",
                "<rect width='50' height='50' fill='lime'/>");
}

static void an_image_may_be_another_document(void **state) {
    (void)state;
    assert_same("<image x='10' y='10' width='40' height='40' href='data:image/svg+xml,"
                "%3Csvg viewBox=\"0 0 1 1\"%3E%3Crect width=\"5\" height=\"5\" fill=\"lime\"/%3E%3C/svg%3E'/>",
                BOX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gradients),
        cmocka_unit_test(patterns),
        cmocka_unit_test(markers),
        cmocka_unit_test(clips_and_masks),
        cmocka_unit_test(filters),
        cmocka_unit_test(filters_work_in_linear_light_by_default),
        cmocka_unit_test(text),
        cmocka_unit_test(an_image_may_be_another_document),
        cmocka_unit_test(text_as_editors_write_it),
        cmocka_unit_test(a_clipped_group_keeps_blending_inside),
        cmocka_unit_test(crisp_edges_fill_whole_pixels),
        cmocka_unit_test(a_non_scaling_stroke_keeps_its_width),
        cmocka_unit_test(the_root_is_a_css_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
