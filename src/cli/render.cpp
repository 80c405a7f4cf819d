#include <fmt/format.h>

#include "cli/stage.h"

namespace gloam::cli {
namespace {

void render(const Arguments& arguments) {
    const Path output = arguments.text("--output").value_or("");
    check_picture_path(output);
    Stage stage(arguments, arguments.text("INPUT"));
    stage.start_renderer(true);
    Shot shot = stage.compose();
    shot.is_still = true;
    stage.load(shot);
    stage.save(stage.frame(shot, 0), output);

    const dvec3 from = shot.camera.position;
    if (const Block& around = stage.world().blocks()[stage.world().block(block_of(from))];
        around.group == Group::cubes)
        fmt::print(stderr, "The camera is inside {}, so it sees through the ground.\n", around.name);
    if (shot.camera.height)
        return fmt::print(stderr, "Wrote {} (--span {:.1f}).\n", output.string(), *shot.camera.height);
    const dvec3 to = from + shot.camera.forward * 100.0;
    fmt::print(stderr,
               "Wrote {} (--camera {:.1f},{:.1f},{:.1f} --look-at {:.1f},{:.1f},{:.1f} --fov {:g}).\n",
               output.string(), from.x, from.y, from.z, to.x, to.y, to.z, shot.camera.fov_degrees);
}

}  // namespace

CommandSpec render_command() {
    return {"render", "Makes a picture of a world or a model. It needs no display.",
            "gloam render castle.vox -o castle.png --time 17:30",
            with_view_options({{"INPUT", "", "A world or a model; without one, terrain from --seed."},
                               {"-o,--output", "FILE", "A .png, a .jpg, or a .pfm of linear floats.",
                                Option::Count::required}}),
            render};
}

}  // namespace gloam::cli
