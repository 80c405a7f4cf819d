#include <fmt/format.h>

#include "cli/inputs.h"
#include "core/bytes.h"
#include "rules_api/rules_api.h"
#include "script/script.h"
#include "store/autosave.h"

namespace gloam::cli {
namespace {

constexpr uint64_t max_script_bytes = uint64_t{256} << 20;

std::string read_script(const Path& path) {
    const Bytes bytes = read_file(path, max_script_bytes + 1);
    if (bytes.size() > max_script_bytes)
        throw BadInput(fmt::format("{} is past the limit of 256 MiB", path.string()),
                       "check that it is a script");
    if (as_text(bytes).starts_with("\xff\xfe") || as_text(bytes).starts_with("\xfe\xff"))
        throw BadInput(fmt::format("{} is in UTF-16", path.string()), "save it as UTF-8");
    return std::string(as_text(bytes));
}

/// A script may require the base pack's modules, and the files in and under its own folder.
script::FileReader files_beside(const Path& script) {
    return [folder = std::filesystem::absolute(script).parent_path()](
               const std::string& name) -> std::optional<std::string> {
        std::error_code error;
        const Path path = weakly_canonical(folder / name, error);
        const Path within = path.lexically_relative(weakly_canonical(folder, error));
        const bool allowed = !within.empty() && *within.begin() != ".." && path.extension() == ".lua" &&
                             is_regular_file(path, error);
        return allowed ? read_script(path) : script::read_builtin_file(name);
    };
}

void exec(const Arguments& arguments) {
    const Path script_path = arguments.text("FILE").value_or("");
    const std::string source = read_script(script_path);
    const std::optional<std::string> path = arguments.text("--world");
    Content content(arguments, false);
    if (path && is_gloam_world(*path)) create_if_new(*path, {}, content.blocks);
    WorldOptions options = read_world_options(arguments);
    options.access = SaveFile::Access::write;
    const WorldFile file = path ? open_world(*path, content.blocks, options) : WorldFile();

    JobPool pool;
    World world(content.blocks, file.source);
    const auto save = [&] {
        world.take_changed();
        if (file.save) return Autosave(world, *file.save, pool).save_now(file.state);
        if (path && !world.unsaved().empty())
            throw BadInput(fmt::format("{} is another program's, so edits cannot be saved in it", *path),
                           "convert it to a .gloam first");
    };
    script::Api api;
    bind_block_definitions(api, content.blocks);
    bind_world(api, world, file.state.seed, save);
    script::Script(api, files_beside(script_path)).run(source, script_path.string());
    save();
    if (!file.omissions->damaged().empty()) content.report_omissions(file);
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
             dimension_option},
            exec};
}

}  // namespace gloam::cli
