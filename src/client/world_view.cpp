#include "client/world_view.h"

#include <algorithm>
#include <utility>

#include "render/sky/daylight.h"

namespace gloam {

void WorldView::load(const Shot& shot, Renderer& renderer, const Progress& progress) {
    // Each upload is a submission, so several are gathered into one.
    constexpr size_t upload_batch = 256;
    const ChunkSphere sphere = shot.sphere();
    const auto columns = static_cast<double>(sphere.columns().size());
    std::vector<MeshUpdate> gathered;
    for (bool done = false; !done;) {
        update(sphere);
        done = meshes_.done();
        std::ranges::move(meshes_.take_updates(), std::back_inserter(gathered));
        if (done || gathered.size() >= upload_batch) renderer.upload(std::exchange(gathered, {}));
        if (progress) progress(1 - static_cast<double>(meshes_.columns_waiting()) / columns);
        if (meshes_.busy())
            meshes_.wait();
        else if (!done)
            streamer_.wait();
    }
}

FramePacket WorldView::frame(const Shot& shot, ivec2 size, std::optional<dvec3> sun, double seconds) {
    update(shot.sphere());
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

void WorldView::update(const ChunkSphere& sphere) {
    streamer_.update(sphere);
    meshes_.update(sphere);
}

void WorldView::describe_surroundings(FramePacket& packet) {
    const dvec3 eye = packet.camera.position;
    const BlockPos cell = block_of(eye);
    if (!world_.is_resident({chunk_of(cell) - 1, chunk_of(cell) + 1})) return;

    const auto is_water = [&](BlockPos at) {
        const Block& block = world_.blocks()[world_.block(at)];
        return block.is_water() || block.water;
    };
    packet.underwater = is_water(cell) && (eye.y - cell.y < fluid_level || is_water(cell + normal_of(up)));
    packet.eye_sky = static_cast<float>(world_.light(cell).sky) / max_light;
    const double depth = world_.sky_floor(cell.x, cell.z) - eye.y;
    if (packet.eye_sky == 0) packet.buried = static_cast<float>(std::clamp((depth - 16) / 16, 0.0, 1.0));
}

}  // namespace gloam
