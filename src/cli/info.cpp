#include "cli/report.h"
#include "cli/stage.h"
#include "formats/census.h"
#include "rules_api/rules_api.h"

#include <algorithm>

namespace gloam::cli {
namespace {

void info(const Arguments& arguments) {
    const Path path = arguments.text("INPUT").value_or("");
    const std::vector<ivec3> probes = arguments.all("--at", syntax::cell());
    BlockRegistry blocks;
    define_base_blocks(blocks);
    const Input input = open_input(path, blocks, {.include_unfinished = true});
    JobPool pool;
    const Census census = take_census(*input.source, blocks, pool);
    if (census.counts.empty() && !input.declared_box) reject_empty(path, input);

    Report::Table<int64_t> counts(census.counts.begin(), census.counts.end());
    std::ranges::stable_sort(counts, std::greater{}, &std::pair<std::string, int64_t>::second);
    int64_t solid = 0;
    for (const auto& [name, count] : counts) solid += count;
    World world(blocks, input.source);
    std::vector<std::string> names;
    names.reserve(probes.size());
    for (const ivec3 at : probes) names.emplace_back(block_id(blocks[world.block(at)].name));

    const Box box = input.declared_box.value_or(census.bounds);
    Report()
        .add("format", input.format)
        .add("min", box.low)
        .add("size", box.size())
        .add("solid", solid)
        .add("blocks", counts)
        .add("at", names)
        .add("guessed", blocks.guessed_imports())
        .add("damaged", input.omissions->damaged())
        .print(arguments.has("--json"));
    if (arguments.has("--json")) report_omissions(input, blocks);
}

}  // namespace

CommandSpec info_command() {
    return {"info",
            "Tells what a world or a model holds.",
            "gloam info r.0.0.mca --json --at 10,64,-3",
            {{"INPUT", "", "A world or a model.", Option::Count::required},
             {"--at", "X,Y,Z", "Names the block there. It may be given many times.", Option::Count::repeated},
             {"--json", "", "Prints one JSON object."}},
            info};
}

}  // namespace gloam::cli
