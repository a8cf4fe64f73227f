#include "sebaris/records/packed.hpp"

#include <algorithm>
#include <cstdint>
#include <span>

namespace sebaris::records {
namespace {

/// A number in a line's header. Its lowest byte comes first.
struct HeaderField {
    std::size_t start;
    std::size_t bytes;
};

namespace line_header {

constexpr HeaderField size{0, 1};
/// These two are 0 if unknown, and otherwise 1 more than the enumeration's value.
constexpr HeaderField rule{1, 1};
constexpr HeaderField verdict{2, 1};
constexpr HeaderField is_variation{3, 1};
constexpr HeaderField plies{4, 2};
constexpr HeaderField setup_plies{6, 2};
constexpr HeaderField details_start{8, 4};
constexpr HeaderField details_bytes{12, 2};

constexpr std::size_t bytes = 14;

}  // namespace line_header

/// On the boards that allow it, a move's column and row share a byte.
constexpr bool has_short_moves(BoardSize size) {
    return size.lines() < 16;
}

/// Off the board, as a byte for both column and row or for each.
constexpr char packed_pass = '\xFF';

template <Named Enum>
std::size_t code_of(std::optional<Enum> value) {
    return value ? static_cast<std::size_t>(*value) + 1 : 0;
}

void write_field(std::string& header, HeaderField field, std::size_t value) {
    for (std::size_t byte = 0; byte < field.bytes; ++byte) {
        header[field.start + byte] = static_cast<char>(value >> (8 * byte));
    }
}

void append_packed(std::string& bytes, std::span<const Move> moves, BoardSize size) {
    for (const Move move : moves) {
        const auto point = move.point();
        if (!point) {
            bytes.append(has_short_moves(size) ? 1 : 2, packed_pass);
        } else if (has_short_moves(size)) {
            bytes += static_cast<char>((point->column() * 16) + point->row());
        } else {
            bytes += {static_cast<char>(point->column()), static_cast<char>(point->row())};
        }
    }
}

/// Reads a line where it lies, and only the parts that are asked for.
class PackedLine {
public:
    /// Takes a line from the front of `bytes`, unless they are damaged.
    static std::optional<PackedLine> take(std::string_view& bytes) {
        if (bytes.size() < line_header::bytes) return std::nullopt;
        PackedLine line(bytes);

        const auto size = BoardSize::of(static_cast<int>(line.field(line_header::size)));
        if (!size) return std::nullopt;
        line.board_size_ = *size;
        line.plies_ = line.field(line_header::plies);

        const std::size_t length =
            line_header::bytes + (line.plies_ * (has_short_moves(*size) ? 1 : 2));
        if (bytes.size() < length) return std::nullopt;
        bytes.remove_prefix(length);
        return line;
    }

    BoardSize board_size() const { return board_size_; }
    std::size_t size() const { return plies_; }

    Move operator[](std::size_t ply) const {
        const bool is_short = has_short_moves(board_size_);
        const std::size_t start = line_header::bytes + (is_short ? ply : 2 * ply);
        const int column = is_short ? byte(start) / 16 : byte(start);
        const int row = is_short ? byte(start) % 16 : byte(start + 1);

        if (std::max(column, row) >= board_size_.lines()) return Move::pass();
        return *Point::at(column, row);
    }

    std::size_t field(HeaderField field) const {
        std::size_t value = 0;
        for (std::size_t left = field.bytes; left > 0; --left) {
            value = (value << 8U) | byte(field.start + left - 1);
        }
        return value;
    }

    template <Named Enum>
    std::optional<Enum> named(HeaderField place) const {
        const std::size_t code = field(place);
        if (code == 0 || code > names_of(Enum{}).size()) return std::nullopt;
        return static_cast<Enum>(code - 1);
    }

private:
    explicit PackedLine(std::string_view bytes) : bytes_(bytes) {}

    std::uint8_t byte(std::size_t at) const { return static_cast<std::uint8_t>(bytes_[at]); }

    std::string_view bytes_;
    BoardSize board_size_;
    std::size_t plies_ = 0;
};

FoundGame unpacked(const PackedLine& line, std::size_t index, const Arrival& arrival,
                   const PositionSearch& search) {
    FoundGame game{.index = index,
                   .ply = arrival.ply,
                   .is_variation = line.field(line_header::is_variation) != 0,
                   .details_start = line.field(line_header::details_start),
                   .details_bytes = line.field(line_header::details_bytes)};

    Record& record = game.record;
    record.size = line.board_size();
    record.rule = line.named<Rule>(line_header::rule);
    record.verdict = line.named<Verdict>(line_header::verdict);
    record.setup_plies = std::min(line.field(line_header::setup_plies), line.size());
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
        record.moves.push_back(search.as_asked(line[ply], arrival));
    }
    return game;
}

std::size_t count_set_up(const Tree& tree, Tree::Node end) {
    std::size_t count = 0;
    for (Tree::Node node = end; node != Tree::root; node = tree.parent(node)) {
        if (tree.is_set_up(node)) ++count;
    }
    return count;
}

}  // namespace

bool Packed::add(const Record& record, std::size_t most_bytes) {
    const std::string row = record.black + '\t' + record.white + '\t' + record.event + '\t' +
                            record.round + '\t' + record.date;

    std::string header(line_header::bytes, '\0');
    write_field(header, line_header::size, record.size.lines());
    write_field(header, line_header::rule, code_of(record.rule));
    write_field(header, line_header::verdict, code_of(record.verdict));
    write_field(header, line_header::details_start, details.size());
    write_field(header, line_header::details_bytes, row.size());
    details += row;

    const auto add_line = [&](std::span<const Move> moves, std::size_t setup_plies) {
        write_field(header, line_header::plies, moves.size());
        write_field(header, line_header::setup_plies, setup_plies);
        lines += header;
        append_packed(lines, moves, record.size);
        ++games;
        return lines.size() + details.size() <= most_bytes;
    };
    if (!record.tree) return add_line(record.moves, record.setup_plies);

    for (const Tree::Node end : record.tree->line_ends()) {
        if (!add_line(record.tree->line_to(end), count_set_up(*record.tree, end))) return false;
        write_field(header, line_header::verdict, 0);
        write_field(header, line_header::is_variation, 1);
    }
    return true;
}

std::optional<PackedFindings> search_packed(std::string_view lines, const PackedQuery& query) {
    PackedFindings found{.search = PositionSearch(query.board, query.mover)};

    for (std::size_t index = 0; !lines.empty(); ++index) {
        const auto line = PackedLine::take(lines);
        if (!line) return std::nullopt;
        if (line->board_size() != query.board.size()) continue;

        const auto arrival = found.search.find_in(*line);
        if (!arrival) continue;

        const auto rule = line->named<Rule>(line_header::rule);
        if (rule && query.rule && rule != query.rule) {
            ++found.under_other_rules;
            continue;
        }

        if (found.search.total().games >= query.skipped && found.games.size() < query.listed) {
            found.games.push_back(unpacked(*line, index, *arrival, found.search));
        }
        found.search.count(*arrival, line->named<Verdict>(line_header::verdict));
    }
    return found;
}

}  // namespace sebaris::records
