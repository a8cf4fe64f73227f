#include "sebaris/learn/progress.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <tuple>
#include <utility>

#include "entries.hpp"
#include "words.hpp"

namespace sebaris::learn {
namespace {

using std::chrono::days;

constexpr int first_puzzle_rating = 900;
constexpr int puzzles_until_settled = 10;
/// How far one result can move a rating once it has settled. The first results move it further.
constexpr int puzzle_stake = 32;
constexpr int game_stake = 120;

/// Elo's update in whole numbers, so that every device agrees. The expected score is a straight
/// line in the gap, which is within 5 points of Elo's curve.
int rating_after(int rating, int opponent, int score_percent, int stake) {
    const int expected_percent = std::clamp(50 + ((rating - opponent) / 8), 5, 95);
    return rating + (stake * (score_percent - expected_percent) / 100);
}

int rung_nearest(int rating) {
    const auto gap = [rating](int other) { return std::abs(other - rating); };
    const auto weaker =
        std::ranges::min_element(ai::rung_ratings, {}, gap) - ai::rung_ratings.begin();
    return static_cast<int>(weaker) + 1;
}

void keep_last_endings(std::vector<PlayedGame>& games) {
    std::map<std::string, PlayedGame> by_id;
    const auto order = [](const PlayedGame& played) {
        return std::tuple(played.at, played.was_aided, played.game.ply());
    };
    for (PlayedGame& played : games) {
        const auto known = by_id.find(played.id);
        if (known == by_id.end() || order(known->second) < order(played)) {
            PlayedGame& kept = by_id[played.id];
            kept = std::move(played);
        }
    }

    games.clear();
    for (auto& [id, played] : by_id) {
        games.push_back(std::move(played));
    }
    std::ranges::stable_sort(games, {}, &PlayedGame::at);
}

}  // namespace

int rating_of(Rival rival) {
    const auto* const level = std::get_if<Level>(&rival);
    return level != nullptr ? ai::rating_of(*level) : ai::rating_of_rung(std::get<int>(rival));
}

std::vector<Rival> all_rivals() {
    std::vector<Rival> rivals;
    for (int below = 0; below <= ai::rung_count; ++below) {
        if (below > 0) rivals.emplace_back(below);
        for (const Level level : values_of<Level>()) {
            if (ai::rungs_below(level) == below) rivals.emplace_back(level);
        }
    }
    return rivals;
}

Fortune PlayedGame::fortune() const {
    const auto& outcome = game.outcome();
    if (outcome && !outcome->winner) return Fortune::draw;
    return outcome && outcome->winner == game.color_of(seat) ? Fortune::win : Fortune::loss;
}

Progress::Progress(std::span<const std::string> entries) {
    std::set<std::string_view> seen;
    for (const std::string& entry : entries) {
        if (seen.insert(entry).second) read(entry);
    }
    keep_last_endings(games_);
}

void Progress::read(std::string_view entry) {
    std::string_view rest = entry;
    const std::string_view kind = take(rest);
    std::optional<Moment> at;

    if (kind == "lesson") {
        if (const auto tip = from_name<Tip>(take(rest))) lessons_.insert(*tip);
        at = parse_moment(rest);
    } else if (kind == "solved") {
        const std::string id(take(rest));
        at = parse_moment(take(rest));
        const auto rating = number_in<std::uint16_t>(rest);
        if (at && rating) tries_[id].insert({.at = *at, .is_solved = true, .rating = *rating});
    } else if (kind == "failed") {
        at = parse_moment(take(rest));
        if (auto rated = parse_rated_puzzle(rest); at && rated) {
            const std::string id = id_of(rated->puzzle);
            tries_[id].insert({.at = *at, .rating = rated->rating});
            failed_.emplace(id, std::move(*rated));
        }
    } else if (kind == "missed") {
        if (auto puzzle = parse_puzzle(rest)) missed_.push_back(std::move(*puzzle));
    } else if (auto played = parse_game_entry(entry)) {
        at = played->at;
        games_.push_back(std::move(*played));
    }

    if (at && *at != Moment()) moments_.push_back(*at);
}

std::set<std::string> Progress::solved() const {
    std::set<std::string> ids;
    for (const auto& [id, tries] : tries_) {
        if (std::ranges::any_of(tries, &Try::is_solved)) ids.insert(id);
    }
    return ids;
}

Tally Progress::tally_against(Rival rival) const {
    Tally tally;
    for (const PlayedGame& played : games_) {
        if (played.rival != rival || played.was_aided) continue;

        tally.wins += static_cast<int>(played.fortune() == Fortune::win);
        tally.losses += static_cast<int>(played.fortune() == Fortune::loss);
        tally.draws += static_cast<int>(played.fortune() == Fortune::draw);
    }
    return tally;
}

int Progress::strength() const {
    int rating = ai::rung_ratings.front();
    for (const PlayedGame& played : games_) {
        if (played.was_aided) continue;

        const int rival = rating_of(played.rival);
        const int score = std::array{100, 0, 50}[static_cast<std::size_t>(played.fortune())];
        rating = rating_after(rating, rival, score, game_stake);

        // Nobody beats a far stronger rival by luck, so a strong newcomer need not climb every
        // rung.
        if (played.fortune() == Fortune::win) rating = std::max(rating, rival);
    }
    return rating;
}

int Progress::next_rung() const {
    const int nearest = rung_nearest(strength());
    const PlayedGame* last = nullptr;
    for (const PlayedGame& played : games_) {
        if (!played.was_aided) last = &played;
    }
    if (last == nullptr) return nearest;

    const auto not_above =
        static_cast<int>(std::ranges::upper_bound(ai::rung_ratings, rating_of(last->rival)) -
                         ai::rung_ratings.begin());
    const int rung = last->fortune() == Fortune::win ? std::max(nearest, not_above + 1)
                                                     : std::min(nearest, not_above);
    return std::clamp(rung, 1, ai::rung_count);
}

PuzzleRating Progress::puzzle_rating() const {
    std::multiset<Try> first_tries;
    for (const auto& [id, tries] : tries_) {
        if (tries.begin()->rating > 0) first_tries.insert(*tries.begin());
    }

    int rating = first_puzzle_rating;
    int count = 0;
    for (const Try& first : first_tries) {
        const int stake = std::max(puzzle_stake, 16 * puzzle_stake / (++count + 2));
        rating = rating_after(rating, first.rating, first.is_solved ? 100 : 0, stake);
    }
    return {.rating = std::max(rating, 100), .is_provisional = count < puzzles_until_settled};
}

std::optional<RatedPuzzle> Progress::due_puzzle(Moment now) const {
    constexpr std::array waits{days(1), days(7)};
    const RatedPuzzle* longest_due = nullptr;

    for (const auto& [id, rated] : failed_) {
        // A success counts only once the puzzle was due, since a second try at once is easy.
        Moment due{};
        std::size_t successes = waits.size();
        for (const Try& each : tries_.at(id)) {
            if (each.is_solved && each.at < due) continue;

            successes = each.is_solved ? successes + 1 : 0;
            if (successes < waits.size()) due = each.at + waits[successes];
        }
        if (successes >= waits.size() || due > now) continue;

        now = due;
        longest_due = &rated;
    }
    return longest_due != nullptr ? std::optional(*longest_due) : std::nullopt;
}

std::vector<int> Progress::parts_to_try() const {
    std::vector<int> parts(puzzle_part_count);
    std::iota(parts.begin(), parts.end(), 0);

    const int best = part_for(puzzle_rating().rating);
    std::ranges::stable_sort(parts, {}, [best](int part) { return std::abs(part - best); });
    return parts;
}

std::optional<RatedPuzzle> Progress::new_puzzle(std::string_view part_text) const {
    std::vector<RatedPuzzle> untried = read_part(part_text);
    std::erase_if(
        untried, [this](const RatedPuzzle& rated) { return tries_.contains(id_of(rated.puzzle)); });
    if (untried.empty()) return std::nullopt;

    const int rating = puzzle_rating().rating;
    return std::ranges::min(
        untried, {}, [rating](const auto& rated) { return std::abs(rated.rating - rating); });
}

int Progress::streak(Moment now, std::chrono::minutes utc_offset) const {
    const auto day_of = [utc_offset](Moment at) {
        return std::chrono::floor<days>(at + utc_offset);
    };
    std::set<std::chrono::sys_days> active;
    for (const Moment at : moments_) {
        active.insert(day_of(at));
    }

    std::chrono::sys_days day = day_of(now);
    if (!active.contains(day)) day -= days(1);

    int count = 0;
    for (; active.contains(day); day -= days(1)) {
        ++count;
    }
    return count;
}

}  // namespace sebaris::learn
