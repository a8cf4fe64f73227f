#include "sebaris/cli/text/reports.hpp"

#include <algorithm>
#include <map>

#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/reports.hpp"
#include "sebaris/cli/text/ladder.hpp"
#include "sebaris/cli/text/wording.hpp"

namespace sebaris::cli {
namespace {

using std::to_string;

std::string date_of(const std::string& timestamp) {
    return timestamp.substr(0, timestamp.find('T'));
}

std::string result_for(std::optional<Color> player, std::optional<Color> winner) {
    if (!winner) return phrase::result_draw();
    if (!player) return phrase::color_won(label(*winner));
    return player == winner ? phrase::result_won() : phrase::result_lost();
}

std::string player_of(const LocalGame& local) {
    return local.owner ? local.owner->name : phrase::player_guest();
}

std::string points_of(const LocalGame& local) {
    if (local.awaits_verdict()) return phrase::points_waiting(local.points());
    if (!local.verdict) return local.is_from_elsewhere ? phrase::other_device() : "";
    return local.is_accepted() ? "+" + to_string(local.points()) : phrase::points_refused();
}

bool is_refused(const LocalGame& local) {
    return local.verdict && !local.is_accepted();
}

Line describe_verdict(const LocalGame& win) {
    const std::string date = date_of(win.played_at);
    if (!is_refused(win))
        return {
            phrase::win_accepted({.opponent = label(win), .date = date, .points = win.points()}),
            Tone::good};

    const std::string why = explain_rejection(win.verdict->reason.value_or(win.verdict->status));
    return {phrase::win_rejected({.opponent = label(win), .date = date, .cause = why}),
            Tone::notice};
}

Lines describe_totals(std::span<const LocalGame> games) {
    struct Total {
        int points = 0;
        int waiting = 0;
    };

    // Two accounts may have had one name.
    std::map<std::pair<std::string, std::optional<std::string>>, Total> totals;
    for (const LocalGame& local : games) {
        const auto& owner = local.owner;
        const std::string name = player_of(local) + (owner ? " (" + owner->server + ")" : "");
        Total& total = totals[{name, owner ? owner->id : std::nullopt}];
        total.points += local.points();
        if (local.awaits_verdict()) total.waiting += local.points();
    }

    Lines lines;
    for (const auto& [player, total] : totals) {
        const std::string waiting = total.waiting > 0 ? phrase::total_waiting(total.waiting) : "";
        lines.push_back(
            {phrase::total_points({.name = player.first, .points = total.points}) + waiting,
             Tone::good});
    }
    return lines;
}

std::string best_of(const protocol::Standing& standing) {
    if (!standing.best) return "-";
    return phrase::standing_best_win(
        {.level = label(standing.best->level), .stones = standing.best->stones});
}

std::string rank_of(const protocol::Standing& standing) {
    return standing.rank ? to_string(*standing.rank) : "-";
}

/// Of a seek, a player or an entry of a board.
std::optional<protocol::SeatRating> rating_in(const auto& holder) {
    if (!holder.rating) return std::nullopt;
    return protocol::SeatRating{.rating = *holder.rating,
                                .provisional = std::optional(holder.provisional).value_or(false)};
}

std::string label_pairing(const auto& game) {
    return label_seat(game.black, game.ratings.black, game.black_bot) + " - " +
           label_seat(game.white, game.ratings.white, game.white_bot) + ": " +
           label(static_cast<const protocol::Terms&>(game));
}

Lines tabulate_ratings(const protocol::Leaderboard& board) {
    std::vector<Row> rows{{phrase::rank(), phrase::name(), phrase::standing_rating()}};
    for (const auto& entry : board.entries) {
        rows.push_back(
            {rank_of(entry), entry.name, label(rating_in(entry).value_or(protocol::SeatRating{}))});
    }
    return tabulated(rows, "rll");
}

Lines tabulate_points(const protocol::Leaderboard& board) {
    std::vector<Row> rows{{phrase::rank(), phrase::name(), phrase::standing_points(),
                           label(Level::easy), label(Level::normal), label(Level::expert),
                           phrase::best()}};
    for (const auto& entry : board.entries) {
        rows.push_back({rank_of(entry), entry.name, to_string(entry.points),
                        to_string(entry.wins.easy), to_string(entry.wins.normal),
                        to_string(entry.wins.expert), best_of(entry)});
    }
    return tabulated(rows, "rlrrrrl");
}

void append_section(Lines& lines, const Lines& more) {
    if (!more.empty()) lines.emplace_back();
    lines.insert(lines.end(), more.begin(), more.end());
}

}  // namespace

std::string label(const LocalGame& local) {
    const Variant& variant = local.game.variant();
    const std::string opponent =
        local.opponent ? name_of_rival(local.opponent->rival()) : phrase::page_two_players();
    return joined({opponent, variant == Variant() ? "" : label(variant.rule, variant.opening)},
                  ", ");
}

Lines describe_history(std::span<const LocalGame> games) {
    if (games.empty()) return {{phrase::no_history()}};

    std::vector<Row> rows{{phrase::date(), phrase::standing_player(), phrase::game(),
                           phrase::result(), phrase::standing_points()}};
    Lines refused;
    for (const LocalGame& local : games) {
        rows.push_back({date_of(local.played_at), player_of(local), label(local),
                        result_for(local.player_color(), local.winner()), points_of(local)});
        if (is_refused(local)) refused.push_back(describe_verdict(local));
    }

    Lines lines = describe_totals(games);
    append_section(lines, tabulated(rows, "lllll"));
    append_section(lines, refused);
    return lines;
}

std::string describe_win(const LocalGame& win) {
    constexpr std::size_t length_to_the_minute = 16;
    std::string time = win.played_at.substr(0, length_to_the_minute);
    std::ranges::replace(time, 'T', ' ');
    return phrase::win_summary({.opponent = label(win), .time = time, .moves = win.game.ply()});
}

Lines describe_verdicts(std::span<const LocalGame> wins) {
    Lines lines;
    for (const LocalGame& win : wins) {
        lines.push_back(describe_verdict(win));
    }
    return lines;
}

Lines describe_leaderboard(const protocol::Leaderboard& board, std::string_view me) {
    if (board.entries.empty()) return {{phrase::empty_board()}};

    Lines lines = board.entries.front().rating ? tabulate_ratings(board) : tabulate_points(board);
    for (std::size_t index = 0; index < board.entries.size(); ++index) {
        if (board.entries[index].name == me) lines.at(index + 1).tone = Tone::good;
    }

    const auto is_provisional = [](const auto& entry) { return entry.provisional.value_or(false); };
    if (std::ranges::any_of(board.entries, is_provisional))
        lines.push_back({phrase::provisional_key(), Tone::faint});
    return lines;
}

Lines describe_profile(const protocol::Profile& profile) {
    const auto& wins = profile.wins;
    Lines lines{
        {joined({profile.name, profile.bot ? phrase::bot_mark() : ""}, " "), Tone::heading},
        {phrase::joined_on(date_of(profile.created_at))},
        {phrase::points_and_rank({.points = profile.points, .rank = rank_of(profile)})},
        {phrase::wins_by_level({.easy = wins.easy, .normal = wins.normal, .expert = wins.expert})},
        {phrase::best() + ": " + best_of(profile)},
    };

    for (const protocol::Rating& each : profile.ratings) {
        const std::string rating =
            label(protocol::SeatRating{.rating = each.rating, .provisional = each.provisional});
        const std::string mark = each.provisional ? phrase::provisional() : "";
        lines.push_back({joined(
            {phrase::rating_in({.rule = label(each.rule), .rating = rating, .games = each.games}),
             mark},
            ", ")});
    }
    return lines;
}

Lines describe_tokens(const protocol::Tokens& tokens) {
    if (tokens.tokens.empty()) return {{phrase::no_tokens()}};

    std::vector<Row> rows{{phrase::id_heading(), phrase::date(), phrase::label_heading()}};
    for (const protocol::Token& token : tokens.tokens) {
        rows.push_back({token.id, date_of(token.created_at), token.label});
    }
    return tabulated(rows, "lll");
}

std::string label_seat(const std::optional<std::string>& name,
                       const std::optional<protocol::SeatRating>& rating,
                       std::optional<bool> is_bot) {
    return joined(
        {name.value_or(phrase::deleted_player()), rating ? "(" + label(*rating) + ")" : "",
         is_bot.value_or(false) ? phrase::bot_mark() : ""},
        " ");
}

std::string label(const protocol::OnlinePlayer& player) {
    return label_seat(player.name, rating_in(player), player.bot);
}

std::string label(const protocol::LobbySeek& seek) {
    return label_seat(seek.name, rating_in(seek), seek.bot) + ": " +
           label(static_cast<const protocol::Terms&>(seek));
}

std::string label(const protocol::LobbyGame& game) {
    return label_pairing(game);
}

std::string label(const protocol::GameState& game) {
    return label_pairing(game);
}

Row describe_game(const protocol::GameState& game, std::string_view player) {
    const bool is_black = lowered(game.black.value_or("")) == lowered(player);
    const Color color = is_black ? Color::black : Color::white;

    std::string result = phrase::in_play();
    if (game.result) {
        result = game.result->reason == "aborted" ? phrase::result_aborted()
                                                  : result_for(color, game.result->winner);
    }

    const auto& rating = is_black ? game.ratings.black : game.ratings.white;
    if (rating && rating->change) result += " (" + label(*rating) + ")";

    return {date_of(game.created_at),
            label_seat(is_black ? game.white : game.black, std::nullopt,
                       is_black ? game.white_bot : game.black_bot),
            label(game.rule, game.opening) + ", " + label(game.clock), result};
}

Row game_headings() {
    return {phrase::date(), phrase::opponent(), phrase::game(), phrase::result()};
}

Lines describe_online_history(const protocol::GamePage& page, const Player& player) {
    if (page.games.empty()) return {};

    std::vector<Row> rows{game_headings()};
    for (const protocol::GameState& game : page.games) {
        const auto& name = color_in(game, player) == Color::black ? game.black : game.white;
        rows.push_back(describe_game(game, name.value_or("")));
    }

    Lines lines = tabulated(rows, "llll");
    lines.insert(lines.begin(), {Line{}, Line{phrase::standing_games(), Tone::heading}});
    if (page.next) lines.push_back({phrase::more_games(), Tone::faint});
    return lines;
}

}  // namespace sebaris::cli
