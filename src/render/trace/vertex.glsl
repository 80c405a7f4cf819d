// A point at which a path meets a surface, and how light scatters there.
#include "render/blended/layer.glsl"
#include "render/lighting/brdf.glsl"
#include "render/sky/fog.glsl"
#include "render/trace/ray.glsl"

layout(binding = slot_finishes) uniform sampler2DArray finishes;

// Water takes this much more than its veil does, which brings its depths to the colour that blended.frag
// gives.
vec3 murk_of(float distance) {
    return exp(-2.0 * min(distance, 200.0) * water_absorption);
}

struct Vertex {
    Surface surface;  // Its normal faces the ray.
    vec3 position;
    vec3 ray;
    vec3 through;  // The share of light that goes straight on.
};

// The second word of its entry, and its look as block_surface.glsl has that.
uvec4 face_of(Hit hit, out uint light) {
    uvec4 face = patch_words(hit.flags, 4);
    light = face.z;
    if (!any_models || hit.entry != model_entry) face.z = cell_word(max(hit.entry, 0) + 1);
    return face;
}

// It is the inside of a block.
bool is_buried(Hit hit) {
    return hit.is_back && hit.entry != model_entry && !has(hit.flags, entry_is_cutout | entry_is_blended);
}

Layer layer_of(Hit hit, uvec4 face, Surface surface, float alpha) {
    if (!has(hit.flags, entry_is_water)) return plain_layer(face_blend(face), surface.albedo, alpha);
    return Layer(0.0, hit.is_back ? murk_of(hit.distance) : vec3(1.0));
}

// `shine` is the colour of its block's light, each from 0 to 1.
Vertex vertex_at(Hit hit, vec3 from, vec3 ray, out vec3 shine) {
    uint light;
    uvec4 face = face_of(hit, light);
    shine = vec3(uvec3(light, light >> 4, light >> 8) & 15u) / 15.0;
    float alpha;
    Surface surface =
        face_surface(face, hit.texel, !has(hit.flags, entry_is_cutout | entry_is_blended), alpha);
    surface.normal = patch_plane(hit.flags, 0).xyz * (hit.is_back ? -1.0 : 1.0);
    surface.sky_light = float(face.z >> 24 & 15u) / 15.0;
    surface.block_light = vec3(face.z >> 28) / 15.0;
    apply_finish(surface, face, texelFetch(finishes, texel_at(hit.uv, face.x), 0));

    vec3 through = vec3(0.0);
    if (has(hit.flags, entry_is_blended)) {
        Layer layer = layer_of(hit, face, surface, alpha);
        bool shines = face_blend(face) == blend_alpha || face_blend(face) == blend_glass;
        surface.albedo *= layer.cover;
        surface.roughness = shines && hit.entry != model_entry ? 0.0 : 1.0;
        surface.metal = 0.0;
        through = layer.through * (1.0 - mirrored_share(surface, -dot(surface.normal, ray)));
    }
    return Vertex(surface, from + ray * hit.distance, ray, through);
}

// One that reflects all light evenly, which measures the light that comes to a point.
Vertex white_vertex(vec3 position, vec3 normal, float sky_light, vec3 block_light) {
    Surface surface = plain_surface(vec3(1.0), normal);
    surface.albedo = vec3(1.0);
    surface.sky_light = sky_light;
    surface.block_light = block_light;
    return Vertex(surface, position, -normal, vec3(0.0));
}

// Just clear of the surface, on the side that `way` goes to.
vec3 leaving(Vertex vertex, vec3 way) {
    float gap = 1e-3 + 2e-6 * greatest(abs(vertex.position) + abs(scene.eye));
    return vertex.position + vertex.surface.normal * (dot(way, vertex.surface.normal) > 0.0 ? gap : -gap);
}

struct Lobes {
    vec3 front;
    vec3 back;  // What leaves and blades let through.
    vec4 odds;  // Of taking either of those, the gloss, and the way straight on.
};

Lobes lobes_of(Vertex vertex) {
    Surface surface = vertex.surface;
    vec3 mirrored = mirrored_share(surface, -dot(surface.bumped, vertex.ray));
    vec3 front = matte_colour(surface) * (1.0 - mirrored) * (1.0 - glow_cover * surface.glow);
    float thinness =
        surface.material == material_plant ? 1.0 : (surface.material == material_foliage ? 0.45 : 0.0);
    vec3 back = min(front * thinness, 1.0 - front);
    vec4 odds = vec4(luma(front), luma(back), luma(mirrored), luma(vertex.through));
    return Lobes(front, back, odds / max(dot(odds, vec4(1.0)), 1e-9));
}

// What comes back of a light of one from `way`, and π times the density with which scatter() goes that way.
vec4 scattered(Vertex vertex, Lobes lobes, vec3 way) {
    Surface surface = vertex.surface;
    float cosine = dot(surface.bumped, way);
    vec4 gloss = microfacets(surface, vertex.ray, way);
    return dot(surface.normal, way) > 0.0 ? vec4(lobes.front, lobes.odds.x) * max(cosine, 0.0) +
                                                gloss * vec4(1.0, 1.0, 1.0, lobes.odds.z)
                                          : vec4(lobes.back, lobes.odds.y) * max(-cosine, 0.0);
}

// `local.z` lies along `axis`.
vec3 about(vec3 axis, vec3 local) {
    float flip = axis.z < 0.0 ? -1.0 : 1.0;
    vec2 half_way = axis.xy / (1.0 + flip * axis.z);
    return axis * local.z + vec3(local.xy, 0.0) - dot(half_way, local.xy) * vec3(axis.xy, flip + axis.z);
}

vec3 cosine_way(vec3 axis, vec2 random) {
    return about(axis, vec3(sqrt(random.x) * turned_by(random.y), sqrt(1.0 - random.x)));
}

// Both the matte lobes and the facets that are in sight are a point on a cap of a sphere, plus one direction.
vec3 scatter(Vertex vertex, bool is_back, bool is_gloss, vec2 random) {
    vec3 normal = is_back ? -vertex.surface.bumped : vertex.surface.bumped;
    float width = is_gloss ? facet_slope(vertex.surface) : 1.0;
    float seen = max(-dot(normal, vertex.ray), 1e-3);
    vec3 stretched = is_gloss ? normalize(mix(normal * seen, -vertex.ray, width)) : normal;
    float lowest = -dot(stretched, normal);
    float height = mix(1.0, lowest, random.x);
    vec3 sum =
        stretched + about(normal, vec3(sqrt(max(1.0 - height * height, 0.0)) * turned_by(random.y), height));
    vec3 picked = normalize(mix(normal * dot(sum, normal), sum, width) + 1e-7 * normal);
    return is_gloss ? reflect(vertex.ray, picked) : picked;
}
