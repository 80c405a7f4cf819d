#include "assets/content.h"
#include "core/stopwatch.h"
#include "rules_api/rules_api.h"
#include "script/api.h"
#include "sim/sim.h"
#include "voxel/checks.h"
#include "voxel/raycast.h"

namespace gloam {
namespace {

/// Some 200 MiB. A script may read far more of a world than fits in memory.
constexpr size_t max_spare_chunks = 8192;
/// Two billion blocks: a box 1,290 a side.
constexpr double max_filled_chunks = 65536;
constexpr size_t max_unsaved_chunks = 131072;
constexpr double longest_ray = 4096;

/// What the bindings of one world share.
class WorldAccess {
public:
    explicit WorldAccess(RulesHost& host) : sim_(host.sim), trims_(host.trims) {}

    World& world() {
        if (trims_) sim_.world.trim(max_spare_chunks);
        return sim_.world;
    }

    void fill(const Box& box, std::string_view name) {
        const BlockRegistry& blocks = world().blocks();
        if (std::exchange(revision_, blocks.revision()) != blocks.revision()) states_.clear();
        auto known = states_.find(absl::string_view(name.data(), name.size()));
        if (known == states_.end()) known = states_.emplace(std::string(name), blocks.named(name)).first;
        if (sim_.world.unsaved_chunk_count() > max_unsaved_chunks)
            throw BadInput("more than 131,072 chunks have been changed and not saved",
                           "call world.save() as you go");
        edit_.fills.assign(1, {box, known->second});
        sim_.apply(edit_);
    }

private:
    Sim& sim_;
    bool trims_;
    absl::flat_hash_map<std::string, BlockState> states_;
    size_t revision_ = 0;
    Edit edit_;
};

struct RayOptions {
    bool fluids = false;
    bool entities = true;
    EntityId ignore = EntityId::none;
};

struct Hit {
    dvec3 point{0};
    double distance = 0;
    std::optional<BlockPos> block;
    std::optional<std::string> name;
    std::optional<ivec3> normal;
    std::optional<EntityId> entity;
};

std::optional<Hit> cast(Sim& sim, dvec3 from, dvec3 direction, double reach, const RayOptions& options) {
    const std::optional<RayHit> block = raycast(sim.world, from, direction, reach, options.fluids);
    if (options.entities)
        if (const auto met =
                sim.entities.raycast(from, direction, block ? block->distance : reach, options.ignore))
            return Hit{
                .point = from + direction * met->second, .distance = met->second, .entity = met->first};
    if (!block) return std::nullopt;
    return Hit{from + direction * block->distance, block->distance, block->block,
               sim.world.blocks()[block->state].name, normal_of(block->side)};
}

}  // namespace

template <>
struct script::Lua<RayOptions> : Record<RayOptions> {
    static Fields<RayOptions> fields() {
        return Fields<RayOptions>("RayOptions", "What a ray meets.")
            .add("fluids", &RayOptions::fluids, "Whether it stops at water and lava. By default it does not.")
            .add("entities", &RayOptions::entities,
                 "Whether it stops at entities, as it does by default. It passes through triggers.")
            .add("ignore", &RayOptions::ignore,
                 "One to pass through, with its children, such as the player who is looking.");
    }
};

template <>
struct script::Lua<Hit> : Record<Hit> {
    static Fields<Hit> fields() {
        return Fields<Hit>("Hit", "What a ray has met: a block or an entity.")
            .result("point", &Hit::point, "Where.")
            .result("distance", &Hit::distance, "How far along the ray.")
            .result("block", &Hit::block, "The block's position.")
            .result("name", &Hit::name, "The block's name.")
            .result("normal", &Hit::normal,
                    "Out of the side that was met, so `block + normal` is the cell in front.")
            .result("entity", &Hit::entity, "The entity.");
    }
};

void bind_world(script::Api& api, RulesHost& host) {
    const auto access = std::make_shared<WorldAccess>(host);
    api.topic("world", "Reads and changes blocks.");

    api.function("world.set_block", script::Side::rules)
        .doc("Replaces one block. Reads see it at once.")
        .param("at", "Its position.")
        .param("name", "A defined block, or one that the world already has. Properties that are left out "
                       "take their defaults.")
        .example(R"(world.set_block(vec3(0, 64, 0), "base:stone"))")
        .bind_hot([access](BlockPos at, std::string_view name) { access->fill({at, at}, name); });

    api.function("world.fill", script::Side::rules)
        .doc("Replaces every block of a box that touches at most 65,536 chunks.")
        .param("low", "One corner, which is included.")
        .param("high", "The opposite corner, which is included too.")
        .param("name", "As for `world.set_block`.")
        .example(R"(world.fill(vec3(-8, 0, -8), vec3(8, 0, 8), "base:oak_planks"))")
        .bind_hot([access](BlockPos low, BlockPos high, std::string_view name) {
            const Box box{glm::min(low, high), glm::max(low, high)};
            const dvec3 chunks(chunks_of(box).size());
            if (chunks.x * chunks.y * chunks.z > max_filled_chunks)
                throw BadInput("the box touches more than 65,536 chunks",
                               "fill it in parts, and save between them");
            access->fill(box, name);
        });

    api.function("world.get_block", script::Side::read)
        .doc("Tells what is at a position, and waits for its chunk if need be.")
        .param("at", "Its position.")
        .result("name", "With all its properties, such as `base:oak_log[axis=y]`.")
        .example(R"(assert(world.get_block(vec3(0, 500, 0)) == "base:air"))")
        .bind_hot([access](BlockPos at) {
            World& world = access->world();
            const BlockState state = world.block(at);
            return script::Name{static_cast<uint32_t>(state), world.blocks()[state].name};
        });

    api.function("world.light", script::Side::read)
        .doc("Tells the light at a position. It is current after any edit.")
        .param("at", "Its position.")
        .result("sky", "From 0 to 15, whatever the hour.")
        .result("red", "From blocks that shine, 0 to 15.")
        .result("green", "Likewise.")
        .result("blue", "Likewise.")
        .example("local sky, red, green, blue = world.light(vec3(0, 65, 0))")
        .bind_hot([access](BlockPos at) {
            const Light light = access->world().light(at);
            return std::tuple<int, int, int, int>(light.sky, light.block.x, light.block.y, light.block.z);
        });

    api.function("world.surface", script::Side::read)
        .doc("Finds where something dropped from the sky would land. Leaves and water count as ground; glass "
             "and plants do not.")
        .param("x", "East.")
        .param("z", "South.")
        .result("at", "The middle of the top of that block, or nil over a void.")
        .example("player.position = world.surface(10, -20) or player.position")
        .bind([access](double x, double z) {
            const BlockPos cell = block_of(within_world({x, 0, z}));
            const int32_t y = access->world().sky_floor(cell.x, cell.z);
            return y == SkyFloor::open ? std::nullopt : std::optional(dvec3(cell.x + 0.5, y, cell.z + 0.5));
        });

    api.function("world.raycast", script::Side::read)
        .doc("Finds the first block or entity along a ray. It follows blocks' shapes.")
        .param("from", "Where it starts.")
        .param("direction", "Of any length.")
        .param("reach", "At most 4,096 blocks.")
        .param("options", "What it meets.")
        .result("hit", "Nil if there is nothing within reach.")
        .example("local hit = world.raycast(player.eye, player.look, 6, { ignore = player })\n"
                 "if hit and hit.block then print(hit.name) end")
        .bind([access, &sim = host.sim](dvec3 from, dvec3 direction, double reach,
                                        const std::optional<RayOptions>& options) {
            access->world();
            return cast(sim, within_world(from), unit_direction(direction),
                        script::in_range(reach, 0, longest_ray), options.value_or(RayOptions()));
        });

    api.function("world.seed", script::Side::read)
        .doc("Tells what the terrain is generated from.")
        .result("seed",
                "In decimal digits, as a Lua number cannot hold every seed. Nil if nothing is generated.")
        .example("print(world.seed())")
        .bind([&host] { return host.seed ? std::optional(std::to_string(*host.seed)) : std::nullopt; });

    api.function("world.save", script::Side::rules)
        .doc("Makes the world survive a crash: under `exec` before it returns, and in a game as the tick "
             "ends. If it fails, "
             "the last save stays whole.")
        .example("world.save()")
        .bind([&host] { host.save(); });

    api.function("world.bake", script::Side::setup)
        .doc("Has light [baked](traced-light.md#baking) in a box, in place of any earlier one: in a game in "
             "the "
             "background, and under `exec` when the script ends. The box and the light are saved with the "
             "world.")
        .param("low", "One corner, which is included. With neither, no light is baked any more.")
        .param("high", "The opposite corner.")
        .example("world.bake(vec3(-32, 0, -32), vec3(32, 80, 32))")
        .bind([&host](std::optional<BlockPos> low, std::optional<BlockPos> high) {
            if (low.has_value() != high.has_value())
                throw BadInput("only one corner is given", "give both, or neither");
            host.bake(low && high ? std::optional(Box{glm::min(*low, *high), glm::max(*low, *high)})
                                  : std::nullopt);
        });

    api.topic("os", "Measures time.");
    api.function("os.clock", script::Side::any)
        .doc("Tells the time, for measuring. Rules that act on it cannot be replayed: use `game.time`.")
        .result("seconds", "Of wall-clock time since the script started.")
        .example("local start = os.clock()")
        .bind_hot([watch = Stopwatch()] { return watch.seconds(); });
}

}  // namespace gloam
