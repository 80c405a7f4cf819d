#include "app/played_world.h"

#include <fmt/format.h>

#include "core/error.h"
#include "store/saved_source.h"
#include "terrain/generator.h"
#include "terrain/recipe.h"

namespace gloam {
namespace {

constexpr double morning = 8;
constexpr double evening = 17.2;
constexpr dvec3 eye_above_feet{0, Entity::usual_eye_height, 0};

std::string game_key(const Host& host) {
    return "game." + host.manifest.id;
}

/// The dry ground that is nearest to `centre`, and not the top of a tree.
std::optional<dvec3> find_footing(World& world, BlockPos centre) {
    for (int reach = 0; reach <= 320; reach += 1 + reach / 3) {
        for (const ivec2 way : {ivec2(0, 1), {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}) {
            const ivec2 at = ivec2(centre.x, centre.z) + way * reach;
            const int32_t y = world.sky_floor(at.x, at.y);
            if (y != SkyFloor::open && stops_light(world.block_at({at.x, y - 1, at.y}).group) &&
                world.block_at({at.x, y - 1, at.y}).definition.solid)
                return dvec3(at.x + 0.5, y, at.y + 0.5);
        }
    }
    return std::nullopt;
}

}  // namespace

PlayedWorld::PlayedWorld(const Opening& opening, Host& host, BlockRegistry& blocks, Sim& sim, JobPool& pool)
    : host_(host), blocks_(blocks), sim_(sim), pool_(pool) {
    open(opening);
    if (!replay) follow_flags();
    const WorldState& state = file_.state;
    sim.seed = state.seed.value_or(0);
    sim.clock = {state.hours.value_or(opening.is_title ? evening : morning),
                 replay ? state.recorded_day_minutes.value_or(0) : host.settings.minutes_per_day};
}

void PlayedWorld::open(const Opening& opening) {
    const uint64_t seed = opening.seed.value_or(host_.settings.seed);
    const WorldState fresh{
        .seed = seed,
        .generator_version = generator_version,
        .made_by = host_.manifest.id,
        .name = opening.name,
        .others = {{game_key(host_), fmt::format(R"({{"options":{}}})", opening.game_options)}}};
    WorldOptions options = opening.options;
    fixed_source_ = options.box.has_value();
    // The terrain may be of blocks that the game has yet to define.
    options.saved_only = !fixed_source_;
    if (opening.replay) {
        file_ = open_gloam_file(*opening.replay, blocks_, options);
        replay.emplace(*opening.replay, file_.state);
        if (file_.state.recorded_game != host_.manifest.id)
            throw BadInput(fmt::format("{} is a recording of the game '{}'", opening.replay->string(),
                                       file_.state.recorded_game.value_or("")),
                           "name that game's folder");
        if (file_.state.recorded_input)
            file_.source = open_world(*file_.state.recorded_input, blocks_, options).source;
        fixed_source_ = file_.state.recorded_input.has_value();
    } else if (!opening.path) {
        if (fixed_source_) file_ = generate_world(seed, blocks_, options.box);
        file_.state = fresh;
    } else if (!is_gloam_world(*opening.path) || fixed_source_) {
        file_ = open_world(*opening.path, blocks_, options);
        fixed_source_ = true;
        foreign_path_ = std::filesystem::absolute(*opening.path);
    } else {
        create_if_new(*opening.path, fresh, blocks_);
        options.access = SaveFile::Access::write;
        file_ = open_world(*opening.path, blocks_, options);
        autosave_.emplace(sim_.world, *file_.save, pool_);
    }
}

void PlayedWorld::follow_flags() {
    const ViewSettings& settings = host_.settings;
    WorldState& state = file_.state;
    if (settings.time) state.hours = settings.time;
    if (settings.camera) {
        state.player_position = *settings.camera - eye_above_feet;
        state.player_flying = true;
    }
    if (!settings.look_at || !state.player_position) return;
    const dvec3 way = *settings.look_at - *state.player_position - eye_above_feet;
    if (way != dvec3(0)) state.player_look = glm::normalize(way);
}

std::string PlayedWorld::saved_game() const {
    const auto row = file_.state.others.find(game_key(host_));
    return row == file_.state.others.end() ? "[]" : row->second;
}

bool PlayedWorld::follows_game() const {
    return file_.state.made_by == host_.manifest.id && !fixed_source_;
}

bool PlayedWorld::is_behind(const std::string& recipe) const {
    return blocks_revision_ != blocks_.revision() ||
           (follows_game() && recipe != file_.state.generator_recipe.value_or("null"));
}

void PlayedWorld::catch_up(const std::string& recipe) {
    WorldState& state = file_.state;
    const bool new_terrain = follows_game() && recipe != state.generator_recipe.value_or("null");
    if (new_terrain) {
        state.generator_recipe = recipe;
        state.generator_version = recipe == "null" ? generator_version : recipe_generator_version;
    }
    if (autosave_) autosave_->wait();
    if (file_.save && (new_terrain || blocks_revision_)) file_.save->forget_states_and_caches();
    blocks_revision_ = blocks_.revision();
    if (!fixed_source_) {
        file_.source = terrain();
        if (file_.save) file_.source = saved_source(file_.save, file_.source, file_.omissions);
    }
    sim_.world.rebase(file_.source, [&](BlockState old) { return blocks_.named(blocks_[old].name); });
}

std::optional<Shot> PlayedWorld::overview() {
    const WorldState& state = file_.state;
    const bool is_finite = sim_.world.source()->columns().has_value();
    if (!is_finite && state.generator_version != generator_version) return std::nullopt;
    return compose_shot(sim_.world, pool_,
                        {.seed = is_finite ? std::nullopt : state.seed,
                         .is_model = file_.declared_box.has_value(),
                         .spawn = file_.spawn},
                        {});
}

Start PlayedWorld::start() {
    const WorldState& state = file_.state;
    // Rounded as a command's is, so that a recording starts just as its game did.
    if (state.player_position)
        return {*state.player_position, vec3(state.player_look.value_or(Start().look)),
                state.player_flying.value_or(false), true};

    const std::optional<Shot> shot = overview();
    const BlockPos spot = file_.spawn.value_or(shot ? block_of(shot->landmark) : BlockPos(0));
    const std::optional<dvec3> footing = find_footing(sim_.world, spot);
    // A model has no ground, so there a player starts in flight.
    Start start{.position = footing.value_or(dvec3(spot) + Start().position),
                .flying = file_.declared_box || (!footing && !follows_game())};
    if (shot)
        start.look =
            start.flying ? shot->camera.forward : glm::normalize(shot->camera.forward * dvec3(1, 0.2, 1));
    if (shot && start.flying) start.position -= start.look * 24.0;
    if (const std::optional<dvec3> target = replay ? std::nullopt : host_.settings.look_at;
        target && *target != start.position + eye_above_feet)
        start.look = glm::normalize(*target - start.position - eye_above_feet);
    return start;
}

Shot PlayedWorld::backdrop() {
    if (const std::optional<Shot> shot = overview()) return *shot;
    return {.camera = {start().position + dvec3(0, 18, 0), glm::normalize(dvec3(-0.5, -0.14, -1)), 55}};
}

void PlayedWorld::note(const std::string& game) {
    WorldState& state = file_.state;
    state.others[game_key(host_)] = game;
    state.hours = sim_.clock.hours;
    if (const Entity* player = sim_.player(1)) {
        state.player_position = player->body.position;
        state.player_look = player->look;
        state.player_flying = player->flying;
    }
}

void PlayedWorld::save_soon(const std::string& game) {
    note(game);
    if (autosave_) autosave_->start(file_.state);
}

void PlayedWorld::save_now(const std::string& game) {
    note(game);
    if (autosave_) autosave_->save_now(file_.state);
}

void PlayedWorld::poll() {
    if (autosave_) autosave_->poll();
}

Recorder PlayedWorld::start_recording(const Path& path) const {
    WorldState state = file_.state;
    state.hours = sim_.clock.hours;
    state.recorded_game = host_.manifest.id;
    state.recorded_day_minutes = sim_.clock.minutes_per_day;
    if (foreign_path_) state.recorded_input = foreign_path_->string();
    return {path, state, file_.save.get(), blocks_};
}

}  // namespace gloam
