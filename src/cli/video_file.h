#pragma once

#include "assets/image.h"
#include "platform/child_process.h"

namespace gloam::cli {

/// An `.mp4` or a `.gif`, which ffmpeg makes from frames as they come. It appears whole or not at all.
class VideoFile {
public:
    static bool has_extension(const Path& path);

    /// Throws now if there is no ffmpeg, or the file could not be written.
    VideoFile(const Path& path, double fps);

    /// All of one size.
    void add(const Image& frame);
    void finish();
    /// Ends it under another name, which it returns.
    Path finish_early();

private:
    [[noreturn]] void fail() const;

    Path path_;
    double fps_;
    Draft draft_;
    std::unique_ptr<platform::ChildProcess> encoder_;
};

}  // namespace gloam::cli
