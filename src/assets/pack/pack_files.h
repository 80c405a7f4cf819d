#pragma once

#include <optional>

#include "core/files.h"

namespace gloam {

/// The `assets` trees of several resource packs, as one. A pack is a folder, a zip or a jar.
class PackFiles {
public:
    /// Later packs lie over earlier ones. Throws BadInput if one is not a resource pack.
    explicit PackFiles(const std::vector<Path>& packs);
    PackFiles(const PackFiles&) = delete;
    PackFiles& operator=(const PackFiles&) = delete;
    ~PackFiles();

    /// Where `name`, such as `minecraft:block/stone`, lies in the topmost pack that has it.
    std::optional<std::string> find(std::string_view name, std::string_view folder,
                                    std::string_view ending) const;
    /// Nothing if there is no such file. Throws Damaged.
    static std::optional<Bytes> read(const std::string& found);

private:
    void mount(const Path& pack);
    void unmount();

    std::vector<std::string> mounted_;
    std::vector<std::string> roots_;  ///< Topmost first.
};

}  // namespace gloam
