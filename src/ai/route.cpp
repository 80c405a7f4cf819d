#include "ai/route.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace gloam {
namespace {

constexpr size_t neighbour_count = 8;
constexpr int longest_run = 3;
constexpr int longest_jolt = 30;
constexpr int jolts_per_stop = 80;
constexpr int most_jolts = 40'000;

class Tour {
public:
    explicit Tour(std::span<const dvec3> stops)
        : stops_(stops), count_(static_cast<int>(stops.size())), places_(count_), is_queued_(count_) {
        find_neighbours();
        go_to_the_nearest();
        for (const int stop : order_) look_at(stop);
        descend();
    }

    void jolt_and_keep_if_better(Random& random) {
        swaps_.clear();
        change_ = 0;
        // Two runs that follow each other change places.
        const int reach = std::min(longest_jolt, (count_ - 2) / 2);
        const int before = random.between(0, count_ - 1);
        const int middle = before + random.between(1, reach);
        const int end = middle + random.between(1, reach);
        const std::array<int, 6> ends{at(before),     at(before + 1), at(middle),
                                      at(middle + 1), at(end),        at(end + 1)};
        swap_edges(ends[0], ends[1], ends[4], ends[5]);
        swap_edges(ends[0], ends[4], ends[3], ends[2]);
        swap_edges(ends[4], ends[2], ends[1], ends[5]);
        descend();
        for (size_t i = swaps_.size(); change_ > 0 && i-- > 0;) reverse(swaps_[i].first, swaps_[i].second);
    }

    std::vector<int> order() const {
        std::vector<int> order = order_;
        std::ranges::rotate(order, order.begin() + places_[0]);
        return order;
    }

private:
    double gap(int a, int b) const { return glm::distance(stops_[a], stops_[b]); }
    int at(int place) const { return order_[place % count_]; }
    int beside(int stop, bool forwards) const {
        const int place = places_[stop] + (forwards ? 1 : count_ - 1);
        return order_[place < count_ ? place : place - count_];
    }

    void find_neighbours() {
        std::vector<std::pair<double, int>> others;
        for (int stop = 0; stop < count_; ++stop) {
            others.clear();
            for (int other = 0; other < count_; ++other) {
                const dvec3 apart = stops_[other] - stops_[stop];
                if (other != stop) others.emplace_back(glm::dot(apart, apart), other);
            }
            const std::span nearest = std::span(others).first(std::min(neighbour_count, others.size()));
            std::ranges::partial_sort(others, others.begin() + std::ssize(nearest));
            neighbours_.emplace_back();
            for (const auto& [squared, other] : nearest) neighbours_.back().push_back(other);
            slack_ = std::max(slack_, 1e-12 * gap(0, stop));
        }
    }

    void go_to_the_nearest() {
        order_.resize(count_);
        std::iota(order_.begin(), order_.end(), 0);
        for (auto next = order_.begin() + 1; next != order_.end(); ++next)
            std::iter_swap(next, std::ranges::min_element(next, order_.end(), {},
                                                          [&](int stop) { return gap(next[-1], stop); }));
        for (int place = 0; place < count_; ++place) places_[order_[place]] = place;
    }

    void look_at(int stop) {
        if (!is_queued_[stop]) queue_.push_back(stop);
        is_queued_[stop] = true;
    }

    void reverse(int first, int length) {
        for (int low = first, high = (first + length - 1) % count_; length > 1; length -= 2) {
            std::swap(order_[low], order_[high]);
            places_[order_[low]] = low;
            places_[order_[high]] = high;
            low = low + 1 == count_ ? 0 : low + 1;
            high = (high == 0 ? count_ : high) - 1;
        }
    }

    /// The edges a-b and c-d, which run the same way round, become a-c and b-d.
    void swap_edges(int a, int b, int c, int d) {
        change_ += gap(a, c) + gap(b, d) - gap(a, b) - gap(c, d);
        for (const int stop : {a, b, c, d}) look_at(stop);
        if (beside(a, true) != b) std::tie(a, b, c, d) = std::tuple(d, c, b, a);
        const int inner = (places_[c] - places_[b] + count_) % count_ + 1;
        swaps_.push_back(2 * inner <= count_ ? std::pair(places_[b], inner)
                                             : std::pair(places_[d], count_ - inner));
        reverse(swaps_.back().first, swaps_.back().second);
    }

    bool swap_an_edge_of(int a, bool forwards) {
        const int b = beside(a, forwards);
        for (const int c : neighbours_[a]) {
            const double gain = gap(a, b) - gap(a, c);
            if (gain <= 0) break;
            const int d = beside(c, forwards);
            if (gain + gap(c, d) - gap(b, d) <= slack_) continue;
            swap_edges(a, b, c, d);
            return true;
        }
        return false;
    }

    /// Puts the run from `first` to `last` between two other stops, if that is shorter.
    bool move_run(int first, int last, int length, bool forwards) {
        const int before = beside(first, !forwards);
        const int after = beside(last, forwards);
        const double saved = gap(before, first) + gap(last, after) - gap(before, after);
        const auto is_outside = [&](int stop) {
            return ((places_[stop] - places_[first]) * (forwards ? 1 : -1) + count_) % count_ >= length;
        };
        for (const int near : neighbours_[first]) {
            if (gap(first, near) >= saved) break;
            for (const bool near_comes_first : {true, false}) {
                const int other = beside(near, forwards == near_comes_first);
                const auto [c, d] = near_comes_first ? std::pair(near, other) : std::pair(other, near);
                if (!is_outside(c) || !is_outside(d) || d == before ||
                    saved + gap(c, d) - gap(near, first) - gap(other, last) <= slack_)
                    continue;
                swap_edges(before, first, c, d);
                swap_edges(before, c, after, last);
                if (near_comes_first) swap_edges(c, last, first, d);
                return true;
            }
        }
        return false;
    }

    bool improve_at(int stop) {
        for (const bool forwards : {true, false}) {
            if (swap_an_edge_of(stop, forwards)) return true;
            for (int length = 1, last = stop; length <= std::min(longest_run, count_ - 3);
                 ++length, last = beside(last, forwards))
                if (move_run(stop, last, length, forwards)) return true;
        }
        return false;
    }

    void descend() {
        while (!queue_.empty()) {
            const int stop = queue_.back();
            queue_.pop_back();
            is_queued_[stop] = false;
            improve_at(stop);
        }
    }

    std::span<const dvec3> stops_;
    int count_;
    /// Gains that are smaller may only be rounding, and could go round in a circle.
    double slack_ = 1e-300;
    std::vector<std::vector<int>> neighbours_;
    std::vector<int> order_;
    std::vector<int> places_;
    std::vector<int> queue_;
    std::vector<bool> is_queued_;
    /// Since the last jolt: where each reversal began and how long it was, and how much longer the tour is.
    std::vector<std::pair<int, int>> swaps_;
    double change_ = 0;
};

}  // namespace

std::vector<int> short_route(std::span<const dvec3> stops) {
    if (stops.size() <= 3) {
        std::vector<int> order(stops.size());
        std::iota(order.begin(), order.end(), 0);
        return order;
    }
    Tour tour(stops);
    Random random(1);
    for (int left = std::min(jolts_per_stop * static_cast<int>(stops.size()), most_jolts); left > 0; --left)
        tour.jolt_and_keep_if_better(random);
    return tour.order();
}

}  // namespace gloam
