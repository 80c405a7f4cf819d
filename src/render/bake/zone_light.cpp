#include "render/bake/zone_light.h"

#include "core/compression.h"

namespace gloam {
namespace {

constexpr uint8_t version = 1;
constexpr size_t max_bytes = size_t{256} << 20;
/// A witness adds up square roots, so this is a twentieth of the light.
constexpr float unseen_change = 0.025f;

bool are_close(vec3 a, vec3 b) {
    const vec3 most = glm::max(a, b);
    return glm::all(glm::lessThanEqual(glm::abs(a - b), vec3(unseen_change * std::max({most.x, most.y, most.z}) + 1e-3f)));
}

}  // namespace

bool Witness::agrees_with(const Witness& other) const {
    return are_close(daylight, other.daylight) && are_close(lamplight, other.lamplight);
}

Bytes encode_light(const std::map<int, const ZoneLight*>& zones) {
    Bytes bytes{version};
    for (const auto& [number, light] : zones) {
        bytes.push_back(number);
        append<std::endian::little>(bytes, light->key);
        for (const vec3 sum : {light->witness.daylight, light->witness.lamplight})
            for (int i = 0; i < 3; ++i) append<std::endian::little>(bytes, glm::floatBitsToUint(sum[i]));
        append<std::endian::little>(bytes, static_cast<uint32_t>(light->values.size()));
        for (int word = 0; word < 4; ++word)
            for (const BakedLight& value : light->values) append<std::endian::little>(bytes, value.words[word]);
    }
    return compress_zstd(bytes);
}

std::map<int, ZoneLight> decode_light(ByteView blob) {
    std::map<int, ZoneLight> zones;
    if (blob.empty()) return zones;
    try {
        Bytes buffer;
        ByteReader reader(decompress(blob, Compression::zstd, max_bytes, buffer));
        if (reader.byte() != version) return zones;
        while (!reader.done()) {
            ZoneLight& light = zones[reader.byte()];
            light.key = reader.little<uint64_t>();
            for (vec3* sum : {&light.witness.daylight, &light.witness.lamplight})
                for (int i = 0; i < 3; ++i) (*sum)[i] = glm::uintBitsToFloat(reader.little<uint32_t>());
            const auto count = reader.little<uint32_t>();
            ByteReader words(reader.take(uint64_t{count} * sizeof(BakedLight)));
            light.values.resize(count);
            for (int word = 0; word < 4; ++word)
                for (BakedLight& value : light.values) value.words[word] = words.little<uint32_t>();
        }
    } catch (const Damaged&) {
        zones.clear();
    }
    return zones;
}

}  // namespace gloam
