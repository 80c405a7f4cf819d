#pragma once

#include "assets/content.h"
#include "formats/input.h"

namespace gloam {

/// The base pack, with any resource packs over it.
class BaseContent : public Content {
public:
    /// Only what shows or exports blocks needs their textures.
    BaseContent(GameFiles game, const std::vector<std::string>& packs, bool with_textures);

    /// Says on standard error what was left out of `input`, or had to be guessed.
    void report_omissions(const Input& input) const;

private:
    std::shared_ptr<Omissions> broken_assets_ = std::make_shared<Omissions>();
};

}  // namespace gloam
