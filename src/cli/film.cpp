#include "cli/film.h"

#include <fmt/format.h>

#include <regex>

#include <algorithm>

#include "cli/stage.h"
#include "cli/video_file.h"
#include "core/text.h"

namespace gloam::cli {
namespace {

constexpr double usual_seconds = 8;
constexpr double usual_fov = 55;
/// A GIF counts in hundredths of a second.
constexpr double gif_fps = 25;
constexpr int max_frames = 1'000'000;

/// Two values with `separator` between them.
template <class T>
Syntax<std::pair<T, T>> pair_of(const Syntax<T>& each, char separator, const std::string& accepts) {
    return {"", accepts, [=](std::string_view text) -> std::optional<std::pair<T, T>> {
                const std::vector<std::string_view> parts = split(text, separator);
                const std::optional<T> first = each.parse(parts[0]);
                const std::optional<T> second = parts.size() == 2 ? each.parse(parts[1]) : std::nullopt;
                return first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
            }};
}

void reject_both(const Arguments& arguments, const std::string& one, const std::string& other) {
    if (arguments.has(one) && arguments.has(other))
        throw BadInput(fmt::format("{} and {} do not go together", one, other), "give only one of them");
}

/// Far enough back for a model to stay in the picture whichever way it is turned.
Camera backed_off(Camera camera, const Box& model, dvec3 pivot, ivec2 size) {
    const dvec3 half = dvec3(model.size()) / 2.0;
    const double across = std::hypot(half.x, half.z);
    const double steepness = std::abs(camera.forward.y);
    const double up = across * steepness + half.y * std::sqrt(1 - steepness * steepness);
    const double tall = std::max(up, across * size.y / size.x);
    if (camera.height) camera.height = std::max(*camera.height, 2 * tall);
    const double distance = camera.height ? 0 : tall / camera.spread(size).y + 0.4 * across;
    camera.position = pivot - camera.forward * std::max(distance, glm::distance(camera.position, pivot));
    return camera;
}

}  // namespace

std::vector<Option> Film::options() {
    return {{"--path", "FILE", "For a video: a .toml of the keys that the camera passes through."},
            {"--turntable", "",
             "Goes once round what it looks at. A video does this unless it is told otherwise."},
            {"--timelapse", "HH:MM-HH:MM", "Runs the clock from one hour to the other."},
            {"--seconds", "S", "The video's length; by default its path's, or 8."},
            {"--frames", "N", "The same, as a count."},
            {"--fps", "N", "Frames a second; 30 by default, or 25 for a .gif."},
            {"--range", "FIRST-LAST", "Makes only these frames, counting from 1."},
            {"--shard", "I/N", "Makes only the Ith of N equal runs of them."}};
}

bool Film::is_asked_for(const Arguments& arguments, const Path& output) {
    if (VideoFile::has_extension(output) || numbered(output, 1)) return true;
    for (const Option& option : options())
        if (arguments.has(option.names))
            throw BadInput(
                fmt::format("{} is for a video, and {} is one picture", option.names, output.string()),
                "name a .mp4, a .gif, or numbered frames such as frame-%04d.png");
    return false;
}

std::optional<Path> Film::numbered(const Path& pattern, int frame) {
    // In "50%done" it is only a word.
    static const std::regex mark("%(?:0?([1-9])d|d(?![A-Za-z]))");
    const std::string name = pattern.filename().string();
    std::smatch found;
    if (!std::regex_search(name, found, mark)) return std::nullopt;
    return pattern.parent_path() / fmt::format("{}{:0{}}{}", found.prefix().str(), frame,
                                               found[1].matched ? std::stoi(found[1]) : 1,
                                               found.suffix().str());
}

Film::Film(const Arguments& arguments, const Path& output) {
    for (const char* other : {"--turntable", "--camera", "--look-at"})
        reject_both(arguments, "--path", other);
    for (const char* other : {"--time", "--sun"}) reject_both(arguments, "--timelapse", other);
    reject_both(arguments, "--seconds", "--frames");
    reject_both(arguments, "--range", "--shard");
    const ViewSettings settings = read_view_settings(arguments);
    if (const std::optional<std::string> file = arguments.text("--path")) {
        if (settings.projection == Projection::orthographic || settings.projection == Projection::isometric)
            throw BadInput("a path needs a view in perspective", "leave out --projection");
        path_ = PathFile::read(*file, settings.fov.value_or(usual_fov));
    }
    if (settings.time || settings.sun) path_.hours.clear();
    turns_ = arguments.has("--turntable") || (!arguments.has("--path") && !arguments.has("--timelapse"));
    read_length(arguments, output);
    read_part(arguments);

    // A path is stretched to fit, so that its last key is the last frame.
    const double length = seconds_at(std::max(frames, 2));
    const double stretch =
        path_.keys.empty() || path_.keys.back().seconds == 0 ? 1 : length / path_.keys.back().seconds;
    for (CameraPath::Key& key : path_.keys) key.seconds *= stretch;
    for (dvec2& key : path_.hours) key.x *= stretch;
    if (const auto hours = arguments.value(
            "--timelapse", pair_of(syntax::time_of_day(), '-', "two hours, such as 05:30-19:00")))
        path_.hours = {{0, hours->first}, {length, hours->second + (hours->second > hours->first ? 0 : 24)}};
}

void Film::read_length(const Arguments& arguments, const Path& output) {
    fps = arguments.value("--fps", syntax::number(0.1, 240))
              .value_or(lowercase_extension(output) == ".gif" ? gif_fps : fps);
    const double seconds = arguments.value("--seconds", syntax::number(0.001, 86400))
                               .value_or(path_.keys.size() > 1 ? path_.keys.back().seconds : usual_seconds);
    frames = arguments.value("--frames", syntax::whole(1, max_frames))
                 .value_or(std::max<int>(std::lround(seconds * fps), 1));
    if (frames > max_frames)
        throw BadInput("the video is past the limit of a million frames", "lower --seconds or --fps");
}

void Film::read_part(const Arguments& arguments) {
    const std::string ranges = fmt::format("two frames from 1 to {}, the earlier first", frames);
    std::tie(first_frame, last_frame) =
        arguments.value("--range", pair_of(syntax::whole(1, frames), '-', ranges))
            .value_or(std::pair(1, frames));
    if (first_frame > last_frame) reject_value("--range", arguments.text("--range").value_or(""), ranges);
    const std::string shards = fmt::format(
        "a shard and their count, such as 1/{}, with no more than there are frames", std::min(frames, 8));
    const auto shard = arguments.value("--shard", pair_of(syntax::whole(1, frames), '/', shards));
    if (!shard) return;
    if (shard->first > shard->second) reject_value("--shard", arguments.text("--shard").value_or(""), shards);
    first_frame = static_cast<int>(int64_t{frames} * (shard->first - 1) / shard->second) + 1;
    last_frame = static_cast<int>(int64_t{frames} * shard->first / shard->second);
}

Arguments Film::opening(Arguments arguments) const {
    if (!path_.hours.empty()) arguments.add("--time", syntax::time_of_day().print(path_.hours[0].y));
    if (path_.keys.empty()) return arguments;
    const Camera& camera = path_.keys[0].camera;
    const Syntax<dvec3> position = syntax::position(world_limit);
    arguments.add("--camera", position.print(camera.position));
    arguments.add("--look-at", position.print(camera.position + camera.forward));
    return arguments;
}

double Film::hours_at(double seconds) const {
    const auto next = std::ranges::upper_bound(path_.hours, seconds, {}, [](dvec2 key) { return key.x; });
    if (next == path_.hours.begin()) return next->y;
    const dvec2 before = *std::prev(next);
    return next == path_.hours.end()
               ? before.y
               : glm::mix(before.y, next->y, (seconds - before.x) / (next->x - before.x));
}

Shot Film::shot(const Shot& first, const ViewSettings& settings, int frame) const {
    Shot shot = first;
    shot.is_still = true;
    if (!path_.hours.empty()) shot.hours = hours_at(seconds_at(frame));
    if (!path_.keys.empty()) {
        shot.camera = CameraPath(path_.keys).at(seconds_at(frame));
        shot.camera.is_panorama = first.camera.is_panorama;
        if (first.camera.is_panorama) shot.camera.fov_degrees = first.camera.fov_degrees;
    }
    if (!turns_) return shot;
    const dvec3 middle = first.whole_world
                             ? (dvec3(first.whole_world->low) + dvec3(first.whole_world->high) + 1.0) / 2.0
                             : first.landmark;
    const dvec3 pivot = settings.look_at.value_or(first.focus.value_or(middle));
    if (first.whole_world && !settings.camera && !settings.span)
        shot.camera = backed_off(shot.camera, *first.whole_world, pivot, settings.size);
    shot.camera = orbited(shot.camera, pivot, 2 * pi * (frame - 1) / frames);
    return shot;
}

}  // namespace gloam::cli
