#include "store/saved_source.h"

#include <fmt/format.h>

#include "store/column_codec.h"

namespace gloam {
namespace {

struct Layers {
    std::shared_ptr<const SaveFile> file;
    std::shared_ptr<const ChunkSource> beneath;
    std::shared_ptr<Omissions> omissions;

    /// What the file has cached was found with the generated chunks in place, so it does not hold without
    /// them.
    bool are_whole() const { return beneath || !file->state().seed; }
};

class OverlaidColumn : public ColumnReader {
public:
    OverlaidColumn(const Layers& layers, ColumnPos position)
        : layers_(layers),
          saved_(layers.file->read(position)),
          beneath_(layers.beneath ? layers.beneath->open(position) : std::make_unique<StoredColumn>()) {}

    ChunkSpan span() const override {
        ChunkSpan span = beneath_->span();
        for (const auto& [y, blob] : saved_.chunks) span.include(y);
        return span;
    }
    int filled_from(int y) const override {
        return std::max(highest_key_from(saved_.chunks, y), beneath_->filled_from(y));
    }

    ChunkSpan solid(bool but_for_caves) const override { return beneath_->solid(but_for_caves); }
    std::vector<int> edited() const override {
        std::vector<int> heights;
        heights.reserve(saved_.chunks.size());
        for (const auto& [y, blob] : saved_.chunks) heights.push_back(y);
        return heights;
    }

    ChunkRef chunk(int y) override {
        const auto blob = saved_.chunks.find(y);
        ChunkRef saved = blob == saved_.chunks.end()
                             ? nullptr
                             : unless_damaged(blob->second, fmt::format("height {}", y),
                                              [&](ByteView bytes) { return layers_.file->decode(bytes); });
        if (saved) return saved;
        return beneath_->span().contains(y) ? beneath_->chunk(y) : empty_chunk();
    }

    std::shared_ptr<const SkyFloor> sky() const override {
        if (saved_.sky.empty() || !layers_.are_whole()) return nullptr;
        return unless_damaged(saved_.sky, "the sky", codec::decode_sky);
    }

    std::shared_ptr<const Tints> tints() const override {
        return saved_.tints.empty() ? beneath_->tints()
                                    : unless_damaged(saved_.tints, "the tints", codec::decode_tints);
    }

private:
    template <class Decode>
    std::invoke_result_t<Decode, ByteView> unless_damaged(ByteView blob, std::string_view part,
                                                          Decode decode) const {
        try {
            return decode(blob);
        } catch (const Damaged& damage) {
            layers_.omissions->add_damaged(fmt::format("{} of column {},{} of {}: {}", part,
                                                       saved_.position.x, saved_.position.y,
                                                       layers_.file->path().string(), damage.what()));
            return nullptr;
        }
    }

    const Layers& layers_;
    SavedColumn saved_;
    std::unique_ptr<ColumnReader> beneath_;
};

class SavedSource : public ChunkSource {
public:
    explicit SavedSource(Layers layers) : layers_(std::move(layers)) {}

    std::unique_ptr<ColumnReader> open(ColumnPos column) const override {
        return std::make_unique<OverlaidColumn>(layers_, column);
    }
    std::optional<std::vector<ColumnPos>> columns() const override {
        return layers_.beneath ? std::nullopt : std::optional(layers_.file->columns());
    }
    std::vector<ColumnPos> stored_columns() const override { return layers_.file->columns(); }

    std::shared_ptr<Tile> sketch(const TilePos& position) const override {
        return layers_.beneath ? layers_.beneath->sketch(position) : nullptr;
    }
    std::shared_ptr<Tile> kept_tile(const TilePos& position) const override {
        return layers_.are_whole() ? layers_.file->read_tile(position) : nullptr;
    }
    void keep_tile(const TilePos& position, const TileRef& tile) const override {
        if (layers_.are_whole()) layers_.file->keep_tile(position, tile);
    }
    Bytes kept_light(ChunkPos position) const override { return layers_.file->read_light(position); }
    void keep_light(ChunkPos position, const Bytes& baked) const override {
        layers_.file->keep_light(position, baked);
    }

private:
    Layers layers_;
};

}  // namespace

std::shared_ptr<const ChunkSource> saved_source(std::shared_ptr<const SaveFile> file,
                                                std::shared_ptr<const ChunkSource> beneath,
                                                std::shared_ptr<Omissions> omissions) {
    return std::make_shared<SavedSource>(Layers{std::move(file), std::move(beneath), std::move(omissions)});
}

}  // namespace gloam
