#pragma once

#include "app/app.h"

namespace gloam::cli {

/// Plays a recording into an `.mp4` or a `.gif`, with each frame loaded whole. It needs no display.
void film_replay(Host& host, const Opening& opening, const Path& output, std::optional<int> most_frames);

}  // namespace gloam::cli
