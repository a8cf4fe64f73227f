#include "sebaris/rules/named_openings.hpp"

#include <algorithm>
#include <array>

#include "sebaris/rules/notation.hpp"
#include "sebaris/rules/symmetry.hpp"

namespace sebaris {
namespace {

constexpr std::size_t named_stones = 3;

constexpr auto all_named_openings = std::to_array<NamedOpening>({
    {.code = "D1", .name = "Kansei", .moves = "h8h9h10"},
    {.code = "D2", .name = "Keigetsu", .moves = "h8h9i10"},
    {.code = "D3", .name = "Sosei", .moves = "h8h9j10"},
    {.code = "D4", .name = "Kagetsu", .moves = "h8h9i9"},
    {.code = "D5", .name = "Zangetsu", .moves = "h8h9j9"},
    {.code = "D6", .name = "Ugetsu", .moves = "h8h9i8"},
    {.code = "D7", .name = "Kinsei", .moves = "h8h9j8"},
    {.code = "D8", .name = "Shogetsu", .moves = "h8h9h7"},
    {.code = "D9", .name = "Kyugetsu", .moves = "h8h9i7"},
    {.code = "D10", .name = "Shingetsu", .moves = "h8h9j7"},
    {.code = "D11", .name = "Zuisei", .moves = "h8h9h6"},
    {.code = "D12", .name = "Sangetsu", .moves = "h8h9i6"},
    {.code = "D13", .name = "Yusei", .moves = "h8h9j6"},
    {.code = "I1", .name = "Chosei", .moves = "h8i9j10"},
    {.code = "I2", .name = "Kyogetsu", .moves = "h8i9j9"},
    {.code = "I3", .name = "Kosei", .moves = "h8i9j8"},
    {.code = "I4", .name = "Suigetsu", .moves = "h8i9j7"},
    {.code = "I5", .name = "Ryusei", .moves = "h8i9j6"},
    {.code = "I6", .name = "Ungetsu", .moves = "h8i9i8"},
    {.code = "I7", .name = "Hogetsu", .moves = "h8i9i7"},
    {.code = "I8", .name = "Rangetsu", .moves = "h8i9i6"},
    {.code = "I9", .name = "Gingetsu", .moves = "h8i9h7"},
    {.code = "I10", .name = "Myojo", .moves = "h8i9h6"},
    {.code = "I11", .name = "Shagetsu", .moves = "h8i9g7"},
    {.code = "I12", .name = "Meigetsu", .moves = "h8i9g6"},
    {.code = "I13", .name = "Suisei", .moves = "h8i9f6"},
});

/// The moves as they would stand on 15×15, turned about the centre. A pass is left out.
std::string turned_text(std::span<const Move> moves, BoardSize size, Orientation orientation) {
    const Point from = Point::centre(size);
    const Point to = Point::centre({});

    std::string text;
    for (const Move move : moves) {
        const auto point = move.point();
        if (!point) continue;

        const auto [columns, rows] =
            orientation.of(point->column() - from.column(), point->row() - from.row());
        const auto turned = Point::at(to.column() + columns, to.row() + rows);
        if (turned) text += to_string(*turned);
    }
    return text;
}

}  // namespace

std::span<const NamedOpening> named_openings() {
    return all_named_openings;
}

std::optional<NamedOpening> named_opening_of(std::span<const Move> moves, BoardSize size) {
    if (moves.size() < named_stones) return std::nullopt;

    for (const Orientation orientation : orientations) {
        const std::string text = turned_text(moves.first(named_stones), size, orientation);
        for (const NamedOpening& opening : all_named_openings) {
            if (opening.moves == text) return opening;
        }
    }
    return std::nullopt;
}

}  // namespace sebaris
