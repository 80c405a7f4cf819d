#pragma once

#include <stdexcept>
#include <string>

namespace gloam {

/// A failure to report to the user: what went wrong, and what to do about it.
class Error : public std::runtime_error {
public:
    Error(const std::string& cause, const std::string& remedy) : runtime_error(cause + "; " + remedy) {}

protected:
    explicit Error(const std::string& message) : runtime_error(message) {}
};

/// An Error in what the user gave: a flag, a file or a script.
class BadInput : public Error {
public:
    BadInput(const std::string& cause, const std::string& remedy) : Error(cause, remedy) {}
    /// For a message that is already whole, such as a script's.
    explicit BadInput(const std::string& message) : Error(message) {}
};

/// Runs `work`, and puts what `place()` returns in front of any BadInput that it throws.
template <class Place, class Work>
auto blaming(Place place, Work work) {
    try {
        return work();
    } catch (const BadInput& error) {
        throw BadInput(std::string(place()) + ": " + error.what());
    }
}

}  // namespace gloam
