// Loading: sizes and encodings, the nodes that result, what is logged, and failures.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uchar.h>

#include "support/allocations.h"
#include "support/scratch.h"
#include "svg/viewer.h"

#define LIME_SQUARE "<rect id='r' width='100' height='100' fill='lime'/>"

static void check_size(const char *document, double width, double height) {
    double actual_width, actual_height;
    lilt_error error;
    assert_no_error(lilt_svg_size(document, strlen(document), &actual_width, &actual_height, &error), &error);
    assert_near(actual_width, width, 1e-9);
    assert_near(actual_height, height, 1e-9);
}

static bool load_bytes(viewer *v, const void *bytes, size_t size, lilt_error *error) {
    return lilt_node_load_svg(v->stage.scene, v->stage.root, bytes, size, "art/a.svg", error);
}

static void check_lime(const void *bytes, size_t size) {
    viewer v;
    viewer_open(&v, NULL);
    lilt_error error;
    assert_no_error(load_bytes(&v, bytes, size, &error), &error);
    assert_int_equal(stage_pixel(&v.stage, 50, 50), LIME);
    assert_string_equal(v.log, "");
    viewer_close(&v);
}

// The failure must leave the document that was there.
static lilt_error check_fails(const char *document, lilt_result code, const char *words) {
    viewer v;
    viewer_show(&v, SVG(LIME_SQUARE));
    lilt_error error;
    assert_false(load_bytes(&v, document, strlen(document), &error));
    assert_int_equal(error.code, code);
    assert_non_null(strstr(error.message, words));
    assert_int_equal(stage_pixel(&v.stage, 50, 50), LIME);
    viewer_close(&v);
    return error;
}

static void a_size_comes_from_the_root_alone(void **state) {
    (void)state;
    check_size("<svg width='1in' height='36pt'><not even XML", 96, 48);
    check_size("<svg width='100%' viewBox='5 5 30 20'/>", 30, 20);
    check_size("<svg height='2em' viewBox='0,0,30,20'/>", 48, 32);
    check_size("<svg/>", 300, 150);
}

static void files_as_people_save_them(void **state) {
    (void)state;
    static const char16_t wide[] = u"\ufeff" SVG(LIME_SQUARE);
    check_lime(wide, sizeof wide - sizeof *wide);
    static const char *const documents[] = {
        "\xef\xbb\xbf<?xml version='1.0'?>\r\n" SVG(LIME_SQUARE) "\r\n",
        "<?xml version='1.0' encoding='windows-1252'?>" SVG("<title>\x80</title>" LIME_SQUARE),
        "<!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd' [<!ENTITY square \"" LIME_SQUARE
        "\">]>" SVG("&square;"),
        "<svg xmlns:e='an editor' width='100' height='100'>" LIME_SQUARE "</svg>",
        ("<s:svg xmlns:s='http://www.w3.org/2000/svg' xmlns:e='urn:editor' width='5' height='5'>"
         "<s:rect width='5' height='5' fill='lime' e:fill='red'/><e:rect width='5' height='5'/></s:svg>"),
    };
    for (size_t i = 0; i < sizeof documents / sizeof *documents; i++) check_lime(documents[i], strlen(documents[i]));

    scratch_write("a.svg", SVG(LIME_SQUARE));
    assert_shell(0, "", "gzip a.svg");
    lilt_bytes zipped = scratch_read("a.svg.gz");
    check_lime(zipped.data, zipped.size);
    lilt_error error;
    assert_false(lilt_svg_size(zipped.data, 20, &(double){0}, &(double){0}, &error));
    assert_non_null(strstr(error.message, "cut short"));
    free(zipped.data);
}

