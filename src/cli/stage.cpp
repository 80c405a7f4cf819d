#include "cli/stage.h"

#include <fmt/format.h>

#include "assets/image_file.h"
#include "cli/progress.h"
#include "core/error.h"
#include "core/text.h"
#include "sim/entity.h"

namespace gloam::cli {
namespace {

/// Beyond this, supersampling would need gigabytes for pixels too small to show their steps.
constexpr int64_t max_supersampled_pixels = int64_t{3840} * 2160;
constexpr ivec2 usual_panorama(2048, 1024);

void check_photo_settings(const ViewSettings& settings) {
    const PhotoSettings& photo = settings.render.photo;
    for (const auto& [given, name] : {std::pair(photo.samples.has_value(), "--samples"),
                                      {photo.time_limit.has_value(), "--time-limit"},
                                      {photo.background == Background::none, "--background none"},
                                      {photo.aperture > 0, "photo.aperture"},
                                      {settings.projection == Projection::panorama, "a panorama"}})
        if (given && settings.render.quality != Quality::photo)
            throw BadInput(fmt::format("{} is only for photos", name), "add --quality photo");
}

}  // namespace

std::vector<Option> with_view_options(std::vector<Option> options) {
    options.insert(
        options.end(),
        {box_option,
         dimension_option,
         assets_option,
         {"--light", "FIELDS",
          "Adds a light, such as 'at=0,70,0 colour=#ffc080 range=20'. It has the fields of Lua's Light.",
          Option::Count::repeated}});
    return with_setting_options(std::move(options));
}

std::vector<Option> with_setting_options(std::vector<Option> options, const std::vector<std::string>& only) {
    ViewSettings defaults;
    Settings table;
    defaults.declare(table);
    for (const Setting& setting : table.all())
        if (!setting.flag().empty() && (only.empty() || std::ranges::count(only, setting.key) > 0))
            options.push_back({setting.flag(), setting.placeholder,
                               setting.placeholder == "NAME"
                                   ? fmt::format("{} Give {}.", setting.help, setting.accepts)
                                   : setting.help});
    options.push_back(
        {"--set", "KEY=VALUE", "Any setting; `gloam docs settings` lists them.", Option::Count::repeated});
    return options;
}

SettingTexts read_setting_texts(const Arguments& arguments) {
    ViewSettings trial;
    Settings table;
    trial.declare(table);
    SettingTexts texts;
    for (const Setting& setting : table.all())
        for (const std::string& text : arguments.all(setting.flag()))
            table.set(setting.key, texts[setting.key] = text);
    for (const std::string& pair : arguments.all("--set")) {
        const size_t equals = pair.find('=');
        if (equals == std::string::npos)
            reject_value("--set", pair, "a setting and its value, such as shadow.filter=pcf");
        table.set(pair.substr(0, equals), texts[pair.substr(0, equals)] = pair.substr(equals + 1));
    }
    if (trial.time && trial.sun)
        throw BadInput("--time and --sun both place the sun", "give only one of them");
    return texts;
}

ViewSettings read_view_settings(const Arguments& arguments) {
    ViewSettings settings;
    Settings table;
    settings.declare(table);
    for (const auto& [key, text] : read_setting_texts(arguments)) table.set(key, text);
    return settings;
}

Quality usual_quality(const gpu::Device& device) {
    if (device.properties().deviceType == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU) return Quality::high;
    return device.is_software() ? Quality::low : Quality::medium;
}

Stage::Stage(const Arguments& arguments, std::optional<std::string> path, const WorldOptions& options)
    : settings(read_view_settings(arguments)),
      path_(std::move(path)),
      content_({}, arguments.all("--assets"), true),
      file_(open(options)),
      world_(content_.blocks, file_.source),
      pool_(settings.threads),
      view_(world_, pool_) {
    check_photo_settings(settings);
    if (settings.projection == Projection::panorama && !read_setting_texts(arguments).contains("size"))
        settings.size = usual_panorama;
    if (!settings.time && !settings.sun) settings.sun = file_.state.bake_sun;
    follow_bake(settings.render.bake, file_.state);
    lamps = baked_lamps(file_.state);
    for (const std::string& text : arguments.all("--light")) lamps.push_back(Lamp::parse(text));
    for (const Lamp& lamp : lamps) require_picture(lamp.cookie);
    if (lamps.size() > Lamp::max_count)
        throw BadInput(fmt::format("{} lights are given", lamps.size()),
                       fmt::format("give at most {}", Lamp::max_count));
    require_picture(settings.render.sky_box);
}

void Stage::require_picture(const std::string& name) {
    if (lowercase_extension(name) != ".png") return content_.require_texture(name);
    content_.add_picture(name, read_file(name));
}

WorldFile Stage::open(WorldOptions options) {
    if (!path_ && !options.dimension.empty())
        throw BadInput("there is no save to choose a dimension of", "give one, or leave out --dimension");
    if (!path_) return generate_world(settings.seed, content_.blocks, options.box);
    WorldFile file = open_world(*path_, content_.blocks, options);
    // Of endless terrain with no viewpoint in it, what has been saved is what there is to show.
    if (!file.state.seed || file.state.player_position || settings.camera || settings.look_at ||
        options.access == SaveFile::Access::write || file.save->columns().empty())
        return file;
    options.saved_only = true;
    return open_world(*path_, content_.blocks, options);
}

void Stage::start_renderer(bool for_still) {
    device_ = std::make_unique<gpu::Device>(gpu::DeviceOptions{settings.device, settings.validate});
    RenderSettings& render = settings.render;
    render.quality = render.quality.value_or(for_still ? Quality::high : usual_quality(*device_));
    if (for_still && int64_t{settings.size.x} * settings.size.y <= max_supersampled_pixels)
        render.supersample = render.preset().still_supersample;
    renderer_ = std::make_unique<Renderer>(*device_, content_.blocks, content_.textures, render);
    view_.set_budgets(settings, memory_for_meshes(*device_));
    view_.set_tracing(*renderer_, render.quality == Quality::photo || baked_box());
}

Shot Stage::compose() {
    const WorldState& state = file_.state;
    Subject subject{.seed = world_.source()->columns() ? std::nullopt : state.seed,
                    .is_model = file_.declared_box.has_value(),
                    .spawn = file_.spawn};
    if (state.player_position && state.player_look)
        subject.viewpoint = {*state.player_position + dvec3(0, Entity::usual_eye_height, 0),
                             *state.player_look};
    const std::optional<Shot> shot = compose_shot(world_, pool_, subject, settings);
    if (!shot) reject_empty(path_.value_or("the box"), file_);
    return *shot;
}

void Stage::load(const Shot& shot, const Progress& progress) {
    view_.load(interest_of(shot, settings.size, settings.render), *renderer_, progress);
}

void Stage::load(const Shot& shot) {
    load(shot, ProgressBar("Loading").callback());
    report_omissions();
    if (!baked_box() || settings.render.quality == Quality::photo) return;
    FramePacket packet = frame(shot, 0);
    packet.hurried = false;
    ProgressBar bar("Baking");
    for (double done = 0; done < 1; bar.show(done)) done = renderer_->bake(packet);
}

FramePacket Stage::frame(const Shot& shot, double seconds) {
    view_.update(interest_of(shot, settings.size, settings.render));
    FramePacket packet = view_.describe(shot, settings.size, settings.sun, seconds);
    packet.hurried = !shot.is_still && settings.render.quality != Quality::photo;
    packet.bake = view_.bake_request(baked_box());
    if (settings.render.photo.aperture > 0) packet.focus = focus_of(shot, world_);
    packet.lamps = lamps;
    return packet;
}

void Stage::save(const FramePacket& packet, const Path& path) {
    write_picture(
        path, [&] { return renderer_->picture(packet); }, [&] { return renderer_->linear_picture(packet); },
        settings.render.photo.background == Background::none);
}

}  // namespace gloam::cli
