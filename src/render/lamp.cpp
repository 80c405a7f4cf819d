#include "render/lamp.h"

#include "core/compression.h"
#include "core/text.h"
#include "voxel/coords.h"

namespace gloam {

uint64_t Lamp::hash() const {
    const std::array numbers{strength(), range, radius, angle, softness, cookie_size};
    const uvec4 choices(kind, mode, shadows, colour);
    return hash_with(
        hash_with(hash_with(hash_with(checksum(as_bytes(cookie)), position), direction), numbers), choices);
}

Lamp Lamp::parse(std::string_view text, Mode usual) {
    Lamp lamp{.mode = usual};
    Settings table;
    const auto kinds = names_of(Kind());
    table.declare("kind", lamp.kind, syntax::choice<Kind>({kinds.begin(), kinds.end()}), "");
    const auto modes = names_of(Mode());
    table.declare("mode", lamp.mode, syntax::choice<Mode>({modes.begin(), modes.end()}), "");
    table.declare("at", lamp.position, syntax::position(world_limit), "");
    table.declare("direction", lamp.direction, syntax::direction(), "");
    table.declare("colour", lamp.colour, syntax::colour(), "");
    table.declare("cookie", lamp.cookie, syntax::text(), "");
    table.declare("shadows", lamp.shadows, syntax::on_off(), "");
    for_each_number([&](const char* key, auto member, double low, double high, const char* help) {
        table.declare(key, lamp.*member, syntax::number(low, high), help);
    });
    // A word with no = belongs to the one before, as in a path with spaces.
    std::vector<std::string> pairs;
    for (const std::string_view word : split(text, ' ')) {
        if (word.find('=') != word.npos)
            pairs.emplace_back(word);
        else if (!pairs.empty() && !word.empty())
            (pairs.back() += ' ') += word;
        else if (!word.empty())
            break;
    }
    if (pairs.empty())
        reject_value("--light", text, "its fields, such as 'at=0,70,0 colour=#ffc080 range=20'");
    for (const std::string_view pair : pairs)
        table.assign(pair.substr(0, pair.find('=')), pair.substr(pair.find('=') + 1));
    return lamp;
}

}  // namespace gloam
