#pragma once

#include <deque>

#include "render/bake/point_tracer.h"
#include "render/bake/zone_light.h"
#include "render/settings.h"

namespace gloam {

/// The tracing for one zone. It goes in rounds, in which each point that is still unsure doubles its paths.
class ZoneJob {
public:
    /// Given `earlier` light, it first checks that, and ends there if all is as it was. The layout must
    /// outlive it.
    ZoneJob(const ZoneLayout& layout, ChunkPos chunk, const Frame& frame, const ZoneLight* earlier,
            uint64_t begun);

    /// Adds to `items` until there are `limit`, or its round has no more.
    void hand_out(size_t limit, std::vector<BakeItem>& items);
    /// What one of those found.
    void take(const BakeItem& item, const ItemLight& found);
    /// Once all that it has handed out has come back.
    bool is_done() const { return waiting_.empty(); }
    /// Nothing, if the witness still holds. It has no key.
    std::optional<ZoneLight> result() const;

    /// In which it began. Its witness is of then, and so tells of any change since.
    const uint64_t era;

private:
    struct Tally {
        TracedLight sum;
        double brightness = 0;
        double squares = 0;
        float buried = 0;
        int batches = 0;

        bool is_buried() const { return buried > 0.3f * static_cast<float>(batches); }
        double variance() const;
        TracedLight mean() const;
    };

    void choose_witnesses(std::span<const Lamp> lamps);
    bool agrees_with(const std::vector<BakedLight>& earlier) const;
    void ask(size_t point, int batches);
    void plan_round();
    std::vector<TracedLight> surface_light() const;
    BakedLight probe_light(size_t probe) const;

    const ZoneLayout& layout_;
    ChunkPos chunk_;
    BakeSettings settings_;
    vec3 sun_;
    std::optional<std::vector<BakedLight>> to_check_;
    /// By point.
    std::map<size_t, TracedLight> witnesses_;
    bool is_lamplit_ = false;
    std::vector<Tally> tallies_;
    std::deque<BakeItem> waiting_;
    size_t outstanding_ = 0;
};

}  // namespace gloam
