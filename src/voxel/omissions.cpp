#include "voxel/omissions.h"

namespace gloam {

void Omissions::add_damaged(std::string what) {
    const std::lock_guard lock(mutex_);
    damaged_.insert(std::move(what));
}

void Omissions::add_unfinished(ivec2 chunk) {
    const std::lock_guard lock(mutex_);
    unfinished_.emplace(chunk.x, chunk.y);
}

std::vector<std::string> Omissions::damaged() const {
    const std::lock_guard lock(mutex_);
    return {damaged_.begin(), damaged_.end()};
}

size_t Omissions::unfinished_count() const {
    const std::lock_guard lock(mutex_);
    return unfinished_.size();
}

}  // namespace gloam
