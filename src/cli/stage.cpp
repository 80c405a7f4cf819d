#include "cli/stage.h"

#include <fmt/format.h>

#include "assets/image_file.h"
#include "cli/progress.h"
#include "core/error.h"
#include "rules_api/rules_api.h"
#include "terrain/generator.h"
#include "view_api/view_api.h"

namespace gloam::cli {
namespace {

/// Beyond this, supersampling would need gigabytes for pixels too small to show their steps.
constexpr int64_t max_supersampled_pixels = int64_t{3840} * 2160;

/// The first few, and how many more there are.
std::string some_of(const std::vector<std::string>& items, std::string_view separator) {
    constexpr size_t shown = 8;
    if (items.size() <= shown) return fmt::format("{}", fmt::join(items, separator));
    return fmt::format("{}{}and {} more", fmt::join(items.begin(), items.begin() + shown, separator),
                       separator, items.size() - shown);
}

}  // namespace

std::vector<Option> with_view_options(std::vector<Option> options) {
    ViewSettings defaults;
    Settings table;
    defaults.declare(table);
    for (const Setting& setting : table.all())
        if (!setting.flag().empty())
            options.push_back({setting.flag(), setting.placeholder,
                               setting.placeholder == "NAME"
                                   ? fmt::format("{} Give {}.", setting.help, setting.accepts)
                                   : setting.help});
    options.push_back(
        {"--set", "KEY=VALUE", "Any setting; `gloam docs settings` lists them.", Option::Count::repeated});
    return options;
}

ViewSettings read_view_settings(const Arguments& arguments) {
    ViewSettings settings;
    Settings table;
    settings.declare(table);
    for (const Setting& setting : table.all())
        for (const std::string& text : arguments.all(setting.flag())) table.set(setting.key, text);
    for (const std::string& pair : arguments.all("--set")) {
        const size_t equals = pair.find('=');
        if (equals == std::string::npos)
            reject_value("--set", pair, "a setting and its value, such as shadow.filter=pcf");
        table.set(pair.substr(0, equals), pair.substr(equals + 1));
    }
    if (settings.time && settings.sun)
        throw BadInput("--time and --sun both place the sun", "give only one of them");
    return settings;
}

void report_omissions(const Input& input, const BlockRegistry& blocks) {
    if (const std::vector<std::string> damaged = input.omissions->damaged(); !damaged.empty())
        fmt::print(stderr, "Skipped as damaged:\n  {}\n", some_of(damaged, "\n  "));
    if (const size_t count = input.omissions->unfinished_count())
        fmt::print(stderr, "Left out {} chunks that Minecraft had not finished generating.\n", count);
    if (const std::vector<std::string> guessed = blocks.guessed_imports(); !guessed.empty())
        fmt::print(stderr, "Guessed the look of {}.\n", some_of(guessed, ", "));
}

void check_picture_path(const Path& path) {
    image_format_of(path);
    require_writable(path);
}

Stage::Stage(ViewSettings chosen, const std::optional<std::string>& path)
    : settings(std::move(chosen)),
      path_(path),
      world_(blocks_, open_source()),
      pool_(settings.threads),
      view_(world_, pool_) {}

std::shared_ptr<const ChunkSource> Stage::open_source() {
    define_base_blocks(blocks_);
    paint_base_textures(textures_);
    if (!path_) return generated_terrain(settings.seed, blocks_);
    input_ = open_input(*path_, blocks_);
    return input_.source;
}

void Stage::start_renderer(bool for_still, gpu::DeviceOptions options) {
    options.name = settings.device;
    options.validate = settings.validate;
    device_ = std::make_unique<gpu::Device>(options);

    RenderSettings& render = settings.render;
    const bool discrete = device_->properties().deviceType == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
    const Quality moving = device_->is_software() ? Quality::low : Quality::medium;
    render.quality = render.quality.value_or(for_still || discrete ? Quality::high : moving);
    if (for_still && int64_t{settings.size.x} * settings.size.y <= max_supersampled_pixels)
        render.supersample = render.preset().still_supersample;
    renderer_ = std::make_unique<Renderer>(*device_, blocks_, textures_, render);
}

Shot Stage::compose() {
    const Subject subject{.seed = path_ ? std::nullopt : std::optional(settings.seed),
                          .is_model = input_.declared_box.has_value()};
    const std::optional<Shot> shot = compose_shot(world_, pool_, subject, settings);
    if (!shot) reject_empty(path_.value_or(""), input_);
    return *shot;
}

void Stage::load(const Shot& shot) {
    {
        ProgressBar bar("Loading");
        view_.load(shot, *renderer_, [&](double done) { bar.show(done); });
    }
    report_omissions(input_, blocks_);
}

void Stage::save(const FramePacket& packet, const Path& path) {
    switch (image_format_of(path)) {
        case ImageFormat::png: return write_file(path, encode_png(renderer_->picture(packet), false));
        case ImageFormat::jpeg: return write_file(path, encode_jpeg(renderer_->picture(packet)));
        case ImageFormat::pfm: return write_file(path, encode_pfm(renderer_->linear_picture(packet)));
    }
}

}  // namespace gloam::cli
