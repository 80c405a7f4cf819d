#include "assets/content.h"

#include <fmt/format.h>

#include "assets/image_file.h"
#include "core/bytes.h"
#include "core/text.h"

namespace gloam {

void Content::require_texture(const std::string& name) {
    if (pictures_read_.contains(name)) return;
    if (lowercase_extension(name) == ".png") add_picture(name, as_bytes(files.read(name)));
    if (textures.contains(name)) return;
    std::vector<std::string> known = textures.names();
    std::ranges::copy_if(files.names(), std::back_inserter(known),
                         [](const std::string& file) { return lowercase_extension(file) == ".png"; });
    reject_name("texture", name, known);
}

void Content::add_picture(const std::string& name, ByteView png) {
    try {
        textures.replace(name, {{decode_png(png)}});
    } catch (const Damaged& damage) {
        throw BadInput(fmt::format("cannot read {}: {}", name, damage.what()), "save it as a PNG again");
    }
    pictures_read_.insert(name);
}

void Content::begin_load() {
    files.forget_changes();
    models.forget_blocks();
    structures.clear();
    claimed_.clear();
    pictures_read_.clear();
}

void Content::claim(std::string_view kind, const std::string& name) {
    if (name.starts_with("base:") || !claimed_.emplace(kind, name).second)
        throw BadInput(
            fmt::format("the {} '{}' is already defined, or is the base pack's to define", kind, name),
            "choose another name");
}

}  // namespace gloam
