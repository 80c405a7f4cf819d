#include "client/world_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text.h"
#include "gpu/device.h"
#include "platform/process.h"
#include "render/sky/daylight.h"

namespace gloam {
namespace {

constexpr size_t mebibyte = size_t{1} << 20;

}  // namespace

Interest interest_of(const Shot& shot, ivec2 size, const RenderSettings& settings) {
    return {{shot.viewer(size, settings.preset().cell_pixels)},
            {{{chunk_of(block_of(shot.camera.position)), 1}}}};
}

std::optional<Box> baked_area(const RenderSettings& settings, const std::optional<Box>& asked) {
    if (settings.bake.area == BakeArea::everywhere) return whole_space;
    return settings.bake.area == BakeArea::world && asked ? std::optional(asked->intersection(whole_space))
                                                          : std::nullopt;
}

void follow_bake(BakeSettings& settings, const WorldState& state) {
    if (!settings.resolution) settings.resolution = state.bake_resolution;
    if (!settings.directional) settings.directional = state.bake_directional;
}

std::vector<Lamp> baked_lamps(const WorldState& state) {
    const std::string lines = state.bake_lights.value_or("");
    std::vector<Lamp> lamps;
    for (const std::string_view line : split(lines, '\n'))
        if (!line.empty() && lamps.size() < Lamp::max_count)
            lamps.push_back(Lamp::parse(line, Lamp::Mode::baked));
    return lamps;
}

size_t memory_for_meshes(const gpu::Device& device) {
    return std::min(platform::total_memory(), device.is_software() ? SIZE_MAX : device.memory()) / 2;
}

void WorldView::update(const Interest& interest, bool hurried) {
    streamer_->update(interest.resident);
    meshes_.update(interest.viewers, hurried);
}

double WorldView::work_on(const Interest& interest) {
    update(interest, false);
    was_waited_for_ = true;
    if (meshes_.done() && streamer_->done()) return 1;
    meshes_.done() ? streamer_->wait() : meshes_.wait();
    return 0.99 * meshes_.share_started();
}

void WorldView::load(const Interest& interest, Renderer& renderer, const Progress& progress) {
    // Each upload is a submission, so several are gathered into one.
    constexpr size_t upload_batch = 128;
    std::vector<MeshUpdate> gathered;
    for (double done = 0; done < 1;) {
        done = work_on(interest);
        std::ranges::move(meshes_.take_updates(), std::back_inserter(gathered));
        if (done == 1 || gathered.size() >= upload_batch) renderer.upload(std::exchange(gathered, {}));
        if (progress) progress(done);
    }
}

void WorldView::restart(const std::function<void()>& change) {
    streamer_ = std::make_unique<Streamer>(world_, pool_);
    meshes_.restart(change);
}

void WorldView::set_tracing(Renderer& renderer, bool wanted) {
    if (!wanted) return renderer.stop_tracing();
    if (renderer.start_tracing(pool_, budget_mib_ > 0 ? budget_mib_ * mebibyte : SIZE_MAX))
        meshes_.restart([] {});
}

std::optional<BakeRequest> WorldView::bake_request(const std::optional<Box>& area) const {
    if (!area) return std::nullopt;
    return BakeRequest{*area, world_.source(), meshes_.loaded_within()};
}

void WorldView::set_budgets(const ViewSettings& settings, size_t memory) {
    budget_mib_ = std::min<size_t>(settings.mesh_mib.value_or(INT_MAX), memory / mebibyte);
    if (settings.mesh_mib && std::cmp_less(budget_mib_, *settings.mesh_mib))
        tell(fmt::format(
            "memory.mib is reduced to {}, half of what this machine and its graphics device have.",
            budget_mib_));
    meshes_.set_budget(budget_mib_ * mebibyte);
    upload_bytes_ = static_cast<size_t>(settings.upload_mib * mebibyte);
}

void WorldView::tell(const std::string& message) {
    if (told_.insert(message).second) notify ? notify(message) : fmt::print(stderr, "{}\n", message);
}

FramePacket WorldView::describe(const Shot& shot, ivec2 size, std::optional<dvec3> sun, double seconds) {
    Shot shown = shot;
    if (falls_short_of(shot)) {
        shown.distance = static_cast<int>(meshes_.limit());
        // In play it creeps in as the land gets busier, which is not news each time.
        if (meshes_.limit() < 0.8 * told_limit_) {
            told_limit_ = meshes_.limit();
            tell(fmt::format("The distance is reduced to {} blocks, to fit in {} MiB. For more, raise "
                             "memory.mib or lod.pixels.",
                             shown.distance, budget_mib_));
        }
    }
    FramePacket packet{
        .size = size,
        .camera = shot.camera,
        .sun_direction = sun.value_or(sun_direction_at(shot.hours)),
        .days = shot.hours / 24,
        .seconds = seconds,
        .depth_range = shown.depth_range(),
        .world_continues = !shot.whole_world,
        .meshes = meshes_.take_updates(std::exchange(was_waited_for_, false) ? SIZE_MAX : upload_bytes_)};
    describe_surroundings(packet);
    return packet;
}

void WorldView::describe_surroundings(FramePacket& packet) {
    const dvec3 eye = packet.camera.position;
    const BlockPos cell = block_of(eye);
    if (!world_.is_resident({chunk_of(cell) - 1, chunk_of(cell) + 1})) return;

    const auto is_water = [&](BlockPos at) {
        const Block& block = world_.blocks()[world_.block(at)];
        return block.is_water() || block.water;
    };
    packet.in_the_open = world_.block_at(cell).group != Group::cubes;
    packet.underwater =
        is_water(cell) && (16 * (eye.y - cell.y) < world_.blocks()[world_.block(cell)].definition.level ||
                           is_water(cell + normal_of(up)));
    packet.eye_sky = static_cast<float>(world_.light(cell).sky) / max_light;
    const double depth = world_.sky_floor(cell.x, cell.z) - eye.y;
    if (packet.eye_sky == 0) packet.buried = static_cast<float>(std::clamp((depth - 16) / 16, 0.0, 1.0));
}

}  // namespace gloam
