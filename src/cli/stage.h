#pragma once

#include "cli/command.h"
#include "client/world_view.h"
#include "formats/input.h"
#include "gpu/device.h"

namespace gloam::cli {

/// `options`, followed by a flag for each ViewSetting that has one, and `--set`.
std::vector<Option> with_view_options(std::vector<Option> options);
ViewSettings read_view_settings(const Arguments& arguments);

/// Says on standard error what was left out of an input, or had to be guessed.
void report_omissions(const Input& input, const BlockRegistry& blocks);

/// All that `play`, `render` and `bench frame` need to show a world.
class Stage {
public:
    /// Opens `path`, or without it generates terrain. Bad input is found before any device is needed.
    Stage(ViewSettings chosen, const std::optional<std::string>& path);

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
    bool is_generated() const { return !path_; }

    ViewSettings settings;

private:
    std::shared_ptr<const ChunkSource> open_source();

    std::optional<std::string> path_;
    BlockRegistry blocks_;
    TextureLibrary textures_;
    Input input_;
    World world_;
    JobPool pool_;
    WorldView view_;
    std::unique_ptr<gpu::Device> device_;
    std::unique_ptr<Renderer> renderer_;
};

/// Throws now if a picture could not be saved at `path` later.
void check_picture_path(const Path& path);

}  // namespace gloam::cli