static void elements_are_ordinary_nodes(void **state) {
    (void)state;
    viewer v;
    viewer_show(&v, SVG("<g id='group' fill='red'><circle id='dot' cx='20' cy='20' r='10'/></g>"
                        "<rect id='late' display='none' y='50' width='20' height='20' fill='currentColor'/>"
                        "<use id='copy' href='#dot' x='60'/><text id='label' y='95'>one</text>"));
    lilt_scene *scene = v.stage.scene;
    lilt_node dot = viewer_find(&v, "dot");
    assert_int_equal(lilt_node_get_type(scene, viewer_find(&v, "label")), LILT_TEXT);
    assert_int_equal(lilt_scene_hit(scene, 20, 20), dot);
    assert_int_equal(lilt_node_parent(scene, lilt_scene_hit(scene, 80, 20)), viewer_find(&v, "copy"));
    assert_int_equal(stage_pixel(&v.stage, 10, 60), CLEAR);

    lilt_node_set(scene, viewer_find(&v, "group"), LILT_STYLE(lilt_fill(BLUE)));
    lilt_node_set(scene, viewer_find(&v, "late"), LILT_STYLE(lilt_set(LILT_DISPLAY, lilt_unset())));
    lilt_node_set(scene, v.stage.root, LILT_STYLE(lilt_color(LIME)));
    lilt_node_animate(scene, dot, LILT_CX, &(lilt_timeline){.to = lilt_number(80), .duration = 100});
    stage_commit(&v.stage);
    stage_advance(&v.stage, 50);
    assert_int_equal(stage_pixel(&v.stage, 50, 20), BLUE);
    assert_int_equal(stage_pixel(&v.stage, 80, 20), BLACK);
    assert_int_equal(stage_pixel(&v.stage, 10, 60), LIME);

    viewer_load(&v, SVG(LIME_SQUARE));
    assert_false(lilt_node_exists(scene, dot));
    viewer_close(&v);
}

static void a_document_without_a_view_box_ends_at_its_edges(void **state) {
    (void)state;
    assert_draws_as("<svg width='10' height='5'><rect y='-50' width='99' height='99'/></svg>",
                    SVG("<rect y='25' width='100' height='50'/>"));
}

static void what_is_not_drawn_is_named_once(void **state) {
    (void)state;
    viewer v;
    viewer_show(&v, SVG("<script/><foreignObject/><foreignObject/><style>@keyframes k{} a::after{fill:red}</style>"
                        "<filter id='f'><feTurbulence/></filter><image href='missing.png'/><title>fine</title>"
                        "<use href='other.svg#a'/><g writing-mode='tb'><animate/><animate/></g>"
                        "<rect width='100' height='100' fill='lime' filter='url(#f)'/>"));
    static const char *const named[] = {"<script>",    "<foreignObject>", "@keyframes",
                                        "a::after",    "<feTurbulence>",  "image \"missing",
                                        "other files", "writing-mode",    "<animate>"};
    for (size_t i = 0; i < sizeof named / sizeof *named; i++) assert_int_equal(viewer_count_logged(&v, named[i]), 1);
    assert_int_equal(viewer_count_logged(&v, "\n"), sizeof named / sizeof *named);
    assert_int_equal(stage_pixel(&v.stage, 50, 50), LIME);
    viewer_close(&v);
}

static void images_start_at_the_documents_folder(void **state) {
    (void)state;
    assert_shell(0, "", "mkdir art");
    scratch_write("lime.svg", SVG(LIME_SQUARE));
    assert_shell(0, "", "lilt render lime.svg -o 'art/lime square.png' --size 4x2 --background lime");
    const char *document =
        SVG("<image href='lime%20square.png' width='100' height='100' preserveAspectRatio='xMinYMin slice'/>");
    check_lime(document, strlen(document));
}

static void nothing_outside_the_folder_is_read(void **state) {
    (void)state;
    assert_shell(0, "", "mkdir inner");
    scratch_write("outer.svg", SVG(LIME_SQUARE));
    scratch_write("inner/part.xml", LIME_SQUARE);
    scratch_write("inner/loop.svg", SVG("<image href='loop.svg'/>"));
    viewer v;
    viewer_open(&v, "inner");
    viewer_load(&v, "<!DOCTYPE svg [<!ENTITY part SYSTEM 'part.xml'>]>" SVG(
                        "&part;<image href='../outer.svg'/><image href='loop.svg'/>"));
    assert_int_equal(stage_pixel(&v.stage, 50, 50), CLEAR);
    assert_int_equal(viewer_count_logged(&v, "external entities"), 1);
    assert_int_equal(viewer_count_logged(&v, "the image \"../outer.svg\""), 1);
    assert_int_equal(viewer_count_logged(&v, "itself an image"), 1);
    viewer_close(&v);
}

