#pragma once

#include <nlohmann/json.hpp>

#include "core/bytes.h"

namespace gloam {

using Json = nlohmann::json;

/// Comments are allowed, as they are by Minecraft. Throws Damaged.
inline Json parse_pack_json(const Bytes& bytes) {
    const auto shallow = [](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
        if (depth > 64) throw Damaged("it nests deeper than the limit of 64");
        return true;
    };
    Json parsed = Json::parse(bytes, shallow, false, true);
    if (!parsed.is_object()) throw Damaged("it is not valid JSON");
    return parsed;
}

}  // namespace gloam
