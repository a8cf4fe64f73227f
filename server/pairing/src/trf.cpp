#include "sebaris/pairing/trf.hpp"

#include <algorithm>
#include <string_view>

#include <fmt/core.h>

#include "sebaris/pairing/standings.hpp"

#include "scorecard.hpp"

namespace sebaris::pairing {
namespace {

constexpr std::size_t name_width = 33;
constexpr int highest_rating = 9999;

constexpr std::string_view absent_cell = "0000 - Z";
constexpr std::string_view unfinished_cell = "        ";

/// A player's cells: one for each of the file's rounds, which hold one game each.
using Row = std::vector<std::string>;

/// A line break in a name would start a record of its own.
std::string on_one_line(std::string text) {
    const auto is_control = [](unsigned char byte) { return byte < ' ' || byte == 0x7f; };
    std::ranges::replace_if(text, is_control, ' ');
    return text;
}

/// Cut or padded to its columns, which count characters and not bytes.
std::string name_field(const std::string& name) {
    std::string field;
    std::size_t characters = 0;
    for (const char byte : on_one_line(name)) {
        const bool starts_character = (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U;
        if (starts_character && characters == name_width) break;

        if (starts_character) ++characters;
        field += byte;
    }
    return field.append(name_width - characters, ' ');
}

/// The file numbers its players from 1, by seed.
std::vector<std::size_t> starting_numbers(const History& history) {
    std::vector<std::size_t> numbers(history.entrants.size());
    std::size_t number = 0;
    for (const Player player : by_seed(history))
        numbers[player] = ++number;
    return numbers;
}

char result_mark(const Encounter& encounter) {
    if (encounter.points == draw_points) return '=';
    if (encounter.points == win_points) return encounter.is_unplayed ? '+' : '1';
    return encounter.is_unplayed ? '-' : '0';
}

std::string cell_of(const Encounter& encounter, std::size_t opponent_number) {
    if (!encounter.points) return std::string(unfinished_cell);
    return fmt::format("{:>4} {} {}", opponent_number, encounter.is_first ? 'w' : 'b',
                       result_mark(encounter));
}

void lengthen(Row& row, std::size_t cells) {
    if (row.size() < cells) row.resize(cells, std::string(absent_cell));
}

void level(std::vector<Row>& rows) {
    std::size_t longest = 0;
    for (const Row& row : rows)
        longest = std::max(longest, row.size());
    for (Row& row : rows)
        lengthen(row, longest);
}

/// Each game takes the first column that is free for both players. So a double round takes two,
/// and an arena's games fall into rounds.
std::vector<Row> rows_of(const History& history) {
    const std::vector<std::size_t> numbers = starting_numbers(history);

    std::vector<Row> rows(history.entrants.size());
    for (const Round& round : history.rounds) {
        for (const Game& game : round.games) {
            const std::size_t column = std::max(rows[game.first].size(), rows[game.second].size());
            for (const Player player : {game.first, game.second}) {
                const Encounter encounter = encounter_of(game, player);
                lengthen(rows[player], column);
                rows[player].push_back(cell_of(encounter, numbers[encounter.opponent]));
            }
        }
        for (const Bye& bye : round.byes)
            rows[bye.player].emplace_back(bye.is_given ? "0000 - F" : "0000 - U");
        if (history.format != Format::arena) level(rows);
    }
    level(rows);
    return rows;
}

std::string date_line(std::string_view code, std::optional<std::chrono::sys_days> day) {
    if (!day) return {};

    const std::chrono::year_month_day date(*day);
    return fmt::format("{} {:04}/{:02}/{:02}\r\n", code, static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::string_view system_name(const History& history) {
    if (history.format == Format::arena) return "Arena";
    if (history.format == Format::swiss)
        return history.is_double ? "Double Swiss System" : "Swiss System";
    return history.is_double ? "Double Round Robin" : "Round Robin";
}

/// XXR and XXC tell a pairing program the number of rounds, and that the top seed begins as White.
std::string header_of(const History& history, const TrfDetails& details, std::size_t rounds) {
    return fmt::format("012 {}\r\n{}{}062 {}\r\n092 Individual: {}\r\nXXR {}\r\nXXC white1\r\n",
                       on_one_line(details.name), date_line("042", details.started_on),
                       date_line("052", details.ended_on), history.entrants.size(),
                       system_name(history), std::max<std::size_t>(rounds, 1));
}

}  // namespace

std::string write_trf(const History& history, const TrfDetails& details) {
    const std::vector<Scorecard> cards = scorecards(history);
    const std::vector<Row> rows = rows_of(history);
    std::vector<std::size_t> ranks(history.entrants.size());
    for (const Standing& standing : standings(history))
        ranks[standing.player] = standing.rank;

    const std::size_t columns = rows.empty() ? 0 : rows.front().size();
    const std::size_t planned_columns = details.planned_rounds * games_a_round(history);
    std::string file = header_of(history, details, std::max(columns, planned_columns));

    std::size_t number = 0;
    for (const Player player : by_seed(history)) {
        const Entrant& entrant = history.entrants[player];
        // The blanks are for sex, title, federation, FIDE's number and date of birth.
        file += fmt::format("001 {:>4}{:6}{} {:>4}{:28}{:>4.4} {:>4}", ++number, "",
                            name_field(details.player_names.at(player)),
                            std::clamp(entrant.rating, 0, highest_rating), "",
                            fmt::format("{:.1f}", cards[player].score), ranks[player]);
        for (const std::string& cell : rows[player])
            file += "  " + cell;

        // A pairing program then leaves them out of the next round.
        if (!entrant.is_active && planned_columns > columns) file.append("  ").append(absent_cell);
        file += "\r\n";
    }
    return file;
}

}  // namespace sebaris::pairing
