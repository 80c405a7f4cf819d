#include "app/path_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/toml_file.h"
#include "assets/game_files.h"
#include "core/settings.h"
#include "core/text.h"
#include "voxel/coords.h"

namespace gloam {
namespace {

/// One key, over what the keys before it have said.
struct KeyFields {
    std::optional<double> seconds;
    std::optional<dvec3> camera;
    std::optional<dvec3> look_at;
    double fov = 0;
    double roll = 0;
    std::optional<double> time;

    void read(const toml::table& key) {
        seconds.reset();
        time.reset();
        Settings table;
        table.declare("seconds", seconds, syntax::number(0, 86400), "");
        table.declare("camera", camera, syntax::position(world_limit), "");
        table.declare("look_at", look_at, syntax::position(world_limit), "");
        table.declare("fov", fov, syntax::number(1, 170), "");
        table.declare("roll", roll, syntax::number(-3600, 3600), "");
        table.declare("time", time, syntax::time_of_day(), "");
        for_each_value(key, [&](const std::string& name, const toml::node& value) {
            if (std::ranges::count(table.keys(), name) == 0) reject_field(name, table.keys());
            std::vector<std::string> parts;
            if (const toml::array* list = value.as_array())
                for (const toml::node& item : *list) parts.push_back(setting_text(item));
            table.assign(name,
                         value.is_array() ? fmt::to_string(fmt::join(parts, ",")) : setting_text(value));
        });
    }
};

void add_key(const KeyFields& fields, PathFile& file) {
    if (!fields.camera || !fields.look_at)
        throw BadInput("the first key must place the camera",
                       "give it camera = [x, y, z] and look_at = [x, y, z]");
    if (fields.camera == fields.look_at)
        throw BadInput("the camera is at the point that it should look at", "move one of them");
    CameraPath::append(file.keys, fields.seconds,
                       {.position = *fields.camera,
                        .forward = glm::normalize(*fields.look_at - *fields.camera),
                        .fov_degrees = fields.fov,
                        .roll_degrees = fields.roll});
    if (!fields.time) return;
    double hours = *fields.time;
    while (!file.hours.empty() && hours < file.hours.back().y) hours += 24;
    file.hours.emplace_back(file.keys.back().seconds, hours);
}

}  // namespace

PathFile PathFile::read(const Path& path, double fov) {
    const toml::table table = parse_toml(read_text_file(path), path.string());
    const toml::array* keys = table["key"].as_array();
    if (!keys || !keys->is_array_of_tables() || table.size() > 1)
        throw BadInput(fmt::format("{} is not a list of keys", path.string()),
                       "start each with a line [[key]], and give its camera and look_at");
    PathFile file;
    KeyFields fields{.fov = fov};
    for (const toml::node& key : *keys) {
        fields.read(*key.as_table());
        blaming([&] { return fmt::format("{}:{}", path.string(), key.source().begin.line); },
                [&] { add_key(fields, file); });
    }
    return file;
}

}  // namespace gloam
