// Percentage-closer soft shadows: finds how far away the blockers are, and filters over the disc that they
// blur.

const int pcss_taps = 12;

// The mean distance to what lies within the sun's cone, in texels. Zero if nothing does.
float blocker_distance(MapPoint point, float spread, vec2 way) {
    float widest = furthest_blocker(point) * spread;
    vec2 sum_and_count = vec2(0.0);
    int i = 0;
    do {
        // They crowd towards the middle, so that a thin thing close by is not missed.
        float radius = widest * squared(float(i) / float(pcss_taps - 1));
        vec2 place = floor(within_cascade(point, point.at.xy + way * radius, 1.0)) + 0.5;
        float height = (texelFetch(shadow_atlas, ivec2(place), 0).x - point.at.z) / frame.shadow_depth_scale;
        if (height > max(dot(point.slope, place - point.at.xy), 0.0) && height * spread > 0.7 * radius)
            sum_and_count += vec2(height, 1.0);
        way = golden_turn * way;
    } while (++i < pcss_taps);
    return sum_and_count.x / max(sum_and_count.y, 1.0);
}

// `spread` is the tangent of the sun's radius.
float pcss(MapPoint point, float spread, float noise) {
    vec2 way = turned_by(noise);
    float height = blocker_distance(point, spread, way);
    float radius = max(height * spread, 0.9);
    point.limit = max(point.limit, 0.8 * height);
    // A narrow filter needs few taps.
    int taps = radius < 1.5 ? 4 : pcss_taps;
    float seen = 0.0;
    int i = 0;
    do {
        vec2 offset = way * (radius * sqrt((float(i) + 0.5) / float(taps)));
        seen += lit_share(point, within_cascade(point, point.at.xy + offset, 1.0), 1);
        way = taps == 4 ? vec2(-way.y, way.x) : golden_turn * way;
    } while (++i < taps);
    return seen / float(taps);
}
