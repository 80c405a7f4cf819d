#include "assets/pack/pack_textures.h"

#include <fmt/format.h>

#include "assets/finish.h"
#include "assets/image_file.h"
#include "assets/pack/pack_json.h"

namespace gloam {
namespace {

/// Frames run along rows. Without a description, a strip is a column of squares.
Texture cut_frames(const Image& sheet, const Json& animation) {
    const int square = std::min(sheet.size.x, sheet.size.y);
    const ivec2 size = glm::clamp(ivec2(animation.value("width", square), animation.value("height", square)),
                                  ivec2(1), sheet.size);
    const ivec2 grid = sheet.size / size;
    Texture texture;
    for (int frame = 0; frame < std::min(grid.x * grid.y, 1024); ++frame) {
        Image& image = texture.frames.emplace_back(size);
        for (int y = 0; y < size.y; ++y)
            std::copy_n(&sheet[ivec2(frame % grid.x, frame / grid.x) * size + ivec2(0, y)], size.x,
                        &image[{0, y}]);
    }

    const int usual_ticks = animation.value("frametime", 1);
    const auto add_step = [&](size_t frame, int ticks) {
        if (frame < texture.frames.size())
            texture.steps.push_back(
                {frame, (texture.steps.empty() ? 0 : texture.steps.back().until) + std::max(ticks, 1)});
    };
    for (const Json& step : animation.value("frames", Json::array())) {
        if (step.is_object())
            add_step(step.value("index", size_t{0}), step.value("time", usual_ticks));
        else
            add_step(step.get<size_t>(), usual_ticks);
    }
    if (texture.steps.empty() && texture.frames.size() > 1)
        for (size_t frame = 0; frame < texture.frames.size(); ++frame) add_step(frame, usual_ticks);
    return texture;
}

/// The first frame of the picture that lies beside a texture. It is empty if there is none.
Image read_map(const std::string& texture, std::string_view suffix) {
    const std::optional<Bytes> file =
        PackFiles::read(fmt::format("{}{}.png", texture.substr(0, texture.rfind('.')), suffix));
    return file ? cut_frames(decode_png(*file), Json::object()).frames[0] : Image();
}

}  // namespace

std::optional<std::string> PackTextures::load(const std::string& name) {
    std::optional<std::string> path = files_.find(name, "textures", ".png");
    if (!path || library_.contains(*path)) return path;
    try {
        const std::optional<Bytes> description = PackFiles::read(*path + ".mcmeta");
        Texture texture = cut_frames(
            decode_png(PackFiles::read(*path).value_or(Bytes())),
            description ? parse_pack_json(*description).value("animation", Json::object()) : Json::object());
        const Image normal = read_map(*path, "_n");
        const Image specular = read_map(*path, "_s");
        if (!normal.pixels.empty() || !specular.pixels.empty())
            texture.finish = finish_from_lab_pbr(normal, specular);
        library_.add(*path, std::move(texture));
    } catch (const Json::exception&) {
        throw Damaged(fmt::format("the animation of its texture {} is malformed", name));
    } catch (const Damaged& damage) {
        throw Damaged(fmt::format("its texture {}: {}", name, damage.what()));
    }
    return path;
}

std::string PackTextures::tinted(const std::string& texture, uint32_t tint) {
    std::string name = fmt::format("{}*{:06x}", texture, tint);
    if (library_.contains(name)) return name;
    Texture copy = library_.find(texture);
    for (Image& frame : copy.frames)
        for (Rgba8& texel : frame.pixels) texel = vec4(texel) * vec4(unpack_colour(tint), 1) + 0.5f;
    library_.add(name, std::move(copy));
    return name;
}

std::string PackTextures::layered(const std::string& under, const std::string& over) {
    std::string name = fmt::format("{}+{}", under, over);
    if (library_.contains(name)) return name;
    Texture copy = library_.find(under);
    const Image& top = library_.find(over).frames[0];
    for (Image& frame : copy.frames) {
        for (int i = 0; i < frame.size.x * frame.size.y; ++i) {
            const Rgba8 texel = top[ivec2(i % frame.size.x, i / frame.size.x) * top.size / frame.size];
            if (texel.w >= cutout_threshold) frame.pixels[i] = texel;
        }
    }
    library_.add(name, std::move(copy));
    return name;
}

Draw PackTextures::draw_of(const std::string& texture) const {
    const std::vector<Rgba8>& texels = library_.find(texture).frames[0].pixels;
    const auto soft =
        std::ranges::count_if(texels, [](Rgba8 texel) { return texel.w > 16 && texel.w < 240; });
    // A few soft texels are only the smoothed edge of a cut-out.
    if (soft * 4 > std::ssize(texels)) return Draw::blend;
    return std::ranges::any_of(texels, [](Rgba8 texel) { return texel.w < cutout_threshold; }) ? Draw::cutout
                                                                                               : Draw::opaque;
}

bool PackTextures::is_grey(const std::string& texture) const {
    const Rgba8 mean = build_mipmaps(library_.find(texture).frames[0], 16).back().pixels[0];
    return std::max({mean.x, mean.y, mean.z}) - std::min({mean.x, mean.y, mean.z}) < 32;
}

}  // namespace gloam
