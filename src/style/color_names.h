// CSS's named colours.
#pragma once

// clang-format off
#define COLOR_NAMES(COLOR) \
    COLOR(transparent, 0x00000000) COLOR(currentColor, LILT_CURRENT_COLOR) COLOR(aliceblue, 0xfff0f8ff) \
    COLOR(antiquewhite, 0xfffaebd7) COLOR(aqua, 0xff00ffff) COLOR(aquamarine, 0xff7fffd4) COLOR(azure, 0xfff0ffff) \
    COLOR(beige, 0xfff5f5dc) COLOR(bisque, 0xffffe4c4) COLOR(black, 0xff000000) COLOR(blanchedalmond, 0xffffebcd) \
    COLOR(blue, 0xff0000ff) COLOR(blueviolet, 0xff8a2be2) COLOR(brown, 0xffa52a2a) COLOR(burlywood, 0xffdeb887) \
    COLOR(cadetblue, 0xff5f9ea0) COLOR(chartreuse, 0xff7fff00) COLOR(chocolate, 0xffd2691e) COLOR(coral, 0xffff7f50) \
    COLOR(cornflowerblue, 0xff6495ed) COLOR(cornsilk, 0xfffff8dc) COLOR(crimson, 0xffdc143c) COLOR(cyan, 0xff00ffff) \
    COLOR(darkblue, 0xff00008b) COLOR(darkcyan, 0xff008b8b) COLOR(darkgoldenrod, 0xffb8860b) \
    COLOR(darkgray, 0xffa9a9a9) COLOR(darkgreen, 0xff006400) COLOR(darkgrey, 0xffa9a9a9) COLOR(darkkhaki, 0xffbdb76b) \
    COLOR(darkmagenta, 0xff8b008b) COLOR(darkolivegreen, 0xff556b2f) COLOR(darkorange, 0xffff8c00) \
    COLOR(darkorchid, 0xff9932cc) COLOR(darkred, 0xff8b0000) COLOR(darksalmon, 0xffe9967a) \
    COLOR(darkseagreen, 0xff8fbc8f) COLOR(darkslateblue, 0xff483d8b) COLOR(darkslategray, 0xff2f4f4f) \
    COLOR(darkslategrey, 0xff2f4f4f) COLOR(darkturquoise, 0xff00ced1) COLOR(darkviolet, 0xff9400d3) \
    COLOR(deeppink, 0xffff1493) COLOR(deepskyblue, 0xff00bfff) COLOR(dimgray, 0xff696969) COLOR(dimgrey, 0xff696969) \
    COLOR(dodgerblue, 0xff1e90ff) COLOR(firebrick, 0xffb22222) COLOR(floralwhite, 0xfffffaf0) \
    COLOR(forestgreen, 0xff228b22) COLOR(fuchsia, 0xffff00ff) COLOR(gainsboro, 0xffdcdcdc) \
    COLOR(ghostwhite, 0xfff8f8ff) COLOR(gold, 0xffffd700) COLOR(goldenrod, 0xffdaa520) COLOR(gray, 0xff808080) \
    COLOR(green, 0xff008000) COLOR(greenyellow, 0xffadff2f) COLOR(grey, 0xff808080) COLOR(honeydew, 0xfff0fff0) \
    COLOR(hotpink, 0xffff69b4) COLOR(indianred, 0xffcd5c5c) COLOR(indigo, 0xff4b0082) COLOR(ivory, 0xfffffff0) \
    COLOR(khaki, 0xfff0e68c) COLOR(lavender, 0xffe6e6fa) COLOR(lavenderblush, 0xfffff0f5) COLOR(lawngreen, 0xff7cfc00) \
    COLOR(lemonchiffon, 0xfffffacd) COLOR(lightblue, 0xffadd8e6) COLOR(lightcoral, 0xfff08080) \
    COLOR(lightcyan, 0xffe0ffff) COLOR(lightgoldenrodyellow, 0xfffafad2) COLOR(lightgray, 0xffd3d3d3) \
    COLOR(lightgreen, 0xff90ee90) COLOR(lightgrey, 0xffd3d3d3) COLOR(lightpink, 0xffffb6c1) \
    COLOR(lightsalmon, 0xffffa07a) COLOR(lightseagreen, 0xff20b2aa) COLOR(lightskyblue, 0xff87cefa) \
    COLOR(lightslategray, 0xff778899) COLOR(lightslategrey, 0xff778899) COLOR(lightsteelblue, 0xffb0c4de) \
    COLOR(lightyellow, 0xffffffe0) COLOR(lime, 0xff00ff00) COLOR(limegreen, 0xff32cd32) COLOR(linen, 0xfffaf0e6) \
    COLOR(magenta, 0xffff00ff) COLOR(maroon, 0xff800000) COLOR(mediumaquamarine, 0xff66cdaa) \
    COLOR(mediumblue, 0xff0000cd) COLOR(mediumorchid, 0xffba55d3) COLOR(mediumpurple, 0xff9370db) \
    COLOR(mediumseagreen, 0xff3cb371) COLOR(mediumslateblue, 0xff7b68ee) COLOR(mediumspringgreen, 0xff00fa9a) \
    COLOR(mediumturquoise, 0xff48d1cc) COLOR(mediumvioletred, 0xffc71585) COLOR(midnightblue, 0xff191970) \
    COLOR(mintcream, 0xfff5fffa) COLOR(mistyrose, 0xffffe4e1) COLOR(moccasin, 0xffffe4b5) \
    COLOR(navajowhite, 0xffffdead) COLOR(navy, 0xff000080) COLOR(oldlace, 0xfffdf5e6) COLOR(olive, 0xff808000) \
    COLOR(olivedrab, 0xff6b8e23) COLOR(orange, 0xffffa500) COLOR(orangered, 0xffff4500) COLOR(orchid, 0xffda70d6) \
    COLOR(palegoldenrod, 0xffeee8aa) COLOR(palegreen, 0xff98fb98) COLOR(paleturquoise, 0xffafeeee) \
    COLOR(palevioletred, 0xffdb7093) COLOR(papayawhip, 0xffffefd5) COLOR(peachpuff, 0xffffdab9) \
    COLOR(peru, 0xffcd853f) COLOR(pink, 0xffffc0cb) COLOR(plum, 0xffdda0dd) COLOR(powderblue, 0xffb0e0e6) \
    COLOR(purple, 0xff800080) COLOR(rebeccapurple, 0xff663399) COLOR(red, 0xffff0000) COLOR(rosybrown, 0xffbc8f8f) \
    COLOR(royalblue, 0xff4169e1) COLOR(saddlebrown, 0xff8b4513) COLOR(salmon, 0xfffa8072) \
    COLOR(sandybrown, 0xfff4a460) COLOR(seagreen, 0xff2e8b57) COLOR(seashell, 0xfffff5ee) COLOR(sienna, 0xffa0522d) \
    COLOR(silver, 0xffc0c0c0) COLOR(skyblue, 0xff87ceeb) COLOR(slateblue, 0xff6a5acd) COLOR(slategray, 0xff708090) \
    COLOR(slategrey, 0xff708090) COLOR(snow, 0xfffffafa) COLOR(springgreen, 0xff00ff7f) COLOR(steelblue, 0xff4682b4) \
    COLOR(tan, 0xffd2b48c) COLOR(teal, 0xff008080) COLOR(thistle, 0xffd8bfd8) COLOR(tomato, 0xffff6347) \
    COLOR(turquoise, 0xff40e0d0) COLOR(violet, 0xffee82ee) COLOR(wheat, 0xfff5deb3) COLOR(white, 0xffffffff) \
    COLOR(whitesmoke, 0xfff5f5f5) COLOR(yellow, 0xffffff00) COLOR(yellowgreen, 0xff9acd32)
// clang-format on