static void a_broken_document_is_refused_with_its_place(void **state) {
    (void)state;
    assert_string_equal(check_fails(SVG("\n <g>"), LILT_ERROR_INVALID, "mismatched tag").place, "line 2, column 7");
    check_fails("<html/>", LILT_ERROR_INVALID, "root element");
    check_fails("", LILT_ERROR_INVALID, "empty");
    check_fails("<svg xmlns='http://www.w3.org/2000/svg '/>", LILT_ERROR_INVALID,
                "namespace \"http://www.w3.org/2000/svg \"");
    check_fails("\n<?xml version='1.0'?><svg/>", LILT_ERROR_INVALID, "before <?xml");
    check_fails("<?xml version='1.0' encoding='utf-16'?><svg/>", LILT_ERROR_INVALID, "as UTF-8");
    check_fails("<?xml version='1.0' encoding='Shift_JIS'?><svg id='\x93\xfa'/>", LILT_ERROR_INVALID, "as UTF-8");
    check_fails("<svg id='caf\xe9'/>", LILT_ERROR_INVALID, "as UTF-8");
    check_fails("<svg>&nbsp;</svg>", LILT_ERROR_INVALID, "&#160;");
    check_fails("<svg><use xlink:href='#a'/></svg>", LILT_ERROR_INVALID, "xmlns:xlink");
}

static void slips_of_typing_are_named(void **state) {
    (void)state;
    viewer v;
    viewer_show(&v, "<svg viewbox='0 0 9 9' width='9' height='9'><defs><lineargradient/></defs>"
                    "<rect width='4,5' FILL='red' rx='auto'/><svg viewBox='0 0 4,5 4,5'/></svg>");
    static const char *const named[] = {"spelt \"viewBox\"", "spelt \"linearGradient\"", "\"4,5\" is not a length",
                                        "\"FILL\" is ignored", "viewBox \"0 0 4,5 4,5\""};
    for (size_t i = 0; i < sizeof named / sizeof *named; i++) assert_int_equal(viewer_count_logged(&v, named[i]), 1);
    assert_int_equal(viewer_count_logged(&v, "\n"), sizeof named / sizeof *named);
    viewer_close(&v);
}

// Appends to a document of up to DOCUMENT_SIZE bytes.
enum { DOCUMENT_SIZE = 1 << 15 };
#define append(document, ...) snprintf((document) + strlen(document), DOCUMENT_SIZE - strlen(document), __VA_ARGS__)

static void costly_documents_are_refused(void **state) {
    (void)state;
    char doubling[DOCUMENT_SIZE] = SVG_START, chained[DOCUMENT_SIZE] = SVG_START, deep[DOCUMENT_SIZE] = SVG_START;
    for (int i = 0; i < 60; i++)
        append(doubling, "<g id='g%d'><use href='#g%d'/><use href='#g%d'/></g>", i, i + 1, i + 1);
    for (int i = 0; i <= LILT_MAX_DEPTH; i++) {
        append(chained, "<mask id='m%d' mask='url(#m%d)'/>", i, i + 1);
        append(deep, "<g>");
    }
    append(doubling, "</svg>");
    append(chained, "<rect width='9' height='9' mask='url(#m0)'/></svg>");
    check_fails(doubling, LILT_ERROR_LIMIT, "multiply the document");
    check_fails(chained, LILT_ERROR_LIMIT, "deep");
    check_fails(deep, LILT_ERROR_LIMIT, "deep");
}

static void what_a_doctype_multiplies_is_refused(void **state) {
    (void)state;
    char entities[DOCUMENT_SIZE] = "", defaults[DOCUMENT_SIZE] = "";
    append(entities, "<!DOCTYPE svg [<!ENTITY e0 '%01000d'>", 0);
    for (int i = 0; i < 40; i++) append(entities, "<!ENTITY e%d '&e%d;&e%d;'>", i + 1, i, i);
    append(entities, "]><svg id='&e40;'/>");
    check_fails(entities, LILT_ERROR_LIMIT, "expand the document");
    append(defaults, "<!DOCTYPE svg [<!ATTLIST g class CDATA '%016000d'>]><svg>", 0);
    for (int i = 0; i < 1000; i++) append(defaults, "<g/>");
    append(defaults, "</svg>");
    check_fails(defaults, LILT_ERROR_LIMIT, "expand the document");
}

// They make few enough nodes, but each tile is an offscreen.
static void patterns_that_multiply_are_refused(void **state) {
    (void)state;
    char document[DOCUMENT_SIZE] = SVG_START "<rect width='99' height='99' fill='url(#p0)'/>";
    for (int i = 0; i < 14; i++)
        append(document,
               "<pattern id='p%d' width='1' height='1'><rect width='99' height='99' fill='url(#p%d)' "
               "stroke='url(#p%d)'/></pattern>",
               i, i + 1, i + 1);
    append(document, "</svg>");
    check_fails(document, LILT_ERROR_LIMIT, "multiply the document");
}

