// The mean depth, and its square, cube and fourth power, over squares of the shadow maps. Level 0 lies at the
// top of their image, and the others side by side under it.

// Floats are finest near zero, so that is put where most surfaces are.
const float moment_centre = 0.3;

// In texels of the image, given the size of level 0.
vec2 moment_level_corner(int level, vec2 size) {
    return level == 0 ? vec2(0.0) : vec2(size.x - size.x / float(1 << level - 1), size.y);
}
