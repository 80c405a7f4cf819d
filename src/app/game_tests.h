#pragma once

#include "app/host.h"
#include "gpu/device.h"
#include "script/reference.h"

namespace gloam {

/// Runs a game's `tests/*.lua`, each in a new world, with no window.
class GameTests {
public:
    /// Screenshots go into `pictures`.
    GameTests(GameFiles game, SettingTexts flags, Path pictures)
        : game_(std::move(game)), flags_(std::move(flags)), pictures_(std::move(pictures)) {}

    /// The files, in order.
    std::vector<std::string> names() const;
    /// Throws script::ScriptError if the test fails, or if the game raises an error during it; and any other
    /// BadInput if the game does not load.
    void run(const std::string& name);
    /// Of the whole API, since a test can reach all of it.
    static script::Reference reference();

private:
    class Rig;

    GameFiles game_;
    SettingTexts flags_;
    Path pictures_;
    std::unique_ptr<gpu::Device> device_;
};

}  // namespace gloam
