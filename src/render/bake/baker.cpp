#include "render/bake/baker.h"

#include <algorithm>
#include <utility>

#include "core/compression.h"
#include "core/stopwatch.h"
#include "render/models/models.h"

namespace gloam {
namespace {

constexpr int usual_distance = 128;
/// Rays meet what is within this of the baked area, and further up, where the sun comes from.
constexpr ivec3 margin(128, 512, 128);
/// A zone is not baked until what is this near to it has loaded.
constexpr double loaded_margin = 48;
/// In play, more would make a frame late.
constexpr size_t new_chunks_per_frame = 8;

Box area_of(const FramePacket& packet, const BakeRequest& request, const BakeSettings& settings) {
    const bool is_endless = packet.world_continues && settings.area == BakeArea::everywhere;
    if (request.all_round || (!settings.distance && !packet.hurried && !is_endless)) return request.box;
    const ChunkPos eye = chunk_of(block_of(packet.camera.position));
    return blocks_of(eye).grown(settings.distance.value_or(usual_distance)).intersection(request.box);
}

}  // namespace

double Baker::work(const FramePacket& packet, const RenderSettings& settings, double seconds) {
    const BakeRequest request = packet.bake.value_or(BakeRequest());
    const Box area = area_of(packet, request, settings.bake);
    const Box reach = area.empty() ? area : Box{area.low - margin, area.high + margin};
    const FramePacket traced = traced_packet(packet, settings, reach);
    size_t waiting = chunks_.follow(tracer_.scene, area, traced, settings.bake,
                                    packet.hurried ? new_chunks_per_frame : SIZE_MAX);

    size_t wanted = waiting;
    std::vector<Task> tasks;
    if (!chunks_.all.empty()) {
        tracer_.scene.fit(tracer_.shared.graph, reach, traced.camera.position);
        note_changes(traced, settings);
        tasks = list_tasks(packet, area, wanted, waiting);
    }
    if (!tasks.empty()) {
        RenderSettings own = settings.traced();
        own.view = View::final;
        run(tasks, tracer_.prepare(traced, own, reach), packet.hurried, seconds);
    }
    lightmaps_ = chunks_.flush(tracer_.shared.graph, meshes_, request.cache.get());
    has_met_faces_ = has_met_faces_ || wanted > 0;
    // Whoever waits for the end brings no more meshes meanwhile.
    return 1 - static_cast<double>(tasks.size() + (packet.hurried ? waiting : 0)) /
                   static_cast<double>(wanted + 1);
}

FramePacket Baker::traced_packet(const FramePacket& packet, const RenderSettings& settings,
                                 const Box& reach) {
    const double step = packet.hurried ? glm::radians(settings.preset().bake_sun_step) : 0;
    if (sun_ == dvec3(0) || glm::distance(sun_, packet.sun_direction) > 2 * std::sin(step / 2)) {
        sun_ = packet.sun_direction;
        days_ = packet.days;
    }
    // The scene is indexed again whenever its eye moves, so that is put at the corner of its chunk.
    const BlockPos eye = origin_of(chunk_of(block_of(packet.camera.position)));
    FramePacket traced{.camera = {reach.empty() ? eye : glm::clamp(eye, reach.low, reach.high)},
                       .sun_direction = sun_,
                       .days = days_,
                       .seconds = packet.seconds,
                       .bake = packet.bake};
    std::ranges::copy_if(packet.lamps, std::back_inserter(traced.lamps),
                         [](const Lamp& lamp) { return lamp.mode != Lamp::Mode::realtime; });
    return traced;
}

void Baker::note_changes(const FramePacket& traced, const RenderSettings& settings) {
    uint64_t signature =
        hash_with(tracer_.scene.hash() + textures_.revision() + checksum(as_bytes(settings.sky_box)), sun_);
    signature =
        hash_with(signature, std::array{settings.sun_brightness, settings.block_brightness,
                                        settings.sun_radius, static_cast<double>(settings.photo.bounces)});
    for (const Lamp& lamp : traced.lamps) signature += lamp.hash();
    if (std::exchange(signature_, signature) != signature) ++era_;
}

std::vector<Baker::Task> Baker::list_tasks(const FramePacket& packet, const Box& area, size_t& wanted,
                                           size_t& waiting) {
    const BakeRequest request = packet.bake.value_or(BakeRequest());
    const dvec3 eye = packet.camera.position;
    const Frustum frustum(packet.camera.to_clip(packet.size));
    std::vector<Task> tasks;
    for (auto& [position, chunk] : chunks_.all) {
        for (auto& [number, zone] : chunk.zones) {
            const Box blocks = blocks_of_zone(position, number);
            // With room for the probes that light what is in view.
            const bool is_seen =
                frustum.touches(dvec3(blocks.low - zone_side) - eye, dvec3(blocks.high + zone_side) - eye);
            if (blocks.intersection(area).empty() || !(is_seen || packet.hurried || request.all_round))
                continue;
            ++wanted;
            const bool is_sound = zone.light && !zone.is_due;
            if (is_sound && zone.checked == era_ && !zone.job) continue;
            const dvec3 offset = dvec3(blocks.low) - eye;
            if (glm::length(dvec2(offset.x, offset.z)) + loaded_margin > request.loaded_within) {
                ++waiting;
                continue;
            }
            // Mending what has just changed nearby comes before checks, and so does all else that is close.
            const double distance = glm::length(offset) * (is_seen ? 1 : 3);
            tasks.push_back(
                {&chunk,
                 &zone,
                 position,
                 {distance > 32 || is_sound, !zone.job, is_sound, is_sound ? zone.checked : 0, distance}});
        }
    }
    std::ranges::sort(tasks, {}, &Task::rank);
    return tasks;
}

void Baker::run(std::span<const Task> tasks, const Tracer::Setup& setup, bool is_hurried, double seconds) {
    std::vector<BakeItem> items;
    std::vector<size_t> ends;
    for (size_t i = 0; i < tasks.size() && items.size() < pace_.next(); ++i) {
        BakedChunks::Zone& zone = *tasks[i].zone;
        if (!zone.job) {
            const bool is_check = zone.light && !zone.is_due;
            zone.job = std::make_unique<ZoneJob>(zone.layout, tasks[i].position, setup.frame,
                                                 is_check ? &*zone.light : nullptr, era_);
        }
        zone.job->hand_out(pace_.next(), items);
        ends.push_back(items.size());
    }
    // The last frame's time is not this work's.
    setup.frame.graph.finish();
    const Stopwatch watch;
    const std::vector<ItemLight> found = trace_items(setup, tracer_.scene.origin(), items);
    if (items.size() == pace_.next()) pace_.note(items.size(), watch.seconds(), seconds);

    for (size_t i = 0, item = 0; i < ends.size(); ++i) {
        for (; item < ends[i]; ++item) tasks[i].zone->job->take(items[item], found[item]);
        if (tasks[i].zone->job->is_done()) finish(tasks[i], is_hurried);
    }
}

void Baker::finish(const Task& task, bool is_hurried) {
    BakedChunks::Zone& zone = *task.zone;
    const std::unique_ptr<ZoneJob> job = std::move(zone.job);
    std::optional<ZoneLight> light = job->result();
    const bool was_due = std::exchange(zone.is_due, false);
    zone.checked = job->era;
    if (!light) return;
    // What only follows the sun is not worth saving again and again.
    task.chunk->needs_keeping = task.chunk->needs_keeping || !is_hurried || was_due || !zone.light;
    task.chunk->needs_upload = true;
    light->key = zone.key;
    zone.light = std::move(light);
    ++zones_baked_;
}

void Baker::clear() {
    chunks_.follow(tracer_.scene, {}, {}, {}, 0);
    lightmaps_ = chunks_.flush(tracer_.shared.graph, meshes_, nullptr);
    sun_ = dvec3(0);
}

void Baker::light(Frame& frame) const {
    if (!frame.is_finished() && frame.settings.view != View::indirect) return;
    frame.lightmaps = lightmaps_;
    if (!lightmaps_) return;
    for (const ModelInstance& model : frame.packet.models)
        frame.probes.push_back(
            chunks_.light_at(model.position + dvec3(0, std::min(reach_of(model) / 2, 1.0f), 0), meshes_));
}

}  // namespace gloam
