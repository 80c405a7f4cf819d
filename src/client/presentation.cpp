#include "client/presentation.h"

#include "core/error.h"

namespace gloam {

Presentation::Presentation(Content& shown, Sim& game, ui::Fonts& fonts, const Rebindings& rebindings)
    : content(shown),
      sim(game),
      actions(rebindings),
      canvas(fonts, shown),
      speck_(box_model(std::array{BoxPart{.box = {{-0.5f, 0, -0.5f}, {0.5f, 1, 0.5f}}}}, shown.blocks)) {}

void Presentation::arrange_seats(size_t count, ivec2 screen) {
    while (seats.size() > count) seats.pop_back();
    while (seats.size() < count) seats.emplace_back(seats.size() + 1, canvas, theme);
    const ivec2 split(count > 1 ? 2 : 1, count > 2 ? 2 : 1);
    // What is left over is a line between them.
    const ivec2 size = glm::max((screen - 2 * (split - 1)) / split, 1);
    for (Seat& each : seats) {
        each.size = size;
        each.corner = ivec2((each.number - 1) % 2, (each.number - 1) / 2) * (screen - size);
    }
    if (count == 3) seats.back().size.x = screen.x;
}

Pose Presentation::pose_of(const Entity& entity) const {
    const Pose earlier = entity.earlier_pose.value_or(entity.pose);
    return {glm::mix(earlier.position, entity.pose.position, blend),
            glm::slerp(earlier.turn, entity.pose.turn, blend),
            glm::mix(earlier.scale, entity.pose.scale, blend)};
}

std::optional<ModelInstance> Presentation::instance(const Model& model, const Pose& pose, double height) {
    World& world = sim.world;
    BlockPos cell = block_of(pose.position + dvec3(0, height / 2, 0));
    if (!world.has_light(cell) && !world.is_resident({chunk_of(cell) - 1, chunk_of(cell) + 1}))
        return std::nullopt;
    // Slabs and stairs hold no light of their own.
    if (stops_light(world.block_at(cell).group)) cell += normal_of(up);
    return ModelInstance{&model, pose.position, glm::mat3_cast(pose.turn) * pose.scale, world.light(cell)};
}

const Model* Presentation::model_of(const Entity& entity) {
    // A save may name one that the game no longer has.
    return content.models.has(entity.model) ? &content.models.find(entity.model) : nullptr;
}

std::vector<ModelInstance> Presentation::models_for(const Seat& viewer, double distance) {
    std::vector<ModelInstance> models = viewer.requests.models;
    const auto is_near = [&](dvec3 point) { return glm::distance(point, viewer.camera.position) < distance; };
    const auto is_own_body = [&](const Entity* entity) {
        while (entity->parent != EntityId::none) entity = sim.entities.find(entity->parent);
        // Players pass through each other, and would otherwise see the inside of a head.
        const bool holds_camera =
            entity->player != 0 && glm::clamp(viewer.camera.position, entity->low() - 0.1,
                                              entity->high() + 0.1) == viewer.camera.position;
        return entity->absent || holds_camera ||
               (entity->player == viewer.number && !viewer.requests.own_camera);
    };
    for (const auto& entity : sim.entities.all()) {
        if (!entity->visible || entity->removed || entity->model.empty() || !is_near(entity->pose.position) ||
            is_own_body(entity.get()))
            continue;
        const Model* model = model_of(*entity);
        if (std::optional<ModelInstance> shown =
                model ? instance(*model, pose_of(*entity), entity->body.height) : std::nullopt) {
            shown->tint = entity->tint;
            shown->glow = static_cast<float>(entity->glow);
            shown->opacity = static_cast<float>(entity->opacity);
            shown->blend = entity->blend;
            models.push_back(*shown);
        }
    }
    for (const Particles::Speck& speck : particles.all()) {
        const Pose pose{.position = speck.position - speck.velocity * ((1 - blend) * tick_seconds),
                        .scale = speck.size * std::min(3 * (1 - speck.age / speck.seconds), 1.0)};
        if (std::optional<ModelInstance> shown =
                is_near(pose.position) ? instance(speck_, pose, speck.size) : std::nullopt) {
            shown->tint = speck.colour;
            shown->glow = speck.glow;
            shown->opacity = speck.opacity;
            shown->blend = speck.blend;
            shown->casts_shadow = false;
            models.push_back(*shown);
        }
    }
    return models;
}

}  // namespace gloam
