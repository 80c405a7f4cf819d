#include "script/api.h"

#include "script/annotations.h"

namespace gloam::script {

Api::Declaration Api::function(std::string name, Side side) {
    return {*this, std::move(name), side};
}

Api::Declaration Api::internal(const std::string& name) {
    return {*this, "", Side::any, name};
}

void Api::library(EmbeddedFiles files, std::string_view name) {
    libraries_.push_back(*find_file(files, name));
    read_annotations(libraries_.back().bytes, reference_);
}

Binding Api::Declaration::describe(const std::vector<std::string>& parameter_types,
                                   const std::vector<std::string>& result_types) {
    if (!hidden_path_.empty()) {
        doc_.parameters.resize(parameter_types.size(), {"value"});
        return {doc_.name, hidden_path_, doc_.side};
    }
    const size_t colon = doc_.name.find(':');
    const bool is_method = colon != std::string::npos;
    const auto add_types = [&](std::vector<ItemDoc>& items, std::span<const std::string> types) {
        if (items.size() != types.size())
            throw std::logic_error(doc_.name + " documents more or less than it has");
        for (size_t i = 0; i < items.size(); ++i) items[i].type = types[i];
    };
    add_types(doc_.parameters, std::span(parameter_types).subspan(is_method ? 1 : 0));
    add_types(doc_.results, result_types);
    api_.reference_.functions.push_back(doc_);
    if (!is_method) return {doc_.name, "globals." + doc_.name, doc_.side};
    doc_.parameters.insert(doc_.parameters.begin(), {"self (call it with a colon)"});
    return {doc_.name, fmt::format("{}.methods.{}", object_class, doc_.name.substr(colon + 1)), doc_.side};
}

}  // namespace gloam::script
