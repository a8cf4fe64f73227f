// sebaris-engine-train: fits the strong network to games from self-play.
#include <algorithm>
#include <exception>
#include <iostream>
#include <stdexcept>

#include <CLI/CLI.hpp>

#include "files.hpp"
#include "network/strong/evaluator.hpp"
#include "training/student.hpp"

namespace sebaris::ai::training {
namespace {

using bench::PlayedGame;

constexpr std::size_t one_held_out_in = 32;
constexpr std::size_t most_games_checked = 300;
/// Lessons take far more memory than games, so only this many games' are shuffled together.
constexpr std::size_t games_at_once = 1000;
constexpr double warming_steps = 200;

struct Options {
    std::filesystem::path weights_file;
    std::vector<std::filesystem::path> folders;
    std::filesystem::path start_file;
    int passes = 6;
    int batch = 1024;
    float rate = 0.008F;
    float hindsight = 0.7F;
};

template <typename Item>
void shuffle(std::vector<Item>& items, Random& random) {
    for (int left = static_cast<int>(items.size()); left > 1; --left) {
        std::swap(items[left - 1], items[random.below(left)]);
    }
}

std::ostream& operator<<(std::ostream& out, const Losses& losses) {
    const int choices = std::max(losses.choices, 1);
    return out << "value " << losses.value / std::max(losses.positions, 1) << ", policy "
               << losses.policy / choices << ", first choice "
               << 100.0 * losses.agreements / choices << '%';
}

class Course {
public:
    Course(const Options& options, const strong::Weights* start)
        : options_(&options), learner_(random_, start) {}

    /// One pass over the games. The rate falls in a straight line, to nothing after the last pass.
    Losses teach(std::vector<PlayedGame>& games, int pass) {
        shuffle(games, random_);
        Losses losses;
        for (std::size_t first = 0; first < games.size(); first += games_at_once) {
            const std::size_t count = std::min(games_at_once, games.size() - first);
            std::vector<Lesson> lessons = lessons_of(std::span(games).subspan(first, count));
            shuffle(lessons, random_);

            const double done = static_cast<double>(first) / static_cast<double>(games.size());
            const double rate = options_->rate * (1 - ((pass + done) / options_->passes));
            for (const Lesson& lesson : lessons) {
                student_->study(lesson, losses);
                if (losses.positions % options_->batch != 0) continue;

                learner_.step(static_cast<float>(rate * std::min(1.0, ++steps_ / warming_steps)));
            }
        }
        return losses;
    }

    /// Only after the last pass: a later step would learn from these games.
    Losses examine(std::span<const PlayedGame> games) {
        Losses losses;
        for (const Lesson& lesson : lessons_of(games)) {
            student_->study(lesson, losses);
        }
        return losses;
    }

    /// The mean difference between a score in integers, as the engine works it out, and in floats.
    double rounding_error(const strong::Weights& weights, std::span<const PlayedGame> games) {
        Losses losses;
        double error = 0;
        for (const PlayedGame& game : games) {
            Position position{Game(game.variant)};
            const auto engine = std::make_unique<strong::Neighbourhoods>(position, weights);
            for (const bench::Step& step : game.steps) {
                const float logit = student_->study(lesson_of(position), losses);
                const double exact =
                    std::clamp<double>(logit * score_unit, -highest_estimate, highest_estimate);
                error += std::abs(exact - engine->evaluate());
                position.play(step.played);
            }
        }
        return error / std::max(losses.positions, 1);
    }

    std::unique_ptr<strong::Weights> weights() { return learner_.quantise(); }

private:
    std::vector<Lesson> lessons_of(std::span<const PlayedGame> games) const {
        std::vector<Lesson> lessons;
        for (const PlayedGame& game : games) {
            add_lessons(game, options_->hindsight, lessons);
        }
        return lessons;
    }

    const Options* options_;
    Random random_{1};
    Learner learner_;
    std::unique_ptr<Student> student_ = std::make_unique<Student>(learner_);
    int steps_ = 0;
};

void train(const Options& options) {
    std::vector<PlayedGame> games;
    std::vector<PlayedGame> held_out;
    for (const std::filesystem::path& folder : options.folders) {
        std::size_t number = 0;
        for (PlayedGame& game : bench::read_games(folder)) {
            (++number % one_held_out_in == 0 ? held_out : games).push_back(std::move(game));
        }
    }
    if (held_out.empty()) throw std::runtime_error("there are too few games to learn from");

    const auto start =
        options.start_file.empty() ? nullptr : bench::read_weights(options.start_file);
    Course course(options, start.get());
    for (int pass = 0; pass < options.passes; ++pass) {
        const Losses losses = course.teach(games, pass);
        std::cout << "pass " << pass + 1 << ", " << games.size() << " games, " << losses.positions
                  << " positions: " << losses << '\n'
                  << std::flush;
        bench::write_weights(options.weights_file, *course.weights());
    }

    const auto checked = std::span(held_out).first(std::min(held_out.size(), most_games_checked));
    std::cout << "held out: " << course.examine(held_out) << '\n'
              << "rounding moves a score by " << course.rounding_error(*course.weights(), checked)
              << '\n';
}

int run(int argc, char** argv) {
    Options options;
    CLI::App app("Fits the strong network to games from self-play");
    app.option_defaults()->always_capture_default();
    app.add_option("weights-file", options.weights_file, "Written after each pass")->required();
    app.add_option("folders", options.folders, "Where self-play put its games")
        ->required()
        ->check(CLI::ExistingDirectory);
    app.add_option("--from", options.start_file, "Weights to go on from");
    app.add_option("--passes", options.passes, "Over all the games")->check(CLI::Range(1, 1000));
    app.add_option("--batch", options.batch, "Positions a step")->check(CLI::Range(1, 100'000));
    app.add_option("--rate", options.rate, "The highest learning rate")
        ->check(CLI::Range(0.0, 1.0));
    app.add_option("--hindsight", options.hindsight, "How much a target owes to later positions")
        ->check(CLI::Range(0.0, 1.0));

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    train(options);
    return 0;
}

}  // namespace
}  // namespace sebaris::ai::training

int main(int argc, char** argv) {
    try {
        return sebaris::ai::training::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "sebaris-engine-train: " << error.what() << '\n';
        return 1;
    }
}
