#include "script/guard.h"

#include <condition_variable>

namespace gloam::script {
namespace {

constexpr int beats_per_second = 20;
constexpr int patience = 4;

}  // namespace

Guard::Guard(lua_State* lua, Limits limits)
    : lua_(lua),
      limits_(limits),
      allocator_(lua_getallocf(lua, &arena_)),
      used_(static_cast<size_t>(lua_gc(lua, LUA_GCCOUNT, 0) + 1) << 10),
      allowed_bytes_(static_cast<size_t>(limits.mib) << 20),
      allowed_beats_(limits.seconds > 0 ? static_cast<int>(std::ceil(limits.seconds * beats_per_second))
                                        : INT_MAX) {
    lua_setallocf(lua, allocate, this);
    if (limits.seconds > 0) clock_ = std::jthread([this](const std::stop_token& stop) { count_beats(stop); });
}

Guard::~Guard() {
    // LuaJIT frees its arena only if it finds its own allocator in place.
    lua_setallocf(lua_, allocator_, arena_);
}

bool Guard::watch(bool on) {
    beats_ = 0;
    return watching_.exchange(on);
}

const std::string& Guard::verdict() {
    if (!verdict_.empty()) return verdict_;
    if (refused_ || used_ > allowed_bytes_)
        verdict_ = fmt::format("the script holds more than {} MiB, and was stopped; look for something that "
                               "grows without end, or raise script.mib",
                               limits_.mib);
    else if (beats_ > allowed_beats_)
        verdict_ = fmt::format("the script ran for {} s without a break, and was stopped; look for an "
                               "endless loop, or raise script.seconds",
                               limits_.seconds);
    return verdict_;
}

void Guard::pardon() {
    verdict_.clear();
    refused_ = false;
}

void* Guard::allocate(void* guard, void* block, size_t old_size, size_t size) {
    Guard& self = *static_cast<Guard*>(guard);
    // A script that has been refused is on its way out, and there must be room to say so.
    const size_t ceiling = self.allowed_bytes_ / 2 * 3 + (self.refused_ ? size_t{16} << 20 : 0);
    if (size > old_size && self.used_ + (size - old_size) > ceiling) {
        self.refused_ = true;
        return nullptr;
    }
    void* moved = self.allocator_(self.arena_, block, old_size, size);
    if (moved || size == 0) self.used_ += size - old_size;
    return moved;
}

void Guard::count_beats(const std::stop_token& stop) {
    std::mutex mutex;
    std::condition_variable_any woken;
    std::unique_lock lock(mutex);
    while (!woken.wait_for(lock, stop, std::chrono::milliseconds(1000 / beats_per_second),
                           [&] { return stop.stop_requested(); })) {
        if (!watching_ || ++beats_ <= patience * allowed_beats_ + beats_per_second) continue;
        fmt::print(stderr,
                   "gloam: a script has run for {} s and cannot be interrupted, so the game ends; the last "
                   "save is whole\n",
                   beats_ / beats_per_second);
        std::_Exit(1);
    }
}

}  // namespace gloam::script
