#include "render/bake/zone_light.h"

#include "core/compression.h"

namespace gloam {
namespace {

constexpr uint8_t version = 1;
constexpr size_t max_bytes = size_t{256} << 20;

/// Like words lie together, which compresses better.
void append_texels(Bytes& bytes, const std::vector<BakedLight>& texels) {
    append<std::endian::little>(bytes, static_cast<uint32_t>(texels.size()));
    for (int word = 0; word < 4; ++word)
        for (const BakedLight& texel : texels) append<std::endian::little>(bytes, texel.words[word]);
}

std::vector<BakedLight> read_texels(ByteReader& reader) {
    const auto count = reader.little<uint32_t>();
    ByteReader words(reader.take(uint64_t{count} * sizeof(BakedLight)));
    std::vector<BakedLight> texels(count);
    for (int word = 0; word < 4; ++word)
        for (BakedLight& texel : texels) texel.words[word] = words.little<uint32_t>();
    return texels;
}

}  // namespace

Bytes encode_light(const std::map<int, const ZoneLight*>& zones) {
    Bytes bytes{version};
    for (const auto& [number, light] : zones) {
        bytes.push_back(number);
        append<std::endian::little>(bytes, light->key);
        for (const float value : {light->sun.x, light->sun.y, light->sun.z, light->noise})
            append<std::endian::little>(bytes, glm::floatBitsToUint(value));
        append_texels(bytes, light->witness);
        append_texels(bytes, light->values);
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
            for (float* number : {&light.sun.x, &light.sun.y, &light.sun.z, &light.noise})
                *number = glm::uintBitsToFloat(reader.little<uint32_t>());
            light.witness = read_texels(reader);
            light.values = read_texels(reader);
        }
    } catch (const Damaged&) {
        zones.clear();
    }
    return zones;
}

}  // namespace gloam
