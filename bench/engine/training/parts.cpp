#include "training/parts.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace sebaris::ai::training {
namespace {

using strong::Section;

constexpr Part rare{.decay = 0.3F};
constexpr auto weakest_lively = static_cast<int>(Shape::closed_two);

/// Makes the parts of one section. Rows that give the same name share the part.
class Composer {
public:
    Composer(Composition& composition, Section section)
        : composition_(&composition), section_(section) {}

    void add(int row, const std::vector<int>& name, Part part) {
        const auto [entry, is_new] = known_.try_emplace(name, composition_->parts.size());
        if (is_new) composition_->parts.push_back(part);
        composition_->rows[section_[row]].push_back(entry->second);
    }

private:
    Composition* composition_;
    Section section_;
    std::map<std::vector<int>, int> known_;
};

void compose_pattern(Composer& composer, int pattern, std::array<int, direction_count> rising) {
    enum Kind : std::uint8_t { one, two, strongest_three, all, with_fouls };
    const auto start = [](int shape) { return shape >= weakest_lively ? 0.17F : 0; };

    for (const int row : {pattern, pattern + pattern_count}) {
        for (int place = 0; place < direction_count; ++place) {
            const int shape = rising[place];
            composer.add(row, {one, shape}, {.spread = start(shape)});
            for (int weaker = 0; weaker < place; ++weaker) {
                composer.add(row, {two, shape, rising[weaker]},
                             {.spread = start(rising[weaker]), .decay = rare.decay / 3});
            }
        }
        composer.add(row, {strongest_three, rising[3], rising[2], rising[1]}, rare);
        composer.add(row, {all, pattern}, rare);
    }

    const int row = pattern + pattern_count;
    for (const int shape : rising) {
        composer.add(row, {with_fouls, shape}, {});
    }
    composer.add(row, {with_fouls, rising[3], rising[2]}, rare);
    composer.add(row, {with_fouls, rising[3], rising[2], rising[1]}, rare);
}

/// The pattern of no shapes has no parts, so that a blank cell adds nothing.
void compose_patterns(Composer composer) {
    for (int threat = 1; threat < threat_count; ++threat) {
        composer.add(pattern_count + threat, {-1}, {.spread = 0.3F});
        composer.add(pattern_count + threat, {-1, threat}, {});
    }

    const CrossingLookup& lookup = CrossingLookup::of(Goal::five_or_more);
    for (int all = 0; all <= UINT16_MAX; ++all) {
        const auto shapes = static_cast<Shapes>(all);
        std::array<int, direction_count> order{};
        for (int direction = 0; direction < direction_count; ++direction) {
            order[direction] = static_cast<int>(shape_in(shapes, direction));
        }

        const int pattern = lookup[shapes].pattern();
        if (pattern != 0 && std::ranges::is_sorted(order))
            compose_pattern(composer, pattern, order);
    }
}

/// A view and its mirror image have the same parts.
void compose_views(Composer composer) {
    constexpr int halves = 1 << (reach + 1);
    for (int below = 1; below < halves; ++below) {
        for (int above = 1; above < halves; ++above) {
            const int view = (below * halves) + above;
            composer.add(view, {below}, {.spread = 0.03F});
            composer.add(view, {above}, {.spread = 0.03F});
            composer.add(view, {std::min(below, above), std::max(below, above)}, rare);
        }
    }
}

void compose_gates(Composer composer) {
    for (int ours = 0; ours < shape_count; ++ours) {
        for (int theirs = 0; theirs < shape_count; ++theirs) {
            const int row = (ours * shape_count) + theirs;
            composer.add(row, {0, ours}, {.spread = 0.05F});
            composer.add(row, {1, theirs}, {.spread = 0.05F});
            composer.add(row, {2, row}, rare);
        }
    }
}

/// Each row has a part of its own, and all have `shared`.
void compose_plain(Composition& composition, Section section, Part own, Part shared = {}) {
    Composer composer(composition, section);
    for (int row = 0; row < section.count; ++row) {
        composer.add(row, {row}, own);
        if (shared.mean != 0) composer.add(row, {}, shared);
    }
}

}  // namespace

Composition compose_rows() {
    Composition all;
    for (const Section section :
         {strong::cell_patterns, strong::mover_patterns, strong::opponent_patterns}) {
        compose_patterns({all, section});
    }
    compose_views({all, strong::mover_views});
    compose_views({all, strong::opponent_views});
    compose_gates({all, strong::line_gates});

    constexpr Part small{.spread = 0.08F};
    constexpr Part large{.spread = 0.35F, .decay = 0.01F};
    constexpr Part bias{.mean = 0.1F};
    compose_plain(all, strong::mixing, {.spread = 0.5F});
    for (const Section section :
         {strong::variant_biases, strong::second_bias, strong::situation_biases}) {
        compose_plain(all, section, {}, bias);
    }
    for (const Section section :
         {strong::last_move_bearings, strong::own_move_bearings, strong::board_to_policy}) {
        compose_plain(all, section, small);
    }
    for (const Section section :
         {strong::from_cell_pool, strong::from_mixed_pool, strong::second_layer,
          strong::value_output, strong::mixed_to_policy, strong::policy_output}) {
        compose_plain(all, section, large);
    }
    return all;
}

}  // namespace sebaris::ai::training
