#pragma once

#include <btBulletDynamicsCommon.h>

#include <algorithm>

#include "physics/rigid_world.h"

namespace gloam {

inline btVector3 to_bullet(dvec3 vector) {
    return {vector.x, vector.y, vector.z};
}
inline btTransform to_bullet(dvec3 position, const glm::dquat& turn) {
    return btTransform({turn.x, turn.y, turn.z, turn.w}, to_bullet(position));
}
inline dvec3 from_bullet(const btVector3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

/// Finds what may touch by sweeping along x. Bullet's own tree is shaped by the addresses of its nodes, so
/// with that a replay would part from its recording.
///
/// Each body has its own copy of the blocks round it, whose user pointer is that body, and which meets
/// nothing else.
class SweepBroadphase : public btSimpleBroadphase {
public:
    enum Group : uint8_t { bodies = 1, blocks = 2, characters = 4 };

    using btSimpleBroadphase::btSimpleBroadphase;

    void calculateOverlappingPairs(btDispatcher* dispatcher) override {
        Parted parted;
        m_pairCache->processAllOverlappingPairs(&parted, dispatcher);
        std::vector<btBroadphaseProxy*> sorted;
        for (int i = 0; i <= m_LastHandleIndex; ++i) {
            btBroadphaseProxy* proxy = &m_pHandles[i];
            if (!proxy->m_clientObject) continue;
            if (proxy->m_collisionFilterGroup != blocks)
                sorted.push_back(proxy);
            else
                pair(proxy, static_cast<btCollisionObject*>(object_of(proxy).getUserPointer())
                                ->getBroadphaseHandle());
        }
        std::ranges::stable_sort(sorted, {},
                                 [](const btBroadphaseProxy* proxy) { return proxy->m_aabbMin.x(); });
        for (size_t i = 0; i < sorted.size(); ++i)
            for (size_t k = i + 1; k < sorted.size() && sorted[k]->m_aabbMin.x() <= sorted[i]->m_aabbMax.x();
                 ++k)
                pair(sorted[i], sorted[k]);
    }

private:
    struct Parted : btOverlapCallback {
        bool processOverlap(btBroadphasePair& pair) override { return !meet(pair.m_pProxy0, pair.m_pProxy1); }
    };

    static btCollisionObject& object_of(const btBroadphaseProxy* proxy) {
        return *static_cast<btCollisionObject*>(proxy->m_clientObject);
    }
    static bool meet(const btBroadphaseProxy* one, const btBroadphaseProxy* other) {
        return TestAabbAgainstAabb2(one->m_aabbMin, one->m_aabbMax, other->m_aabbMin, other->m_aabbMax);
    }
    void pair(btBroadphaseProxy* one, btBroadphaseProxy* other) {
        if (meet(one, other)) m_pairCache->addOverlappingPair(one, other);
    }
};

}  // namespace gloam
