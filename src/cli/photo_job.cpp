#include "cli/photo_job.h"

#include <fmt/format.h>

#include "cli/progress.h"
#include "core/compression.h"
#include "platform/process.h"
#include "render/trace/denoise.h"

namespace gloam::cli {
namespace {

/// A tile takes some 200 bytes a pixel on the device.
constexpr int most_tile_pixels = 1 << 22;
constexpr double slice_seconds = 0.25;
/// So that a crash or a power cut loses little.
constexpr double seconds_between_keeps = 120;
constexpr std::string_view magic = "Gloam samples 1\n";

/// What a file beside the picture holds of one tile: its sums, or once it is finished its radiance.
struct KeptTile {
    uint64_t fingerprint = 0;
    int samples = 0;
    bool is_finished = false;
    Bytes pixels;

    void write(const Path& path) const {
        Bytes file(magic.begin(), magic.end());
        append<std::endian::little>(file, fingerprint);
        append<std::endian::little>(file, samples);
        file.push_back(is_finished ? 1 : 0);
        append(file, compress_zstd(pixels));
        write_file(path, file);
    }

    /// Throws Damaged.
    static KeptTile read(const Path& path) {
        const Bytes file = read_file(path);
        ByteReader reader(file);
        if (reader.text(magic.size()) != magic) throw Damaged("it is not one of Gloam's");
        KeptTile tile{reader.little<uint64_t>(), reader.little<int>(), reader.byte() != 0};
        Bytes buffer;
        const ByteView pixels = decompress(reader.rest(), Compression::zstd, size_t{2} << 30, buffer);
        tile.pixels.assign(pixels.begin(), pixels.end());
        return tile;
    }
};

int tile_count(const PhotoPlan& plan, ivec2 size) {
    const int fewest = (size.y - 1) / (most_tile_pixels / size.x) + 1;
    if (plan.tiles && (*plan.tiles < fewest || *plan.tiles > size.y))
        throw BadInput(fmt::format("this picture cannot have {} tiles", *plan.tiles),
                       fmt::format("give from {} to {}", fewest, size.y));
    return plan.tiles.value_or(fewest);
}

Path kept_path(const Path& picture, int tile, int tiles) {
    return Path(picture) += tiles == 1 ? ".samples" : fmt::format(".{}-of-{}.samples", tile, tiles);
}

Path aside(Path kept, uint64_t fingerprint) {
    return kept.replace_extension(fmt::format(".{:016x}.samples", fingerprint));
}

/// Of every setting that changes what a sample finds.
uint64_t hash_of(RenderSettings settings, const std::string& context) {
    settings.photo.samples.reset();
    settings.photo.time_limit.reset();
    Settings table;
    settings.declare(table);
    std::string text = context + GLOAM_VERSION;
    for (const Setting& setting : table.all()) text += setting.text().value_or("") + '\n';
    return checksum(as_bytes(text));
}

class PhotoJob {
public:
    PhotoJob(Stage& stage, const FramePacket& packet, const PhotoPlan& plan)
        : stage_(stage),
          packet_(packet),
          plan_(plan),
          settings_(stage.settings.render.photo),
          wanted_(settings_.samples.value_or(settings_.time_limit ? 1 << 20 : PhotoSettings::usual_samples)),
          tiles_(tile_count(plan, packet.size)),
          first_(plan.tile.value_or(1)),
          last_(plan.tile.value_or(tiles_)) {}

    PhotoOutcome run() {
        const platform::Interruptions interruptions;
        const auto radiance = std::make_shared<Bytes>();
        for (int tile = first_; tile <= last_ && !outcome_.was_interrupted; ++tile)
            append(*radiance, trace_tile(tile));
        if (!plan_.tile && radiance->size() == row_bytes() * packet_.size.y) outcome_.radiance = radiance;
        outcome_.paths_per_second = seconds_ > 0 ? paths_ / seconds_ : 0;
        return outcome_;
    }

private:
    size_t row_bytes() const { return radiance_bytes(stage_.settings.render) * packet_.size.x; }

