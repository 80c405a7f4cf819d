#include "sim/entities.h"

#include "support/base.h"

namespace gloam::test {
namespace {

TEST(Entities, QueriesAgreeWithLookingAtEachOne) {
    Entities entities;
    Random random(4);
    const auto anywhere = [&] { return dvec3(random.between(ivec3(-4000), ivec3(4000))) / 100.0; };
    for (int i = 0; i < 3000; ++i) entities.spawn(i % 2 == 0 ? "even" : "odd");
    size_t found = 0;
    for (int round = 0; round < 200; ++round) {
        for (const auto& entity : entities.all()) {
            if (round > 0 && !random.chance(0.05f)) continue;
            entity->body.half_width = random.chance(0.02f) ? 9 : 2 * random.unit();
            entity->body.height = 2.2 * random.unit();
            entities.place(*entity, anywhere());
            if (random.chance(0.02f)) entities.remove(*entity);
        }
        if (round % 3 == 0) entities.sweep();
        const dvec3 centre = anywhere();
        const double radius = 12 * random.unit();
        std::vector<EntityId> expected;
        for (const auto& entity : entities.all()) {
            const dvec3 gap = glm::max(glm::max(entity->low() - centre, centre - entity->high()), 0.0);
            if (!entity->removed && entity->kind == "odd" && glm::length(gap) <= radius)
                expected.push_back(entity->id);
        }
        EXPECT_THAT(entities.near(centre, radius, "odd"), testing::UnorderedElementsAreArray(expected));
        found += expected.size();
    }
    EXPECT_GT(found, 1000);
}

TEST(Entities, ChildrenFollowTheirParentsAndGoWithThem) {
    Entities entities;
    Entity& tower = entities.spawn("");
    Entity& turret = entities.spawn("");
    Entity& muzzle = entities.spawn("");
    entities.place(turret, {0, 3, 0});
    entities.place(muzzle, {0, 3, -2});
    entities.set_parent(turret, tower.id);
    entities.set_parent(muzzle, turret.id);
    tower.yaw = 90;
    tower.scale = 2;
    turret.pitch = 30;
    entities.place(tower, {100, 0, 0});
    EXPECT_LT(glm::distance(muzzle.body.position, {100 + 4 * std::cos(pi / 6), 6 + 4 * std::sin(pi / 6), 0}),
              1e-9);

    const auto hit = entities.raycast({90, 6.25, 0}, {1, 0, 0}, 50, EntityId::none);
    EXPECT_EQ(hit, std::pair(turret.id, 9.75));
    EXPECT_THAT(refusal([&] { entities.set_parent(tower, muzzle.id); }), HasSubstr("hang from itself"));
    entities.remove(turret);
    entities.sweep();
    EXPECT_EQ(entities.all().size(), 1);
}

}  // namespace
}  // namespace gloam::test
