#include <fmt/format.h>

#include "assets/image_file.h"
#include "cli/report.h"
#include "cli/stage.h"
#include "core/error.h"
#include "core/stopwatch.h"
#include "gpu/frame_graph.h"
#include "platform/process.h"
#include "sim/sim.h"

#include <algorithm>

namespace gloam::cli {
namespace {

constexpr double blocks_per_frame = 0.05;
constexpr double degrees_per_frame = 0.05;

/// A flight climbs to stay this far over the ground ahead of it.
constexpr double clearance = 24;
constexpr int memory_readings = 10;
constexpr double swarm_reach = 100;

void turn(Camera& camera) {
    const double angle = glm::radians(degrees_per_frame);
    const dvec3 old = camera.forward;
    camera.forward = {old.x * std::cos(angle) - old.z * std::sin(angle), old.y,
                      old.x * std::sin(angle) + old.z * std::cos(angle)};
}

/// Moves it `blocks` along a level `heading`, and up or down by as many at most.
void fly(Camera& camera, dvec3 heading, double blocks, World& world) {
    camera.position += heading * blocks;
    double wanted = -world_limit;
    for (const double ahead : {0.0, 16.0, 32.0}) {
        const BlockPos at = block_of(camera.position + heading * ahead);
        const int32_t floor = world.sky_floor(at.x, at.z);
        wanted = std::max(wanted, floor == SkyFloor::open ? camera.position.y : floor + clearance);
    }
    camera.position.y += std::clamp(wanted - camera.position.y, -blocks / 8, blocks);
}

/// Small lights over the ground ahead, each going round in a circle.
void add_swarm(int count, const Camera& camera, double seconds, World& world, std::vector<Lamp>& lamps) {
    const dvec3 right = camera.axes()[0];
    const dvec3 ahead = glm::cross(dvec3(0, 1, 0), right);
    Random random(1);
    for (int i = 0; i < count; ++i) {
        const double far = 4 + swarm_reach * std::sqrt(random.unit());
        dvec3 at = camera.position + (ahead + right * (2.0 * random.unit() - 1)) * far;
        const int32_t floor = world.sky_floor(block_of(at).x, block_of(at).z);
        if (floor != SkyFloor::open) at.y = floor + 1.5;
        lamps.push_back({.position = at + dvec3(std::cos(seconds + i), 0, std::sin(seconds + i)),
                         .colour = static_cast<uint32_t>(random.bits() & 0xffffff) | 0x404040,
                         .range = 4});
    }
}

void bench_frame(const Arguments& arguments) {
    const Stopwatch since_launch;
    const std::optional<double> duration = arguments.value("--seconds", syntax::number(0.001, 86400));
    if (duration && arguments.has("--frames"))
        throw BadInput("--frames and --seconds both say when to stop", "give only one of them");
    const int frames = arguments.value("--frames", syntax::whole(1, 1'000'000)).value_or(60);
    const std::optional<double> speed = arguments.value("--speed", syntax::number(0, 10000));
    const int swarm = arguments.value("--lights", syntax::whole(0, Lamp::max_count)).value_or(0);
    const std::optional<std::string> output = arguments.text("--output");
    if (output) check_picture_path(*output);
    Stage stage(arguments, arguments.text("INPUT"), read_world_options(arguments));
    stage.start_renderer(false);
    Shot shot = stage.compose();
    stage.load(shot);
    const auto frame_at = [&](double seconds) {
        FramePacket packet = stage.frame(shot, seconds);
        add_swarm(swarm, shot.camera, seconds, stage.world(), packet.lamps);
        return packet;
    };
    // The first frame compiles shaders, and so counts as loading. The second compiles those that cull against
    // it.
    stage.renderer().draw_unseen(frame_at(0));
    const double loaded_seconds = since_launch.seconds();
    stage.renderer().draw_unseen(frame_at(0));

    DayClock clock{shot.hours, stage.settings.minutes_per_day};
    const dvec3 heading = glm::cross(dvec3(0, 1, 0), shot.camera.axes()[0]);
    std::vector<double> milliseconds;
    std::vector<gpu::PassTime> pass_times;
    Report::Table<double> memory;
    double seconds = 0;
    double took = 0;
    Stopwatch watch;
    for (double done = 0; done < 1;) {
        if (speed)
            fly(shot.camera, heading, *speed * took, stage.world());
        else
            shot.camera.position += shot.camera.forward * blocks_per_frame;
        turn(shot.camera);
        shot.hours = clock.hours;
        stage.renderer().draw_unseen(frame_at(seconds));
        std::ranges::copy(stage.renderer().pass_times(), std::back_inserter(pass_times));
        pass_times = gpu::by_name(pass_times);
        took = watch.lap();
        milliseconds.push_back(took * 1000);
        seconds += took;
        clock.advance(took);
        done = duration ? seconds / *duration : static_cast<double>(milliseconds.size()) / frames;
        if (speed && done * memory_readings >= static_cast<double>(memory.size() + 1))
            memory.emplace_back(fmt::format("{:.1f} s", seconds), platform::memory_mib());
    }
    const auto quads = static_cast<int64_t>(stage.renderer().quads_drawn());
    if (output) stage.save(frame_at(seconds), *output);

    const size_t count = milliseconds.size();
    Report::Table<double> passes;
    for (const gpu::PassTime& pass : pass_times)
        passes.emplace_back(pass.name, pass.milliseconds / static_cast<double>(count));
    std::ranges::sort(milliseconds);
    Report report;
    report.add("fps", static_cast<double>(count) / seconds)
        .add("median_ms", milliseconds[count / 2])
        .add("p99_ms", milliseconds[(count * 99 + 99) / 100 - 1])
        .add("loaded_s", loaded_seconds)
        .add("quads", quads)
        .add("mesh_mib", static_cast<double>(stage.view().mesh_bytes()) / (1 << 20))
        .add("peak_rss_mib", platform::peak_memory_mib())
        .add("device", stage.device().properties().deviceName)
        .add("passes_ms", passes);
    if (speed) report.add("rss_mib", memory);
    report.print(arguments.has("--json"));
}

}  // namespace

CommandSpec bench_frame_command() {
    return {"bench frame", "Times whole frames, with the camera moving and the clock running.",
            "gloam bench frame --frames 100 --distance 256 --json",
            with_view_options(
                {{"INPUT", "", "A world or a model; without one, terrain from --seed."},
                 {"--frames", "N", "How many to time; 60 by default."},
                 {"--seconds", "S", "How long to go on for, in place of --frames."},
                 {"--speed", "BLOCKS", "Flies straight on over the land, so far in a second."},
                 {"--lights", "N", "Adds so many small, moving lights, over the hundred blocks ahead."},
                 {"-o,--output", "FILE", "Saves the last frame."},
                 {"--json", "", "Prints one JSON object."}}),
            bench_frame};
}

}  // namespace gloam::cli
