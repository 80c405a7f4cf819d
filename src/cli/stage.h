#pragma once

#include "cli/inputs.h"
#include "client/world_view.h"
#include "gpu/device.h"

namespace gloam::cli {

/// `options`, followed by those for inputs, a flag for each ViewSetting that has one, and `--set`.
std::vector<Option> with_view_options(std::vector<Option> options);
ViewSettings read_view_settings(const Arguments& arguments);

/// All that `play`, `render` and `bench frame` need to show a world.
class Stage {
public:
    /// Opens `path`, or without it generates terrain. Bad input is found before any device is needed.
    /// For `playing`, a Gloam world is opened to be written, and made if it is new.
    Stage(const Arguments& arguments, std::optional<std::string> path, bool playing = false);

    /// A still picture can afford a higher quality than a moving one.
    void start_renderer(bool for_still, gpu::DeviceOptions options = {});
    Shot compose();
    /// Loads all of the shot, with a progress bar.
    void load(const Shot& shot);
    FramePacket frame(const Shot& shot, double seconds) {
        return view_.frame(shot, settings.size, settings.sun, seconds);
    }
    /// Draws the frame into a file of the kind that its name gives.
    void save(const FramePacket& packet, const Path& path);

    World& world() { return world_; }
    const gpu::Device& device() const { return *device_; }
    Renderer& renderer() { return *renderer_; }
    const WorldFile& file() const { return file_; }
    JobPool& pool() { return pool_; }

    ViewSettings settings;

private:
    WorldFile open(WorldOptions options, bool playing);

    std::optional<std::string> path_;
    Content content_;
    WorldFile file_;
    World world_;
    JobPool pool_;
    WorldView view_;
    std::unique_ptr<gpu::Device> device_;
    std::unique_ptr<Renderer> renderer_;
};

/// Throws now if a picture could not be saved at `path` later.
void check_picture_path(const Path& path);

}  // namespace gloam::cli
