#include "render/trace/scene.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/compression.h"
#include "render/trace/empty_cubes.h"

namespace gloam {
namespace {

/// Rays that are in no node read these, and make no use of them.
constexpr size_t spare_words = 512;
constexpr double mebibyte = 1 << 20;

Box chunks_round(const Box& blocks) {
    return chunks_of(blocks.grown(2));
}

double volume_of(const Box& box) {
    const dvec3 size(box.exact_size());
    return size.x * size.y * size.z;
}

void require_room(double bytes, double budget) {
    if (bytes > budget)
        throw BadInput(fmt::format("tracing the scene needs {:.0f} MiB, and there is room for {:.0f}",
                                   std::ceil(bytes / mebibyte), budget / mebibyte),
                       "crop it with --box, or lower --distance");
}

}  // namespace

Box TraceScene::Node::blocks(const Box& cells) const {
    const Box own = cells.moved(origin_of(position.chunk()));
    const int size = 1 << position.tile.level;
    return {own.low * size, own.high * size + (size - 1)};
}

void TraceScene::take(const std::vector<MeshUpdate>& updates) {
    for (const auto& [position, mesh] : updates) {
        const std::tuple key(position.tile.level, position.tile.column.x, position.tile.column.y, position.y);
        Node node{position};
        has_changed_ = has_changed_ || !node.blocks(blocks_of(ChunkPos(0))).intersection(reach_).empty();
        nodes_.erase(key);
        if (!mesh || mesh->quads.empty()) continue;
        node.mesh = std::make_shared<Mesh>(*mesh);
        nodes_[key] = std::move(node);
    }
}

void TraceScene::fit(gpu::FrameGraph& graph, const Box& reach, dvec3 eye) {
    if (!has_changed_ && reach == reach_ && eye == eye_) return;
    reach_ = reach;
    eye_ = eye;
    std::vector<Node*> shown;
    for (auto& [key, node] : nodes_) {
        if (!node.blocks(blocks_of(ChunkPos(0))).intersection(reach).empty()) {
            shown.push_back(&node);
            continue;
        }
        node.traced.reset();
        node.first_word.reset();
    }
    build(shown);
    std::erase_if(shown, [](const Node* node) { return node->word_count == 0; });

    Box bounds;
    int alignment = chunk_side;
    for (const Node* node : shown) {
        bounds.include(node->blocks(node->traced->cells));
        alignment = std::max(alignment, node->position.tile.side());
    }
    if (shown.empty()) bounds.include(block_of(eye));
    origin_ = glm::round(glm::clamp(eye, dvec3(bounds.low), dvec3(bounds.high)) / double(alignment)) *
              double(alignment);
    upload(graph, shown, bounds);
    index(graph, shown, bounds);
    has_changed_ = false;
    ++revision_;
}

void TraceScene::build(std::span<Node* const> nodes) {
    std::vector<Node*> lacking;
    std::ranges::copy_if(nodes, std::back_inserter(lacking), [](const Node* node) { return !node->traced; });
    for (const Node* node : lacking) patches_.learn(*node->mesh);
    pool_.for_each(lacking.size(), [&](size_t i) {
        Node& node = *lacking[i];
        node.traced = std::make_unique<TraceNode>(*node.mesh, node.position.tile.level, patches_);
        node.word_count = node.traced->words.size();
    });
}

void TraceScene::upload(gpu::FrameGraph& graph, const std::vector<Node*>& shown, const Box& bounds) {
    size_t all = spare_words;
    size_t fresh = 0;
    for (const Node* node : shown) {
        all += node->word_count;
        fresh += node->first_word ? 0 : node->word_count;
    }
    const size_t most_words =
        std::min<size_t>(graph.device().properties().limits.maxTexelBufferElements, ~filled_word);
    require_room((static_cast<double>(all) + volume_of(chunks_round(bounds))) * sizeof(uint32_t),
                 static_cast<double>(std::min(budget_, std::bit_floor(most_words) * sizeof(uint32_t))));

    // New nodes go at the end, until there is no room there and all are packed again.
    if (!cells_ || (words_used_ + fresh) * sizeof(uint32_t) > cells_->size()) {
        for (Node* node : shown)
            if (std::exchange(node->first_word, std::nullopt)) node->traced.reset();
        build(shown);
        cells_ = &graph.buffer("traced cells",
                               std::min(all + all / 4, std::bit_floor(most_words)) * sizeof(uint32_t));
        words_used_ = spare_words;
    }
    std::vector<gpu::FrameGraph::Part> parts;
    for (Node* node : shown) {
        if (node->first_word) continue;
        parts.push_back(
            {graph.upload(std::exchange(node->traced->words, {})), cells_, words_used_ * sizeof(uint32_t)});
        node->first_word = std::exchange(words_used_, words_used_ + node->word_count);
    }
    graph.store(std::move(parts));
}

void TraceScene::index(gpu::FrameGraph& graph, const std::vector<Node*>& shown, const Box& bounds) {
    const Box chunks = chunks_round(bounds);
    const ivec3 size = chunks.size();
    const auto place_of = [&](ivec3 offset) { return (offset.y * size.z + offset.z) * size.x + offset.x; };
    const auto for_each_place = [&](const Node& node, auto visit) {
        chunks_of(node.blocks(node.traced->cells)).for_each([&](ChunkPos chunk) {
            visit(place_of(chunk - chunks.low));
        });
    };
    std::vector<uint8_t> filled(static_cast<size_t>(volume_of(chunks)));
    for (const Node* node : shown) for_each_place(*node, [&](int place) { filled[place] = 1; });
    std::vector<uint32_t> words;
    find_empty_cubes(filled, size, words);

    emitters_.clear();
    hash_ = 0;
    for (const Node* node : shown) {
        const uint32_t word = filled_word | node->first_word.value_or(0) | node->position.tile.level;
        for_each_place(*node, [&](int place) { words[place] = word; });
        hash_ = hash_with(hash_ + node->traced->hash, node->position.chunk());
        for (Emitter emitter : node->traced->emitters) {
            emitter.position += dvec3(origin_of(node->position.chunk())) - origin_;
            emitters_.push_back(emitter);
        }
    }
    grid_ = &graph.filled("traced grid", words);
    // A ray from outside starts a block short of all that there is, in a cell that is empty.
    uniforms_ = {.low = dvec3(bounds.low) - 1.0 - origin_,
                 .grid_offset = place_of(ivec3(origin_ / double{chunk_side}) - chunks.low),
                 .high = dvec3(bounds.high) + 2.0 - origin_,
                 .grid_last = static_cast<int>(words.size()) - 1,
                 .grid_steps = {size.x, size.x * size.z}};
}

gpu::Bindings TraceScene::read(gpu::Pass& pass) const {
    return {{slot_grid, pass.read(*grid_, VK_FORMAT_R32_UINT)},
            {slot_cells, pass.read(*cells_, VK_FORMAT_R32_UINT)}};
}

}  // namespace gloam
