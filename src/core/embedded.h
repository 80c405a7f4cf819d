#pragma once

#include <span>
#include <string_view>

namespace gloam {

/// A file compiled into the program by cmake/Embed.cmake. Its bytes are aligned to four.
struct EmbeddedFile {
    std::string_view name;
    std::string_view bytes;
};

using EmbeddedFiles = std::span<const EmbeddedFile>;

inline const EmbeddedFile* find_file(EmbeddedFiles files, std::string_view name) {
    for (const EmbeddedFile& file : files)
        if (file.name == name) return &file;
    return nullptr;
}

}  // namespace gloam
