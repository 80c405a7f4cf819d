#include <fmt/format.h>

#include "assets/glb_writer.h"
#include "cli/inputs.h"
#include "cli/progress.h"
#include "core/error.h"
#include "formats/minecraft/sponge_writer.h"
#include "formats/vox/writer.h"

namespace gloam::cli {
namespace {

void check_output(const Path& input, const Path& output, bool replace) {
    const std::string extension = lowercase_extension(output);
    if (extension != ".gloam" && extension != ".schem" && extension != ".vox" && extension != ".glb")
        throw BadInput(fmt::format("cannot tell what kind of file {} should be", output.string()),
                       "end its name with .gloam, .schem, .vox or .glb");
    require_writable(output);
    std::error_code ignored;
    if (equivalent(input, output, ignored))
        throw BadInput(fmt::format("{} is the input too", output.string()), "choose another name");
    if (!replace && exists(output)) reject_existing(output);
}

Bytes export_model(const Path& input, const WorldFile& world, const std::string& extension,
                   const BaseContent& content, JobPool& pool, const Progress& progress) {
    const BlockRegistry& blocks = content.blocks;
    // Only a save can have blocks outside its declared box.
    const Box box = world.declared_box && !world.save
                        ? *world.declared_box
                        : world.extent(take_census(*world.source, blocks, pool));
    if (box.empty()) reject_empty(input, world);
    return blaming(
        [&] { return "cannot convert " + input.string(); },
        [&] {
            if (extension == ".schem") return write_sponge(*world.source, box, blocks, pool, progress);
            if (extension == ".glb")
                return write_glb(world.source, box.low, blocks, content.textures, progress);
            return write_vox(
                *world.source, box, blocks,
                [&](const Block& block) { return average_colour(block, blocks, content.textures); }, pool,
                progress);
        });
}

void convert(const Arguments& arguments) {
    const Path input = arguments.text("INPUT").value_or("");
    const Path output = arguments.text("OUTPUT").value_or("");
    check_output(input, output, arguments.has("--force"));
    BaseContent content({}, arguments.all("--assets"), !is_gloam_world(output));
    WorldOptions options = read_world_options(arguments);
    options.saved_only = !options.box;
    const WorldFile world = open_world(input, content.blocks, options);
    JobPool pool;
    {
        ProgressBar bar("Converting");
        if (is_gloam_world(output)) {
            const auto if_empty = [&] {
                if (!world.save && !world.declared_box) reject_empty(input, world);
            };
            write_world(output, arguments.has("--force"),
                        {.state = world.state,
                         .source = world.source,
                         .columns = world.source->finite_columns(),
                         .with_sky = !world.state.seed,
                         .if_empty = if_empty},
                        content.blocks, pool, bar.callback());
        } else {
            write_file(output, export_model(input, world, lowercase_extension(output), content, pool,
                                            bar.callback()));
        }
    }
    if (is_gloam_world(output)) {
        ProgressBar bar("Reducing");
        cache_tiles(output, content.blocks, pool, bar.callback());
    }
    content.report_omissions(world);
    fmt::print(stderr, "Wrote {}.\n", output.string());
}

}  // namespace

CommandSpec convert_command() {
    return {"convert",
            "Writes a world or a model in another format.",
            "gloam convert saves/World castle.glb --box 100,60,-40,180,120,30",
            {{"INPUT", "", "A world or a model.", Option::Count::required},
             {"OUTPUT", "", "A .gloam, a .schem, a .vox or a .glb.", Option::Count::required},
             box_option,
             dimension_option,
             assets_option,
             force_option},
            convert};
}

}  // namespace gloam::cli
