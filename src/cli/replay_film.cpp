#include "cli/replay_film.h"

#include <fmt/format.h>

#include "cli/progress.h"
#include "cli/stage.h"
#include "cli/video_file.h"
#include "platform/process.h"

namespace gloam::cli {

void film_replay(Host& host, const Opening& opening, const Path& output, std::optional<int> most_frames) {
    if (!opening.replay || !VideoFile::has_extension(output))
        throw BadInput("only a recording is played into a file, and only into a video",
                       "give --replay, and a .mp4 or a .gif");
    // A gif counts hundredths of a second.
    const double fps = lowercase_extension(output) == ".gif" ? 20 : 30;
    VideoFile video(output, fps);
    const gpu::Device device({host.settings.device, host.settings.validate});
    host.set_usual_quality(usual_quality(device));
    App app(host, opening, {.real_time = false});
    const Session& session = app.session();
    const uint64_t first = session.sim.ticks;
    const auto length = static_cast<double>(session.world.replay ? session.world.replay->end() - first : 0);
    int frames = 0;
    {
        const platform::Interruptions interruptions;
        ProgressBar bar("Rendering");
        do {
            app.update({}, 1 / fps, host.settings.size);
            if (session.is_halted()) throw Error("the game was stopped", "see its message above");
            app.view().load_whole(device);
            video.add(app.view().renderer(device).picture(app.view().packet(host.settings.size)));
            bar.show(static_cast<double>(session.sim.ticks - first) / std::max(length, 1.0));
            if (platform::Interruptions::happened())
                throw Error(fmt::format("it was interrupted, and the frames so far are in {}",
                                        video.finish_early().string()),
                            "run it again for the whole");
        } while (++frames != most_frames && !session.replay_has_ended());
    }
    video.finish();
    fmt::print(stderr, "Wrote {}: {} frames, at {:g} a second.\n", output.string(), frames, fps);
}

}  // namespace gloam::cli