    /// Its radiance, unless it was interrupted before it had any.
    Bytes trace_tile(int tile) {
        const auto row = [&](int before) {
            return static_cast<int>(int64_t{packet_.size.y} * before / tiles_);
        };
        Photo photo = stage_.renderer().photo(packet_, {row(tile - 1), row(tile)});
        const Path path = kept_path(plan_.picture.value_or(""), tile, tiles_);
        KeptTile kept{hash_with(photo.hash() + hash_of(stage_.settings.render, plan_.context), packet_.size)};
        const size_t radiance_size = row_bytes() * (row(tile) - row(tile - 1));
        if (plan_.picture && exists(path)) take_up(path, radiance_size, photo, kept);
        if (plan_.picture && !exists(path) && exists(aside(path, kept.fingerprint))) {
            rename(aside(path, kept.fingerprint), path);
            take_up(path, radiance_size, photo, kept);
        }
        if (!kept.is_finished) {
            sample(photo, tile, path, kept.fingerprint);
            kept = {kept.fingerprint, photo.samples(), !outcome_.was_interrupted,
                    photo.samples() > 0 ? photo.develop() : Bytes()};
            if (kept.is_finished && plan_.picture && (tiles_ > 1 || plan_.tile)) kept.write(path);
        }
        outcome_.samples = std::min(outcome_.samples, kept.samples);
        return std::move(kept.pixels);
    }

    void take_up(const Path& path, size_t radiance_size, Photo& photo, KeptTile& kept) const {
        try {
            KeptTile found = KeptTile::read(path);
            if (found.fingerprint != kept.fingerprint) {
                rename(path, aside(path, found.fingerprint));
                throw Damaged(
                    fmt::format("it is of another scene or other settings, and waits for them as {}",
                                aside(path, found.fingerprint).filename().string()));
            }
            if (!found.is_finished) {
                photo.resume(found.pixels);
                return fmt::print(stderr, "Going on from the {} samples in {}.\n", photo.samples(),
                                  path.string());
            }
            if (found.pixels.size() != radiance_size) throw Damaged("it is of another size");
            if (found.samples < wanted_ && !settings_.time_limit) throw Damaged("it has too few samples");
            kept = std::move(found);
        } catch (const Damaged& damage) {
            fmt::print(stderr, "{} is not used: {}.\n", path.string(), damage.what());
        }
    }

    void sample(Photo& photo, int tile, const Path& path, uint64_t fingerprint) {
        const auto keep = [&] {
            if (plan_.picture) KeptTile{fingerprint, photo.samples(), false, photo.sums()}.write(path);
        };
        const double allowed =
            (settings_.time_limit.value_or(INFINITY) - since_start_.seconds()) / (last_ - tile + 1);
        const Stopwatch watch;
        Stopwatch since_kept;
        while (photo.samples() < wanted_ && (photo.samples() == 0 || watch.seconds() < allowed)) {
            // The first slice compiles the shader, and so is no measure of the speed.
            const double before = photo.paths();
            const Stopwatch slice;
            photo.add_samples(wanted_, slice_seconds);
            if (before > 0) {
                paths_ += photo.paths() - before;
                seconds_ += slice.seconds();
            }
            const double done =
                std::clamp(std::max(photo.progress() / wanted_, watch.seconds() / allowed), 0.0, 1.0);
            if (plan_.shows_progress) bar_.show((tile - first_ + done) / (last_ - first_ + 1));
            outcome_.was_interrupted = platform::Interruptions::happened();
            if (outcome_.was_interrupted) return keep();
            if (since_kept.seconds() > seconds_between_keeps && since_kept.lap() > 0) keep();
        }
    }

    Stage& stage_;
    const FramePacket& packet_;
    const PhotoPlan& plan_;
    const PhotoSettings& settings_;
    int wanted_;
    int tiles_;
    int first_;
    int last_;
    Stopwatch since_start_;
    ProgressBar bar_{"Tracing"};
    PhotoOutcome outcome_;
    double paths_ = 0;
    double seconds_ = 0;
};

}  // namespace

PhotoOutcome trace_photo(Stage& stage, const FramePacket& packet, const PhotoPlan& plan) {
    return PhotoJob(stage, packet, plan).run();
}

void remove_kept_samples(const PhotoPlan& plan, ivec2 size) {
    const int tiles = tile_count(plan, size);
    std::error_code ignored;
    for (int tile = 1; plan.picture && tile <= tiles; ++tile)
        std::filesystem::remove(kept_path(*plan.picture, tile, tiles), ignored);
}

}  // namespace gloam::cli
