#include <fmt/format.h>

#include <algorithm>
#include <csignal>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "cli/command.h"
#include "core/error.h"
#include "core/text.h"
#include "gpu/device.h"
#include "platform/window.h"

namespace gloam::cli {
namespace {

enum ExitStatus : uint8_t { done, failure, bad_input };

std::string long_name(const Option& option) {
    return option.names.substr(option.names.find(',') + 1);
}

CLI::App* declare(CLI::App& app, const CommandSpec& command) {
    const std::vector<std::string_view> words = split(command.name, ' ');
    CLI::App* parser = &app;
    for (const std::string_view word : words)
        parser = parser->require_subcommand(1)->add_subcommand(std::string(word), command.summary);
    parser->footer("Example:\n  " + command.example);
    parser->get_parent()->footer(parser->get_parent() == &app ? app.get_footer() : parser->get_footer());
    for (const Option& option : command.options) {
        if (option.names.starts_with('-') && option.placeholder.empty()) {
            parser->add_flag(option.names, option.help);
            continue;
        }
        parser->add_option(option.names, CLI::callback_t(), option.help)
            ->type_name(option.placeholder)
            ->required(option.count == Option::Count::required)
            ->multi_option_policy(option.count == Option::Count::repeated ? CLI::MultiOptionPolicy::TakeAll
                                                                          : CLI::MultiOptionPolicy::TakeLast);
    }
    return parser;
}

/// Names the first word that the parser did not know, and the nearest that it does.
[[noreturn]] void explain(const CLI::App& app, const CLI::ParseError& error) {
    const CLI::App* parser = &app;
    std::string path = "gloam";
    while (!parser->get_subcommands().empty()) {
        parser = parser->get_subcommands()[0];
        path += " " + parser->get_name();
    }
    const std::string help = fmt::format("see `{} --help`", path);
    const std::vector<std::string> unknown = app.remaining(true);
    if (unknown.empty()) throw BadInput(error.what(), help);

    std::vector<std::string> known;
    if (unknown[0].starts_with('-'))
        for (const CLI::Option* option : parser->get_options()) known.push_back(option->get_name());
    else
        for (const CLI::App* command : parser->get_subcommands({})) known.push_back(command->get_name());
    throw BadInput(
        fmt::format("`{}` does not take '{}'", path, unknown[0]),
        known.empty() ? help : fmt::format("try {}, or {}", closest_word(unknown[0], known), help));
}

void run(std::vector<std::string> words) {
    if (words.empty()) {
        words = {"play"};
        if (!platform::has_display()) {
            fmt::print(stderr, "There is no display, so Gloam renders gloam.png instead of playing.\n");
            words = {"render", "-o", "gloam.png"};
        }
    }
    CLI::App app("Gloam plays, makes and renders voxel games. With no command, it plays the sandbox.",
                 "gloam");
    app.set_version_flag("--version", "Gloam " GLOAM_VERSION);
    app.footer("Example:\n  gloam render ~/.minecraft/saves/World -o world.png");
    const std::vector<CommandSpec> commands{play_command(),        new_command(),  test_command(),
                                            render_command(),      info_command(), convert_command(),
                                            generate_command(),    bake_command(), exec_command(),
                                            bench_frame_command(), docs_command()};
    std::vector<CLI::App*> parsers;
    parsers.reserve(commands.size());
    for (const CommandSpec& command : commands) parsers.push_back(declare(app, command));

    try {
        std::ranges::reverse(words);
        app.parse(words);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return;
    } catch (const CLI::ParseError& error) {
        explain(app, error);
    }

    const size_t chosen =
        std::ranges::find_if(parsers, [](const CLI::App* parser) { return parser->parsed(); }) -
        parsers.begin();
    Arguments arguments;
    for (const Option& option : commands[chosen].options)
        for (const std::string& text : parsers[chosen]->get_option(long_name(option))->results())
            arguments.add(long_name(option), text);
    commands[chosen].run(arguments);
    if (gpu::Device::validation_reports() > 0)
        throw Error("the validation layers found faults in Gloam", "please report them");
}

}  // namespace

int run_command_line(std::vector<std::string> words) {
    // Passing a limit on the size of files should be an error that can be reported, not a death.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        run(std::move(words));
        if (std::fflush(stdout) != 0)
            throw Error("cannot write to standard output", "check where it is redirected");
        return done;
    } catch (const BadInput& error) {
        fmt::print(stderr, "gloam: {}\n", error.what());
        return bad_input;
    } catch (const std::bad_alloc&) {
        fmt::print(stderr, "gloam: there is not enough memory; lower --distance or --size\n");
    } catch (const std::exception& error) {
        fmt::print(stderr, "gloam: {}\n", error.what());
    }
    return failure;
}

}  // namespace gloam::cli
