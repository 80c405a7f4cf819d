#include "render/bake/zone_job.h"

#include <algorithm>
#include <utility>

#include "render/sky/sky_fit.h"

namespace gloam {
namespace {

/// Points under the open sky and under cover are judged apart, since either may be few and yet all that is
/// seen.
constexpr size_t open_witnesses = 12;
constexpr size_t covered_witnesses = 24;
constexpr int witness_batches = 2;
constexpr float unseen_change = 0.025f;
/// A lamp's shadow may be as small as one point.
constexpr float shadow_change = 0.4f;
/// Of batches. Where the flood fill is dim, the light comes from somewhere small, which few paths would miss.
constexpr int fewest_in_the_open = 4;
constexpr int fewest_in_dim_light = 16;
constexpr double most_at_a_twentieth = 256;
/// Noise in light that is fainter than this does not show.
constexpr double faint = 0.01;

bool is_dim(const BakePoint& point) {
    return point.flood != 0 && point.flood != max_light;
}

bool is_open(const BakePoint& point) {
    return (point.flood & max_light) == max_light;
}

/// As a share of their mean.
float difference(const TracedLight& a, const TracedLight& b) {
    const vec3 ones(1);
    return 2 * glm::dot(glm::abs(a.daylight - b.daylight) + glm::abs(a.lamplight - b.lamplight), ones) /
           glm::dot(a.daylight + b.daylight + a.lamplight + b.lamplight + static_cast<float>(faint), ones);
}

}  // namespace

double ZoneJob::Tally::variance() const {
    return std::max(squares - brightness * brightness / batches, 0.0) / (batches - 1);
}

TracedLight ZoneJob::Tally::mean() const {
    TracedLight light;
    light.add(sum, 1 / static_cast<float>(batches));
    return light;
}

ZoneJob::ZoneJob(const ZoneLayout& layout, ChunkPos chunk, const Frame& frame, const ZoneLight* earlier,
                 uint64_t begun)
    : era(begun),
      layout_(layout),
      chunk_(chunk),
      settings_(frame.settings.bake),
      sun_(frame.uniforms.sun_direction),
      tallies_(layout.points.size()) {
    choose_witnesses(frame.packet.lamps);
    // Indoors, a small patch of sun may give most of the light, and a few paths could miss its moving.
    const auto is_daylit_room = [](const BakePoint& point) {
        return !is_open(point) && (point.flood & max_light) > 0;
    };
    if (!earlier || earlier->noise > static_cast<float>(settings_.noise) ||
        (glm::distance(earlier->sun, sun_) > 1e-3f && std::ranges::any_of(layout.points, is_daylit_room))) {
        plan_round();
        return;
    }
    to_check_ = earlier->witness;
    for (const auto& [point, light] : witnesses_) ask(point, witness_batches);
}

void ZoneJob::choose_witnesses(std::span<const Lamp> lamps) {
    for (const Lamp& lamp : lamps) {
        for (size_t point = 0; point < layout_.surface_points() && lamp.mode == Lamp::Mode::baked; ++point) {
            if (!lamp.reaches(dvec3(origin_of(chunk_)) + dvec3(layout_.points[point].position))) continue;
            witnesses_[point] = {};
            is_lamplit_ = true;
        }
    }
    for (const bool open : {false, true}) {
        std::vector<size_t> points;
        for (size_t point = 0; point < tallies_.size(); ++point)
            if (is_open(layout_.points[point]) == open) points.push_back(point);
        const size_t count = std::min(points.size(), open ? open_witnesses : covered_witnesses);
        for (size_t i = 0; i < count; ++i) witnesses_[points[i * points.size() / count]] = {};
    }
}

bool ZoneJob::agrees_with(const std::vector<BakedLight>& earlier) const {
    if (earlier.size() != witnesses_.size()) return false;
    vec2 excess(0);
    auto before = earlier.begin();
    for (const auto& [point, light] : witnesses_) {
        const TracedLight was = before++->unpacked();
        if (is_lamplit_ &&
            difference({.lamplight = light.lamplight}, {.lamplight = was.lamplight}) > shadow_change)
            return false;
        excess[is_open(layout_.points[point]) ? 1 : 0] += difference(light, was) - unseen_change;
    }
    return excess.x <= 0 && excess.y <= 0;
}

void ZoneJob::ask(size_t point, int batches) {
    for (int batch = tallies_[point].batches; batch < batches; ++batch, ++outstanding_)
        waiting_.push_back({&layout_.points[point], chunk_, batch});
}

void ZoneJob::hand_out(size_t limit, std::vector<BakeItem>& items) {
    for (; items.size() < limit && !waiting_.empty(); waiting_.pop_front()) items.push_back(waiting_.front());
}

void ZoneJob::take(const BakeItem& item, const ItemLight& found) {
    const size_t point = item.point - layout_.points.data();
    Tally& tally = tallies_[point];
    tally.sum.add(found.light, 1);
    tally.brightness += found.brightness;
    tally.squares += found.brightness * found.brightness;
    tally.buried += found.buried;
    ++tally.batches;
    if (const auto witness = witnesses_.find(point);
        witness != witnesses_.end() && item.batch < witness_batches)
        witness->second.add({found.light.daylight, found.light.lamplight}, 1.0f / witness_batches);
    if (--outstanding_ > 0 || (to_check_ && agrees_with(*to_check_))) return;
    to_check_.reset();
    plan_round();
}

void ZoneJob::plan_round() {
    // A point that has missed a bright patch so far looks sure of itself, but its neighbours know better.
    dvec2 pooled(0, 1e-9);
    for (size_t point = 0; point < tallies_.size(); ++point) {
        const Tally& tally = tallies_[point];
        if (tally.batches > 1 && is_dim(layout_.points[point]) && tally.brightness > 0)
            pooled += dvec2(tally.variance() / (tally.brightness / tally.batches + faint), 1);
    }
    const auto most = static_cast<int>(most_at_a_twentieth * std::min(0.05 / settings_.noise, 4.0));
    for (size_t point = 0; point < tallies_.size(); ++point) {
        const Tally& tally = tallies_[point];
        const bool dim = is_dim(layout_.points[point]);
        const int fewest = dim ? fewest_in_dim_light : fewest_in_the_open;
        if (tally.batches < fewest) {
            ask(point, fewest);
            continue;
        }
        const double level = tally.brightness / tally.batches + faint;
        const double variance = dim ? (tally.variance() + pooled.x / pooled.y * level) / 2 : tally.variance();
        const double allowed = settings_.noise * level * (point < layout_.surface_points() ? 1 : 2);
        if (!tally.is_buried() && variance / tally.batches > allowed * allowed)
            ask(point, std::min(2 * tally.batches, most));
    }
}

std::vector<TracedLight> ZoneJob::surface_light() const {
    std::vector<TracedLight> lights(layout_.surface_points());
    std::vector<float> weights(lights.size());
    // A point that a slab or a stair covers takes the light of the rest of its faces.
    for (const ZoneLayout::Lightmap& map : layout_.lightmaps) {
        const auto points =
            std::span(layout_.texels).subspan(map.first_texel, static_cast<size_t>(map.side) * map.side);
        for (const uint32_t covered : points) {
            if (!tallies_[covered].is_buried()) continue;
            for (const uint32_t bare : points) {
                if (tallies_[bare].is_buried()) continue;
                lights[covered].add(tallies_[bare].mean(), 1);
                ++weights[covered];
            }
        }
    }
    for (size_t point = 0; point < lights.size(); ++point) {
        const TracedLight sum = std::exchange(lights[point], {});
        weights[point] > 0 ? lights[point].add(sum, 1 / weights[point])
                           : lights[point].add(tallies_[point].mean(), 1);
        if (!settings_.directional.value_or(true))
            lights[point].daylight_lean = lights[point].lamplight_lean = vec3(0);
    }
    return lights;
}

BakedLight ZoneJob::probe_light(size_t probe) const {
    TracedLight light;
    for (int side = 0; side < side_count; ++side) {
        const Tally& tally = tallies_[layout_.surface_points() + probe * side_count + side];
        if (tally.is_buried()) return BakedLight::buried();
        const TracedLight seen = tally.mean();
        const vec3 way = 3.0f * vec3(normal_of(side));
        light.add(
            {seen.daylight, seen.lamplight, way * luminance(seen.daylight), way * luminance(seen.lamplight)},
            1.0f / side_count);
    }
    return BakedLight(light);
}

std::optional<ZoneLight> ZoneJob::result() const {
    if (to_check_) return std::nullopt;
    ZoneLight light{.sun = sun_, .noise = static_cast<float>(settings_.noise)};
    for (const auto& [point, found] : witnesses_) light.witness.emplace_back(found);
    for (const TracedLight& value : surface_light()) light.values.emplace_back(value);
    for (size_t probe = 0; probe < layout_.probes.size(); ++probe) light.values.push_back(probe_light(probe));
    return light;
}

}  // namespace gloam
