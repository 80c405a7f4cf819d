#include "cli/video_file.h"

#include <fmt/format.h>

#include "core/bytes.h"

namespace gloam::cli {
namespace {

std::vector<std::string> encoding_for(const Path& path) {
    if (lowercase_extension(path) == ".gif")
        return {
            "-vf",
            "split[a][b];[a]palettegen=reserve_transparent=0[p];[b][p]paletteuse=dither=bayer:bayer_scale=4",
            "-f", "gif"};
    // Players need even sides, and must be told the colours' standard.
    return {"-vf",
            "scale=2*ceil(iw/2):2*ceil(ih/2):out_color_matrix=bt709,format=yuv420p",
            "-colorspace",
            "bt709",
            "-color_primaries",
            "bt709",
            "-color_trc",
            "iec61966-2-1",
            "-crf",
            "18",
            "-movflags",
            "+faststart",
            "-f",
            "mp4"};
}

}  // namespace

bool VideoFile::has_extension(const Path& path) {
    return lowercase_extension(path) == ".mp4" || lowercase_extension(path) == ".gif";
}

VideoFile::VideoFile(const Path& path, double fps) : path_(path), fps_(fps), draft_(path) {
    if (!platform::ChildProcess({"ffmpeg", "-version"}).finish())
        throw Error(fmt::format("making {} needs ffmpeg, which is not on the PATH", path.string()),
                    "install it (apt install ffmpeg), or write numbered frames, such as frame-%04d.png");
}

void VideoFile::add(const Image& frame) {
    if (!encoder_) {
        std::vector<std::string> words{
            "ffmpeg",     "-loglevel",          "error",
            "-f",         "rawvideo",           "-pixel_format",
            "rgba",       "-video_size",        fmt::format("{}x{}", frame.size.x, frame.size.y),
            "-framerate", fmt::to_string(fps_), "-i",
            "pipe:0"};
        std::ranges::copy(encoding_for(path_), std::back_inserter(words));
        // Without "file:", a name with a colon or a leading dash would be taken for a protocol or an option.
        words.insert(words.end(), {"-y", "file:" + draft_.path().string()});
        encoder_ = std::make_unique<platform::ChildProcess>(std::move(words));
    }
    if (!encoder_->write(bytes_of_items(frame.pixels))) fail();
}

void VideoFile::finish() {
    if (!encoder_ || !encoder_->finish()) fail();
    draft_.publish(true);
}

Path VideoFile::finish_early() {
    if (!encoder_ || !encoder_->finish()) fail();
    Path part = path_;
    for (int number = 1; number == 1 || exists(part); ++number)
        part = Path(path_).replace_extension(fmt::format(".part-{}{}", number, path_.extension().string()));
    rename(draft_.path(), part);
    return part;
}

void VideoFile::fail() const {
    throw Error(fmt::format("ffmpeg could not make {}", path_.string()),
                "see its message above, and check that the disk has room");
}

}  // namespace gloam::cli
