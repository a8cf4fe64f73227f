#include "sebaris/cli/text/review.hpp"

#include <algorithm>

#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/families.hpp"
#include "sebaris/cli/phrases/learning.hpp"
#include "sebaris/cli/text/wording.hpp"

namespace sebaris::cli {
namespace {

using learn::Lapse;

/// Rows on each side of the axis, and the percentage points of a lead that each stands for.
constexpr int graph_rows = 4;
constexpr int lead_a_row = 12;
constexpr std::size_t graph_columns = 66;
constexpr std::size_t widest_move = 3;

std::string label(learn::Shape shape) {
    return phrase::for_shape(name_of(shape));
}

/// Spreads the moves of a short game, and shares a column between those of a long one.
class Scale {
public:
    explicit Scale(std::size_t moves)
        : moves_(moves),
          columns_(moves > graph_columns ? graph_columns
                                         : moves * std::min(graph_columns / moves, widest_move)) {}

    std::size_t columns() const { return columns_; }
    /// Moves are numbered from 1.
    std::size_t column_of(std::size_t move) const { return (move - 1) * columns_ / moves_; }
    std::size_t move_in(std::size_t column) const {
        return (((column + 1) * moves_) + columns_ - 1) / columns_;
    }

private:
    std::size_t moves_;
    std::size_t columns_;
};

/// A caption is a colour's name, or empty.
Line captioned(const std::string& caption, const std::string& cells) {
    const int width =
        std::max(width_of(cli::label(Color::black)), width_of(cli::label(Color::white)));
    std::string text = caption + std::string(width - width_of(caption), ' ') + "  " + cells;
    return {text.erase(text.find_last_not_of(' ') + 1)};
}

/// Rows count from the axis, upwards for Black.
Line graph_row(const learn::Review& review, Scale scale, int row) {
    std::string cells(scale.columns(), row == 0 ? '-' : ' ');
    for (std::size_t column = 0; row != 0 && column < cells.size(); ++column) {
        const auto& standing = review.standings.at(review.setup_plies + scale.move_in(column));
        const int lead = (standing.black_chance - 50) * (row > 0 ? 1 : -1);
        if (lead + (lead_a_row / 2) >= std::abs(row) * lead_a_row) {
            cells[column] = standing.winner ? '#' : ':';
        }
    }

    const bool is_edge = std::abs(row) == graph_rows;
    return captioned(is_edge ? cli::label(row > 0 ? Color::black : Color::white) : "", cells);
}

std::string ruler(Scale scale, std::size_t moves) {
    const std::size_t step = moves > graph_columns / 2 ? 10 * (1 + (moves / 150)) : 5;
    std::string cells = "1";
    for (std::size_t move = step; move <= moves; move += step) {
        cells.resize(scale.column_of(move), ' ');
        cells += std::to_string(move);
    }
    return cells;
}

std::string deciding_threat(const learn::TurningPoint& turn) {
    if (!turn.threat || !turn.threat_at) return "";
    return phrase::decided_by(
        {.shape = label(turn.threat->shape), .point = to_string(*turn.threat_at)});
}

std::string threat_left(const learn::TurningPoint& turn) {
    const learn::Threat& threat = *turn.threat;
    const learn::Line stones(threat.stones.begin(), threat.stones.end());
    return phrase::had_threat({.color = cli::label(threat.color),
                               .shape = label(threat.shape),
                               .stones = to_string(stones, " ")});
}

int chance_of(Color color, const learn::Standing& standing) {
    return color == Color::black ? standing.black_chance : 100 - standing.black_chance;
}

std::string describe_defence(const learn::TurningPoint& turn, const learn::Standing& earlier) {
    const std::string better = to_string(turn.better);
    if (turn.is_lost_already) return phrase::would_block(better);
    if (chance_of(turn.color, earlier) < learn::slim_chance) return phrase::would_resist(better);
    return phrase::would_hold(better);
}

}  // namespace

std::string describe_made(std::optional<learn::Shape> shape) {
    return shape ? phrase::it_makes(label(*shape)) : "";
}

std::string describe(const learn::Hint& hint) {
    const std::string reason = phrase::for_hint(name_of(hint.reason), to_string(hint.point));
    const bool is_five = hint.reason == learn::Reason::makes_five;
    return joined({reason, is_five ? "" : describe_made(hint.makes)}, " ");
}

Lines graph_of(const learn::Review& review) {
    const std::size_t moves = review.standings.size() - 1 - review.setup_plies;
    if (moves == 0) return {};

    const Scale scale(moves);
    Lines lines{{phrase::graph_heading(), Tone::heading}};
    for (int row = graph_rows; row >= -graph_rows; --row) {
        lines.push_back(graph_row(review, scale, row));
    }

    std::string marks(scale.columns(), ' ');
    for (const learn::TurningPoint& turn : review.turning_points) {
        marks[scale.column_of(number_of(turn, review))] = '^';
    }
    lines.push_back({captioned("", marks).text, Tone::notice});
    lines.push_back(captioned("", ruler(scale, moves)));
    lines.push_back({phrase::graph_key(), Tone::faint});
    return lines;
}

Lines remarks_on(const learn::Review& review) {
    Lines lines;
    if (const auto winner = review.standings.at(review.setup_plies).winner) {
        lines.push_back({phrase::won_from_start(label(*winner))});
    }
    if (review.turning_points.empty()) lines.push_back({phrase::review_no_points()});
    return lines;
}

std::size_t number_of(const learn::TurningPoint& turn, const learn::Review& review) {
    return turn.ply + 1 - review.setup_plies;
}

std::string headline_of(const learn::TurningPoint& turn, const learn::Review& review) {
    return phrase::turning_point({.number = number_of(turn, review),
                                  .color = label(turn.color),
                                  .point = to_string(turn.played),
                                  .lapse = phrase::for_lapse(name_of(turn.lapse))});
}

std::string explain(const learn::TurningPoint& turn, const learn::Review& review) {
    const learn::Standing& earlier = review.standings.at(turn.ply);
    const std::string mover = label(turn.color);
    const std::string better = to_string(turn.better);
    const std::string defence = describe_defence(turn, earlier);

    switch (turn.lapse) {
        case Lapse::missed_win:
            if (turn.line.size() == 1) return phrase::had_five({.color = mover, .point = better});
            return joined(
                {phrase::had_win({.color = mover, .point = better}), deciding_threat(turn)}, " ");
        case Lapse::unanswered_four:
        case Lapse::unanswered_three: return joined({threat_left(turn), defence}, " ");
        case Lapse::losing_move:
            return joined(
                {phrase::allows_win(label(opposite(turn.color))), deciding_threat(turn), defence},
                " ");
        case Lapse::mistake:
        case Lapse::slide: break;
    }

    return phrase::chance_fell({.color = mover,
                                .before = chance_of(turn.color, earlier),
                                .after = chance_of(turn.color, review.standings.at(turn.ply + 1)),
                                .better = better});
}

Lines describe(const learn::Review& review) {
    Lines lines = graph_of(review);
    for (const Line& remark : remarks_on(review)) {
        lines.insert(lines.end(), {Line{}, remark});
    }

    for (const learn::TurningPoint& turn : review.turning_points) {
        lines.emplace_back();
        lines.push_back({headline_of(turn, review), Tone::heading});
        lines.push_back({"  " + explain(turn, review)});

        if (turn.lapse == Lapse::missed_win) {
            lines.push_back({"  " + phrase::missed_line(to_string(turn.line, " "))});
        }
        if (!turn.punishment.empty()) {
            lines.push_back({"  " + phrase::allowed_line(to_string(turn.punishment, " "))});
        }
    }
    return lines;
}

}  // namespace sebaris::cli
