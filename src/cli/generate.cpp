#include <fmt/format.h>

#include "cli/inputs.h"
#include "cli/progress.h"
#include "core/error.h"
#include "voxel/crop.h"

namespace gloam::cli {
namespace {

void generate(const Arguments& arguments) {
    const Stopwatch watch;
    const Path path = arguments.text("WORLD").value_or("");
    if (!is_gloam_world(path))
        throw BadInput(fmt::format("{} is not the name of a world", path.string()), "end it with .gloam");
    const Box box = read_world_options(arguments).box.value_or(Box());
    JobPool pool(arguments.value("--threads", syntax::whole(0, 256)).value_or(0));
    BaseContent content({}, arguments.all("--assets"), false);
    const WorldFile terrain = generate_world(arguments.all("--seed", syntax::seed()).back(), content.blocks);

    size_t chunks = 0;
    {
        ProgressBar bar("Generating");
        const WorldContents contents{
            terrain.state, terrain.source, columns_in(box), {chunks_of(box).low.y, chunks_of(box).high.y}};
        chunks = write_world(path, arguments.has("--force"), contents, content.blocks, pool, bar.callback());
    }
    fmt::print(stderr, "Wrote {}: {} chunks in {:.2f} s.\n", path.string(), chunks, watch.seconds());
}

}  // namespace

CommandSpec generate_command() {
    return {"generate",
            "Generates and saves the chunks that a box touches. The world goes on beyond them.",
            "gloam generate hills.gloam --seed 7 --box -256,-64,-256,255,191,255",
            {{"WORLD", "", "The .gloam to make.", Option::Count::required},
             {"--seed", "N", "Chooses the terrain.", Option::Count::required},
             {box_option.names, box_option.placeholder, "Two corners, which are included.",
              Option::Count::required},
             {"--threads", "N", "Worker threads; by default one for each core."},
             force_option},
            generate};
}

}  // namespace gloam::cli
