#pragma once

#include <lua.hpp>

#include <atomic>
#include <thread>

#include "script/script.h"

namespace gloam::script {

/// Holds one Lua state to its Limits.
///
/// A script is asked to stop, in its loops (loop_checks.h). Memory past one and a half times the limit is
/// refused outright. If it has still not stopped in four times its time, say inside one pattern match, the
/// process is ended with a message; saves are transactions, so the last one stands.
class Guard {
public:
    Guard(lua_State* lua, Limits limits);
    Guard(const Guard&) = delete;
    Guard& operator=(const Guard&) = delete;
    ~Guard();

    /// Whether the clock runs. Either way it starts from zero. Returns whether it did.
    bool watch(bool on);
    /// Whether verdict() may have something to say. It touches no Lua state.
    bool suspicious() const { return beats_ > allowed_beats_ || used_ > allowed_bytes_ || stopped(); }
    /// Decides, once garbage has been collected. Why the script must stop, or nothing.
    const std::string& verdict();
    bool stopped() const { return refused_ || !verdict_.empty(); }
    void pardon();

private:
    static void* allocate(void* guard, void* block, size_t old_size, size_t size);
    void count_beats(const std::stop_token& stop);

    lua_State* lua_;
    Limits limits_;
    void* arena_ = nullptr;
    lua_Alloc allocator_;
    size_t used_;
    size_t allowed_bytes_;
    bool refused_ = false;
    int allowed_beats_;
    std::atomic<bool> watching_ = false;
    /// Counted, not timed, so that a computer's sleep is not held against a script.
    std::atomic<int> beats_ = 0;
    std::string verdict_;
    std::jthread clock_;
};

}  // namespace gloam::script
