#include "store/autosave.h"

#include "core/error.h"

namespace gloam {

void Autosave::start(const WorldState& state) {
    if (!jobs_.idle()) return;
    constexpr double before_all_else = -1;
    jobs_.submit(before_all_else, [this, state, columns = world_.unsaved()] {
        std::vector<SavedColumn> encoded(columns.size());
        pool_.for_each(columns.size(), [&](size_t i) { encoded[i] = file_.encode(columns[i]); });
        file_.write(encoded, state);
        return [this, columns] { world_.mark_saved(columns); };
    });
}

bool Autosave::poll() {
    const bool under_way = !jobs_.idle();
    jobs_.collect();
    return under_way && jobs_.idle();
}

void Autosave::wait() {
    jobs_.wait();
    try {
        poll();
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the next save tries again, and reports.
    }
}

void Autosave::save_now(const WorldState& state) {
    wait();
    start(state);
    jobs_.wait();
    poll();
}

}  // namespace gloam
