// The strong network's layers in floating point, forwards and backwards.
#pragma once

#include <array>
#include <vector>

#include "training/learner.hpp"
#include "training/lessons.hpp"

namespace sebaris::ai::training {

/// Cross-entropies, summed over lessons.
struct Losses {
    double value = 0;
    double policy = 0;
    int positions = 0;
    int choices = 0;
    /// How often the policy's first move was the search's.
    int agreements = 0;
};

/// Mirrors network/strong/layers.hpp.
class Student {
public:
    explicit Student(Learner& learner) : learner_(&learner) {}

    /// Adds to `losses`, and tells the learner their slopes. Gives the logit of the mover's chance.
    float study(const Lesson& lesson, Losses& losses);

private:
    /// An activation, and how the loss rises with it.
    struct Unit {
        Floats value;
        Floats slope;
    };

    void run_trunk(const Lesson& lesson);
    float run_value(const Lesson& lesson);
    void study_policy(const Lesson& lesson, int situation, Losses& losses);
    void blame_move(const strong::MoveFeatures& move, const Floats& slope);
    void blame_value(const Lesson& lesson, float slope);
    void blame_trunk(const Lesson& lesson);

    Floats dense(strong::Section layer, const Floats& inputs);
    void blame_dense(strong::Section layer, Unit& inputs, const Floats& slope);

    Learner* learner_;
    std::array<Floats, strong::plane_area> cells_;
    std::array<Floats, strong::plane_area> mixed_;
    std::array<Floats, strong::plane_area> mixed_slopes_;
    std::array<Unit, strong::line_count> lines_;
    Unit cell_pool_;
    Unit mixed_pool_;
    Unit first_;
    Unit second_;
    std::vector<Floats> moves_;
    std::vector<float> odds_;
};

}  // namespace sebaris::ai::training
