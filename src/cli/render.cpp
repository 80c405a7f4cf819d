#include <fmt/format.h>

#include "assets/image_file.h"
#include "cli/film.h"
#include "cli/photo_job.h"
#include "cli/progress.h"
#include "cli/video_file.h"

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
        throw BadInput(fmt::format("there is no tile {} to trace", *plan.tile), "give a picture's name, and how many there are with --tiles");
    if (settings.photo.background == Background::none && lowercase_extension(output) != ".png")
        throw BadInput(fmt::format("{} cannot be transparent", output.string()), "end its name with .png");
    return plan;
}

/// Writes one picture, or keeps one of its tiles. Returns what there is to say of its samples.
std::string save_picture(Stage& stage, FramePacket packet, const PhotoPlan& plan) {
    const Path path = plan.picture.value_or("");
    if (stage.settings.render.quality != Quality::photo) {
        stage.save(packet, path);
        return "";
    }
    const PhotoOutcome photo = trace_photo(stage, packet, plan);
    packet.developed = photo.radiance;
    if (photo.radiance) stage.save(packet, path);
    if (photo.was_interrupted)
        throw Error(photo.radiance ? fmt::format("it was interrupted, and {} has the {} samples so far", path.string(), photo.samples)
                                   : "it was interrupted, and the samples so far are kept",
                    "run the same command to go on from there");
    if (photo.radiance) remove_kept_samples(plan, packet.size);
    return fmt::format(" with {} samples", photo.samples) +
           (photo.paths_per_second > 0 ? fmt::format(", at {:.2f} million a second", photo.paths_per_second / 1e6) : "");
}

std::string flags_of(const Camera& camera) {
    if (camera.height) return fmt::format("--span {:.1f}", *camera.height);
    const dvec3 from = camera.position;
    const dvec3 to = from + camera.forward * 100.0;
    return fmt::format("--camera {:.1f},{:.1f},{:.1f} --look-at {:.1f},{:.1f},{:.1f} --fov {:g}", from.x, from.y, from.z, to.x, to.y,
                       to.z, camera.fov_degrees);
}

void render_still(const Arguments& arguments, const Path& output) {
    check_picture_path(output);
    const PhotoPlan plan = plan_of(arguments, output);
    Stage stage(arguments, arguments.text("INPUT"), read_world_options(arguments));
    stage.start_renderer(true);
    Shot shot = stage.compose();
    shot.is_still = true;
    stage.load(shot);
    const std::string samples = save_picture(stage, stage.frame(shot, 0), plan);

    if (const Block& around = stage.world().block_at(block_of(shot.camera.position)); around.group == Group::cubes)
        fmt::print(stderr, "The camera is inside {}, so it sees {}.\n", around.name,
                   samples.empty() ? "through the ground" : "only darkness");
    if (plan.tile)
        return fmt::print(stderr, "Kept tile {}{}. The same command without --tile joins the tiles.\n", *plan.tile, samples);
    fmt::print(stderr, "Wrote {}{} ({}).\n", output.string(), samples, flags_of(shot.camera));
}

void render_film(const Arguments& arguments, const Path& output) {
    const Film film(arguments, output);
    PhotoPlan plan = plan_of(arguments, output);
    plan.shows_progress = false;
    plan.picture.reset();
    const auto video = VideoFile::has_extension(output) ? std::make_unique<VideoFile>(output, film.fps) : nullptr;
    if (!video) check_picture_path(output);
    Stage stage(film.opening(arguments), arguments.text("INPUT"), read_world_options(arguments));
    stage.start_renderer(true);
    const Shot first = stage.compose();
    const int count = film.last_frame - film.first_frame + 1;
    {
        ProgressBar bar("Rendering");
        for (int frame = film.first_frame; frame <= film.last_frame; ++frame) {
            const Shot shot = film.shot(first, stage.settings, frame);
            stage.renderer().forget_earlier_frames();
            frame == film.first_frame ? stage.load(shot) : stage.load(shot, {});
            FramePacket packet = stage.frame(shot, film.seconds_at(frame));
            if (video) {
                if (stage.settings.render.quality == Quality::photo) packet.developed = trace_photo(stage, packet, plan).radiance;
                video->add(stage.renderer().picture(packet));
            } else {
                plan.picture = Film::numbered(output, frame);
                save_picture(stage, packet, plan);
            }
            bar.show(static_cast<double>(frame - film.first_frame + 1) / count);
        }
        if (video) video->finish();
    }
    fmt::print(stderr, "Wrote {}: frames {} to {} of {}, at {:g} a second.\n", output.string(), film.first_frame, film.last_frame,
               film.frames, film.fps);
}

void render(const Arguments& arguments) {
    const Path output = arguments.text("--output").value_or("");
    Film::is_asked_for(arguments, output) ? render_film(arguments, output) : render_still(arguments, output);
}

}  // namespace

CommandSpec render_command() {
    std::vector<Option> options = with_view_options(
        {{"INPUT", "", "A world or a model; without one, terrain from --seed."},
         {"-o,--output", "FILE",
          "A .png, a .jpg, or a .pfm of linear floats. For a video: a .mp4, a .gif, or a name like frame-%04d.png.",
          Option::Count::required}});
    options.insert(options.end(), {{"--tiles", "N", "Traces a photo in so many bands. By default, as few as fit in memory."},
                                   {"--tile", "I", "Traces only that one, and keeps it for a run without this to join."}});
    std::ranges::copy(Film::options(), std::back_inserter(options));
    return {"render", "Makes a picture or a video of a world or a model. It needs no display.",
            "gloam render castle.vox -o castle.png --time 17:30 --quality photo", options, render};
}

}  // namespace gloam::cli
