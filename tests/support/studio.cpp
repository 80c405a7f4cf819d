#include "support/studio.h"

#include <algorithm>

#include "gpu/frame_graph.h"
#include "view_api/view_api.h"

namespace gloam::test {

TextureLibrary& studio_textures() {
    static TextureLibrary textures;
    static std::once_flag once;
    std::call_once(once, [] { paint_base_textures(textures); });
    return textures;
}

dvec3 sun_at(double elevation, double azimuth) {
    const dvec2 angles = glm::radians(dvec2(elevation, azimuth));
    if (elevation == 90) return {0, 1, 0};
    return {std::cos(angles.x) * std::cos(angles.y), std::sin(angles.x),
            std::cos(angles.x) * std::sin(angles.y)};
}

Studio::Studio(std::shared_ptr<const ChunkSource> source, bool plain)
    : world(base_blocks(), std::move(source)),
      view_(world, pool_),
      device_({.validate = true, .plain = plain}),
      renderer_(device_, base_blocks(), studio_textures(), settings) {}

Studio::~Studio() {
    EXPECT_EQ(gpu::Device::validation_reports(), 0);
}

void Studio::aim(dvec3 from, dvec3 at) {
    shot.camera.position = from;
    shot.camera.forward = glm::normalize(at - from);
}

void Studio::load() {
    view_.set_tracing(renderer_, settings.quality == Quality::photo || baked_area(settings, {}));
    view_.load(interest.value_or(interest_of(shot, size, settings)), renderer_);
}

FramePacket Studio::packet(View view, bool hurried) {
    settings.view = view;
    hurried ? view_.update(interest_of(shot, size, settings)) : load();
    FramePacket made = view_.describe(shot, size, sun, seconds);
    made.hurried = hurried;
    made.models = models;
    made.lamps = lamps;
    made.bake = view_.bake_request(baked_area(settings, {}));
    return made;
}

FloatImage Studio::render(View view) {
    return renderer_.linear_picture(packet(view, false));
}

FloatImage Studio::render_in_a_hurry(View view) {
    return renderer_.linear_picture(packet(view, true));
}

Image Studio::picture(bool hurried) {
    return renderer_.picture(packet(View::final, hurried));
}

void Studio::black_out() {
    settings.darkest = settings.haze = 0;
    settings.occlusion = settings.bloom = settings.shafts = 0;
    fill(world, {ivec3(-41), ivec3(41)}, "black_wool");
    fill(world, {ivec3(-40), ivec3(40)}, "air");
    shot.distance = 128;
}

std::vector<std::string> Studio::passes() const {
    std::vector<std::string> names;
    for (const gpu::PassTime& pass : renderer_.pass_times()) names.push_back(pass.name);
    return names;
}

dvec3 Studio::ray(ivec2 pixel) const {
    const dvec3 forward = shot.camera.forward;
    const dvec3 right = glm::normalize(glm::cross(forward, dvec3(0, 1, 0)));
    const dvec2 offset = (dvec2(pixel) + 0.5 - dvec2(size) / 2.0) *
                         (2 * std::tan(shot.camera.fov_degrees * pi / 360) / size.y);
    return glm::normalize(forward + right * offset.x - glm::cross(right, forward) * offset.y);
}

std::optional<PlainHit> cast_plain_ray(World& world, dvec3 from, dvec3 direction, double reach) {
    for (BlockPos cell = block_of(from);;) {
        PlainHit exit{.distance = 1e30};
        for (int axis = 0; axis < 3; ++axis) {
            const int step = direction[axis] > 0 ? 1 : -1;
            const double distance = (cell[axis] + (step + 1.0) / 2 - from[axis]) / direction[axis];
            if (direction[axis] == 0 || distance >= exit.distance) continue;
            exit = {distance, ivec3(0)};
            exit.normal[axis] = -step;
        }
        if (exit.distance > reach) return std::nullopt;
        cell -= exit.normal;
        if (world.block(cell) != BlockState::air) return exit;
    }
}

float largest_difference(const FloatImage& a, const FloatImage& b) {
    vec4 largest(0);
    for (size_t i = 0; i < a.pixels.size(); ++i)
        largest = glm::max(largest, glm::abs(a.pixels[i] - b.pixels[i]));
    return std::max({largest.x, largest.y, largest.z});
}

}  // namespace gloam::test
