#include "game_files.hpp"

#include <cerrno>
#include <chrono>
#include <set>
#include <sstream>
#include <stdexcept>
#include <system_error>

#include "files.hpp"

namespace sebaris::ai::bench {
namespace {

constexpr std::string_view not_searched = "-";

std::optional<Cell> read_cell(const std::string& word, BoardSize size) {
    if (word == not_searched || word == to_string(Move::pass())) return no_cell;

    const auto point = Point::parse(word);
    if (!point || !point->is_on(size)) return std::nullopt;
    return cell_of(*point);
}

std::optional<PlayedGame> read_game(const std::string& line) {
    const std::vector<std::string> columns = columns_of(line);
    if (columns.size() != 8) return std::nullopt;

    int lines = 0;
    std::istringstream(columns[2]) >> lines;
    const auto rule = from_name<Rule>(columns[1]);
    const auto size = BoardSize::of(lines);
    if (!rule || !size) return std::nullopt;

    PlayedGame game{.variant = {.rule = *rule, .size = *size},
                    .winner = from_name<Color>(columns[4])};
    std::istringstream played(columns[5]);
    std::istringstream bests(columns[6]);
    std::istringstream scores(columns[7]);
    CellSet taken;

    for (std::string move, best, score; played >> move;) {
        if (!(bests >> best) || !(scores >> score)) return std::nullopt;

        const auto cell = read_cell(move, *size);
        const auto best_cell = read_cell(best, *size);
        if (!cell || !best_cell || taken.contains(*cell)) return std::nullopt;

        Step& step = game.steps.emplace_back(Step{.played = *cell, .best = *best_cell});
        if (score != not_searched && !(std::istringstream(score) >> step.score))
            return std::nullopt;
        if (*cell != no_cell) taken.insert(*cell);
    }
    return game;
}

std::string line_of(const PlayedGame& game, std::uint64_t seed, std::uint64_t nodes) {
    std::string played;
    std::string best;
    std::string scores;
    for (const Step& step : game.steps) {
        const std::string gap = played.empty() ? "" : " ";
        const bool was_searched = step.best != no_cell;
        played += gap + to_string(move_of(step.played));
        best += gap + (was_searched ? to_string(move_of(step.best)) : std::string(not_searched));
        scores += gap + (was_searched ? std::to_string(step.score) : std::string(not_searched));
    }

    std::ostringstream line;
    line << seed << '\t' << name_of(game.variant.rule) << '\t' << game.variant.size.lines() << '\t'
         << nodes << '\t' << (game.winner ? name_of(*game.winner) : "none") << '\t' << played
         << '\t' << best << '\t' << scores << '\n';
    return line.str();
}

}  // namespace

GameWriter::GameWriter(std::filesystem::path folder) : folder_(std::move(folder)) {
    std::filesystem::create_directories(folder_);
    start_file();
}

/// Takes the seconds since 1970 as its number, or the first after them that no file has.
void GameWriter::start_file() {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    for (number_ = now / std::chrono::seconds(1);; ++number_) {
        file_.reset(std::fopen((folder_ / (std::to_string(number_) + ".tsv")).c_str(), "wx"));
        if (file_) break;
        if (errno != EEXIST) fail();
    }
    written_ = 0;
    append("seed\trule\tsize\tnodes\twinner\tplayed\tbest\tscores\n");
}

void GameWriter::write(const PlayedGame& game, std::uint64_t nodes) {
    append(line_of(game, next_seed(), nodes));
    if (++written_ == games_in_a_file) start_file();
}

void GameWriter::append(const std::string& line) {
    if (std::fputs(line.c_str(), file_.get()) < 0 || std::fflush(file_.get()) != 0) fail();
}

void GameWriter::fail() const {
    throw std::system_error(errno, std::generic_category(), "cannot write in " + folder_.string());
}

std::vector<PlayedGame> read_games(const std::filesystem::path& folder) {
    std::set<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().extension() == ".tsv") files.insert(entry.path());
    }

    std::vector<PlayedGame> games;
    for (const std::filesystem::path& file : files) {
        std::ifstream in = open_to_read(file);
        std::string line;
        std::getline(in, line);

        // A last line with no line feed is still being written, or was cut off.
        for (int number = 2; std::getline(in, line) && !in.eof(); ++number) {
            auto game = read_game(line);
            if (!game) {
                throw std::runtime_error(file.string() + ": line " + std::to_string(number) +
                                         " is not a game");
            }
            games.push_back(*std::move(game));
        }
    }
    return games;
}

}  // namespace sebaris::ai::bench
