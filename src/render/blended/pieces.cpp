#include "render/blended/pieces.h"

#include <absl/container/inlined_vector.h>
#include <glm/gtc/packing.hpp>

#include <bit>

#include "render/models/models.h"
#include "voxel/block_model.h"

namespace gloam {
namespace {

/// A face that is wider than this is left whole, and so is every face once there are this many pieces.
constexpr float widest_cut = 48;
constexpr size_t most_pieces_cut = 100'000;
constexpr float water_level = full_level / 16.0f;

/// It counts from the corner of the camera's cell.
struct Corner {
    vec3 position;
    vec2 uv;
};
using Polygon = absl::InlinedVector<Corner, 10>;

/// Returns what lies below `plane`, and leaves the rest.
Polygon cut_off(Polygon& polygon, int axis, float plane) {
    std::array<Polygon, 2> sides;
    for (size_t i = 0; i < polygon.size(); ++i) {
        Corner low = polygon[i];
        Corner high = polygon[(i + 1) % polygon.size()];
        if (low.position[axis] <= plane) sides[0].push_back(low);
        if (low.position[axis] >= plane) sides[1].push_back(low);
        // Both faces that share an edge must find the very same point on it.
        if (low.position[axis] > high.position[axis]) std::swap(low, high);
        if (low.position[axis] >= plane || high.position[axis] <= plane) continue;
        const float share = (plane - low.position[axis]) / (high.position[axis] - low.position[axis]);
        Corner between{glm::mix(low.position, high.position, share), glm::mix(low.uv, high.uv, share)};
        between.position[axis] = plane;
        for (Polygon& side : sides) side.push_back(between);
    }
    polygon = sides[1];
    return sides[0];
}

/// Replaces each polygon with its parts in each layer of cells along one axis.
void slice(std::vector<Polygon>& polygons, int axis) {
    for (size_t i = 0, whole = polygons.size(); i < whole; ++i) {
        const auto [low, high] =
            std::ranges::minmax(polygons[i], {}, [=](const Corner& corner) { return corner.position[axis]; });
        if (high.position[axis] - low.position[axis] > widest_cut) continue;
        for (int cell = floor_to<int>(low.position[axis]); static_cast<float>(cell) < high.position[axis];
             ++cell) {
            const auto cut_at = [&, from = low.position[axis], to = high.position[axis]](float plane) {
                if (plane > from && plane < to) polygons.push_back(cut_off(polygons[i], axis, plane));
            };
            cut_at(static_cast<float>(cell));
            if (axis == 1) cut_at(static_cast<float>(cell) + water_level);
        }
    }
}

void add(const Polygon& polygon, const std::array<uvec4, 2>& look, dvec3 eye, Pieces& pieces) {
    vec3 middle(0);
    for (const Corner& corner : polygon) middle += corner.position / static_cast<float>(polygon.size());
    const vec3 eye_in_cell(glm::fract(eye));
    for (size_t first = 1; first + 1 < polygon.size(); first += 2) {
        pieces.places.push_back({block_of(eye) + block_of(dvec3(middle)), glm::fract(middle.y) > water_level,
                                 glm::distance(middle, eye_in_cell)});
        for (const size_t i : {size_t{0}, first, first + 1, std::min(first + 2, polygon.size() - 1)})
            pieces.texels.emplace_back(glm::floatBitsToUint(polygon[i].position - eye_in_cell),
                                       glm::packUnorm2x16(polygon[i].uv));
        pieces.texels.insert(pieces.texels.end(), look.begin(), look.end());
    }
}

std::array<uvec4, 2> look_of(Face face, const ModelInstance& instance) {
    const vec4 tangent = tangent_of(face);
    face.opacity *= instance.opacity;
    if (instance.blend != Blend::alpha) face.blend = instance.blend;
    return {
        uvec4(pack_look(face), pack_tint(instance.tint),
              glm::packSnorm4x8(vec4(glm::normalize(instance.axes * vec3(tangent)), tangent.w))),
        uvec4(pack_light(instance.light),
              glm::packSnorm4x8(vec4(glm::normalize(instance.axes * normal_of(face)), instance.glow)), 0, 0)};
}

}  // namespace

Pieces::Pieces(const Frame& frame) {
    const Camera& camera = frame.packet.camera;
    const Frustum frustum(frame.uniforms.to_clip);
    std::vector<Polygon> polygons;
    for (const ModelInstance& instance : frame.packet.models) {
        const vec3 at(instance.position - camera.position);
        if (instance.opacity == 0 || reach_of(instance) == 0 ||
            !frustum.touches(at - reach_of(instance), at + reach_of(instance)))
            continue;
        for (const Face& face : instance.model->faces) {
            if (!face.blend && !instance.is_see_through()) continue;
            const vec3 ray = camera.height ? vec3(camera.forward) : at + instance.axes * face.corners[0];
            if (glm::dot(instance.axes * area_vector(face), ray) >= 0) continue;
            polygons.assign(1, {});
            for (size_t i = 0; i < 4; ++i)
                polygons[0].push_back(
                    {vec3(instance.position - glm::floor(camera.position)) + instance.axes * face.corners[i],
                     face.uvs[i]});
            for (int axis = 0; axis < 3 && places.size() < most_pieces_cut; ++axis) slice(polygons, axis);
            const std::array<uvec4, 2> look = look_of(face, instance);
            for (const Polygon& polygon : polygons) add(polygon, look, camera.position, *this);
        }
    }
}

}  // namespace gloam
