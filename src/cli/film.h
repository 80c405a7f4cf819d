#pragma once

#include "app/path_file.h"
#include "cli/command.h"
#include "client/shot.h"

namespace gloam::cli {

/// Which frames a video has, and what each one shows. That depends on its number alone.
class Film {
public:
    static std::vector<Option> options();
    /// Whether `output` is a video, or the pattern of numbered frames. Throws BadInput if it is not, and yet
    /// one of the options is given.
    static bool is_asked_for(const Arguments& arguments, const Path& output);
    /// `pattern` with a frame's number in place of its %d or %04d; or nothing, if it has none.
    static std::optional<Path> numbered(const Path& pattern, int frame);

    /// Throws BadInput.
    Film(const Arguments& arguments, const Path& output);

    /// With the camera and the hour that it starts at.
    Arguments opening(Arguments arguments) const;
    /// `first` is the shot that those compose. Frames count from 1.
    Shot shot(const Shot& first, const ViewSettings& settings, int frame) const;
    double seconds_at(int frame) const { return (frame - 1) / fps; }

    double fps = 30;
    int frames = 0;
    /// Those that this run is to make.
    int first_frame = 1;
    int last_frame = 0;

private:
    void read_length(const Arguments& arguments, const Path& output);
    void read_part(const Arguments& arguments);
    double hours_at(double seconds) const;

    PathFile path_;
    bool turns_ = false;
};

}  // namespace gloam::cli
