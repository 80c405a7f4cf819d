#pragma once

#include "app/manifest.h"
#include "cli/inputs.h"
#include "client/world_view.h"
#include "core/error.h"
#include "gpu/device.h"

namespace gloam::cli {

/// `options`, followed by a flag for each ViewSetting that has one, or for `only` those; and `--set`.
std::vector<Option> with_setting_options(std::vector<Option> options,
                                         const std::vector<std::string>& only = {});
/// The same, and those for inputs too.
std::vector<Option> with_view_options(std::vector<Option> options);
/// What those flags say, by key. Throws BadInput.
SettingTexts read_setting_texts(const Arguments& arguments);
ViewSettings read_view_settings(const Arguments& arguments);

/// What suits a moving picture on a device.
Quality usual_quality(const gpu::Device& device);

/// All that `render`, `bake` and `bench frame` need to show a world.
class Stage {
public:
    /// Opens `path`, or without it generates terrain. Bad input is found before any device is needed.
    Stage(const Arguments& arguments, std::optional<std::string> path, const WorldOptions& options);

    /// A still picture can afford a higher quality than a moving one.
    void start_renderer(bool for_still);
    Shot compose();
    /// Loads all of the shot.
    void load(const Shot& shot, const Progress& progress);
    /// The same, with a progress bar; then it says what was left out.
    void load(const Shot& shot);
    void report_omissions() const { content_.report_omissions(file_); }
    /// Unless the shot is a still, this streams as play does.
    FramePacket frame(const Shot& shot, double seconds);
    /// Draws the frame into a file of the kind that its name gives.
    void save(const FramePacket& packet, const Path& path);

    World& world() { return world_; }
    WorldFile& file() { return file_; }
    JobPool& pool() { return pool_; }
    const WorldView& view() const { return view_; }
    const gpu::Device& device() const { return *device_; }
    Renderer& renderer() { return *renderer_; }

    ViewSettings settings;
    std::vector<Lamp> lamps;

private:
    WorldFile open(WorldOptions options);
    std::optional<Box> baked_box() const { return baked_area(settings.render, file_.state.baked_box()); }
    /// A texture's name, or the path of a PNG.
    void require_picture(const std::string& name);

    std::optional<std::string> path_;
    BaseContent content_;
    WorldFile file_;
    World world_;
    JobPool pool_;
    WorldView view_;
    std::unique_ptr<gpu::Device> device_;
    std::unique_ptr<Renderer> renderer_;
};

}  // namespace gloam::cli
