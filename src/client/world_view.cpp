#include "client/world_view.h"

#include <algorithm>
#include <utility>

#include "render/sky/daylight.h"

namespace gloam {

void WorldView::update(const Region& region) {
    streamer_->update(region);
    meshes_.update(region);
}

double WorldView::work_on(const Region& region) {
    update(region);
    if (meshes_.done() && streamer_->done()) return 1;
    meshes_.busy() ? meshes_.wait() : streamer_->wait();
    return 0.99 * meshes_.share_started();
}

void WorldView::load(const Region& region, Renderer& renderer, const Progress& progress) {
    // Each upload is a submission, so several are gathered into one.
    constexpr size_t upload_batch = 256;
    std::vector<MeshUpdate> gathered;
    for (double done = 0; done < 1;) {
        done = work_on(region);
        std::ranges::move(meshes_.take_updates(), std::back_inserter(gathered));
        if (done == 1 || gathered.size() >= upload_batch) renderer.upload(std::exchange(gathered, {}));
        if (progress) progress(done);
    }
}

void WorldView::restart(const std::function<void()>& change) {
    streamer_ = std::make_unique<Streamer>(world_, pool_);
    change();
    meshes_.remesh_all();
}

FramePacket WorldView::describe(const Shot& shot, ivec2 size, std::optional<dvec3> sun, double seconds) {
    FramePacket packet{.size = size,
                       .camera = shot.camera,
                       .sun_direction = sun.value_or(sun_direction_at(shot.hours)),
                       .seconds = seconds,
                       .depth_range = shot.depth_range(),
                       .world_continues = !shot.whole_world,
                       .meshes = meshes_.take_updates()};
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
    packet.underwater =
        is_water(cell) && (16 * (eye.y - cell.y) < world_.blocks()[world_.block(cell)].definition.level ||
                           is_water(cell + normal_of(up)));
    packet.eye_sky = static_cast<float>(world_.light(cell).sky) / max_light;
    const double depth = world_.sky_floor(cell.x, cell.z) - eye.y;
    if (packet.eye_sky == 0) packet.buried = static_cast<float>(std::clamp((depth - 16) / 16, 0.0, 1.0));
}

}  // namespace gloam
