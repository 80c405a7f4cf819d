#include "cli/report.h"
#include "cli/stage.h"
#include "core/stopwatch.h"
#include "gpu/frame_graph.h"
#include "platform/process.h"
#include "sim/sim.h"

#include <algorithm>

namespace gloam::cli {
namespace {

constexpr double blocks_per_frame = 0.05;
constexpr double degrees_per_frame = 0.05;

void step_camera(Camera& camera) {
    const double angle = glm::radians(degrees_per_frame);
    const dvec3 old = camera.forward;
    camera.position += old * blocks_per_frame;
    camera.forward = {old.x * std::cos(angle) - old.z * std::sin(angle), old.y,
                      old.x * std::sin(angle) + old.z * std::cos(angle)};
}

void bench_frame(const Arguments& arguments) {
    const Stopwatch since_launch;
    const int frames = arguments.value("--frames", syntax::whole(1, 1'000'000)).value_or(60);
    const std::optional<std::string> output = arguments.text("--output");
    if (output) check_picture_path(*output);
    Stage stage(arguments, arguments.text("INPUT"));
    stage.start_renderer(false);
    Shot shot = stage.compose();
    stage.load(shot);
    // The first frame compiles shaders, and so counts as loading. The second compiles those for culling against it.
    stage.renderer().draw_unseen(stage.frame(shot, 0));
    const double loaded_seconds = since_launch.seconds();
    stage.renderer().draw_unseen(stage.frame(shot, 0));

    DayClock clock{shot.hours, stage.settings.minutes_per_day};
    std::vector<double> milliseconds;
    std::vector<gpu::PassTime> pass_times;
    double seconds = 0;
    Stopwatch watch;
    for (int frame = 0; frame < frames; ++frame) {
        step_camera(shot.camera);
        shot.hours = clock.hours;
        stage.renderer().draw_unseen(stage.frame(shot, seconds));
        std::ranges::copy(stage.renderer().pass_times(), std::back_inserter(pass_times));
        pass_times = gpu::by_name(pass_times);
        const double took = watch.lap();
        milliseconds.push_back(took * 1000);
        seconds += took;
        clock.advance(took);
    }
    if (output) stage.save(stage.frame(shot, seconds), *output);

    Report::Table<double> passes;
    for (const gpu::PassTime& pass : pass_times) passes.emplace_back(pass.name, pass.milliseconds / frames);
    std::ranges::sort(milliseconds);
    Report()
        .add("fps", frames / seconds)
        .add("median_ms", milliseconds[frames / 2])
        .add("p99_ms", milliseconds[(frames * 99 + 99) / 100 - 1])
        .add("loaded_s", loaded_seconds)
        .add("quads", static_cast<int64_t>(stage.renderer().quads_drawn()))
        .add("peak_rss_mib", platform::peak_memory_mib())
        .add("device", stage.device().properties().deviceName)
        .add("passes_ms", passes)
        .print(arguments.has("--json"));
}

}  // namespace

CommandSpec bench_frame_command() {
    return {"bench frame", "Times whole frames, with the camera moving and the clock running.",
            "gloam bench frame --frames 100 --distance 256 --json",
            with_view_options({{"INPUT", "", "A world or a model; without one, terrain from --seed."},
                               {"--frames", "N", "How many to time; 60 by default."},
                               {"-o,--output", "FILE", "Saves the last frame."},
                               {"--json", "", "Prints one JSON object."}}),
            bench_frame};
}

}  // namespace gloam::cli
