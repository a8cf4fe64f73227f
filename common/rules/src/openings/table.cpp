// Every opening. Within this library, a new one is a value of `Opening`, a file in this folder and
// a row here. What the server and the clients need for it comes on top of that.
#include <algorithm>
#include <array>

#include "sebaris/rules/names.hpp"
#include "sebaris/rules/traits.hpp"

#include "free.hpp"
#include "machine.hpp"
#include "soosyrv8.hpp"
#include "swap2.hpp"
#include "taraguchi10.hpp"

namespace sebaris {
namespace {

struct OpeningRow {
    OpeningTraits traits;
    openings::Machine machine;
};

constexpr OpeningTraits renju_opening(std::string_view name) {
    return {.name = name,
            .chooses_colors = true,
            .only_rule = Rule::renju,
            .stones_before_passes = 6,
            .first_protocol = 2};
}

/// One row for each `Opening`, in the order of its values.
constexpr auto opening_rows = std::to_array<OpeningRow>({
    {{.name = "free"}, openings::free::machine},
    {{.name = "swap2", .chooses_colors = true}, openings::swap2::machine},
    {renju_opening("taraguchi10"), openings::taraguchi10::machine},
    {renju_opening("soosyrv8"), openings::soosyrv8::machine},
});

}  // namespace

const OpeningTraits& traits_of(Opening opening) {
    return opening_rows[static_cast<std::size_t>(opening)].traits;
}

const openings::Machine& openings::machine_of(Opening opening) {
    return opening_rows[static_cast<std::size_t>(opening)].machine;
}

Names names_of(Opening /*unused*/) {
    static constexpr auto names = [] {
        std::array<std::string_view, opening_rows.size()> all;
        std::ranges::transform(opening_rows, all.begin(),
                               [](const OpeningRow& row) { return row.traits.name; });
        return all;
    }();
    return names;
}

}  // namespace sebaris
