#include <fmt/format.h>

#include "assets/image_file.h"
#include "cli/film.h"
#include "cli/photo_job.h"
#include "cli/progress.h"
#include "cli/video_file.h"
#include "platform/process.h"

namespace gloam::cli {
namespace {

PhotoPlan plan_of(const Arguments& arguments, const Path& output) {
    const PhotoPlan plan{.picture = output,
                         .tiles = arguments.value("--tiles", syntax::whole(1, 16384)),
                         .tile = arguments.value("--tile", syntax::whole(1, 16384)),
                         .context = fmt::to_string(fmt::join(arguments.all("--assets"), "\n"))};
    const RenderSettings settings = read_view_settings(arguments).render;
    if ((plan.tiles || plan.tile) && settings.quality != Quality::photo)
        throw BadInput("only a photo is made in tiles", "add --quality photo");
    if (plan.tile && (*plan.tile > plan.tiles.value_or(0) || VideoFile::has_extension(output)))
        throw BadInput(fmt::format("there is no tile {} to trace", *plan.tile),
                       "give a picture's name, and how many there are with --tiles");
    if (settings.photo.background == Background::none && lowercase_extension(output) != ".png")
        throw BadInput(fmt::format("{} cannot be transparent", output.string()), "end its name with .png");
    return plan;
}

/// Writes one picture, or keeps one of its tiles. Unless it is a photo, it has no samples.
PhotoOutcome save_picture(Stage& stage, FramePacket packet, const PhotoPlan& plan) {
    const Path path = plan.picture.value_or("");
    if (stage.settings.render.quality != Quality::photo) {
        stage.save(packet, path);
        return {.samples = 0};
    }
    PhotoOutcome photo = trace_photo(stage, packet, plan);
    packet.developed = photo.radiance;
    if (photo.radiance) stage.save(packet, path);
    if (photo.radiance && !photo.was_interrupted) remove_kept_samples(plan, packet.size);
    return photo;
}

std::string describe_samples(const PhotoOutcome& photo, View view) {
    if (photo.samples == 0 || !is_noisy(view)) return "";
    return fmt::format(" with {} samples", photo.samples) +
           (photo.paths_per_second > 0
                ? fmt::format(", at {:.2f} million a second", photo.paths_per_second / 1e6)
                : "");
}

void report_tile(int tile, const std::string& samples) {
    fmt::print(stderr, "Kept tile {}{}. The same command without --tile joins the tiles.\n", tile, samples);
}

std::string flags_of(const Camera& camera) {
    if (camera.height) return fmt::format("--span {:.1f}", *camera.height);
    const dvec3 from = camera.position;
    const dvec3 to = from + camera.forward * 100.0;
    return fmt::format("--camera {:.1f},{:.1f},{:.1f} --look-at {:.1f},{:.1f},{:.1f} --fov {:g}", from.x,
                       from.y, from.z, to.x, to.y, to.z, camera.fov_degrees);
}

void render_still(const Arguments& arguments, const Path& output) {
    check_picture_path(output);
    const PhotoPlan plan = plan_of(arguments, output);
    Stage stage(arguments, arguments.text("INPUT"), read_world_options(arguments));
    stage.start_renderer(true);
    Shot shot = stage.compose();
    shot.is_still = true;
    stage.load(shot);
    const PhotoOutcome photo = save_picture(stage, stage.frame(shot, 0), plan);
    if (photo.was_interrupted)
        throw Error(photo.radiance ? fmt::format("it was interrupted, and {} has the {} samples so far",
                                                 output.string(), photo.samples)
                                   : "it was interrupted, and the samples so far are kept",
                    "run the same command to go on from there");
    const std::string samples = describe_samples(photo, stage.settings.render.view);

    if (const Block& around = stage.world().block_at(block_of(shot.camera.position));
        around.group == Group::cubes)
        fmt::print(stderr, "The camera is inside {}, so it sees {}.\n", around.name,
                   photo.samples == 0 ? "through the ground" : "only darkness");
    if (plan.tile) return report_tile(*plan.tile, samples);
    fmt::print(stderr, "Wrote {}{} ({}).\n", output.string(), samples, flags_of(shot.camera));
}

/// False if it was interrupted before the frame was whole.
bool add_to_video(Stage& stage, FramePacket packet, const PhotoPlan& plan, VideoFile& video) {
    if (stage.settings.render.quality == Quality::photo) {
        const PhotoOutcome photo = trace_photo(stage, packet, plan);
        if (photo.was_interrupted) return false;
        packet.developed = photo.radiance;
    }
    video.add(stage.renderer().picture(packet));
    return true;
}

[[noreturn]] void report_interruption(const Film& film, int next_frame, VideoFile* video) {
    const bool has_part = video && next_frame > film.first_frame;
    throw Error(
        fmt::format(
            "it was interrupted at frame {}{}", next_frame,
            has_part ? fmt::format(", and those before are in {}", video->finish_early().string()) : ""),
        fmt::format("for the rest, give --range {}-{}", next_frame, film.last_frame));
}

void render_film(const Arguments& arguments, const Path& output) {
    const Film film(arguments, output);
    PhotoPlan plan = plan_of(arguments, output);
    plan.shows_progress = false;
    plan.picture.reset();
    const auto video =
        VideoFile::has_extension(output) ? std::make_unique<VideoFile>(output, film.fps) : nullptr;
    if (!video) check_picture_path(output);
    Stage stage(film.opening(arguments), arguments.text("INPUT"), read_world_options(arguments));
    stage.start_renderer(true);
    const Shot first = stage.compose();
    const int count = film.last_frame - film.first_frame + 1;
    {
        const platform::Interruptions interruptions;
        ProgressBar bar("Rendering");
        for (int frame = film.first_frame; frame <= film.last_frame; ++frame) {
            if (platform::Interruptions::happened()) report_interruption(film, frame, video.get());
            const Shot shot = film.shot(first, stage.settings, frame);
            stage.renderer().forget_earlier_frames();
            frame == film.first_frame ? stage.load(shot) : stage.load(shot, {});
            // How far it would reach depends on the machine, and on the frames before.
            if (stage.view().falls_short_of(shot))
                throw BadInput(fmt::format("frame {} does not fit in memory", frame),
                               "give a smaller --box or --distance, or raise memory.mib or lod.pixels");
            const FramePacket packet = stage.frame(shot, film.seconds_at(frame));
            if (!video) plan.picture = Film::numbered(output, frame);
            if (video ? !add_to_video(stage, packet, plan, *video)
                      : save_picture(stage, packet, plan).was_interrupted)
                report_interruption(film, frame, video.get());
            bar.show(static_cast<double>(frame - film.first_frame + 1) / count);
        }
        if (video) video->finish();
    }
    if (plan.tile) return report_tile(*plan.tile, " of each frame");
    fmt::print(stderr, "Wrote {}: frames {} to {} of {}, at {:g} a second.\n", output.string(),
               film.first_frame, film.last_frame, film.frames, film.fps);
}

void render(const Arguments& arguments) {
    const Path output = arguments.text("--output").value_or("");
    Film::is_asked_for(arguments, output) ? render_film(arguments, output) : render_still(arguments, output);
}

}  // namespace

CommandSpec render_command() {
    std::vector<Option> options =
        with_view_options({{"INPUT", "", "A world or a model; without one, terrain from --seed."},
                           {"-o,--output", "FILE",
                            "A .png, a .jpg, or a .pfm of linear floats. For a video: a .mp4, a .gif, or a "
                            "name like frame-%04d.png.",
                            Option::Count::required}});
    options.insert(options.end(),
                   {{"--tiles", "N", "Traces a photo in so many bands. By default, as few as fit in memory."},
                    {"--tile", "I", "Traces only that one, and keeps it for a run without this to join."}});
    std::ranges::copy(Film::options(), std::back_inserter(options));
    return {"render", "Makes a picture or a video of a world or a model. It needs no display.",
            "gloam render castle.vox -o castle.png --time 17:30 --quality photo", options, render};
}

}  // namespace gloam::cli
