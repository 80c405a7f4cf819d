#include "assets/pack/pack_files.h"

#include <fmt/format.h>
#include <physfs.h>

#include <atomic>
#include <memory>
#include <ranges>

#include "core/bytes.h"

namespace gloam {
namespace {

constexpr int64_t max_file_bytes = int64_t{256} << 20;

const char* last_error() {
    return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
}

/// The `assets` folder of a pack, which an archiver may have put inside one more.
std::optional<std::string> assets_in(const std::string& root) {
    std::vector<std::string> candidates{root + "/assets"};
    const std::unique_ptr<char*, decltype(&PHYSFS_freeList)> names(PHYSFS_enumerateFiles(root.c_str()),
                                                                   PHYSFS_freeList);
    for (char** name = names.get(); name && *name; ++name)
        candidates.push_back(fmt::format("{}/{}/assets", root, *name));
    const auto found = std::ranges::find_if(
        candidates, [](const std::string& path) { return PHYSFS_exists(path.c_str()) != 0; });
    return found == candidates.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

PackFiles::PackFiles(const std::vector<Path>& packs) {
    if (PHYSFS_isInit() == 0) PHYSFS_init(nullptr);
    try {
        for (const Path& pack : std::views::reverse(packs)) mount(pack);
    } catch (...) {
        unmount();
        throw;
    }
}

PackFiles::~PackFiles() {
    unmount();
}

void PackFiles::mount(const Path& pack) {
    const auto not_a_pack = [&](std::string_view why) {
        return BadInput(fmt::format("cannot use {} as a resource pack: {}", pack.string(), why),
                        "give a folder, a zip or Minecraft's client jar that holds an assets folder");
    };
    // PhysicsFS has one tree for the whole process, so each pack gets a place of its own in it.
    static std::atomic<int> mounts;
    const std::string root = fmt::format("pack{}", mounts++);
    if (std::ranges::count(mounted_, pack.string()) > 0) return;
    if (PHYSFS_mount(pack.c_str(), root.c_str(), 1) == 0) throw not_a_pack(last_error());
    mounted_.push_back(pack.string());
    const std::optional<std::string> assets = assets_in(root);
    if (!assets) throw not_a_pack("it has no assets folder");
    roots_.push_back(*assets);
}

void PackFiles::unmount() {
    for (const std::string& pack : mounted_) PHYSFS_unmount(pack.c_str());
}

std::optional<std::string> PackFiles::find(std::string_view name, std::string_view folder,
                                           std::string_view ending) const {
    const size_t colon = name.find(':');
    for (const std::string& root : roots_) {
        std::string path =
            fmt::format("{}/{}/{}/{}{}", root, colon == name.npos ? "minecraft" : name.substr(0, colon),
                        folder, name.substr(colon + 1), ending);
        if (PHYSFS_exists(path.c_str()) != 0) return path;
    }
    return std::nullopt;
}

std::optional<Bytes> PackFiles::read(const std::string& found) {
    const std::unique_ptr<PHYSFS_File, decltype(&PHYSFS_close)> file(PHYSFS_openRead(found.c_str()),
                                                                     PHYSFS_close);
    if (!file) return std::nullopt;
    const int64_t size = PHYSFS_fileLength(file.get());
    if (size < 0 || size > max_file_bytes) throw Damaged("it is past the limit of 256 MiB");
    Bytes bytes(size);
    if (PHYSFS_readBytes(file.get(), bytes.data(), size) != size) throw Damaged(last_error());
    return bytes;
}

}  // namespace gloam
