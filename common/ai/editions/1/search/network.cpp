// Frozen: see "Editions" in docs/engine.md.
#include "network.hpp"

#include <algorithm>
#include <memory>

#include "../weights.hpp"

namespace sebaris::ai::edition1 {
namespace {

/// Sums are clipped to this, and at 0.
constexpr std::int16_t highest_activation = 8191;
/// The value network's row that is always present.
constexpr int bias_row = pattern_rows;

struct Networks {
    Network value;
    Network policy;
};

/// After a header of four bytes, the file has the rows as little-endian 16-bit integers.
std::unique_ptr<const Networks> read_networks() {
    const char* next = weights_file().substr(4).data();
    const auto read_row = [&next](Row& row) {
        for (std::int16_t& lane : row.lanes) {
            const auto low = static_cast<std::uint8_t>(*next++);
            const auto high = static_cast<std::uint8_t>(*next++);
            lane = static_cast<std::int16_t>(low | (high << 8));
        }
    };

    auto both = std::make_unique<Networks>();
    for (Network* network : {&both->value, &both->policy}) {
        std::ranges::for_each(network->rows, read_row);
        read_row(network->output);
    }
    return both;
}

const Networks& networks() {
    static const std::unique_ptr<const Networks> both = read_networks();
    return *both;
}

/// Lanes wrap round, here and in `replace_row`, so that the order of the additions never matters.
template <typename... Rows>
int output_for(const Network& network, const Rows&... rows) {
    int total = 0;

    // g++ vectorises a loop well only if it has not unrolled it first.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC unroll 1
#endif
    for (int lane = 0; lane < lane_count; ++lane) {
        const auto sum = static_cast<std::int16_t>((rows.lanes[lane] + ...));
        const std::int16_t positive = std::max<std::int16_t>(sum, 0);
        total += std::min(positive, highest_activation) * network.output.lanes[lane];
    }
    return total;
}

void replace_row(Row& sum, const Row& lost, const Row& gained) {
    for (int lane = 0; lane < lane_count; ++lane) {
        sum.lanes[lane] =
            static_cast<std::int16_t>(sum.lanes[lane] + gained.lanes[lane] - lost.lanes[lane]);
    }
}

}  // namespace

const Network& policy_network() {
    return networks().policy;
}

int judge_move(const Network& policy, const std::array<int, 5>& rows) {
    const auto row = [&](std::size_t index) -> const Row& { return policy.rows[rows[index]]; };
    return output_for(policy, row(0), row(1), row(2), row(3), row(4));
}

Evaluator::Evaluator(const Position& position)
    : position_(&position), value_(&networks().value), stack_{{.ply = position.ply()}} {
    for (const Color color : colors) {
        std::vector<Change> from_nothing;
        for (const Cell cell : position.free_cells()) {
            from_nothing.push_back({.after = position.crossing(cell, color)});
        }
        update(stack_.front().sums[color], from_nothing);
    }
}

void Evaluator::update(Sums& sums, std::span<const Change> changes) const {
    // A local copy can stay in registers.
    Sums next = sums;
    const auto& rows = value_->rows;
    for (const Change& change : changes) {
        const int lost = change.before.crossing.pattern();
        const int gained = change.after.pattern();
        replace_row(next.moving, rows[mover_row(lost)], rows[mover_row(gained)]);
        replace_row(next.waiting, rows[opponent_row(lost)], rows[opponent_row(gained)]);
    }
    sums = next;
}

Score Evaluator::evaluate() {
    if (stack_.back().ply < position_->ply()) {
        Snapshot now = stack_.back();
        for (const Color color : colors) {
            update(now.sums[color], position_->changes_since(now.ply, color));
        }
        now.ply = position_->ply();
        stack_.push_back(now);
    }

    const auto& sums = stack_.back().sums;
    const int output = output_for(*value_, value_->rows[bias_row], sums[position_->mover()].moving,
                                  sums[position_->opponent()].waiting);
    return std::clamp(output / (output_unit / score_unit), -highest_estimate, highest_estimate);
}

}  // namespace sebaris::ai::edition1
