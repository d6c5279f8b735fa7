// Structure, units and the cascade: each document must draw as a plainer one does.
#include "svg/viewer.h"

#define BOX "<rect x='10' y='10' width='40' height='40' fill='lime'/>"

static void shapes_and_units(void **state) {
    (void)state;
    assert_same("<path d='M10 10h40v40H10z' fill='lime'/>", BOX);
    assert_same("<polygon points='10,10 50,10 50 50 10,50 7' fill='lime'/>", BOX);
    assert_same("<path d='M10 10h40v40H10z L oops 90 90' fill='lime'/>", BOX);
    assert_same("<rect x='10%' y='7.5pt' width='2em' height='2.5pc' font-size='20' fill='lime'/>", BOX);
    assert_same("<g font-size='5' stroke-width='8em'>"
                "<line x1='10' x2='50' y1='30' y2='30' font-size='1' stroke='lime'/></g>",
                BOX);
    assert_same("<ellipse cx='50' cy='50' ry='20'/>", "<circle cx='50' cy='50' r='20'/>");
    assert_same("<circle style='cx:50px;cy:50%;r:20px' r='3'/>", "<circle cx='50' cy='50' r='20'/>");
    assert_same("<path d='M0 9H80' pathLength='8' stroke='red' stroke-dasharray='1 2'/>",
                "<path d='M0 9H80' stroke='red' stroke-dasharray='10 20'/>");
    assert_same("<path d='M0 2H20' transform='scale(4)' stroke='red' stroke-width='2'"
                " vector-effect='non-scaling-stroke'/>",
                "<path d='M0 8H80' stroke='red' stroke-width='2'/>");
}

static void transforms_turn_about_their_origin(void **state) {
    (void)state;
    assert_same("<rect x='50' y='50' width='40' height='40' fill='lime'"
                " transform='rotate(180)' transform-origin='center'/>",
                BOX);
    assert_same("<rect x='20' y='20' width='20' height='20' fill='lime'"
                " style='transform:scale(2);transform-box:fill-box;transform-origin:50% 50%'/>",
                BOX);
}

static void use_symbol_and_nested_viewports(void **state) {
    (void)state;
    assert_same("<use xlink:href='#a' x='10' y='10' fill='lime'/>"
                "<defs fill='red'><rect id='a' width='40' height='40'/></defs>",
                BOX);
    assert_same("<symbol id='a' viewBox='0 0 1 1'><rect x='-1' width='9' height='9'/></symbol>"
                "<use href='#a' x='10' y='10' width='40' height='40' fill='lime'/>",
                BOX);
    assert_same(
        "<svg x='10' y='10' width='40' height='40'><rect y='-50%' width='100%' height='400%' fill='lime'/></svg>", BOX);
    assert_same("<svg x='0' y='10' width='60' height='40' viewBox='0 0 2 2'>"
                "<rect width='2' height='2' fill='lime'/></svg>",
                BOX);
    assert_same("<switch><foreignObject/><rect width='9' height='9' systemLanguage='fr'/>"
                "<rect x='10' y='10' width='40' height='40' fill='lime' systemLanguage='de, en-GB'/>"
                "<rect width='9' height='9'/></switch>",
                BOX);
}

static void the_strongest_declaration_wins(void **state) {
    (void)state;
    assert_same("<style>#a{fill:lime} .b{fill:red} rect{fill:red}</style>"
                "<rect id='a' class='b' x='10' y='10' width='40' height='40' fill='red'/>",
                BOX);
    assert_same("<style type='text/css'>.b{fill:red} .a{fill:lime}</style>"
                "<rect class=' a b' x='10' y='10' width='40' height='40'/>",
                BOX);
    assert_same("<style>*{FILL: lime ! important}</style>"
                "<rect x='10' y='10' width='40' height='40' style='fill:red'/>",
                BOX);
    assert_same("<rect x='10' y='10' width='40' height='40' style='fill:lime;/*;*/fill:color(odd 1 0 0);opacity:x'/>",
                BOX);
    assert_same(
        "<rect x='10' y='10' width='40' height='40' style='font:bold 20px/2 \"a;b\",serif;fill:lime;width:2em'/>", BOX);
    assert_same("<style>:root{--a:lime} rect{fill:var(--b, var(--a))}</style>"
                "<rect x='10' y='10' width='40' height='40'/>",
                BOX);
    assert_same("<style><![CDATA[@import 'x'; @media print{*{opacity:0}}"
                "@media screen{rect{fill:lime}}]]></style>"
                "<rect x='10' y='10' width='40' height='40'/>",
                BOX);
}

static void selectors_match_what_they_name(void **state) {
    (void)state;
    assert_same("<style>svg > rect, a rect, rect:hover, [x='1']{opacity:0}"
                "svg g>[data-k~=b]:first-child:not(.c){fill:lime}</style>"
                "<g><g><rect data-k='a b' x='10' y='10' width='40' height='40'/></g></g>",
                BOX);
    assert_same("<style>a + rect{opacity:0} a ~ g + rect[id^='re'][id$=\"ct\"]{fill:lime}</style>"
                "<a/><g/><rect id='rect' x='10' y='10' width='40' height='40'/>",
                BOX);
}

static void cycles_are_broken(void **state) {
    (void)state;
    assert_same("<g id='a'><rect x='10' y='10' width='40' height='40' fill='lime'/><use href='#a' x='50'/></g>", BOX);
    assert_same("<use id='a' href='#b'/><use id='b' href='#a'/>"
                "<rect x='10' y='10' width='40' height='40' fill='lime'/>",
                BOX);
    assert_same("<clipPath id='c' clip-path='url(#c)'>"
                "<rect x='10' y='10' width='40' height='40' clip-path='url(#c)'/></clipPath>"
                "<rect width='100' height='100' fill='lime' clip-path='url(#c)'/>",
                BOX);
    assert_same(
        "<mask id='m' mask='url(#m)'><rect x='10' y='10' width='40' height='40' fill='#fff' mask='url(#m)'/></mask>"
        "<rect width='100' height='100' fill='lime' mask='url(#m)'/>",
        BOX);
    assert_same("<linearGradient id='a' href='#b'/>"
                "<linearGradient id='b' href='#a'><stop stop-color='lime'/></linearGradient>"
                "<rect x='10' y='10' width='40' height='40' fill='url(#a)'/>",
                BOX);
    assert_same("<pattern id='p' width='1' height='1'>"
                "<rect width='40' height='40' fill='url(#p) lime'/></pattern>"
                "<rect x='10' y='10' width='40' height='40' fill='url(#p)'/>",
                BOX);
    assert_same(
        "<rect x='10' y='10' width='40' height='40' style='--a:var(--b);--b:var(--a);stroke:var(--a);fill:lime'/>",
        BOX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_and_units),
        cmocka_unit_test(transforms_turn_about_their_origin),
        cmocka_unit_test(use_symbol_and_nested_viewports),
        cmocka_unit_test(the_strongest_declaration_wins),
        cmocka_unit_test(selectors_match_what_they_name),
        cmocka_unit_test(cycles_are_broken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
