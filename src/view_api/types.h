#pragma once

#include "client/presentation.h"
#include "script/api.h"
#include "voxel/checks.h"

namespace gloam {

/// Throws BadInput unless a view is being drawn, which under `gloam test` is not a given.
inline Seat& seat_of(Presentation& shown) {
    if (!shown.seat) throw BadInput("nothing is being drawn", "call it in events.on(\"draw\")");
    return *shown.seat;
}

/// The interface's own font for no name; otherwise `mono`, or one of the game's files.
std::string font_named(Presentation& shown, const std::string& name);

template <>
struct script::Lua<ui::Colour> {
    static std::string type(Reference&) { return "integer|string"; }
    static ui::Colour read(const Value& value);
};

template <>
struct script::Lua<ui::Align> : Choice<ui::Align> {
    static constexpr std::array names{"left", "center", "right"};
};

}  // namespace gloam
