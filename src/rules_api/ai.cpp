#include "ai/path_search.h"
#include "ai/route.h"
#include "ai/senses.h"
#include "rules_api/rules_api.h"
#include "script/api.h"
#include "sim/sim.h"
#include "voxel/checks.h"

namespace gloam {
namespace {

constexpr double longest_sense = 512;

struct PathOptions : Agent {
    int budget = 400'000;
    bool partial = false;
};

struct SightOptions {
    double range = 32;
    double angle = 180;
};

}  // namespace

template <>
struct script::Lua<PathOptions> : Record<PathOptions> {
    static Fields<PathOptions> fields() {
        Fields<PathOptions> fields("PathOptions", "Who a path is for. Sizes count whole cells.");
        const auto whole = [&](const char* name, auto member, int low, int high, const char* doc) {
            fields.add<int>(
                name,
                [=](PathOptions& to, int given) {
                    to.*member = static_cast<int>(in_range(given, low, high));
                },
                doc);
        };
        whole(
            "width", &Agent::width, 1, 8,
            "1 by default. A wider one is centred on its cell, or if even on the cell's south-east corner.");
        whole("height", &Agent::height, 1, 8, "2 by default.");
        whole("jump", &Agent::jump, 0, 16, "How high a ledge it gets up; 1 by default.");
        whole("drop", &Agent::drop, 0, 64, "How far it will fall; 3 by default.");
        whole("budget", &PathOptions::budget, 1, 4'000'000,
              "How many cells to try; 400,000 by default, which takes some 50 ms.");
        return fields
            .add("swims", &Agent::swims,
                 "Whether it goes through water, as it does by default. It never goes through lava.")
            .add("flies", &Agent::flies, "Whether it needs no ground.")
            .add("diagonal", &Agent::diagonal,
                 "Whether it steps diagonally, as it does by default. It cuts no corner.")
            .add("partial", &PathOptions::partial,
                 "If it cannot arrive, gives the path to the nearest cell that it found.");
    }
};

template <>
struct script::Lua<SightOptions> : Record<SightOptions> {
    static Fields<SightOptions> fields() {
        return Fields<SightOptions>("SightOptions", "How well an entity sees.")
            .add("range", &SightOptions::range, 0, longest_sense, "32 by default.")
            .add("angle", &SightOptions::angle, 0, 180,
                 "Degrees to either side of its front; all round by default.");
    }
};

void bind_ways(script::Api& api, Sim& sim) {
    api.topic("ai", "Finds ways, sees and hears, and decides. See [Characters that think](ai.md).");
    api.function("ai.find_path", script::Side::read)
        .doc("Finds a shortest path. A diagonal step counts as √2, and each block up or down as one more.")
        .param("from", "Where its feet are. A little way up in the air counts as the ground below.")
        .param("to", "Likewise.")
        .param("options", "Who it is for.")
        .result("path",
                "The cells stood in, both ends included; or nil if there is no way within the budget.")
        .example(
            "local path = ai.find_path(player.position, player.position + vec3(9, 0, 4), { budget = 5000 })")
        .bind([&sim](dvec3 from, dvec3 to,
                     const std::optional<PathOptions>& given) -> std::optional<std::vector<BlockPos>> {
            const PathOptions options = given.value_or(PathOptions());
            Footing footing(sim.world, options);
            // A cell that a path gives must be taken back as that cell, whatever the width.
            const auto settle = [&](dvec3 point) {
                return footing.settle(within_world(point) +
                                      (glm::floor(point) == point ? dvec3(0.5, 0, 0.5) : dvec3(0)));
            };
            const std::optional<BlockPos> start = settle(from);
            const std::optional<BlockPos> end = settle(to);
            if (!start || (!end && !options.partial)) return std::nullopt;
            FoundPath found =
                find_path(footing, *start, end.value_or(block_of(to)), options.diagonal, options.budget);
            return found.arrives || options.partial ? std::optional(std::move(found.cells)) : std::nullopt;
        });

    api.function("ai.route", script::Side::any)
        .doc("Orders stops into a short closed tour, by straight-line distance. It is usually within 1% of "
             "the best.")
        .param("points", "At most 10,000.")
        .result("order", "Their indices, from 1.")
        .example("local order = ai.route({ vec3(0, 0, 0), vec3(9, 0, 9), vec3(9, 0, 0), vec3(0, 0, 9) })")
        .bind([](const std::vector<dvec3>& points) {
            if (points.size() > max_route_stops)
                throw BadInput("there are more than 10,000 points", "route them in parts");
            for (const dvec3 point : points) within_world(point);
            std::vector<int> order = short_route(points);
            for (int& index : order) ++index;
            return order;
        });
}

void bind_minds(script::Api& api, Sim& sim) {
    const auto lead = [&sim](auto how) {
        return [&sim, how](EntityId id, dvec3 goal, double speed) {
            const Navigation::Progress progress =
                (sim.navigation.*how)(sim.world, sim.entities, entity_of(sim, id), within_world(goal),
                                      script::in_range(speed, 0, 600));
            return std::string_view(names_of(progress)[static_cast<size_t>(progress)]);
        };
    };
    constexpr const char* progress = "`moving`, `arrived`, or `lost` while it has no way to get nearer.";
    api.function("Entity:go_to", script::Side::rules)
        .doc("Has it walk, jump, swim or fly along a path for this tick, and keep clear of its own kind. "
             "Call it every "
             "tick. The path suits its size, and is planned again when the goal or the blocks change.")
        .param("goal", "Where its feet are to be.")
        .param("speed", "Blocks a second.")
        .result("progress", progress)
        .example(
            R"(if player:go_to(player.position + vec3(5, 0, 5), 4) == "lost" then player.lost = true end)")
        .bind_hot(lead(&Navigation::go_to));

    api.function("Entity:flow_to", script::Side::rules)
        .doc("As `go_to`, for a crowd: all that have one goal share one search, which reaches 64 blocks from "
             "it.")
        .param("goal", "Where its feet are to be.")
        .param("speed", "Blocks a second.")
        .result("progress", progress)
        .example("player:flow_to(player.position + vec3(5, 0, 5), 4)")
        .bind_hot(lead(&Navigation::flow_to));

    api.function("ai.separation", script::Side::read)
        .doc("Tells which way an entity should move to keep clear of others.")
        .param("entity", "Which.")
        .param("gap", "The room that it wants between their boxes.")
        .param("kind", "Only those of this kind.")
        .result("push", "Level, and about 1 long for each that it overlaps.")
        .example("player:walk(ai.separation(player, 0.5) * 3, 0)")
        .bind([&sim](EntityId id, double gap, std::optional<std::string_view> kind) {
            return separation(sim.entities, entity_of(sim, id), script::in_range(gap, 0, 64),
                              kind.value_or(""));
        });

    api.function("ai.can_see", script::Side::read)
        .doc("Tells whether one entity sees the head or the middle of another. Glass, water and plants hide "
             "nothing.")
        .param("watcher",
               "It looks from near the top of its box, along its yaw; or a player along their look.")
        .param("target", "The other.")
        .param("options", "How well it sees.")
        .result("seen", "Whether it does.")
        .example("for _, other in ipairs(entities.near(player.position, 20)) do\n    print(ai.can_see(other, "
                 "player, { range = 20, angle = 60 }))\nend")
        .bind([&sim](EntityId watcher_id, EntityId target_id, const std::optional<SightOptions>& given) {
            const SightOptions options = given.value_or(SightOptions());
            const Entity& watcher = entity_of(sim, watcher_id);
            const Entity& target = entity_of(sim, target_id);
            const dvec3 eye = watcher.body.position + dvec3(0, 0.9 * watcher.body.height, 0);
            const dvec3 front = watcher.player > 0 ? watcher.look : watcher.pose.turn * dvec3(0, 0, -1);
            return std::ranges::any_of(std::array{0.9, 0.4}, [&](double height) {
                const dvec3 way = target.body.position + dvec3(0, height * target.body.height, 0) - eye;
                return glm::length(way) <= options.range &&
                       (options.angle == 180 ||
                        glm::dot(way, front) >= glm::length(way) * std::cos(glm::radians(options.angle))) &&
                       is_in_sight(sim.world, eye, eye + way);
            });
        });
    api.internal("hearing_distance").bind([&sim](dvec3 from, dvec3 to) {
        return glm::distance(from, to) > longest_sense ? glm::distance(from, to)
                                                       : hearing_distance(sim.world, within_world(from), to);
    });
}

}  // namespace gloam
