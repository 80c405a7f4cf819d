#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace gloam {

/// `namespace:name[key=value,...]`, taken apart.
struct BlockName {
    std::string id;
    std::map<std::string, std::string> properties;

    /// Throws BadInput if the brackets or a property are malformed.
    static BlockName parse(std::string_view text);
    static std::optional<BlockName> try_parse(std::string_view text);
    /// Whether parsing text() gives this name back.
    bool well_formed() const;
    /// With the properties in alphabetical order, so that equal states have equal text.
    std::string text() const;
};

/// `name` without its properties.
inline std::string_view block_id(std::string_view name) {
    return name.substr(0, name.find('['));
}

}  // namespace gloam
