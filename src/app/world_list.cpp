#include "app/world_list.h"

#include <fmt/chrono.h>

#include "core/error.h"
#include "sim/world_file.h"

namespace gloam {
namespace {

std::string name_in(const Path& path, BlockRegistry& blocks) {
    try {
        return SaveFile(path, SaveFile::Access::read, blocks).state().name.value_or(path.stem().string());
    } catch (const Error&) {
        return path.filename().string();
    }
}

Path unused_in(const Path& folder) {
    create_directories(folder);
    Path path;
    for (int number = 1; path.empty() || exists(path) || exists(Path(path) += "-journal"); ++number)
        path = folder / fmt::format("world-{}.gloam", number);
    return path;
}

}  // namespace

const std::vector<WorldList::Entry>& WorldList::all() {
    if (entries_) return *entries_;
    std::multimap<std::filesystem::file_time_type, Path, std::greater<>> by_time;
    std::error_code ignored;
    for (const auto& file : std::filesystem::directory_iterator(folder_, ignored))
        if (file.path().extension() == ".gloam" && file.is_regular_file(ignored))
            by_time.emplace(file.last_write_time(ignored), file.path());

    BlockRegistry blocks;
    entries_.emplace();
    for (const auto& [time, path] : by_time) {
        const std::time_t saved = std::chrono::system_clock::to_time_t(std::chrono::file_clock::to_sys(time));
        entries_->push_back({path.stem().string(), name_in(path, blocks),
                             fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(saved))});
    }
    return *entries_;
}

Path WorldList::path_of(const std::string& id) {
    if (std::ranges::count(all(), id, &Entry::id) == 0)
        throw BadInput(fmt::format("no world has the id '{}'", id), "give one from app.worlds()");
    return folder_ / (id + ".gloam");
}

std::optional<Path> WorldList::unused_path() const {
    return folder_.empty() ? std::nullopt : std::optional(unused_in(folder_));
}

void WorldList::remove(const std::string& id) {
    const Path path = path_of(id);
    const FileLock lock(path);
    if (!lock.held()) throw BadInput("that world is being played", "leave it first");
    rename(path, unused_in(folder_ / "deleted"));
    refresh();
}

}  // namespace gloam
