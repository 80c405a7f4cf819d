#include <random>

#include "app/session.h"
#include "core/compression.h"
#include "view_api/types.h"

namespace gloam {
namespace {

constexpr size_t longest_name = 200;

struct NewWorld {
    std::string name = "World";
    std::string seed;
    script::Plain options;
};

/// A setting's value, as whichever of a number, a boolean or a string it is.
struct Choosable {
    std::string text;
};

/// The settings that are a player's to choose. A game cannot reach the others.
const std::vector<std::string> choosable{"quality",           "distance",          "fov",
                                         "render.exposure",   "shadow.filter",     "render.antialias",
                                         "render.gloss",      "render.occlusion",  "render.bloom",
                                         "water.reflections", "fog.shafts",        "lights.shadows",
                                         "mouse.speed",       "pad.speed",         "look.invert",
                                         "ui.scale",          "window.fullscreen", "window.vsync"};

uint64_t seed_of(const std::string& text, const Host& host) {
    if (text.empty() && host.was_flagged("seed")) return host.settings.seed;
    if (text.empty()) return std::random_device()();
    return syntax::seed().parse(text).value_or(checksum(as_bytes(text)));
}

std::string value_of(const Host& host, const std::string& key) {
    if (std::ranges::count(choosable, key) == 0) reject_name("setting that a player chooses", key, choosable);
    ViewSettings settled = host.settings;
    settled.render = settled.render.settled();
    settled.distance = settled.distance.value_or(settled.render.preset().distance);
    Settings table;
    settled.declare(table);
    return std::ranges::find(table.all(), key, &Setting::key)->text().value_or("");
}

}  // namespace

template <>
struct script::Lua<Choosable> {
    static std::string type(Reference&) { return "any"; }
    static Choosable read(const Value& value) {
        if (value.type_name() == "boolean") return {value.boolean() ? "on" : "off"};
        return {value.is_string() ? std::string(value.string()) : fmt::format("{:.10g}", value.number())};
    }
    static void push(Stack stack, const Choosable& value) {
        if (value.text == "on" || value.text == "off") return stack.push_boolean(value.text == "on");
        const std::optional<double> number = parse_number<double>(value.text);
        number ? stack.push_number(*number) : stack.push_string(value.text);
    }
};

template <>
struct script::Lua<Manifest::Saves> : Choice<Manifest::Saves> {
    static constexpr std::array names{"one", "many", "none"};
};

template <>
struct script::Lua<Manifest> : Record<Manifest> {
    static Fields<Manifest> fields() {
        return Fields<Manifest>("GameInfo", "What `game.toml` says.")
            .result("name", &Manifest::name, "Of the game.")
            .result("tagline", &Manifest::tagline, "Shown under it.")
            .result("players", &Manifest::players, "The most that may share a screen.")
            .result("saves", &Manifest::saves, "How many worlds it keeps.");
    }
};

template <>
struct script::Lua<WorldList::Entry> : Record<WorldList::Entry> {
    static Fields<WorldList::Entry> fields() {
        using Entry = WorldList::Entry;
        return Fields<Entry>("SavedWorld", "One of the player's worlds of this game.")
            .result("id", &Entry::id, "For `app.open_world`.")
            .result("name", &Entry::name, "As the player gave it.")
            .result("played", &Entry::played, "When it was last saved.");
    }
};

template <>
struct script::Lua<NewWorld> : Record<NewWorld> {
    static Fields<NewWorld> fields() {
        return Fields<NewWorld>("NewWorld", "What a world is made with.")
            .add("name", &NewWorld::name, "Any text, up to 200 bytes.")
            .add("seed", &NewWorld::seed,
                 "A whole number in digits, or any other text. By default it is random.")
            .add("options", &NewWorld::options, "A table for `game.options`.");
    }
};

namespace {

void bind_worlds(script::Api& api, Host& host) {
    api.function("app.worlds", script::Side::view)
        .doc("Lists the player's worlds of this game.")
        .result("worlds", "The last played first.")
        .example("local latest = app.worlds()[1]")
        .bind([&host] { return host.worlds.all(); });

    api.function("app.new_world", script::Side::view)
        .doc(
            "Leaves this world, and plays a new one. It is saved unless `game.toml` says `saves = \"none\"`.")
        .param("world", "What it is made with.")
        .example(
            R"(if ui.button("Play") then app.new_world({ name = "Run", options = { difficulty = "hard" } }) end)")
        .bind([&host](const std::optional<NewWorld>& given) {
            const NewWorld world = given.value_or(NewWorld());
            if (world.name.size() > longest_name)
                throw BadInput("the name is longer than 200 bytes", "shorten it");
            if (world.options.json != "null" && world.options.json[0] != '{' && world.options.json[0] != '[')
                throw BadInput("the options are not a table", "give one");
            const bool kept = host.manifest.saves != Manifest::Saves::none;
            host.next = {.path = kept ? host.worlds.unused_path() : std::nullopt,
                         .seed = seed_of(world.seed, host),
                         .name = world.name,
                         .game_options = world.options.json};
        });

    api.function("app.open_world", script::Side::view)
        .doc("Leaves this world, and plays a saved one.")
        .param("id", "From `app.worlds`.")
        .example("for _, saved in ipairs(app.worlds()) do\n    if ui.button(saved.name) then "
                 "app.open_world(saved.id) end\nend")
        .bind([&host](const std::string& id) { host.next = {.path = host.worlds.path_of(id)}; });

    api.function("app.delete_world", script::Side::view)
        .doc("Takes a world off the list. Its file moves to a folder `deleted`, beside the others.")
        .param("id", "From `app.worlds`.")
        .example("if ui.button(\"Forget\") then app.delete_world(app.worlds()[1].id) end")
        .bind([&host](const std::string& id) { host.worlds.remove(id); });

    api.function("app.leave", script::Side::view)
        .doc("Saves, and goes to the title screen.")
        .example(R"(if ui.button("Leave") then app.leave() end)")
        .bind([&host] { host.next = {.is_title = true}; });

    api.function("app.quit", script::Side::view)
        .doc("Saves, and ends the program.")
        .example(R"(if ui.button("Quit") then app.quit() end)")
        .bind([&host] { host.quitting = true; });
}

void bind_settings(script::Api& api, Session& session) {
    Host& host = session.host;
    const std::string keys = fmt::format("One of `{}`.", fmt::join(choosable, "`, `"));
    api.topic("settings", "What a player chooses. It is kept in their own folder.");
    api.function("settings.get", script::Side::view)
        .doc("Reads one of the [settings](settings.md).")
        .param("key", keys)
        .result("value", "A number, a boolean or a string.")
        .example(R"(local fov = settings.get("fov"))")
        .bind([&host](const std::string& key) { return Choosable{value_of(host, key)}; });

    api.function("settings.set", script::Side::view)
        .doc("Changes one, for good. Giving the value that it has does nothing.")
        .param("key", "As for `settings.get`.")
        .param("value", "What it is to be.")
        .example(R"(settings.set("fov", ui.slider("Field of view", settings.get("fov"), 50, 110, 1)))")
        .bind([&host](const std::string& key, const Choosable& value) {
            if (value_of(host, key) != value.text) host.choose(key, value.text);
        });

    api.function("settings.override", script::Side::view)
        .doc("Changes how the world is drawn, for this frame and for every player.")
        .param("key", "Any of the [settings](settings.md) from `quality` to `light.darkest`.")
        .param("value", "What it is to be.")
        .example("settings.override(\"fog.mode\", \"height\")\nsettings.override(\"fog.density\", 0.05)")
        .bind([&session](const std::string& key, const Choosable& value) {
            RenderSettings trial;
            Settings table;
            trial.declare(table);
            table.assign(key, value.text);
            session.content.require_texture(trial.sky_box);
            session.shown.overrides[key] = value.text;
        });

    api.function("input.rebind", script::Side::view)
        .doc("Changes what this player does an action with, for good.")
        .param("action", "A name given to `input.define`.")
        .param("controls", "Nil brings back the game's own.")
        .example(R"(if ui.button("Jump with J") then input.rebind("jump", { "J", "Pad A" }) end)")
        .bind([&session](const std::string& action, const std::optional<std::vector<std::string>>& controls) {
            session.host.rebind(seat_of(session.shown).number, session.shown.actions.named(action).name,
                                controls);
        });
}

}  // namespace

void bind_app_api(script::Api& api, Session& session) {
    Host& host = session.host;
    api.topic("app", "Worlds, local players and the program itself, for a game's own menus.");
    api.function("app.info", script::Side::any)
        .doc("Tells what `game.toml` says.")
        .result("info", "Its keys.")
        .example("print(app.info().name)")
        .bind([&host] { return host.manifest; });

    api.function("app.progress", script::Side::view)
        .doc("Tells how far the world has loaded.")
        .result("share", "From 0 to 1.")
        .example("ui.bar(app.progress())")
        .bind([&session] { return session.progress; });

    api.function("app.players", script::Side::view)
        .doc("Tells or changes how many share the screen. Start on a pad that nobody has adds one too.")
        .param("count", "Up to what `game.toml` allows. The last to come are the first to go.")
        .result("count", "How many there are.")
        .example("if ui.button(\"Play alone\") then app.players(1) end")
        .bind([&host](std::optional<int> count) {
            if (count) host.players = static_cast<int>(script::in_range(*count, 1, host.manifest.players));
            return host.players;
        });
    bind_worlds(api, host);
    bind_settings(api, session);
}

}  // namespace gloam
