#include "assets/game_files.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/bytes.h"
#include "core/embedded.h"
#include "core/text.h"

namespace gloam {

EmbeddedFiles builtin_games();

namespace {

constexpr uint64_t max_file_bytes = uint64_t{256} << 20;
/// A script that is run by itself may lie in a folder of any size.
constexpr size_t max_listed = 20'000;

std::string read_whole(const Path& path) {
    const Bytes bytes = read_file(path, max_file_bytes + 1);
    if (bytes.size() > max_file_bytes)
        throw BadInput(fmt::format("{} is past the limit of 256 MiB", path.string()),
                       "check that it is the right file");
    return std::string(as_text(bytes));
}

std::string as_typed(std::string text, const std::string& name) {
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
        throw BadInput(fmt::format("{} is in UTF-16", name), "save it as UTF-8");
    return text.starts_with("\xef\xbb\xbf") ? text.substr(3) : std::move(text);
}

const EmbeddedFile* embedded(const std::string& prefix, const std::string& name) {
    if (name.starts_with("base/")) return find_file(builtin_games(), name);
    return prefix.empty() ? nullptr : find_file(builtin_games(), prefix + name);
}

}  // namespace

const std::set<std::string>& built_in_games() {
    static const std::set<std::string> names = [] {
        std::set<std::string> found;
        for (const EmbeddedFile& file : builtin_games())
            if (file.name.ends_with("/game.toml")) found.emplace(file.name.substr(0, file.name.find('/')));
        return found;
    }();
    return names;
}

std::string read_text_file(const Path& path) {
    return as_typed(read_whole(path), path.string());
}

GameFiles GameFiles::in_folder(const Path& folder) {
    GameFiles files;
    files.folder_ = weakly_canonical(std::filesystem::absolute(folder));
    return files;
}

GameFiles GameFiles::built_in(const std::string& name) {
    GameFiles files;
    files.prefix_ = name + "/";
    return files;
}

std::optional<Path> GameFiles::on_disk(const std::string& name) const {
    if (folder_.empty() || name.find('\0') != name.npos) return std::nullopt;
    std::error_code error;
    const Path path = std::filesystem::canonical(folder_ / name, error);
    const Path within = path.lexically_relative(folder_);
    const bool readable = is_regular_file(path, error) || is_directory(path, error);
    return readable && !within.empty() && *within.begin() != ".." ? std::optional(path) : std::nullopt;
}

bool GameFiles::exists(const std::string& name) const {
    return on_disk(name) || embedded(prefix_, name);
}

std::string GameFiles::read(const std::string& name) {
    const EmbeddedFile* file = embedded(prefix_, name);
    return file ? std::string(file->bytes) : read_whole(path_of(name));
}

std::string GameFiles::read_text(const std::string& name) {
    return as_typed(read(name), name);
}

Path GameFiles::path_of(const std::string& name) {
    stamps_.emplace(name, stamp_of(name));
    const std::optional<Path> path = on_disk(name);
    if (!path) reject(name);
    return *path;
}

std::vector<std::string> GameFiles::names() const {
    std::vector<std::string> found;
    for (const EmbeddedFile& file : prefix_.empty() ? EmbeddedFiles() : builtin_games())
        if (file.name.starts_with(prefix_)) found.emplace_back(file.name.substr(prefix_.size()));
    std::error_code error;
    using Walk = std::filesystem::recursive_directory_iterator;
    for (Walk entry(folder_, std::filesystem::directory_options::skip_permission_denied, error);
         !error && entry != Walk() && found.size() < max_listed; entry.increment(error)) {
        std::error_code ignored;
        if (entry->path().filename().string().starts_with('.'))
            entry.disable_recursion_pending();
        else if (entry->is_regular_file(ignored))
            found.push_back(entry->path().lexically_relative(folder_).generic_string());
    }
    std::ranges::sort(found);
    return found;
}

GameFiles::Stamp GameFiles::stamp_of(const std::string& name) const {
    const std::optional<Path> path = on_disk(name);
    std::error_code ignored;
    return path ? Stamp(last_write_time(*path, ignored), file_size(*path, ignored)) : Stamp();
}

bool GameFiles::changed() const {
    return std::ranges::any_of(stamps_,
                               [&](const auto& entry) { return stamp_of(entry.first) != entry.second; });
}

void GameFiles::reject(const std::string& name) const {
    std::vector<std::string> alike = names();
    for (const std::string& own : built_in("base").names()) alike.push_back("base/" + own);
    std::erase_if(
        alike, [&](const std::string& other) { return other.ends_with(".lua") != name.ends_with(".lua"); });
    throw BadInput(fmt::format("there is no file {} in the game", name),
                   alike.empty() ? "put it in the game's folder"
                                 : fmt::format("did you mean {}?", closest_word(name, alike)));
}

}  // namespace gloam
