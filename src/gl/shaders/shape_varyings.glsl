// What shape.vert hands on. The includer defines VARYING.
VARYING ivec3 v_own; // window_to_own, and the code
VARYING ivec4 v_places; // of the mask or the winding, and of the copy of the backdrop
VARYING vec4 v_color; // multiplies the paint
VARYING vec4 v_box, v_radii;
VARYING vec4 v_other_box, v_other_radii; // a ring's hole, or a shadow's edge
VARYING vec4 v_to_shadow, v_shadow; // a matrix, whose shift is followed by sigma
VARYING vec4 v_to_paint, v_paint; // a matrix, whose shift is followed by the place of the texels on their sheet
VARYING vec4 v_texels; // their bounds, in the paint's coordinates
VARYING vec4 v_gradient;
