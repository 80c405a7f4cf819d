#include "support/base.h"

#include <fmt/format.h>
#include <hwy/targets.h>

#include <algorithm>
#include <random>

#include "core/bytes.h"
#include "rules_api/rules_api.h"

namespace gloam::test {

BlockRegistry& base_blocks() {
    static BlockRegistry blocks;
    static std::once_flag once;
    std::call_once(once, [] { define_base_blocks(blocks); });
    return blocks;
}

BlockState block(const std::string& name) {
    return base_blocks().named(name.find(':') == std::string::npos ? "base:" + name : name);
}

void put(World& world, BlockPos at, const std::string& name) {
    world.apply(Edit::single(at, block(name)));
}

void fill(World& world, const Box& box, const std::string& name) {
    world.apply(Edit::fill(box, block(name)));
}

std::string refusal(const std::function<void()>& action) {
    try {
        action();
    } catch (const BadInput& error) {
        return error.what();
    }
    return "nothing was refused";
}

void for_each_simd_target(const std::function<void()>& check) {
    for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

TempFolder::TempFolder()
    : path(std::filesystem::temp_directory_path() /
           fmt::format("gloam é 世界 {:08x}", std::random_device{}())) {
    std::filesystem::create_directory(path);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

Path TempFolder::write(const Path& name, std::string_view bytes) const {
    std::filesystem::create_directories((path / name).parent_path());
    write_file(path / name, {reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()});
    return path / name;
}

std::vector<std::string> TempFolder::names() const {
    std::vector<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator(path))
        found.push_back(entry.path().filename().string());
    std::ranges::sort(found);
    return found;
}

std::string read_text(const Path& path) {
    return std::string(as_text(read_file(path)));
}

}  // namespace gloam::test