// A little of everything. Each @ stands for a number.
static const char sampler[] = SVG(
    "<style>g>.a{stroke:url(#l);stroke-width:@;--v:@;stroke-dasharray:@ var(--v)}</style>"
    "<linearGradient id='l' x1='@' gradientTransform='scale(@)'><stop/><stop offset='@' "
    "stop-color='red'/></linearGradient>"
    "<radialGradient id='r' href='#l' r='@' fx='@' fr='@'/>"
    "<pattern id='p' width='@' height='@' viewBox='@ 0 @ 9'><circle r='@'/></pattern>"
    "<marker id='k' markerWidth='@' refX='@' orient='auto'><rect width='@' height='2' fill='context-stroke'/></marker>"
    "<clipPath id='c' transform='rotate(@)'><rect width='@' height='@' rx='@'/><circle r='@'/></clipPath>"
    "<mask id='m' x='@' width='@'><ellipse rx='@' ry='90' fill='url(#r)'/></mask>"
    "<filter id='f' width='@'><feGaussianBlur stdDeviation='@'/><feOffset dx='@' y='@'/><feMorphology radius='@'/>"
    "<feComponentTransfer><feFuncA type='gamma' exponent='@'/></feComponentTransfer></filter>"
    "<g clip-path='url(#c)' transform='translate(@)'><path id='a' class='a' d='M@ 1L@ @A@ 9 0 0 1 @ 5z' fill='url(#p)'"
    " marker-mid='url(#k)' pathLength='@'/></g>"
    "<svg x='@' width='@' viewBox='0 0 @ @' mask='url(#m)'><use href='#a' x='@' filter='url(#f)'/></svg>"
    "<polygon points='@ @ 50 @ 9 9' filter='blur(@px)'/>"
    "<text x='@ @' y='@' font-size='@' textLength='@'>ab<tspan rotate='@'>c</tspan><textPath "
    "href='#a'>d</textPath></text>"
    "<image width='@' href='data:,%3Csvg/%3E'/>");

static void fill_sampler(char *document, dice *d, double strangeness) {
    static const char *const strange[] = {"0", "-1", "1e-40", "1e9", "3e38", "-1e300", "1e999", "50%", "x", ""};
    *document = '\0';
    for (const char *text = sampler; *text; text += *text == '@') {
        int length = (int)strcspn(text, "@");
        append(document, "%.*s", length, text);
        text += length;
        if (!*text) break;
        if (dice_chance(d, strangeness))
            append(document, "%s", strange[dice_index(d, sizeof strange / sizeof *strange)]);
        else
            append(document, "%d", 1 + dice_index(d, 40));
    }
}

static void no_value_stops_a_document_from_drawing(void **state) {
    (void)state;
    viewer v;
    viewer_open(&v, NULL);
    char document[DOCUMENT_SIZE];
    for (uint64_t seed = 0; seed < 100; seed++) {
        fill_sampler(document, &(dice){seed}, 0.15);
        viewer_load(&v, document);
        stage_render(&v.stage);
    }
    viewer_close(&v);
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    char document[DOCUMENT_SIZE];
    fill_sampler(document, &(dice){1}, 0);
    viewer v;
    viewer_show(&v, document); // so that the fonts are loaded
    viewer_load(&v, SVG(LIME_SQUARE));
    lilt_error error;
    for (uint64_t nth = 1;; nth++) {
        allocation_fail_at(allocation_count() + nth);
        bool loaded = load_bytes(&v, document, strlen(document), &error);
        allocation_fail_at(0);
        if (loaded) break;
        assert_int_equal(error.code, LILT_ERROR_MEMORY);
        assert_int_equal(stage_pixel(&v.stage, 50, 50), LIME);
    }
    viewer_find(&v, "a");
    viewer_close(&v);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_size_comes_from_the_root_alone),
        scratch_test(files_as_people_save_them),
        cmocka_unit_test(elements_are_ordinary_nodes),
        cmocka_unit_test(a_document_without_a_view_box_ends_at_its_edges),
        cmocka_unit_test(what_is_not_drawn_is_named_once),
        scratch_test(images_start_at_the_documents_folder),
        scratch_test(nothing_outside_the_folder_is_read),
        cmocka_unit_test(a_broken_document_is_refused_with_its_place),
        cmocka_unit_test(slips_of_typing_are_named),
        cmocka_unit_test(what_a_doctype_multiplies_is_refused),
        cmocka_unit_test(costly_documents_are_refused),
        cmocka_unit_test(patterns_that_multiply_are_refused),
        cmocka_unit_test(no_value_stops_a_document_from_drawing),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
