#include "cli/inputs.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "formats/census.h"
#include "voxel/world.h"

#include <algorithm>

namespace gloam::cli {
namespace {

void info(const Arguments& arguments) {
    const Path path = arguments.text("INPUT").value_or("");
    const std::vector<ivec3> probes = arguments.all("--at", syntax::cell());
    BaseContent content({}, arguments.all("--assets"), false);
    const BlockRegistry& blocks = content.blocks;
    WorldOptions options = read_world_options(arguments);
    options.include_unfinished = options.saved_only = true;
    const WorldFile input = open_world(path, content.blocks, options);
    JobPool pool;
    const Census census = take_census(*input.source, blocks, pool, ProgressBar("Reading").callback());
    if (census.counts.empty() && !input.declared_box && !input.save) reject_empty(path, input);

    Report::Table<int64_t> counts(census.counts.begin(), census.counts.end());
    std::ranges::stable_sort(counts, std::greater{}, &std::pair<std::string, int64_t>::second);
    int64_t solid = 0;
    for (const auto& [name, count] : counts) solid += count;
    // A probe sees what a player would, and so also the terrain that a save has not stored.
    World world(blocks, input.state.seed ? open_world(path, content.blocks).source : input.source);
    std::vector<std::string> names;
    names.reserve(probes.size());
    for (const ivec3 at : probes) names.emplace_back(block_id(blocks[world.block(at)].name));

    const Box box = input.extent(census);
    Report()
        .add("format", input.format)
        .add("min", box.empty() ? ivec3(0) : box.low)
        .add("size", box.exact_size())
        .add("solid", solid)
        .add("blocks", counts)
        .add("at", names)
        .add("guessed", blocks.guessed_imports())
        .add("damaged", input.omissions->damaged())
        .print(arguments.has("--json"));
    if (arguments.has("--json")) content.report_omissions(input);
}

}  // namespace

CommandSpec info_command() {
    return {"info",
            "Tells what a world or a model holds.",
            "gloam info r.0.0.mca --json --at 10,64,-3",
            {{"INPUT", "", "A world or a model.", Option::Count::required},
             {"--at", "X,Y,Z", "Names the block there. It may be given many times.", Option::Count::repeated},
             dimension_option,
             assets_option,
             {"--json", "", "Prints one JSON object."}},
            info};
}

}  // namespace gloam::cli
