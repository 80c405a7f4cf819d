#include <fmt/format.h>

#include "cli/bake.h"
#include "cli/inputs.h"
#include "rules_api/rules_api.h"
#include "script/script.h"
#include "sim/sim.h"
#include "store/autosave.h"

namespace gloam::cli {
namespace {

/// Returns whether the script has asked for a bake.
bool run_script(const Arguments& arguments) {
    const Path script_path = arguments.text("FILE").value_or("");
    const std::string source = read_text_file(script_path);
    const std::optional<std::string> path = arguments.text("--world");
    // A script may read the base pack's files, and those in and under its own folder.
    BaseContent content(GameFiles::in_folder(std::filesystem::absolute(script_path).parent_path()), {},
                        false);
    if (path && is_gloam_world(*path)) create_if_new(*path, {}, content.blocks);
    WorldOptions options = read_world_options(arguments);
    options.access = SaveFile::Access::write;
    WorldFile file = path ? open_world(*path, content.blocks, options) : WorldFile();

    JobPool pool;
    Sim sim(content.blocks);
    World& world = sim.world = World(content.blocks, file.source);
    const auto save = [&] {
        world.take_changed();
        if (file.save) return Autosave(world, *file.save, pool).save_now(file.state);
        if (path && !world.unsaved().empty())
            throw BadInput(fmt::format("{} is another program's, so edits cannot be saved in it", *path),
                           "convert it to a .gloam first");
    };
    bool bakes = false;
    const auto bake = [&](const std::optional<Box>& box) {
        if (!file.save)
            throw BadInput("there is no world to keep the light in", "give a .gloam with --world");
        file.state.set_baked_box(box);
        bakes = box.has_value();
    };
    RulesHost host{content,
                   sim,
                   pool,
                   file.state.seed,
                   [&] { return file.save ? terrain_of(file.state, content.blocks) : file.source; },
                   save,
                   bake,
                   false,
                   true};
    script::Api api;
    bind_world_api(api, host);
    const script::Limits limits{
        .mib = arguments.value("--memory", syntax::whole(16, 65536)).value_or(script::Limits().mib)};
    script::Script(
        api, [&](const std::string& name) { return content.files.read_text(name); }, limits)
        .run(source, script_path.string());
    save();
    if (!file.omissions->damaged().empty()) content.report_omissions(file);
    return bakes;
}

void exec(const Arguments& arguments) {
    if (run_script(arguments)) bake_world(arguments.text("--world").value_or(""), {});
}

}  // namespace

CommandSpec exec_command() {
    return {"exec",
            "Runs a Lua script on a world, with no window. It saves at world.save() and at the end.",
            "gloam exec tower.lua --world tower.gloam",
            {{"FILE", "", "The script.", Option::Count::required},
             {"--world", "WORLD",
              "A .gloam, made empty if it is new; or any other input, to read. Without it, the world is "
              "empty and is not saved."},
             {"--memory", "MIB", "How much the script may hold; 1,024 by default."},
             dimension_option},
            exec};
}

}  // namespace gloam::cli
